package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.spi.ToolProvider;

/** The tools of the JDK that runs the tests. */
final class Jdk {
    static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private Jdk() {}

    /** Runs {@code javac} or {@code jar}, which must succeed. */
    static void run(String tool, Object... arguments) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        int status = ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(
                        writer,
                        writer,
                        Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        assertThat(status).as("%s said: %s", tool, output).isZero();
    }
}
