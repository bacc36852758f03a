package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a main class of these tests in a process of its own. */
final class ChildJvm {
    static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

    private ChildJvm() {}

    /** Returns a JDK of another release, 17 or later, from the folder that holds this one. */
    static Optional<Path> otherJdk() throws IOException {
        try (Stream<Path> homes = Files.list(THIS_JDK.getParent())) {
            for (Path home : homes.sorted().toList()) {
                Path release = home.resolve("release");
                Matcher version = VERSION.matcher(Files.isRegularFile(release) ? Files.readString(release) : "");
                int feature = version.find() ? Integer.parseInt(version.group(1)) : 0;
                if (feature >= 17 && feature != Runtime.version().feature()) {
                    return Optional.of(home);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the lines that it prints. Its one argument is the folder, where its output is kept too. */
    static List<String> run(Path jdk, List<String> options, Class<?> main, Path folder)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName(), folder.toString()));
        Path out = folder.resolve("out.txt");
        Path errors = folder.resolve("errors.txt");
        Process process = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue())
                .as("%s%s", Files.readString(out), Files.readString(errors))
                .isZero();
        return Files.readAllLines(out);
    }
}
