package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's Java compiles against today's API. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("supple.root"));
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\\R(.*?)```");

    /** Their code needs a build of its own, which the generator's tests and the integration tests give it. */
    private static final Set<String> TESTED_ELSEWHERE = Set.of("README.md", "kernels.md", "writing-a-solver.md");

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    @Test
    void everyExampleCompiles(@TempDir Path folder) throws IOException {
        String surroundings = Files.readString(ROOT.resolve("bundles/acceptance/src/test/manual/Surroundings.txt"));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
        int options = arguments.size();
        for (Path page : pages()) {
            String name = page.getFileName().toString();
            Matcher block = JAVA_BLOCK.matcher(Files.readString(page));
            for (int number = 1; !TESTED_ELSEWHERE.contains(name) && block.find(); number++) {
                String className = name.replaceAll("\\W", "_") + number;
                // A class of the manual becomes a local class, which cannot be public.
                String code = block.group(1).replaceAll("(?m)^public |^import .*", "");
                String imports = block.group(1).replaceAll("(?m)^(?!import ).*", "");
                String source =
                        imports + surroundings.replace("NAME", className).replace("EXAMPLE", code);
                arguments.add(Files.writeString(folder.resolve(className + ".java"), source)
                        .toString());
            }
        }
        StringWriter messages = new StringWriter();
        PrintWriter writer = new PrintWriter(messages);

        int status =
                ToolProvider.findFirst("javac").orElseThrow().run(writer, writer, arguments.toArray(String[]::new));

        assertThat(arguments.size()).isGreaterThan(options);
        assertThat(status).as("javac said: %s", messages).isZero();
    }
}
