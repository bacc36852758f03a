package dev.supple.engine.skeleton;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.engine.skeleton.SphereSkinning.Centers;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.step.SolveGroup;
import java.util.Arrays;

/** A moving sphere for each slot of a pack, laid out for the kernels. It is a cache, filled in each step. */
final class Spheres {
    private static final int ROWS = 7;
    private static final int RADIUS = 6 * LANES;

    private final boolean inside;
    /**
     * For each block of slots, three rows of the centres at the end of the step, from each body's origin; three of how far
     * they move in the step; and one of the radii.
     */
    private float[] rows = {};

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
        int length = ROWS * pack.slotCount();
        rows = Capacity.atLeast(rows, length);
        for (int radii = RADIUS; radii < length; radii += ROWS * LANES) {
            Arrays.fill(rows, radii, radii + LANES, inside ? Float.POSITIVE_INFINITY : 0);
        }
        used = true;
    }

    /** Takes the spheres of one body. */
    void set(SoftState body, Centers start, Centers end, float[] radii) {
        if (!used) {
            open(body.pack());
        }
        int[] slots = body.slots();
        int first = body.pack().firstSlot();
        float[] from = inside ? start.leashes : start.backStops;
        float[] to = inside ? end.leashes : end.backStops;
        float shiftX = (float) (end.anchor[0] - body.origin[0]);
        float shiftY = (float) (end.anchor[1] - body.origin[1]);
        float shiftZ = (float) (end.anchor[2] - body.origin[2]);
        float travelX = (float) (end.anchor[0] - start.anchor[0]);
        float travelY = (float) (end.anchor[1] - start.anchor[1]);
        float travelZ = (float) (end.anchor[2] - start.anchor[2]);
        float[] rows = this.rows;
        for (int particle = 0; particle < slots.length; particle++) {
            int x = SphereSkinning.at(particle);
            int slot = slots[particle] - first;
            int at = slot + (ROWS - 1) * (slot & -LANES);
            rows[at] = to[x] + shiftX;
            rows[at + LANES] = to[x + LANES] + shiftY;
            rows[at + 2 * LANES] = to[x + 2 * LANES] + shiftZ;
            rows[at + 3 * LANES] = to[x] - from[x] + travelX;
            rows[at + 4 * LANES] = to[x + LANES] - from[x + LANES] + travelY;
            rows[at + 5 * LANES] = to[x + 2 * LANES] - from[x + 2 * LANES] + travelZ;
            rows[at + RADIUS] = radii[particle];
        }
    }

    void enforce(Pack pack, ParticleStore p, int dimension, SolveGroup group) {
        if (!used) {
            return;
        }
        int blocks = pack.slotCount() / LANES;
        float remaining = (float) (group.substeps - group.substep - 1) / group.substeps;
        float seconds = (float) group.substepSeconds;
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
                rows,
                remaining,
                seconds);
    }
}
