package dev.supple.engine.state;

import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Records state in memory, and plays it back in the same order. Its buffers are reused by the next recording. */
public final class StateTape extends StateArchive {
    private final ArrayList<@Nullable Object> references = new ArrayList<>();
    private float[] floats = {};
    private double[] doubles = {};
    private int[] ints = {};
    private long[] longs = {};
    private int floatCursor;
    private int doubleCursor;
    private int intCursor;
    private int longCursor;
    private int referenceCursor;
    private boolean restoring;

    public StateTape startRecording() {
        references.clear();
        return rewind(false);
    }

    public StateTape startPlayback() {
        return rewind(true);
    }

    private StateTape rewind(boolean playback) {
        restoring = playback;
        floatCursor = 0;
        doubleCursor = 0;
        intCursor = 0;
        longCursor = 0;
        referenceCursor = 0;
        return this;
    }

    @Override
    public boolean isRestoring() {
        return restoring;
    }

    @Override
    public long value(long value) {
        if (!restoring) {
            longs = Capacity.atLeast(longs, longCursor + 1);
            longs[longCursor] = value;
        }
        return longs[longCursor++];
    }

    @Override
    public long stamp(long stamp) {
        return value(stamp);
    }

    @Override
    public <T extends @Nullable Object> T reference(T reference) {
        if (restoring) {
            return nextReference();
        }
        references.add(reference);
        return reference;
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"}) // Playback asks for what was recorded.
    private <T extends @Nullable Object> T nextReference() {
        return (T) references.get(referenceCursor++);
    }

    @Override
    public float[] array(float[] values, int length) {
        float[] live = values.length < length ? Arrays.copyOf(values, length) : values;
        floats = Capacity.atLeast(floats, floatCursor + length);
        floatCursor = copy(live, floats, floatCursor, length);
        return live;
    }

    @Override
    public double[] array(double[] values, int length) {
        double[] live = values.length < length ? Arrays.copyOf(values, length) : values;
        doubles = Capacity.atLeast(doubles, doubleCursor + length);
        doubleCursor = copy(live, doubles, doubleCursor, length);
        return live;
    }

    @Override
    public int[] array(int[] values, int length) {
        int[] live = values.length < length ? Arrays.copyOf(values, length) : values;
        ints = Capacity.atLeast(ints, intCursor + length);
        intCursor = copy(live, ints, intCursor, length);
        return live;
    }

    @Override
    public long[] array(long[] values, int length) {
        long[] live = values.length < length ? Arrays.copyOf(values, length) : values;
        longs = Capacity.atLeast(longs, longCursor + length);
        longCursor = copy(live, longs, longCursor, length);
        return live;
    }

    private int copy(Object live, Object tape, int cursor, int length) {
        if (restoring) {
            System.arraycopy(tape, cursor, live, 0, length);
        } else {
            System.arraycopy(live, 0, tape, cursor, length);
        }
        return cursor + length;
    }

    @Override
    @SuppressWarnings("NonApiType")
    public <T> void list(ArrayList<T> list) {
        int size = value(list.size());
        if (restoring) {
            list.clear();
        }
        for (int i = 0; i < size; i++) {
            if (restoring) {
                list.add(nextReference());
            } else {
                references.add(list.get(i));
            }
        }
    }
}
