package dev.supple.benchmarks;

import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The calls around a step, on a swinging sheet of 64 by 64 particles. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class ApiBenchmark extends Measured {
    private static final SoftBodySpec SMALL_CLOTH =
            SoftBodySpec.cloth(1, 1, 16, 16).at(5, 1, 0);

    private World world;
    private SoftBody sheet;
    private Snapshot snapshot;
    private float[] array;
    private FloatBuffer vertexBuffer;

    @Setup
    public void build() {
        world = Workload.CLOTH_HANG.newWorld(1);
        sheet = world.softBodies().get(0);
        for (int step = 0; step < 30; step++) {
            world.step(Workload.STEP_SECONDS);
        }
        snapshot = world.save();
        array = new float[3 * sheet.particleCount()];
        vertexBuffer = ByteBuffer.allocateDirect(Float.BYTES * array.length)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }

    @TearDown
    public void close() {
        world.close();
    }

    @Benchmark
    public void copyPositionsToArray() {
        sheet.copyPositions(array);
    }

    @Benchmark
    public void copyPositionsToDirectBuffer() {
        sheet.copyPositions(vertexBuffer);
    }

    @Benchmark
    public void copyNormals() {
        sheet.particles().copyNormals(array);
    }

    @Benchmark
    public Vec readOneParticle() {
        return sheet.position(100);
    }

    @Benchmark
    public void save() {
        world.save(snapshot);
    }

    @Benchmark
    public void restore() {
        world.restore(snapshot);
    }

    @Benchmark
    public String stateHash() {
        return world.stateHash();
    }

    @Benchmark
    public void addAndRemoveSmallCloth() {
        world.remove(world.add(SMALL_CLOTH));
    }
}
