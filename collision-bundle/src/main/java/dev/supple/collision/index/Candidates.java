package dev.supple.collision.index;

import java.util.Arrays;

/**
 * A list of what an index has found: items, each under the tag of its query.
 *
 * <p>Whether a candidate passes a test is close to random, and a mispredicted branch costs more than most tests. So a list
 * is sifted without any: each entry is copied down, and the end moves on by a {@linkplain #isNegative sign bit}.
 */
public final class Candidates {
    /** So many are collected before they are sifted: enough to make long loops, and few enough to stay in the cache. */
    public static final int BATCH = 512;

    public long[] entries = new long[2 * BATCH];
    public int size;

    public static int tag(long entry) {
        return (int) (entry >>> 32);
    }

    public static int item(long entry) {
        return (int) entry;
    }

    /** Returns 1 for a negative number, and otherwise 0. */
    public static int isNegative(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }

    /** Returns 1 if two numbers differ, and otherwise 0. */
    public static int differ(int a, int b) {
        return ((a - b) | (b - a)) >>> 31;
    }

    /** Adds the item {@code first + i} for each bit i. */
    void addBits(long bits, int first, int tag) {
        if (size + Long.SIZE > entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        long base = (long) tag << 32 | first;
        int end = size;
        for (long left = bits; left != 0; left &= left - 1) {
            entries[end++] = base + Long.numberOfTrailingZeros(left);
        }
        size = end;
    }

    /** Removes the entries from {@code start} up to {@code end}. */
    void cut(int start, int end) {
        System.arraycopy(entries, end, entries, start, size - end);
        size -= end - start;
    }
}
