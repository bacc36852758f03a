package dev.supple.benchmarks;

import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.viewer.Viewer;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The milliseconds from a page's request to the last byte of a frame, for a world of small sheets that is paused. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class ViewerBenchmark extends Measured {
    private static final int PARTICLES_PER_SHEET = 100;
    private static final long POLL_NANOS = 100_000;

    @Param({"1000", "30000"})
    int particles;

    private World world;
    private Viewer viewer;
    private Thread program;
    private Page page;
    private Page pageWithStrain;

    @Setup
    public void show() {
        world = Supple.newWorld();
        for (int sheet = 0; sheet < particles / PARTICLES_PER_SHEET; sheet++) {
            world.add(Specimens.sheet(PARTICLES_PER_SHEET).at(sheet, 0, 0));
        }
        viewer = Viewer.show(world);
        page = new Page(viewer.address());
        pageWithStrain = new Page(viewer.address(), "STRAIN");
        world.step(Workload.STEP_SECONDS);
        program = new Thread(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                viewer.refresh();
                LockSupport.parkNanos(POLL_NANOS);
            }
        });
        program.start();
    }

    @TearDown
    public void close() throws InterruptedException {
        program.interrupt();
        program.join();
        viewer.close();
        world.close();
    }

    @Benchmark
    public void firstFrame() throws IOException, InterruptedException {
        page.reload();
        frame();
    }

    @Benchmark
    public void frame() throws IOException, InterruptedException {
        take(page);
    }

    @Benchmark
    public void frameWithStrain() throws IOException, InterruptedException {
        take(pageWithStrain);
    }

    private static void take(Page from) throws IOException, InterruptedException {
        if (!from.takeFrame()) {
            throw new IOException("the viewer sent no frame");
        }
    }
}
