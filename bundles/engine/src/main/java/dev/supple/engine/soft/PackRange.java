package dev.supple.engine.soft;

import static dev.supple.api.spi.BodyBatch.LANES;

import java.util.Arrays;

/** The bounds of the positions, or the velocities, of each body of a pack, found for all of them at once. */
public final class PackRange {
    private final Pack pack;

    /** Six rows of 16: the least x, y and z in each lane, then the greatest. */
    private final float[] bounds = new float[6 * LANES];

    private long foundAt = Long.MIN_VALUE;

    PackRange(Pack pack) {
        this.pack = pack;
    }

    /** Writes the six bounds of a body, looking at the particles again only if the {@code moment} is a new one. */
    public synchronized void read(SoftState body, long moment, float[] x, float[] y, float[] z, float[] range) {
        int dimension = pack.world.dimension;
        if (foundAt != moment) {
            foundAt = moment;
            Arrays.fill(bounds, 0, 3 * LANES, Float.MAX_VALUE);
            Arrays.fill(bounds, 3 * LANES, 6 * LANES, -Float.MAX_VALUE);
            RangeKernels.widen(
                    0,
                    pack.slotCount() / LANES,
                    dimension,
                    pack.firstSlot(),
                    x,
                    y,
                    z,
                    pack.world.particles.mass,
                    bounds);
        }
        int first = pack.isShared() ? body.lane : 0;
        for (int axis = 0; axis < dimension; axis++) {
            float low = bounds[LANES * axis + first];
            float high = bounds[LANES * (3 + axis) + first];
            for (int lane = 1; !pack.isShared() && lane < LANES; lane++) {
                low = Math.min(low, bounds[LANES * axis + lane]);
                high = Math.max(high, bounds[LANES * (3 + axis) + lane]);
            }
            range[axis] = low;
            range[3 + axis] = high;
        }
    }
}
