package dev.supple.meshing;

import java.util.Arrays;

/** A growing list of indices. */
final class IntList {
    private int[] values;
    private int size;

    IntList() {
        this(16);
    }

    IntList(int capacity) {
        values = new int[Math.max(1, capacity)];
    }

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
        reserve(to - from);
        System.arraycopy(source, from, values, size, to - from);
        size += to - from;
    }

    /** Adds the numbers from one up to, but without, another. */
    void addCounting(int from, int to) {
        reserve(to - from);
        int[] target = values;
        int shift = size - from;
        for (int value = from; value < to; value++) {
            target[value + shift] = value;
        }
        size += to - from;
    }

    private void reserve(int more) {
        if (size + more > values.length) {
            values = Arrays.copyOf(values, Math.max(2 * values.length, size + more));
        }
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
