package dev.supple.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.supple.api.Engine;
import dev.supple.api.Supple;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuppleToolTest {
    private static final String SCENE = """
            {"gravity": [0, -9.81, 0], "timestep": 0.01, "steps": 20, "softBodies": [
              {"name": "block", "mass": 1, "cellModel": "corotational", "pinned": [0, 1, 2, 3],
               "shape": {"type": "cuboid", "center": [0, 1, 0], "halfExtents": [0.2, 0.1, 0.1], "counts": [3, 2, 2]}}]}
            """;

    private final Engine engine = Supple.newEngine();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private Path scene;
    private Path result;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("scene.json"), SCENE);
        result = folder.resolve("result.json");
        // Otherwise --warmup would have every kernel wait for the JIT.
        System.setProperty("supple.kernels", "scalar");
    }

    @AfterEach
    void clearProperties() {
        System.clearProperty("supple.kernels");
        System.clearProperty(Progress.TERMINAL_PROPERTY);
    }

    private int supple(String... arguments) {
        return new SuppleTool(engine, List.of()).run(new PrintWriter(out), new PrintWriter(err), arguments);
    }

    private int run(String... options) {
        return supple(Stream.concat(Stream.of("run", scene.toString(), "--result=" + result), Stream.of(options))
                .toArray(String[]::new));
    }

    private JsonNode resultOf(String... options) throws IOException {
        assertThat(run(options)).as("exit status after: %s", err).isZero();
        return new ObjectMapper().readTree(result.toFile());
    }

    @Test
    void writesTheResultAndASummaryAndKeepsStandardErrorQuiet() throws IOException {
        JsonNode written = resultOf("--threads=2");

        assertThat(written.get("stepMillis")).hasSize(20);
        assertThat(written.get("threads").asInt()).isEqualTo(2);
        assertThat(written.at("/softBodies/0/solver").asText()).isEqualTo("constraints");
        assertThat(out.toString())
                .contains(
                        "1 soft (12 particles)",
                        "in 20 steps",
                        written.get("stateHash").asText());
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void stepsOverridesTheScene() throws IOException {
        assertThat(resultOf("--steps=3").get("stepMillis")).hasSize(3);
        JsonNode unmoved = resultOf("--steps=0").at("/softBodies/0");
        assertThat(unmoved.get("positions")).hasSize(36);
    }

    @Test
    void warmupAndThreadsChangeNoBit() throws IOException {
        JsonNode expected = resultOf("--threads=1").get("stateHash");
        assertThat(resultOf("--threads=8", "--warmup=2").get("stateHash")).isEqualTo(expected);
    }

    @Test
    void solverAndSwapChooseTheModel() throws IOException {
        JsonNode constraints = resultOf();
        JsonNode fem = resultOf("--solver=fem");
        JsonNode swapped = resultOf("--swap=10=fem");

        assertThat(List.of(fem, swapped))
                .allSatisfy(each ->
                        assertThat(each.at("/softBodies/0/solver").asText()).isEqualTo("fem"));
        assertThat(Stream.of(constraints, fem, swapped).map(each -> each.at("/softBodies/0/positions")))
                .doesNotHaveDuplicates();
        assertThat(resultOf("--swap=0=fem").at("/softBodies/0/positions")).isEqualTo(fem.at("/softBodies/0/positions"));
    }

    @Test
    void aResumedRunEndsAsAnUnbrokenOneDoes() throws IOException {
        Path snapshot = folder.resolve("world.snapshot");
        JsonNode unbroken = resultOf("--swap=3=fem", "--swap=15=constraints");
        resultOf("--swap=3=fem", "--steps=8", "--save=" + snapshot);

        JsonNode resumed = resultOf("--swap=3=fem", "--swap=15=constraints", "--resume=" + snapshot, "--warmup=1");

        assertThat(resumed.get("stepMillis")).hasSize(12);
        assertThat(resumed.get("stateHash")).isEqualTo(unbroken.get("stateHash"));
        assertThat(resumed.get("softBodies")).isEqualTo(unbroken.get("softBodies"));
        assertThat(run("--resume=" + snapshot, "--steps=5")).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run("--resume=" + scene)).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(err.toString()).contains("is at step 8", "scene.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --threads=0       | --threads must be from 1
            --steps=-1        | --steps must be from 0
            --steps=many      | is not an int
            --warmup=-1       | --warmup must be from 0
            --solver=femm     | femm
            --swap=fem        | expected STEP=NAME
            --swap=5=femm     | --swap 5=femm
            --swap=20=fem     | the run has 20 steps
            --resume=absent   | absent
            --thraeds=2       | --threads
            """)
    void refusesABadOptionAndLeavesTheOldResult(String option, String message) throws IOException {
        Files.writeString(result, "old");

        assertThat(run(option)).isEqualTo(Subcommand.BAD_INPUT);

        assertThat(err.toString()).startsWith("supple: ").contains(message).doesNotContain("\tat ");
        assertThat(out.toString()).isEmpty();
        assertThat(result).hasContent("old");
    }

    @Test
    void refusesAResultThatCannotOrMustNotBeWritten() {
        for (Path target : List.of(folder, folder.resolve("absent/result.json"), scene)) {
            result = target;
            assertThat(run()).isEqualTo(Subcommand.BAD_INPUT);
        }
        assertThat(err.toString()).contains("is a folder", "absent is not a folder", "is the scene itself");
        assertThat(scene).hasContent(SCENE);
    }

    @Test
    void reportsAMistakeInTheSceneWithItsPlace() throws IOException {
        Files.writeString(scene, SCENE.replace("\"pinned\"", "\"pined\""));

        assertThat(run()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(err.toString()).contains("scene.json", "softBodies[0]", "pinned");
    }

    @Test
    void aSimulationThatBlowsUpFails() {
        engine.services().add(new Exploding(), "test", "1");

        assertThat(run("--solver=exploding")).isEqualTo(Subcommand.FAILED);
        assertThat(err.toString()).contains("step 1", "held: block");
    }

    @Test
    void showsProgressOnATerminalAndClearsIt() {
        System.setProperty(Progress.TERMINAL_PROPERTY, "true");

        assertThat(run()).isZero();
        assertThat(err.toString()).contains("] 1/20").endsWith("\r\033[K");
    }

    @Test
    void listsServicesAsATable() {
        assertThat(supple("plugins")).isZero();
        assertThat(out.toString()).startsWith("NAME ").containsPattern("(?m)^constraints +cohesion model +\\S+ +\\S+$");
    }

    @Test
    void checkSolverSaysWhatPassedAndWhatFailed() {
        assertThat(supple("check-solver", "shape-matching")).as("after %s", out).isZero();
        assertThat(out.toString())
                .containsPattern("ok +rest, 3D shape matching +moved")
                .containsPattern("(\\d+) of \\1 checks passed");

        engine.services().add(new Exploding(), "test", "1");
        assertThat(supple("check-solver", "exploding")).isEqualTo(Subcommand.FAILED);
        assertThat(out.toString()).contains("FAIL  rest, 2D edges");
        assertThat(supple("check-solver", "absent")).isEqualTo(Subcommand.BAD_INPUT);
    }

    @Test
    void asksForACommandAndOffersHelp() {
        assertThat(supple()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(supple("run", "--help")).isZero();
        assertThat(supple("--version")).isZero();
        assertThat(out.toString()).contains("--swap=STEP=NAME", "supple " + engine.version());
    }

    private static final class Exploding implements CohesionModel {
        @Override
        public String name() {
            return "exploding";
        }

        @Override
        public Set<Feature> features() {
            return EnumSet.allOf(Feature.class);
        }

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            int first = batch.firstSlot();
            return iteration -> Arrays.fill(batch.particles().velocity(0), first, first + batch.slotCount(), Float.NaN);
        }
    }
}
