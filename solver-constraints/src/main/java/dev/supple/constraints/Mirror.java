package dev.supple.constraints;

import java.util.Arrays;

/**
 * The particles of gathered elements, each with its position and velocity side by side. A particle belongs to a dozen
 * elements or more, and is fetched for each of them with one bounds check and one cache line instead of six.
 */
final class Mirror {
    private static final int STRIDE = 6;

    private final boolean spatial;
    /** By local slot, the particle's place in {@link #values}, or −1. */
    private final int[] places;

    private final int[] slots;
    private final float[] values;

    /** Mirrors the given local slots, which may repeat. */
    Mirror(int dimension, int slotCount, int[][] used) {
        spatial = dimension == 3;
        places = new int[used.length == 0 ? 0 : slotCount];
        Arrays.fill(places, -1);
        int[] found = new int[places.length];
        int count = 0;
        for (int[] some : used) {
            for (int slot : some) {
                if (places[slot] < 0) {
                    places[slot] = STRIDE * count;
                    found[count++] = slot;
                }
            }
        }
        slots = Arrays.copyOf(found, count);
        values = new float[STRIDE * count];
    }

    int placeOf(int slot) {
        return places[slot];
    }

    /** The number of particles. */
    int size() {
        return slots.length;
    }

    void read(Field field, int from, int to) {
        for (int i = from; i < to; i++) {
            values[STRIDE * i] = field.x[field.base + slots[i]];
            values[STRIDE * i + 1] = field.y[field.base + slots[i]];
            values[STRIDE * i + 2] = field.z[field.base + slots[i]];
            values[STRIDE * i + 3] = field.vx[field.velocityBase + slots[i]];
            values[STRIDE * i + 4] = field.vy[field.velocityBase + slots[i]];
            values[STRIDE * i + 5] = field.vz[field.velocityBase + slots[i]];
        }
    }

    void writeVelocities(Field field, int from, int to) {
        for (int i = from; i < to; i++) {
            field.vx[field.velocityBase + slots[i]] = values[STRIDE * i + 3];
            field.vy[field.velocityBase + slots[i]] = values[STRIDE * i + 4];
            field.vz[field.velocityBase + slots[i]] = values[STRIDE * i + 5];
        }
    }

    /** Copies the particles at the given places to the start of a buffer. */
    void gather(int[] from, Field buffer) {
        for (int i = 0; i < from.length; i++) {
            int at = from[i];
            buffer.x[i] = values[at];
            buffer.y[i] = values[at + 1];
            buffer.vx[i] = values[at + 3];
            buffer.vy[i] = values[at + 4];
            if (spatial) {
                buffer.z[i] = values[at + 2];
                buffer.vz[i] = values[at + 5];
            }
        }
    }

    /** Takes their velocities back. */
    void scatter(int[] to, Field buffer) {
        for (int i = 0; i < to.length; i++) {
            int at = to[i];
            values[at + 3] = buffer.vx[i];
            values[at + 4] = buffer.vy[i];
            if (spatial) {
                values[at + 5] = buffer.vz[i];
            }
        }
    }
}
