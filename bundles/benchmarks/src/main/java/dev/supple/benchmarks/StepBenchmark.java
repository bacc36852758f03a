package dev.supple.benchmarks;

import dev.supple.api.Snapshot;
import dev.supple.api.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The mean step over a world's first three seconds, so that every run times the same fall, impact and rest. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class StepBenchmark extends Measured {
    private static final int STEPS = 180;

    @Param
    Workload workload;

    @Param("1")
    int threads;

    private World world;
    private Snapshot start;

    @Setup
    public void build() {
        world = workload.newWorld(threads);
        start = world.save();
    }

    /** The first step after a restore binds the solvers again, so it is left out. */
    @Setup(Level.Invocation)
    public void rewind() {
        world.restore(start);
        world.step(Workload.STEP_SECONDS);
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void step() {
        for (int step = 0; step < STEPS; step++) {
            world.step(Workload.STEP_SECONDS);
        }
    }
}
