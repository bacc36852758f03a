package dev.supple.benchmarks;

import dev.supple.api.Material;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.viewer.Viewer;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * What a page costs a simulation of 102,400 particles. The same steps are timed with and without a client that takes
 * frames as a page does, in turns, so that a drift in the machine's speed cancels. Arguments: the overlays to ask for.
 */
public final class StreamingCost {
    private static final int SHEETS = 100;
    private static final int SIDE = 32;
    private static final int ROUNDS = 9;
    private static final int WARM_UP_ROUNDS = 2;
    private static final long ROUND_NANOS = 1_200_000_000;
    private static final long REFRESH_NANOS = 1_000_000_000 / 60;

    private final AtomicInteger frames = new AtomicInteger();
    private volatile boolean watching;

    private StreamingCost() {}

    /** Prints the median cost and its range. */
    public static void main(String[] layers) {
        try (World world = Supple.newWorld();
                Viewer viewer = Viewer.show(world)) {
            for (int sheet = 0; sheet < SHEETS; sheet++) {
                world.add(SoftBodySpec.cloth(1, 1, SIDE, SIDE)
                        .at(3 * (sheet % 10), 2, 3 * Math.floorDiv(sheet, 10))
                        .material(Material.DEFAULT)
                        .pinned(IntStream.range(0, SIDE).toArray())
                        .canSleep(false));
            }
            new StreamingCost().measure(world, viewer.address(), layers);
        }
    }

    private void measure(World world, URI address, String[] layers) {
        Thread page = new Thread(() -> watch(new Page(address, layers)));
        page.setDaemon(true);
        page.start();
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            watching = true;
            stepsIn(world, 2 * ROUND_NANOS);
        }
        int steps = stepsIn(world, ROUND_NANOS);
        Snapshot start = world.save();
        double[] costs = new double[ROUNDS];
        double alone = 0;
        double watched = 0;
        frames.set(0);
        for (int round = 0; round < ROUNDS; round++) {
            double without = seconds(world, start, steps, false);
            double with = seconds(world, start, steps, true);
            costs[round] = 100 * (with / without - 1);
            alone += without;
            watched += with;
        }
        Arrays.sort(costs);
        System.out.printf(
                Locale.ROOT,
                "%.2f ms a step alone; watched at %.0f frames a second: %+.1f%% (from %+.1f%% to %+.1f%%)%n",
                1000 * alone / (ROUNDS * steps),
                frames.get() / watched,
                costs[ROUNDS / 2],
                costs[0],
                costs[ROUNDS - 1]);
    }

    private static int stepsIn(World world, long nanos) {
        int steps = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < nanos; steps++) {
            world.step(1.0 / 60);
        }
        return steps;
    }

    private double seconds(World world, Snapshot start, int steps, boolean watched) {
        watching = watched;
        world.restore(start);
        world.step(1.0 / 60);
        long began = System.nanoTime();
        for (int step = 0; step < steps; step++) {
            world.step(1.0 / 60);
        }
        return (System.nanoTime() - began) / 1e9;
    }

    private void watch(Page page) {
        try {
            while (true) {
                long due = System.nanoTime() + REFRESH_NANOS;
                if (watching && page.takeFrame()) {
                    frames.incrementAndGet();
                }
                TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            }
        } catch (IOException | InterruptedException closed) {
            watching = false;
        }
    }
}
