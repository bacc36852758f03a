package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a main class of these tests in a process of its own. */
final class ChildJvm {
    static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

    private ChildJvm() {}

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
