package dev.supple.engine.state;

import java.util.Arrays;

/** Grows arrays by half at a time, keeping their contents, so that a warm step finds them large enough. */
public final class Capacity {
    private Capacity() {}

    public static float[] atLeast(float[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    public static double[] atLeast(double[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    public static int[] atLeast(int[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    public static long[] atLeast(long[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, grown(length));
    }

    private static int grown(int length) {
        return length + length / 2 + 16;
    }
}
