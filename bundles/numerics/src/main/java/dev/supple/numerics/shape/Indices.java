package dev.supple.numerics.shape;

import java.util.Arrays;

/** A growing list of numbers. */
public final class Indices {
    private int[] values = new int[16];
    private int count;

    public void clear() {
        count = 0;
    }

    public void add(int value) {
        if (count == values.length) {
            values = Arrays.copyOf(values, 2 * count);
        }
        values[count++] = value;
    }

    public int count() {
        return count;
    }

    public int get(int index) {
        return values[index];
    }

    /** Puts the numbers in rising order, so that what follows does not depend on how a tree was built. */
    public void sort() {
        Arrays.sort(values, 0, count);
    }
}
