package dev.supple.sweep;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Engine;
import dev.supple.api.Settings;
import dev.supple.api.Supple;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.CohesionModel;
import dev.supple.cli.Ranges;
import dev.supple.cli.Subcommand;
import dev.supple.numerics.io.AtomicFile;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs one scene over a grid of parameters and solvers. */
@Command(
        name = "sweep",
        description = "Runs a scene over a grid of parameters and solvers, and compares the runs.",
        sortOptions = false)
@Component(service = Subcommand.class)
@ServiceProvider(value = Subcommand.class, resolution = "optional")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class SweepCommand implements Subcommand {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    Path sceneFile;

    @Option(
            names = "--solver",
            paramLabel = "NAME",
            split = ",",
            description = "The solvers to compare. Default: the scene's.")
    List<String> solvers = new ArrayList<>();

    @Option(
            names = "--vary",
            paramLabel = "PATH=VALUES",
            converter = Parameter.Converter.class,
            description = "A place in the scene and its values, such as settings.substeps=2,4,8. May be repeated.")
    List<Parameter> parameters = new ArrayList<>();

    @Option(names = "--steps", paramLabel = "N", description = "The steps of each run. Default: the scene's.")
    @Nullable
    Integer steps;

    @Option(
            names = "--reference-solver",
            paramLabel = "NAME",
            description = "The solver of the runs that errors are measured against. Default: the scene's.")
    String referenceSolver = "";

    @Option(names = "--reference-substeps", paramLabel = "N", description = "Their substeps. Default: 128.")
    int referenceSubsteps = 128;

    @Option(
            names = "--output",
            paramLabel = "DIR",
            description = "Where the table, the report and the finished runs go. Default: sweep.")
    Path output = Path.of("sweep");

    @Option(names = "--jobs", paramLabel = "N", description = "Runs at a time. Default: one a processor.")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            converter = Shard.Converter.class,
            description = "Do only share I of N, counted from 0.")
    Shard shard = Shard.ALL;

    @Option(names = "--fresh", description = "Repeat runs that are finished already.")
    boolean fresh;

    @Override
    public Integer call() throws Exception {
        Engine engine = Supple.engine();
        Grid grid = checkedGrid(engine);
        Runner runner = new Runner(
                engine, grid, new Runner.Plan(steps, referenceSolver, referenceSubsteps), output.resolve("runs"));
        List<Point> due = new ArrayList<>();
        int share = 0;
        for (int i = 0; i < grid.points().size(); i++) {
            if (shard.holds(i)) {
                share++;
                if (fresh || runner.stored(grid.points().get(i)).isEmpty()) {
                    due.add(grid.points().get(i));
                }
            }
        }
        Files.createDirectories(output);
        AtomicInteger done = new AtomicInteger();
        runner.measure(
                due,
                jobs,
                (point, measurement) -> spec.commandLine()
                        .getErr()
                        .printf(
                                "%d/%d %s%s%n",
                                done.incrementAndGet(),
                                due.size(),
                                Results.label(grid, point),
                                measurement.succeeded() ? "" : ": " + measurement.problem()));
        spec.commandLine().getOut().printf("%d runs made, %d reused%n", due.size(), share - due.size());
        return merge(grid, runner);
    }

    private Grid checkedGrid(Engine engine) throws SceneException, IOException {
        Ranges.require(spec, "--jobs", jobs, 1, WorldSpec.MAX_THREADS);
        Ranges.require(spec, "--reference-substeps", referenceSubsteps, 1, Settings.MAX_EFFORT);
        Ranges.require(spec, "--steps", Objects.requireNonNullElse(steps, 1), 1, Scene.MAX_STEPS);
        if (Files.exists(output) && !Files.isDirectory(output)) {
            throw new ParameterException(spec.commandLine(), "--output: " + output + " is not a folder");
        }
        for (String solver :
                Stream.concat(solvers.stream(), Stream.of(referenceSolver)).toList()) {
            if (!solver.isEmpty()
                    && engine.services().lookUp(CohesionModel.class, solver).isEmpty()) {
                throw new ParameterException(
                        spec.commandLine(), "there is no solver named '" + solver + "'; 'supple plugins' lists them");
            }
        }
        try {
            return new Grid(sceneFile, solvers.isEmpty() ? List.of("") : solvers, parameters);
        } catch (IllegalArgumentException mistake) {
            throw new ParameterException(spec.commandLine(), mistake.getMessage(), mistake);
        }
    }

    /** Writes the table and the report, unless other shards are still at work. */
    private int merge(Grid grid, Runner runner) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        List<Measurement> measurements = new ArrayList<>();
        for (Point point : grid.points()) {
            runner.stored(point).ifPresent(measurements::add);
        }
        int missing = grid.points().size() - measurements.size();
        if (missing > 0) {
            out.println("the table waits for " + missing + " runs of other shards");
            return DONE;
        }
        Results results = new Results(grid, measurements);
        String reference = "the same scene at " + referenceSubsteps + " substeps"
                + (referenceSolver.isEmpty() ? "" : " under " + referenceSolver);
        write("results.csv", results.csv());
        write("report.html", Report.of(results, reference));
        long failed = measurements.stream().filter(each -> !each.succeeded()).count();
        if (failed > 0) {
            out.println(failed + " of " + measurements.size() + " runs have no figures; the table says why");
        }
        return failed < measurements.size() ? DONE : FAILED;
    }

    private void write(String name, String text) throws IOException {
        AtomicFile.write(output.resolve(name), file -> file.write(text.getBytes(StandardCharsets.UTF_8)));
        spec.commandLine().getOut().println("wrote " + output.resolve(name));
    }
}
