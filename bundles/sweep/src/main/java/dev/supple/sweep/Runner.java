package dev.supple.sweep;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.supple.api.Engine;
import dev.supple.numerics.io.AtomicFile;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Measures points, and keeps each measurement in a file that is named by a hash of all that went into it. So a sweep
 * can be resumed, extended or shared between machines with no bookkeeping, and never takes up another sweep's figures.
 */
final class Runner {
    /** How to run the points; a null for the steps means the scene's, and an empty solver those that it names. */
    record Plan(@Nullable Integer steps, String referenceSolver, int referenceSubsteps) {}

    private final Engine engine;
    private final Grid grid;
    private final Plan plan;
    private final Path folder;
    private final long servicesRevision;
    private final String installedCode;

    Runner(Engine engine, Grid grid, Plan plan, Path folder) {
        this.engine = engine;
        this.grid = grid;
        this.plan = plan;
        this.folder = folder;
        this.servicesRevision = engine.services().revision();
        this.installedCode = InstalledCode.of(engine);
    }

    /** Returns the stored measurement of a point. A damaged file counts as none. */
    Optional<Measurement> stored(Point point) throws IOException {
        try {
            return Optional.ofNullable(Json.MAPPER.readValue(Files.readAllBytes(fileOf(point)), Measurement.class));
        } catch (NoSuchFileException | JsonProcessingException absent) {
            return Optional.empty();
        }
    }

    /** Measures and stores points, a number at a time, and reports each as it is done. */
    void measure(List<Point> points, int jobs, BiConsumer<Point, Measurement> done) throws Exception {
        Map<String, List<Point>> byReference = points.stream()
                .collect(Collectors.groupingBy(
                        point -> grid.referenceOf(point, plan.referenceSubsteps()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        ExecutorService pool = Executors.newFixedThreadPool(jobs);
        try {
            List<Future<?>> tasks = new ArrayList<>();
            // The pool takes tasks in order, so a reference has started before any point waits for it.
            byReference.forEach((text, group) -> {
                Future<Trajectory> reference = pool.submit(() -> run(text, plan.referenceSolver()));
                group.forEach(point -> tasks.add(pool.submit(() -> {
                    Measurement measurement =
                            run(grid.sceneOf(point), point.solver()).comparedWith(reference.get());
                    requireSameServices();
                    AtomicFile.write(fileOf(point), out -> out.write(Json.MAPPER.writeValueAsBytes(measurement)));
                    done.accept(point, measurement);
                    return null;
                })));
            });
            for (Future<?> task : tasks) {
                task.get();
            }
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof Exception cause ? cause : failure;
        } finally {
            pool.shutdownNow();
        }
    }

    /** An interrupted host takes its services away under the runs, whose figures a resumed sweep must not take up. */
    private void requireSameServices() throws IOException {
        if (engine.services().revision() != servicesRevision) {
            throw new InterruptedIOException("a service came or went during the sweep; run it again to go on");
        }
    }

    private Trajectory run(String text, String solver) throws SceneException {
        Scene scene = Scene.parse(text, grid.file());
        return new Trajectory(
                engine,
                solver.isEmpty() ? scene : scene.withSolver(solver),
                Objects.requireNonNullElse(plan.steps(), scene.steps()));
    }

    private Path fileOf(Point point) {
        String inputs = List.of(grid.sceneOf(point), point.solver(), plan, installedCode)
                .toString();
        return folder.resolve(UUID.nameUUIDFromBytes(inputs.getBytes(StandardCharsets.UTF_8)) + ".json");
    }
}
