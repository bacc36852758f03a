package dev.supple.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.ServiceRegistry;
import dev.supple.api.Supple;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.cli.Subcommand;
import dev.supple.cli.SuppleTool;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    /** A free fall, whose error at n substeps is known: semi-implicit Euler is off by g t h / 2. */
    private static final String SCENE = """
            {"gravity": [0, -10], "timestep": 0.1, "steps": 10, "softBodies": [
              {"name": "block", "mass": 1, "linearDamping": 0, "cellModel": "corotational", "material": {"youngModulus": 1},
               "shape": {"type": "grid", "center": [0, 0], "halfExtents": [0.2, 0.1], "counts": [2, 2]}}]}
            """;

    private static final String SUBSTEPS = "--vary=settings.substeps=1,2,4";
    private static final String GRAVITY = "--vary=gravity[1]=-10,-1";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int sweep(String output, String... options) throws IOException {
        Path scene = Files.writeString(folder.resolve("scene.json"), SCENE);
        String[] arguments = Stream.concat(
                        Stream.of("sweep", scene.toString(), "--output=" + folder.resolve(output)), Stream.of(options))
                .toArray(String[]::new);
        return new SuppleTool(Supple.engine(), List.of(new SweepCommand()))
                .run(new PrintWriter(out), new PrintWriter(err), arguments);
    }

    private List<String> column(String output, String heading) throws IOException {
        List<List<String>> rows = Files.readAllLines(folder.resolve(output).resolve("results.csv")).stream()
                .map(line -> List.of(line.split(",", -1)))
                .toList();
        int column = rows.get(0).indexOf(heading);
        return rows.stream().skip(1).map(row -> row.get(column)).toList();
    }

    @Test
    void errorsAreThoseOfTheoryEachAgainstTheReferenceOfItsOwnPhysics() throws IOException {
        assertThat(sweep("a", GRAVITY, SUBSTEPS, "--solver=constraints", "--reference-substeps=100"))
                .as("after %s", err)
                .isZero();

        List<String> errors = column("a", "finalError");
        assertThat(errors).hasSize(6);
        for (int row = 0; row < 6; row++) {
            double gravity = row < 3 ? 10 : 1;
            double expected = gravity / 2 * (0.1 / (1 << (row % 3)) - 0.001);
            assertThat(Double.parseDouble(errors.get(row))).isCloseTo(expected, within(1e-3 * expected));
        }
        assertThat(folder.resolve("a/report.html"))
                .content()
                .contains("<polyline", "<circle")
                .doesNotContain("http", "<script", "NaN");
    }

    @Test
    void shardsMergeToTheTableOfOneRun() throws IOException {
        String solvers = "--solver=constraints,fem";
        sweep("whole", SUBSTEPS, solvers, "--jobs=1");
        sweep("parts", SUBSTEPS, solvers, "--shard=1/2");
        assertThat(folder.resolve("parts/results.csv")).doesNotExist();
        sweep("parts", SUBSTEPS, solvers, "--shard=0/2", "--jobs=3");

        assertThat(out.toString()).contains("the table waits for 3 runs");
        for (String heading : List.of("solver", "settings.substeps", "meanError", "finalError", "stateHash")) {
            assertThat(column("parts", heading)).hasSize(6).isEqualTo(column("whole", heading));
        }
    }

    @Test
    void resumesWithWhatIsMissingOrDamagedAndNeverWithAnotherSweepsRuns() throws IOException {
        sweep("a", SUBSTEPS);
        try (Stream<Path> files = Files.list(folder.resolve("a/runs"))) {
            List<Path> runs = files.toList();
            Files.delete(runs.get(0));
            Files.writeString(runs.get(1), "{\"problem\": ");
        }
        sweep("a", SUBSTEPS);
        sweep("a", SUBSTEPS, "--steps=5");
        sweep("a", SUBSTEPS, "--fresh");

        assertThat(out.toString().lines().filter(line -> line.contains("reused")))
                .containsExactly(
                        "3 runs made, 0 reused",
                        "2 runs made, 1 reused",
                        "3 runs made, 0 reused",
                        "3 runs made, 0 reused");
    }

    @Test
    void keepsNoRunDuringWhichAServiceLeft() throws IOException {
        ServiceRegistry services = Supple.engine().services();
        CohesionModel restless = new CohesionModel() {
            @Override
            public String name() {
                return "restless";
            }

            @Override
            public Set<Feature> features() {
                services.remove(this);
                return EnumSet.noneOf(Feature.class);
            }

            @Override
            public CohesionSolver bind(BodyBatch batch) {
                return iteration -> {};
            }
        };
        services.add(restless, "test", "1.0");

        assertThat(sweep("a", "--solver=restless", "--jobs=1")).isEqualTo(Subcommand.FAILED);

        assertThat(err.toString()).contains("run it again");
        assertThat(folder.resolve("a/runs")).doesNotExist();
    }

    @Test
    void aRefusedCombinationIsARowThatSaysWhy() throws IOException {
        assertThat(sweep("a", "--solver=constraints,shape-matching")).isZero();
        assertThat(folder.resolve("a/results.csv")).content().containsPattern("shape-matching,,,,,.*does not honour");
        assertThat(sweep("b", "--solver=shape-matching")).isEqualTo(Subcommand.FAILED);
    }

    @Test
    void usersTextStaysText() throws IOException {
        assertThat(sweep("a", "--vary=softBodies[*].name==1+1,<script>")).isZero();

        assertThat(column("a", "softBodies[*].name")).containsExactly("'=1+1", "<script>");
        assertThat(folder.resolve("a/report.html"))
                .content()
                .contains("&lt;script&gt;")
                .doesNotContain("<script");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vary=settings.substep=1      | substeps
            --vary=settings.substeps=1,0   | --vary settings.substeps=0
            --vary=softBodies[1].mass=1    | the scene has no softBodies[1]
            --vary=steps.many=1            | the scene has no steps.many
            --vary=a..b=1                  | expected PATH=VALUES
            --vary=steps                   | expected PATH=VALUES
            --shard=2/2                    | expected I/N
            --solver=femm                  | no solver named
            --jobs=0                       | --jobs must be
            """)
    void refusesBadInputBeforeWritingAnything(String option, String message) throws IOException {
        assertThat(sweep("a", option)).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(err.toString()).contains(message);
        assertThat(folder.resolve("a")).doesNotExist();
    }
}
