package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./supple view} as a bundle in Felix. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a bash script")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ViewerIT {
    private static final Pattern IMPORT = Pattern.compile("(?m)^(?:import|}).*?from ?['\"]([\\w./]+)['\"];");

    private final HttpClient http = HttpClient.newHttpClient();

    @TempDir
    Path plugins;

    private Process host;
    private URI address;

    @BeforeEach
    void start() throws IOException {
        host = Outcome.start(plugins, Built.ROOT.resolve("supple"), "view", "--plugins", plugins);
        try (BufferedReader out = host.inputReader(StandardCharsets.UTF_8)) {
            address = URI.create(out.readLine());
        }
    }

    @AfterEach
    void stop() throws InterruptedException {
        host.destroy();
        host.waitFor();
    }

    @Test
    void theJarHoldsEveryModuleThatThePageImports() throws IOException, InterruptedException {
        Deque<URI> waiting = new ArrayDeque<>(List.of(address.resolve("main.js")));
        Set<URI> loaded = new HashSet<>();
        while (!waiting.isEmpty()) {
            URI module = waiting.pop();
            if (loaded.add(module)) {
                IMPORT.matcher(fetch(HttpRequest.newBuilder(module)))
                        .results()
                        .map(found -> found.group(1)
                                .replaceFirst("^three/addons/", "/three/examples/jsm/")
                                .replaceFirst("^three$", "/three/build/three.module.min.js"))
                        .forEach(path -> waiting.add(module.resolve(path)));
            }
        }
        assertThat(loaded)
                .map(URI::getPath)
                .contains("/three/build/three.core.min.js", "/three/examples/jsm/math/ConvexHull.js");
    }

    @Test
    void aSolverDroppedInThePluginFolderCanBeChosen() throws IOException, InterruptedException {
        assertThat(fetch(HttpRequest.newBuilder(address.resolve("examples")))).contains("\"drape\"", "\"dimension\":2");
        assertThat(post("command", "{\"type\": \"pause\"}")).isEqualTo("{\"refusal\":\"\"}");
        assertThat(post("frame", "{}")).doesNotContain("org.example.Dust");

        Plugin.drop(plugins, "Dust", "dev.supple.api.spi.CohesionModel", "1.2.3");
        while (!post("frame", "{}").contains("org.example.Dust")) {
            Thread.sleep(50);
        }

        assertThat(post("command", "{\"type\": \"solver\", \"name\": \"dust\", \"all\": true}"))
                .isEqualTo("{\"refusal\":\"\"}");
    }

    private String post(String path, String message) throws IOException, InterruptedException {
        return fetch(HttpRequest.newBuilder(address.resolve(path))
                .header("Origin", "http://" + address.getAuthority())
                .POST(HttpRequest.BodyPublishers.ofString(message)));
    }

    private String fetch(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as("status of %s", response.uri()).isIn(200, 204);
        return response.body();
    }
}
