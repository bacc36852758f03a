package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The README's program runs with one dependency and no container, and gives the same bits however it is started. */
@Timeout(300)
class PlainJavaIT {
    private static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";

    /** Left alone, a short program might end before its kernels have changed over to their vector form. */
    private static final String VECTOR_FROM_THE_START = "-Dsupple.kernels=vector";

    @TempDir
    static Path folder;

    private static String program;
    private static String jars;
    private static String classPath;
    private static String scalarOutput;

    @BeforeAll
    static void compileAndRunOnTheClassPath() throws IOException, InterruptedException {
        program = Manual.firstBlock("README.md", "java");
        jars = Built.jarsIn(Built.ONE_DEPENDENCY).stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        classPath = folder.resolve("classes") + File.pathSeparator + jars;
        Path source = Files.writeString(folder.resolve("Drape.java"), program);
        Jdk.run("javac", "-Werror", "-cp", jars, "-d", folder.resolve("classes"), source);
        scalarOutput = Outcome.of(folder, Jdk.JAVA, "-cp", classPath, "Drape").success();
    }

    @Test
    void theDependencyBringsNothingButSupple() throws IOException {
        assertThat(Built.jarsIn(Built.ONE_DEPENDENCY))
                .allMatch(jar -> jar.getFileName().toString().startsWith("supple"))
                .noneMatch(jar -> jar.getFileName().toString().matches(".*(generator|osgi).*"));
    }

    @Test
    void theSheetEndsUpOnTheBall() {
        assertThat(scalarOutput).matches("(?s)top at y = 1\\.5\\d* m, state [0-9a-f]{16}\\R");
    }

    @Test
    void theVectorModuleChangesNoBit() throws IOException, InterruptedException {
        Outcome vector = Outcome.of(folder, Jdk.JAVA, VECTOR_MODULE, VECTOR_FROM_THE_START, "-cp", classPath, "Drape");
        assertThat(vector.success()).isEqualTo(scalarOutput);
    }

    @Test
    void theModulePathChangesNoBit() throws IOException, InterruptedException {
        Path sources = Files.createDirectory(folder.resolve("demo"));
        Path descriptor =
                Files.writeString(sources.resolve("module-info.java"), "module demo { requires dev.supple; }");
        Path source = Files.writeString(sources.resolve("Drape.java"), "package demo;\n" + program);
        Jdk.run("javac", "-p", jars, "-d", folder.resolve("module"), descriptor, source);
        String path = folder.resolve("module") + File.pathSeparator + jars;

        Outcome scalar = Outcome.of(folder, Jdk.JAVA, "-p", path, "-m", "demo/demo.Drape");
        Outcome vector =
                Outcome.of(folder, Jdk.JAVA, VECTOR_MODULE, VECTOR_FROM_THE_START, "-p", path, "-m", "demo/demo.Drape");

        assertThat(scalar.success()).isEqualTo(scalarOutput);
        assertThat(vector.success()).isEqualTo(scalarOutput);
    }
}
