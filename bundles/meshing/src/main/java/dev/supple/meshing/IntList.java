package dev.supple.meshing;

import java.util.Arrays;

/** A growing list of indices. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    void add(int... more) {
        if (size + more.length > values.length) {
            values = Arrays.copyOf(values, Math.max(2 * values.length, size + more.length));
        }
        System.arraycopy(more, 0, values, size, more.length);
        size += more.length;
    }

    int get(int index) {
        return values[index];
    }

    int size() {
        return size;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
