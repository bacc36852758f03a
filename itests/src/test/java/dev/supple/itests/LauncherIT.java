package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./supple} as a user starts it: from another folder, with plug-ins that come and go. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a bash script")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherIT {
    private static final Path LAUNCHER = Built.ROOT.resolve("supple");
    private static final String COHESION_MODEL = "dev.supple.api.spi.CohesionModel";
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private Path plugins;

    @BeforeEach
    void makePluginFolder() throws IOException {
        plugins = Files.createDirectory(folder.resolve("my plug-ins"));
    }

    @Test
    void runsAnExampleToTheSameBitsOnAnyThreadCount() throws IOException, InterruptedException {
        Path scene = Built.ROOT.resolve("distribution/examples/drape.json");
        Outcome one = Outcome.of(folder, LAUNCHER, "run", scene, "--steps=60", "--threads=1", "--result=result.json");
        Outcome eight = Outcome.of(folder, LAUNCHER, "run", scene, "--steps=60", "--threads=8");

        assertThat(one.success()).contains("in 60 steps");
        assertThat(one.err()).isEmpty();
        JsonNode result = JSON.readTree(folder.resolve("result.json").toFile());
        assertThat(result.get("stepMillis")).hasSize(60);
        assertThat(eight.success())
                .contains("state hash   " + result.get("stateHash").asText());
    }

    @Test
    void badInputEndsWithStatusTwoAndOneLine() throws IOException, InterruptedException {
        Outcome outcome = Outcome.of(folder, LAUNCHER, "run", "absent.json");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).hasLineCount(1).contains("absent.json");
    }

    @Test
    void listsBuiltInAndThirdPartyServicesAndNamesABadJar() throws IOException, InterruptedException {
        Plugin.drop(plugins, "Dust", COHESION_MODEL, "1.2.3");
        Files.writeString(plugins.resolve("broken.jar"), "no jar");

        Outcome outcome = Outcome.of(folder, LAUNCHER, "plugins", "--json", "--plugins", plugins);

        JsonNode services = JSON.readTree(outcome.success());
        assertThat(services.findValuesAsText("name")).contains("constraints", "fem", "shape-matching", "surface");
        assertThat(services).contains(JSON.readTree("""
                {"name": "dust", "kind": "cohesion model", "version": "1.2.3", "bundle": "org.example.Dust"}"""));
        assertThat(outcome.err()).hasLineCount(1).contains("broken.jar is ignored");
    }

    @Test
    void aSolverThatCannotStartIsExplainedInOneLineAndTheHostGoesOn() throws IOException, InterruptedException {
        Plugin.drop(plugins, "Nameless", COHESION_MODEL, "1.0.0");
        Plugin.drop(plugins, "Unready", COHESION_MODEL, "1.0.0");

        Outcome outcome = Outcome.of(folder, LAUNCHER, "plugins", "--plugins", plugins);

        assertThat(outcome.success()).contains("constraints").doesNotContain("org.example");
        assertThat(outcome.err())
                .hasLineCount(2)
                .contains("the name of org.example.Nameless is 'null'")
                .contains(
                        "cannot start org.example.Unready: java.lang.IllegalStateException: no table of weights (Unready.java:");
    }

    @Test
    void aThirdPartySolverRunsAScene() throws IOException, InterruptedException {
        Plugin.drop(plugins, "Dust", COHESION_MODEL, "1.0.0");
        Files.writeString(folder.resolve("rope.json"), """
                {"gravity": [0, -10], "timestep": 0.01, "steps": 100, "softBodies": [{"linearDamping": 0, "pinned": [0],
                  "shape": {"type": "rope", "from": [0, 0], "to": [1, 0], "count": 2}}]}""");

        Outcome.of(folder, LAUNCHER, "run", "rope.json", "--plugins", plugins, "--solver=dust", "--result=r.json")
                .success();

        JsonNode rope = JSON.readTree(folder.resolve("r.json").toFile()).at("/softBodies/0");
        assertThat(rope.get("solver").asText()).isEqualTo("dust");
        assertThat(rope.at("/positions/3").asDouble()).as("g t² / 2").isCloseTo(-5, within(0.05));
    }

    @Test
    void aSweepReusesTheRunsOfARebuiltSolverButNotOfAChangedOne() throws IOException, InterruptedException {
        Path scene = Built.ROOT.resolve("distribution/examples/drape.json");
        Object[] sweep = {
            LAUNCHER, "sweep", scene, "--steps=1", "--reference-substeps=1", "--solver=dust", "--plugins", plugins
        };
        Plugin.drop(plugins, "Dust", COHESION_MODEL, "1.0.0");
        Outcome.of(folder, sweep).success();

        Plugin.drop(plugins, "Dust", COHESION_MODEL, "1.0.0");
        assertThat(Outcome.of(folder, sweep).success()).contains("0 runs made, 1 reused");

        Files.writeString(folder.resolve("Helper.class"), "more code");
        Jdk.run("jar", "--update", "--file", plugins.resolve("Dust.jar"), "-C", folder, "Helper.class");
        assertThat(Outcome.of(folder, sweep).success()).contains("1 runs made, 0 reused");
    }

    @Test
    void theShellStepsAndSwapsAConfiguredWorldAndBrokenPluginsAreExplained() throws IOException, InterruptedException {
        Files.copy(Built.ROOT.resolve("distribution/examples/jellies.json"), folder.resolve("jellies.json"));
        Files.writeString(plugins.resolve("dev.supple.engine.cfg"), "substeps = 3\n");
        Path manifest = Files.writeString(folder.resolve("manifest"), """
                Bundle-ManifestVersion: 2
                Bundle-SymbolicName: org.example.late
                Import-Package: dev.supple.api;version="[9,10)"
                """);
        Jdk.run("jar", "--create", "--file", plugins.resolve("late.jar"), "--manifest", manifest);

        Outcome shell = Outcome.ofTyping(Outcome.start(folder, LAUNCHER, "shell", "--plugins", plugins), """
                open jellies.json
                step jellies 2
                swap jellies corotational fem
                swap jellies shape-matching
                bodies jellies
                worlds
                echo substeps (((service (servicereference dev.supple.api.World)) settings) substeps)
                close jellies
                """);

        assertThat(shell.success())
                .contains("jellies: step 2, 0.033 s", "substeps OptionalInt[3]", "jellies is closed")
                .containsPattern("volume +soft +\\d+ +constraints")
                .containsPattern("corotational +soft +\\d+ +fem")
                .containsPattern("jellies +3D");
        assertThat(shell.out() + shell.err())
                .contains("does not honour")
                .contains("the plug-in org.example.late 0.0.0 cannot start: it needs the package dev.supple.api"
                        + " from version 9.0.0 to below 10.0.0, which no bundle provides");
    }

    @Test
    void theArchiveRunsWhereverItIsUnpacked() throws IOException, InterruptedException {
        Path zip = Built.ROOT.resolve("distribution/target/supple-" + Built.VERSION + ".zip");
        Outcome.of(plugins, Jdk.JAVA.resolveSibling("jar"), "xf", zip).success();
        Path home = plugins.resolve("supple-" + Built.VERSION);

        // The JDK's tool drops the permission to execute.
        Outcome outcome = Outcome.of(
                folder, "bash", home.resolve("supple"), "run", home.resolve("examples/drape.json"), "--steps=2");

        assertThat(outcome.success()).contains("in 2 steps");
        assertThat(home.resolve("supple.cmd")).content().contains("\r\n");
        String notices = Files.readString(home.resolve("THIRD-PARTY.txt"));
        String bom = Files.readString(Built.ROOT.resolve("bundles/bom/pom.xml"));
        for (Path jar : Built.jarsIn(home.resolve("bundles"))) {
            String name = jar.getFileName().toString().replace(".jar", "");
            if (name.startsWith("supple-")) {
                assertThat(bom).contains("<artifactId>" + name + "<");
            }
            if (!name.startsWith("supple-") || name.startsWith("supple-wrapped-")) {
                assertThat(notices)
                        .contains("bundles/" + name.replaceFirst("^(jackson-|org.osgi.|org.apache.felix.).*", "$1"));
            }
        }
    }

    @Test
    void followsThePluginFolderWhileAContributedCommandRuns() throws IOException, InterruptedException {
        Plugin.drop(plugins, "WatchDust", "dev.supple.cli.Subcommand", "1.0.0");
        Process host = Outcome.start(folder, LAUNCHER, "--plugins", plugins, "watch-dust");
        try (BufferedReader versions = host.inputReader(StandardCharsets.UTF_8)) {
            assertThat(versions.readLine()).isEqualTo("ready");
            Plugin.drop(plugins, "Dust", COHESION_MODEL, "1.0.0");
            assertThat(versions.readLine()).isEqualTo("1.0.0");
            Plugin.drop(plugins, "Dust", COHESION_MODEL, "2.0.0");
            assertThat(versions.readLine()).isEqualTo("2.0.0");
            Files.writeString(plugins.resolve("late.jar"), "no jar");
            assertThat(host.errorReader(StandardCharsets.UTF_8).readLine()).contains("late.jar is ignored");
            Files.delete(plugins.resolve("Dust.jar"));
            assertThat(versions.readLine()).isEqualTo("gone");
            assertThat(host.waitFor()).isZero();
        } finally {
            host.destroyForcibly();
        }
    }
}
