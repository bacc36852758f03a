package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import java.util.Arrays;

/**
 * The motion of the pin that each slot hangs from, laid out for the kernels. Most slots have the same pin as the one a
 * block earlier, so only the differences are fetched, and blocks without any share their rows.
 */
final class PinRows {
    private static final int STATE_LENGTH = 6 * LANES;

    /** Each state is three rows of coordinates and three of velocities. */
    final float[] states;

    /** For each block of slots, where its state starts. */
    final int[] stateOf;

    private final int[] pinOf;

    /** The slots whose pin is not that of the block before. */
    private final int[] changes;

    private final int[] pins;

    /** The position of each pin when the rows were last filled, or NaN before that. */
    private final float[] seen;

    /** Takes the local slots of all pins, and of each slot's pin. */
    PinRows(int[] pins, int[] pinOf) {
        this.pins = pins;
        seen = new float[3 * pins.length];
        seen[0] = Float.NaN;
        this.pinOf = pinOf;
        stateOf = new int[pinOf.length / LANES];
        int[] found = new int[pinOf.length];
        int count = 0;
        int length = 0;
        for (int block = 0; block < stateOf.length; block++) {
            int before = count;
            for (int slot = LANES * block; slot < LANES * (block + 1); slot++) {
                if (block == 0 || pinOf[slot] != pinOf[slot - LANES]) {
                    found[count++] = slot;
                }
            }
            length += count > before ? STATE_LENGTH : 0;
            stateOf[block] = length - STATE_LENGTH;
        }
        changes = Arrays.copyOf(found, count);
        states = new float[length];
    }

    /** Reads the pins, and returns whether any of them moves. */
    boolean read(Field field) {
        boolean moving = false;
        boolean moved = false;
        for (int i = 0; i < pins.length; i++) {
            int at = field.base + pins[i];
            moving |= field.vx[at] != 0 || field.vy[at] != 0 || field.vz[at] != 0;
            moved |= seen[3 * i] != field.x[at] || seen[3 * i + 1] != field.y[at] || seen[3 * i + 2] != field.z[at];
            seen[3 * i] = field.x[at];
            seen[3 * i + 1] = field.y[at];
            seen[3 * i + 2] = field.z[at];
        }
        if (moving || moved) {
            fill(field);
        }
        return moving;
    }

    private void fill(Field field) {
        int begun = 0;
        for (int slot : changes) {
            int state = stateOf[slot / LANES];
            if (state != begun) {
                System.arraycopy(states, begun, states, state, STATE_LENGTH);
                begun = state;
            }
            int from = field.base + pinOf[slot];
            int to = state + slot % LANES;
            states[to] = field.x[from];
            states[to + LANES] = field.y[from];
            states[to + 2 * LANES] = field.z[from];
            states[to + 3 * LANES] = field.vx[from];
            states[to + 4 * LANES] = field.vy[from];
            states[to + 5 * LANES] = field.vz[from];
        }
    }
}
