package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;

/** What a finished process left: its exit status and its output. */
record Outcome(int status, String out, String err) {
    /** Starts a program in a folder, with {@code JAVA_HOME} set to the JDK of the tests. */
    static Process start(Path folder, Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.directory(folder.toFile()).start();
    }

    static Outcome of(Path folder, Object... command) throws IOException, InterruptedException {
        return of(start(folder, command));
    }

    /** Types lines into a console, and closes its input. */
    static Outcome ofTyping(Process console, String lines) throws IOException, InterruptedException {
        try (Writer keys = console.outputWriter(StandardCharsets.UTF_8)) {
            keys.write(lines);
        }
        return of(console);
    }

    static Outcome of(Process process) throws InterruptedException {
        CompletableFuture<String> out = textOf(process.getInputStream());
        CompletableFuture<String> err = textOf(process.getErrorStream());
        try {
            return new Outcome(process.waitFor(), out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    private static CompletableFuture<String> textOf(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                },
                reader -> new Thread(reader).start());
    }

    /** Returns the standard output of a process that must have succeeded. */
    String success() {
        assertThat(status).as("exit status, after %s%s", out, err).isZero();
        return out;
    }
}
