package dev.supple.cli;

import dev.supple.api.Engine;
import dev.supple.api.SnapshotException;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.scenes.ResultFile;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import dev.supple.scenes.Simulation;
import dev.supple.scenes.export.Export;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Runs a scene file and prints a summary.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class RunCommand implements Subcommand {
    private static final int MAX_WARMUP_RUNS = 10_000;

    private final Engine engine;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SCENE", description = "The scene file.")
    Path sceneFile;

    @Option(names = "--steps", paramLabel = "N", description = "Run up to step N. Default: the scene's steps.")
    @Nullable
    Integer lastStep;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that share a step; it changes no result. Default: one a processor.")
    int threads = Math.min(Runtime.getRuntime().availableProcessors(), WorldSpec.MAX_THREADS);

    @Option(
            names = "--warmup",
            paramLabel = "K",
            description = "Run the scene K times unrecorded first, so that the times are those of compiled code.")
    int warmupRuns;

    @Option(names = "--result", paramLabel = "FILE", description = "Write the final state and the step times as JSON.")
    @Nullable
    Path resultFile;

    @Option(names = "--solver", paramLabel = "NAME", description = "Use this solver for every soft body.")
    @Nullable
    String solver;

    @Option(
            names = "--swap",
            paramLabel = "STEP=NAME",
            converter = Swap.Converter.class,
            description = "After STEP steps, give every soft body this solver. May be repeated.")
    List<Swap> swaps = new ArrayList<>();

    @Option(names = "--save", paramLabel = "FILE", description = "Write a snapshot of the world after the last step.")
    @Nullable
    Path saveFile;

    @Option(
            names = "--resume",
            paramLabel = "FILE",
            description = "Go on from a snapshot that was saved from this scene.")
    @Nullable
    Path resumeFile;

    @Option(
            names = "--export",
            paramLabel = "FILE",
            description = "Record the run as an animated .glb, or a .pvd series.")
    @Nullable
    Path exportFile;

    @Option(
            names = "--export-every",
            paramLabel = "N",
            description = "Record every Nth step, and the last. Default: 2.")
    int exportEvery = 2;

    RunCommand(Engine engine) {
        this.engine = engine;
    }

    @Override
    public Integer call() throws SceneException, IOException {
        Ranges.require(spec, "--threads", threads, 1, WorldSpec.MAX_THREADS);
        Ranges.require(spec, "--warmup", warmupRuns, 0, MAX_WARMUP_RUNS);
        if (resultFile != null) {
            requireWritable("--result", resultFile);
        }
        if (saveFile != null) {
            requireWritable("--save", saveFile);
        }
        Ranges.require(spec, "--export-every", exportEvery, 1, Scene.MAX_STEPS);
        if (exportFile != null) {
            requireWritable("--export", exportFile);
        }
        if (warmupRuns > 0) {
            // Kernels then wait for their vector form, rather than change over in the recorded run.
            System.getProperties().putIfAbsent("supple.kernels", "vector");
        }
        Scene scene =
                solver == null ? Scene.read(sceneFile) : Scene.read(sceneFile).withSolver(solver);
        int steps = lastStep == null ? scene.steps() : lastStep;
        Ranges.require(spec, "--steps", steps, 0, Scene.MAX_STEPS);
        rehearseSwaps(scene, steps);

        for (int run = 1; run <= warmupRuns; run++) {
            try (World world = newWorld(scene)) {
                simulate(start(scene, world, steps), steps, "warm-up " + run + "/" + warmupRuns, null);
            }
        }
        try (World world = newWorld(scene)) {
            Simulation simulation = start(scene, world, steps);
            if (warmupRuns > 0) {
                Compilers.awaitRest();
            }
            Export export = exportFile == null ? null : startExport(exportFile, world);
            int status = report(simulation, simulate(simulation, steps, "step", export));
            if (export != null && exportFile != null) {
                export.finish();
                RunSummary.printWritten(spec.commandLine().getOut(), exportFile);
            }
            return status;
        }
    }

    private Export startExport(Path file, World world) throws IOException {
        try {
            Export export = Export.to(file, world);
            export.record();
            return export;
        } catch (IllegalArgumentException unknownFormat) {
            throw mistake("--export: " + unknownFormat.getMessage());
        }
    }

    private World newWorld(Scene scene) {
        return engine.newWorld(WorldSpec.of(scene.dimension()).threads(threads));
    }

    private Simulation start(Scene scene, World world, int steps) throws SceneException {
        Simulation simulation = scene.buildInto(world);
        if (resumeFile == null) {
            return simulation;
        }
        try {
            world.load(resumeFile);
        } catch (IOException unusable) {
            throw mistake("--resume: " + (unusable instanceof SnapshotException ? unusable.getMessage() : unusable));
        }
        if (world.stepCount() > steps) {
            throw mistake("--resume: " + resumeFile + " is at step " + world.stepCount() + ", but the run ends at step "
                    + steps + "; raise --steps");
        }
        return simulation;
    }

    /** Returns the wall time of each step, in milliseconds. */
    private double[] simulate(Simulation simulation, int steps, String label, @Nullable Export export)
            throws IOException {
        int first = (int) simulation.world().stepCount();
        double[] stepMillis = new double[steps - first];
        simulation.probes().sample();
        try (Progress progress = new Progress(spec.commandLine().getErr(), label, steps)) {
            for (int step = first; step < steps; step++) {
                for (Swap swap : swaps) {
                    if (swap.step() == step) {
                        apply(swap, simulation.world());
                    }
                }
                long start = System.nanoTime();
                simulation.step();
                stepMillis[step - first] = (System.nanoTime() - start) / 1e6;
                simulation.probes().sample();
                if (export != null && ((step + 1) % exportEvery == 0 || step + 1 == steps)) {
                    export.record();
                }
                progress.reached(step + 1);
            }
        } catch (IllegalArgumentException refusedAction) {
            throw mistake(String.valueOf(refusedAction.getMessage()));
        }
        return stepMillis;
    }

    private int report(Simulation simulation, double[] stepMillis) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        RunSummary.print(out, sceneFile.toString(), simulation.world(), threads, stepMillis);
        if (resultFile != null) {
            ResultFile.write(resultFile, simulation, "supple " + engine.version(), threads, stepMillis);
            RunSummary.printWritten(out, resultFile);
        }
        if (saveFile != null) {
            simulation.world().save(saveFile);
            RunSummary.printWritten(out, saveFile);
        }
        for (Path series :
                simulation.probes().write(resultFile == null ? Path.of("") : resultFile.resolveSibling(""))) {
            RunSummary.printWritten(out, series);
        }
        List<String> problems = Problems.of(simulation.world());
        PrintWriter err = spec.commandLine().getErr();
        problems.forEach(problem -> err.println("supple: " + problem));
        return problems.isEmpty() ? DONE : FAILED;
    }

    /** Tries the swaps on a spare world, so that a wrong one is refused before any time is spent. */
    private void rehearseSwaps(Scene scene, int steps) throws SceneException {
        if (swaps.isEmpty()) {
            return;
        }
        try (World world = newWorld(scene)) {
            start(scene, world, steps);
            for (Swap swap :
                    swaps.stream().sorted(Comparator.comparingInt(Swap::step)).toList()) {
                if (swap.step() >= steps) {
                    throw mistake("--swap " + swap + " comes too late: the run has " + steps + " steps");
                }
                apply(swap, world);
            }
        }
    }

    private void apply(Swap swap, World world) {
        try {
            swap.applyTo(world);
        } catch (IllegalArgumentException refusal) {
            throw mistake("--swap " + swap + ": " + refusal.getMessage());
        }
    }

    private void requireWritable(String option, Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw mistake(option + ": " + file + " is a folder; name a file");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw mistake(option + ": " + folder + " is not a folder that can be written to");
        }
        if (Files.exists(file) && Files.exists(sceneFile) && Files.isSameFile(file, sceneFile)) {
            throw mistake(option + ": " + file + " is the scene itself, which would be lost");
        }
    }

    private ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
