package dev.supple.engine.skeleton;

import dev.supple.api.spi.BodyBatch;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.step.SolveGroup;
import java.util.Arrays;

/** A moving sphere for each slot of a pack, laid out for the kernels. It is a cache, filled in each step. */
final class Spheres {
    private final boolean inside;
    /** The coordinates of the centres at the start of the step, then at its end, from each body's origin; then the radii. */
    private float[][] rows = new float[7][0];

    private boolean used;

    /** Takes whether particles are kept inside the spheres, or outside. */
    Spheres(boolean inside) {
        this.inside = inside;
    }

    void clear() {
        used = false;
    }

    /** Makes every sphere one that holds nothing back. */
    private void open(Pack pack) {
        if (rows[0].length < pack.slotCount()) {
            rows = new float[rows.length][pack.slotCount()];
        }
        Arrays.fill(rows[6], 0, pack.slotCount(), inside ? Float.POSITIVE_INFINITY : 0);
        used = true;
    }

    /** Takes the spheres of one body: centres in the world, three numbers a particle, and radii. */
    void set(SoftState body, double[] start, double[] end, float[] radii) {
        if (!used) {
            open(body.pack());
        }
        int[] slots = body.slots();
        int first = body.pack().firstSlot();
        for (int axis = 0; axis < body.world.dimension; axis++) {
            double origin = body.origin[axis];
            float[] from = rows[axis];
            float[] to = rows[3 + axis];
            for (int particle = 0; particle < slots.length; particle++) {
                from[slots[particle] - first] = (float) (start[3 * particle + axis] - origin);
                to[slots[particle] - first] = (float) (end[3 * particle + axis] - origin);
            }
        }
        for (int particle = 0; particle < slots.length; particle++) {
            rows[6][slots[particle] - first] = radii[particle];
        }
    }

    void enforce(Pack pack, ParticleStore p, int dimension, SolveGroup group) {
        if (!used) {
            return;
        }
        int blocks = pack.slotCount() / BodyBatch.LANES;
        float remaining = (float) (group.substeps - group.substep - 1) / group.substeps;
        float seconds = (float) group.substepSeconds;
        float[][] r = rows;
        LeashKernels.keep(
                0,
                blocks,
                dimension,
                inside,
                pack.firstSlot(),
                p.x,
                p.y,
                p.z,
                p.vx,
                p.vy,
                p.vz,
                p.inverseMass,
                r[0],
                r[1],
                r[2],
                r[3],
                r[4],
                r[5],
                r[6],
                remaining,
                seconds);
    }
}
