package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** The features file installs in a real Karaf, which opens no port and fetches nothing, and a world steps there. */
@Tag("ecosystem")
@EnabledForJreRange(max = JRE.JAVA_21, disabledReason = "Karaf 4.4 does not start on JDK 25")
@Timeout(value = 400, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KarafIT {
    private static final Path SCENE = Built.ROOT.resolve("distribution/examples/jellies.json");

    @TempDir
    Path home;

    private Writer keys;
    private BufferedReader screen;

    @Test
    void aWorldStepsToTheSameBitsAsInFelix() throws IOException, InterruptedException {
        Path archive = Built.ROOT.resolve("itests/target/dependency/apache-karaf-minimal.tar.gz");
        Outcome.of(home, "tar", "xzf", archive, "--strip-components=1").success();
        append("etc/org.apache.karaf.features.cfg", "featuresBoot = framework, feature, shell, log, jaas, config");
        append("etc/custom.properties", "karaf.shutdown.port = -1");
        append("etc/org.ops4j.pax.url.mvn.cfg", "org.ops4j.pax.url.mvn.offline = true");
        append(
                "etc/org.ops4j.pax.url.mvn.cfg",
                "org.ops4j.pax.url.mvn.repositories = " + Built.REPOSITORY.toUri() + "@id=build@snapshots");
        append("etc/org.ops4j.pax.url.mvn.cfg", "org.ops4j.pax.url.mvn.localRepository = " + Built.REPOSITORY);

        Process karaf = Outcome.start(home, home.resolve("bin/karaf"));
        try {
            keys = karaf.outputWriter(StandardCharsets.UTF_8);
            screen = karaf.inputReader(StandardCharsets.UTF_8);
            type("feature:repo-add mvn:dev.supple/supple-distribution/" + Built.VERSION + "/xml/features");
            assertThat(type("feature:install supple-shell supple-fem-libraries"))
                    .doesNotContain("Error", "Unable");
            type("supple:open '" + SCENE + "'");
            assertThat(type("supple:plugins")).contains("fem-ojalgo");
            String stepped = type("supple:step jellies 10");
            keys.close();
            assertThat(karaf.waitFor()).isZero();

            String felix = Outcome.of(home, Built.ROOT.resolve("supple"), "run", SCENE, "--steps=10")
                    .success();
            assertThat(stepped)
                    .contains("jellies: step 10, 0.167 s, state "
                            + felix.replaceFirst("(?s).*state hash +(\\w+).*", "$1"));
        } finally {
            karaf.descendants().forEach(ProcessHandle::destroyForcibly);
            karaf.destroyForcibly();
        }
    }

    /** Returns what a command prints. Karaf prompts before all its commands have arrived, so this tries again. */
    private String type(String command) throws IOException, InterruptedException {
        for (int attempt = 0; attempt < 200; attempt++) {
            keys.write(command + "\n\"the end\" toUpperCase\n");
            keys.flush();
            String answer =
                    screen.lines().takeWhile(line -> !line.contains("THE END")).collect(Collectors.joining("\n"));
            if (!answer.contains("Command not found")) {
                return answer;
            }
            Thread.sleep(500);
        }
        throw new AssertionError("Karaf never learnt " + command);
    }

    private void append(String file, String text) throws IOException {
        Files.writeString(home.resolve(file), "\n" + text + "\n", StandardOpenOption.APPEND);
    }
}
