package dev.supple.engine.soft;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Particles;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** The particle arrays of a world, handed out in ranges of slots. The arrays are replaced as they grow and shrink. */
public final class ParticleStore implements Particles {
    /** Arrays shorter than this are not worth shrinking. */
    private static final int SMALL = 4096;

    /** In floats: 4 KiB, and nine cache lines less an array's header. */
    private static final int PAGE = 1024;

    private static final int STAGGER = 140;

    public float[] x = {};
    public float[] y = {};
    public float[] z = {};
    public float[] vx = {};
    public float[] vy = {};
    public float[] vz = {};
    public float[] inverseMass = {};
    public float[] mass = {};

    /** The slot after the last one in use. */
    private int end;

    /** The first slot and the end of each free range below {@link #end}, in rising order. */
    private int[] holes = {};

    private int holeCount;

    /** Returns the slot after the last one in use, to size arrays that go by slot. */
    public int slotLimit() {
        return end;
    }

    /** Returns the first slot of a zeroed range, which is made of whole blocks. */
    int allocate(int slots) {
        int length = wholeBlocks(slots);
        for (int hole = 0; hole < holeCount; hole++) {
            int first = holes[2 * hole];
            if (first + length <= holes[2 * hole + 1]) {
                holes[2 * hole] += length;
                if (holes[2 * hole] == holes[2 * hole + 1]) {
                    removeHole(hole);
                }
                return first;
            }
        }
        int first = end;
        end = Math.addExact(end, length);
        if (end > x.length) {
            resize(Math.max(end, x.length + x.length / 2));
        }
        // A restored snapshot leaves old values beyond its own end.
        zero(first, length);
        return first;
    }

    private static int wholeBlocks(int slots) {
        return (slots + BodyBatch.LANES - 1) / BodyBatch.LANES * BodyBatch.LANES;
    }

    void free(int first, int slots) {
        int length = wholeBlocks(slots);
        zero(first, length);
        int hole = holeCount;
        while (hole > 0 && holes[2 * hole - 2] > first) {
            hole--;
        }
        holes = Capacity.atLeast(holes, 2 * holeCount + 2);
        System.arraycopy(holes, 2 * hole, holes, 2 * hole + 2, 2 * (holeCount++ - hole));
        holes[2 * hole] = first;
        holes[2 * hole + 1] = first + length;
        mergeWithNext(hole);
        mergeWithNext(hole - 1);
        if (holes[2 * holeCount - 1] == end) {
            end = holes[2 * --holeCount];
        }
        if (x.length > SMALL + STAGGER && end < x.length / 4) {
            resize(Math.max(SMALL, 2 * end));
        }
    }

    private void mergeWithNext(int hole) {
        if (hole >= 0 && hole + 1 < holeCount && holes[2 * hole + 1] == holes[2 * hole + 2]) {
            holes[2 * hole + 1] = holes[2 * hole + 3];
            removeHole(hole + 1);
        }
    }

    private void removeHole(int hole) {
        System.arraycopy(holes, 2 * hole + 2, holes, 2 * hole, 2 * (--holeCount - hole));
    }

    private void zero(int first, int length) {
        for (float[] array : new float[][] {x, y, z, vx, vy, vz, inverseMass, mass}) {
            Arrays.fill(array, first, first + length, 0);
        }
    }

    /**
     * The arrays follow each other in memory, and kernels walk them side by side. At a multiple of 4 KiB apart they would
     * evict each other from the cache, which halves the speed, so each is made nine cache lines longer than that.
     */
    private void resize(int slots) {
        int capacity = (slots + PAGE - 1) / PAGE * PAGE + STAGGER;
        x = Arrays.copyOf(x, capacity);
        y = Arrays.copyOf(y, capacity);
        z = Arrays.copyOf(z, capacity);
        vx = Arrays.copyOf(vx, capacity);
        vy = Arrays.copyOf(vy, capacity);
        vz = Arrays.copyOf(vz, capacity);
        inverseMass = Arrays.copyOf(inverseMass, capacity);
        mass = Arrays.copyOf(mass, capacity);
    }

    /** Applies a multiple of an impulse to a slot. A fixed one is not written to, so other groups may be reading it. */
    public void applyImpulse(int slot, Vector3 impulse, double factor) {
        if (inverseMass[slot] > 0) {
            double gain = factor * inverseMass[slot];
            vx[slot] += (float) (gain * impulse.x);
            vy[slot] += (float) (gain * impulse.y);
            vz[slot] += (float) (gain * impulse.z);
        }
    }

    public void transfer(StateArchive archive) {
        if (archive.isPortable()) {
            // Each body transfers its own particles, and takes new slots for them.
            end = archive.isRestoring() ? 0 : end;
            holeCount = archive.isRestoring() ? 0 : holeCount;
            return;
        }
        end = archive.value(end);
        holeCount = archive.value(holeCount);
        holes = archive.array(holes, 2 * holeCount);
        if (end > x.length) {
            resize(end);
        }
        for (int axis = 0; axis < 3; axis++) {
            archive.array(position(axis), end);
            archive.array(velocity(axis), end);
        }
        archive.array(inverseMass, end);
        archive.array(mass, end);
    }

    @Override
    public float[] position(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    @Override
    public float[] velocity(int axis) {
        return axis == 0 ? vx : axis == 1 ? vy : vz;
    }

    @Override
    public float[] inverseMass() {
        return inverseMass;
    }

    @Override
    public float[] mass() {
        return mass;
    }
}
