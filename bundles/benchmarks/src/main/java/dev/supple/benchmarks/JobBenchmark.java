package dev.supple.benchmarks;

import dev.supple.api.Supple;
import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Times a {@link Job}, in milliseconds. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public abstract class JobBenchmark extends Measured {
    private World world;
    private Path folder;
    private Job.Work work;

    abstract Job.Work prepare(World empty, Path files) throws IOException;

    @Setup(Level.Iteration)
    public void build() throws IOException {
        world = Supple.newWorld();
        folder = Files.createTempDirectory("supple-benchmark");
        work = prepare(world, folder);
    }

    @TearDown(Level.Iteration)
    public void close() throws IOException {
        world.close();
        Specimens.delete(folder);
    }

    @Benchmark
    public void run() throws IOException {
        work.run();
    }
}
