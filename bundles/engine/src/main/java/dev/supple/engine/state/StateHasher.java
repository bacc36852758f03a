package dev.supple.engine.state;

import java.util.ArrayList;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Folds state into 64 bits. It tells runs apart, and is no defence against forgery. */
public final class StateHasher extends PortableSink {
    /** 2⁶⁴ over the golden ratio, an odd multiplier that spreads bits well. */
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    private long hash = SPREAD;

    public String digits() {
        return HexFormat.of().toHexDigits(hash);
    }

    @Override
    public long value(long value) {
        long mixed = (hash ^ value) * SPREAD;
        hash = mixed ^ (mixed >>> 29);
        return value;
    }

    @Override
    public <T extends @Nullable Object> T reference(T reference) {
        return reference;
    }

    @Override
    public float[] array(float[] values, int length) {
        for (int i = 0; i < length; i++) {
            value(values[i]);
        }
        return values;
    }

    @Override
    public double[] array(double[] values, int length) {
        for (int i = 0; i < length; i++) {
            value(values[i]);
        }
        return values;
    }

    @Override
    public int[] array(int[] values, int length) {
        for (int i = 0; i < length; i++) {
            value(values[i]);
        }
        return values;
    }

    @Override
    public long[] array(long[] values, int length) {
        for (int i = 0; i < length; i++) {
            value(values[i]);
        }
        return values;
    }

    @Override
    @SuppressWarnings("NonApiType")
    public <T> void list(ArrayList<T> list) {
        value(list.size());
    }
}
