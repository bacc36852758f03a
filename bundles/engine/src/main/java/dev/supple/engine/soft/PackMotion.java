package dev.supple.engine.soft;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.Parallel;
import java.util.Arrays;

/** Integrates the particles of a pack through the substeps. */
public final class PackMotion {
    /** More than a block takes: once the sweeps are split, this counts fetching their results from another core. */
    static final int BLOCK_NANOS = 8;

    private final Pack pack;
    private final Parallel.Loop accelerate = this::accelerate;
    private final Parallel.Loop move = this::move;

    /** Four rows of 16: the share of a velocity that a substep keeps, and the velocity that gravity adds on each axis. */
    private final float[] byLane = new float[4 * LANES];

    private double seconds;

    PackMotion(Pack pack) {
        this.pack = pack;
    }

    /** Returns exp(−x) to third order, as a fraction that stays in (0, 1] and rounds alike on every JVM. */
    public static double decay(double x) {
        return 1 / (1 + x * (1 + x * (0.5 + x / 6)));
    }

    public void prepare(double substepSeconds) {
        seconds = substepSeconds;
        for (int i = 0; i < pack.members.size(); i++) {
            SoftState body = pack.members.get(i);
            int end = pack.isShared() ? body.lane + 1 : LANES;
            Arrays.fill(
                    byLane, body.lane, end, (float) decay(seconds * body.spec().linearDamping()));
            for (int axis = 0; axis < 3; axis++) {
                int row = LANES * (1 + axis);
                double gain = seconds * body.spec().gravityScale() * pack.world.gravity.get(axis);
                Arrays.fill(byLane, row + body.lane, row + end, (float) gain);
            }
        }
    }

    /** Damps the free particles and adds gravity. */
    public void accelerate() {
        pack.world.parallel.split(0, pack.slotCount() / LANES, BLOCK_NANOS, accelerate);
    }

    public void move() {
        pack.world.parallel.split(0, pack.slotCount() / LANES, BLOCK_NANOS, move);
    }

    private void accelerate(int from, int to, int worker) {
        ParticleStore p = pack.world.particles;
        MotionKernels.accelerate(
                from, to, pack.world.dimension, pack.firstSlot(), p.vx, p.vy, p.vz, p.inverseMass, byLane);
    }

    private void move(int from, int to, int worker) {
        ParticleStore p = pack.world.particles;
        if (pack.precise.length == 0) {
            MotionKernels.move(
                    from, to, pack.world.dimension, pack.firstSlot(), p.x, p.y, p.z, p.vx, p.vy, p.vz, (float) seconds);
            return;
        }
        for (int axis = 0; axis < pack.world.dimension; axis++) {
            double[] precise = pack.precise[axis];
            float[] position = p.position(axis);
            float[] velocity = p.velocity(axis);
            for (int local = LANES * from, slot = pack.firstSlot() + local; local < LANES * to; local++, slot++) {
                precise[local] += seconds * velocity[slot];
                position[slot] = (float) precise[local];
            }
        }
    }
}
