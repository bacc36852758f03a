package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maven projects outside this build, which see only the installed jars. */
@Tag("ecosystem")
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OtherProjectsIT {
    private static final Path LAUNCHER = Built.ROOT.resolve("supple");

    /** Takes what it can from the repository of the outer build, but no older snapshot of Supple. */
    private static final String SETTINGS = """
            <settings>
              <localRepository>%1$s</localRepository>
              <profiles><profile>
                <id>outer</id>
                <activation><activeByDefault>true</activeByDefault></activation>
                <repositories><repository>%2$s</repository></repositories>
                <pluginRepositories><pluginRepository>%2$s</pluginRepository></pluginRepositories>
              </profile></profiles>
            </settings>
            """;

    private static final String OUTER =
            """
            <id>outer</id><url>%s</url>
            <releases><checksumPolicy>ignore</checksumPolicy></releases><snapshots><enabled>false</enabled></snapshots>
            """.formatted(Path.of(System.getProperty("outer.repository")).toUri());

    @TempDir
    Path folder;

    private void maven(Path project, String... arguments) throws IOException, InterruptedException {
        Path settings = Files.writeString(folder.resolve("settings.xml"), SETTINGS.formatted(Built.REPOSITORY, OUTER));
        Path mvn = Path.of(System.getProperty("maven.home"), "bin", "mvn");
        Outcome.of(
                        project,
                        Stream.concat(
                                        Stream.of(mvn, "--batch-mode", "--quiet", "--settings", settings),
                                        Stream.of(arguments))
                                .toArray())
                .success();
    }

    @Test
    void theTutorialLeadsToASolverThatConformsAndRunsInTheHost() throws IOException, InterruptedException {
        String generate = Manual.firstBlock("docs/writing-a-solver.md", "sh")
                .replace("\\\n", "")
                .lines()
                .findFirst()
                .orElseThrow();
        maven(folder, generate.replaceFirst("^mvn ", "").split(" +", -1));
        Path project = folder.resolve("springs");
        String source = Files.readString(project.resolve("src/main/java/org/example/Springs.java"));
        assertThat(Manual.blocks("docs/writing-a-solver.md", "java"))
                .isNotEmpty()
                .allSatisfy(excerpt -> assertThat(source).containsIgnoringWhitespaces(excerpt));

        maven(project, "package");

        assertThat(project.resolve("target/surefire-reports/org.example.SpringsTest.txt"))
                .content()
                .containsPattern("Tests run: [1-9]\\d+, Failures: 0");
        Path scene = Built.ROOT.resolve("distribution/examples/drape.json");
        assertThat(Outcome.of(
                                folder,
                                LAUNCHER,
                                "run",
                                scene,
                                "--steps=5",
                                "--solver=springs",
                                "--plugins",
                                project.resolve("target"))
                        .success())
                .containsPattern("solvers +springs");
    }

    @Test
    void theSampleBuildsAndPassesCheckSolverInTheHost() throws IOException, InterruptedException {
        Path sample = Built.ROOT.resolve("distribution/samples/vbd");

        maven(sample, "package", "-DskipTests");

        assertThat(Outcome.of(folder, LAUNCHER, "check-solver", "vbd", "--plugins", sample.resolve("target"))
                        .success())
                .containsPattern("ok +deflection, 3D Neo-Hookean")
                .containsPattern("ok +class loader");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-cp %classpath demo.Drape", "-p %classpath -m demo/demo.Drape"})
    void aProgramFindsItsOneDependencyThroughTheBom(String launch) throws IOException, InterruptedException {
        Path sources = Files.createDirectories(folder.resolve("src/main/java/demo"));
        Files.writeString(sources.resolve("Drape.java"), "package demo;\n" + Manual.firstBlock("README.md", "java"));
        if (launch.startsWith("-p")) {
            Files.writeString(sources.resolveSibling("module-info.java"), "module demo { requires dev.supple; }");
        }
        Files.writeString(folder.resolve("pom.xml"), """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>org.example</groupId><artifactId>drape</artifactId><version>1</version>
                  <properties><maven.compiler.release>17</maven.compiler.release></properties>
                  %s
                </project>
                """.formatted(Manual.firstBlock("docs/building.md", "xml")));

        maven(
                folder,
                "org.apache.maven.plugins:maven-compiler-plugin:3.14.1:compile",
                "org.codehaus.mojo:exec-maven-plugin:3.5.0:exec",
                "-Dexec.executable=" + Jdk.JAVA,
                "-Dexec.args=" + launch,
                "-Dexec.outputFile=output.txt");

        assertThat(folder.resolve("output.txt")).content().startsWith("top at y = 1.5");
    }
}
