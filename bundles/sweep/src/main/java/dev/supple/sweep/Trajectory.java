package dev.supple.sweep;

import dev.supple.api.Engine;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.cli.Problems;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import dev.supple.scenes.Simulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One run of a scene: its cost, and where its particles were at evenly spaced steps. */
final class Trajectory {
    private static final int SAMPLES = 30;

    private final List<Double> times = new ArrayList<>();
    private final List<double[]> positions = new ArrayList<>();
    private final int dimension;
    private double millisPerStep;
    private String stateHash = "";
    private String problem = "";

    /** Runs a scene on one thread. What goes wrong is kept as the run's problem, so that the sweep goes on. */
    Trajectory(Engine engine, Scene scene, int steps) {
        dimension = scene.dimension();
        try (World world = engine.newWorld(WorldSpec.of(dimension))) {
            run(scene.buildInto(world), steps);
        } catch (SceneException | IllegalArgumentException | IllegalStateException refusal) {
            problem = String.valueOf(refusal.getMessage()).replace(scene.file() + ":1: ", "");
        }
    }

    private void run(Simulation simulation, int steps) {
        World world = simulation.world();
        int samples = Math.min(SAMPLES, steps);
        List<Double> stepMillis = new ArrayList<>();
        for (int sample = 1; sample <= samples && problem.isEmpty(); sample++) {
            long firstStep = world.stepCount();
            long start = System.nanoTime();
            while (world.stepCount() < (long) steps * sample / samples) {
                simulation.step();
            }
            stepMillis.add((System.nanoTime() - start) / 1e6 / (double) (world.stepCount() - firstStep));
            times.add(world.time());
            positions.add(world.softBodies().stream()
                    .flatMapToDouble(body -> Arrays.stream(body.positions()))
                    .toArray());
            problem = Problems.of(world).stream().findFirst().orElse("");
        }
        // The median, so that the runs which meet a cold JVM are not charged for compiling.
        millisPerStep = stepMillis.stream()
                .sorted()
                .skip(stepMillis.size() / 2)
                .findFirst()
                .orElse(0.0);
        stateHash = world.stateHash();
    }

    Measurement comparedWith(Trajectory reference) {
        if (!problem.isEmpty() || !reference.problem.isEmpty()) {
            return Measurement.failed(problem.isEmpty() ? "the reference failed: " + reference.problem : problem);
        }
        List<Double> errors = new ArrayList<>();
        for (int sample = 0; sample < positions.size(); sample++) {
            double[] own = positions.get(sample);
            double[] expected = reference.positions.get(sample);
            // Once a body has torn, its particles no longer pair up with the reference's.
            if (own.length != expected.length) {
                break;
            }
            double squares = IntStream.range(0, own.length)
                    .mapToDouble(i -> (own[i] - expected[i]) * (own[i] - expected[i]))
                    .sum();
            errors.add(Math.sqrt(squares * dimension / Math.max(1, own.length)));
        }
        return new Measurement("", millisPerStep, stateHash, List.copyOf(times.subList(0, errors.size())), errors);
    }
}
