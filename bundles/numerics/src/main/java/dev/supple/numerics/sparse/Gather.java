package dev.supple.numerics.sparse;

/**
 * Copies the entries of arrays by index. Code that runs rarely shares these loops, which the JIT therefore compiles long
 * before it would a loop of the caller's own.
 */
public final class Gather {
    private Gather() {}

    /** Returns the values at some places; a place outside the array gives −1. */
    public static int[] of(int[] values, int[] places) {
        int[] picked = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            picked[i] = places[i] >= 0 && places[i] < values.length ? values[places[i]] : -1;
        }
        return picked;
    }

    /** Fills an array with the values at the first of some places, and returns it. */
    public static float[] into(float[] target, float[] values, int[] places) {
        for (int i = 0; i < target.length; i++) {
            target[i] = values[places[i]];
        }
        return target;
    }

    /** Copies the value at each of some places to the matching place of another array, unless the first is negative. */
    public static void move(float[] source, int[] from, float[] target, int[] to) {
        for (int i = 0; i < to.length; i++) {
            if (from[i] >= 0) {
                target[to[i]] = source[from[i]];
            }
        }
    }

    /** Returns the numbers, each with an offset added. */
    public static int[] shifted(int[] places, int offset) {
        int[] shifted = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            shifted[i] = places[i] + offset;
        }
        return shifted;
    }

    /** Returns the first element from {@code from} on whose corners' marks add up to 2 or more, or else {@code to}. */
    public static int nextMarked(int[] corners, int arity, byte[] marks, int from, int to) {
        for (int element = from, at = from * arity; element < to; element++, at += arity) {
            int sum = marks[corners[at]] + marks[corners[at + 1]];
            if (arity > 2) {
                sum += marks[corners[at + 2]] + (arity > 3 ? marks[corners[at + 3]] : 0);
            }
            if (sum >= 2) {
                return element;
            }
        }
        return to;
    }
}
