package dev.supple.benchmarks;

import dev.supple.api.Hit;
import dev.supple.api.Pose;
import dev.supple.api.Shape;
import dev.supple.api.Skin;
import dev.supple.api.SkinSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The calls around a step, on a swinging sheet with a skin. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class ApiBenchmark extends Measured {
    private static final Vec ABOVE = Vec.of(0.003, 1, 0.004);
    private static final Vec DOWN = Vec.of(0, -1, 0);
    private static final Shape PROBE = Shape.ball(0.02);

    @Param({"1000", "30000"})
    int particles;

    private World world;
    private SoftBody sheet;
    private Snapshot snapshot;
    private Skin skin;
    private float[] array;
    private float[] normals;
    private FloatBuffer vertexBuffer;

    @Setup
    public void build() {
        world = Supple.newWorld();
        sheet = world.add(Specimens.sheet(particles));
        skin = sheet.meshes().addSkin(SkinSpec.byPosition(Specimens.surfaceOf(sheet), 1e-3));
        world.step(Workload.STEP_SECONDS);
        snapshot = world.save();
        array = new float[3 * sheet.particleCount()];
        normals = new float[array.length];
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
    public void copySkin() {
        skin.copyVertices(array, normals);
    }

    @Benchmark
    public Hit castRay() {
        return world.queries().castRay(ABOVE, DOWN, 2).orElseThrow();
    }

    /** The first query after a change has to read the body anew. */
    @Benchmark
    public Hit castRayAfterChange() {
        sheet.particles().setVelocity(1, DOWN);
        return castRay();
    }

    @Benchmark
    public Hit castShape() {
        return world.queries().castShape(PROBE, Pose.at(ABOVE), DOWN, 2).orElseThrow();
    }

    @Benchmark
    public Hit closestPoint() {
        return world.queries().closestPoint(Vec.zero(3), 1).orElseThrow();
    }
}
