package dev.supple.meshing;

import java.util.Arrays;

/** A growing list of indices. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void add(int... more) {
        addRange(more, 0, more.length);
    }

    void addRange(int[] source, int from, int to) {
        if (size + to - from > values.length) {
            values = Arrays.copyOf(values, Math.max(2 * values.length, size + to - from));
        }
        System.arraycopy(source, from, values, size, to - from);
        size += to - from;
    }

    int get(int index) {
        return values[index];
    }

    /** Drops all but the first values. */
    void truncate(int kept) {
        size = kept;
    }

    int size() {
        return size;
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
