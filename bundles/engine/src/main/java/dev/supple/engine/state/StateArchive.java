package dev.supple.engine.state;

import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Saves, restores or hashes state, so that a class lists its state once:
 *
 * <pre>
 * count = archive.value(count);
 * impulses = archive.array(impulses, count);
 * </pre>
 *
 * Each call returns what it was given, except when restoring. Only values and arrays count toward a hash.
 */
public abstract class StateArchive {
    /** Returns whether state is being overwritten, so that caches of it must be dropped. */
    public abstract boolean isRestoring();

    /**
     * Returns whether the state must come in the user's numbering, free of slots and layouts, as for a file or a hash. Such
     * an archive may allocate.
     */
    public boolean isPortable() {
        return false;
    }

    public abstract long value(long value);

    public final int value(int value) {
        return (int) value((long) value);
    }

    public final boolean value(boolean value) {
        return value(value ? 1L : 0L) != 0;
    }

    public final double value(double value) {
        return Double.longBitsToDouble(value(Double.doubleToLongBits(value)));
    }

    public final float value(float value) {
        return Float.intBitsToFloat(value(Float.floatToIntBits(value)));
    }

    /** Transfers a vector in place, and returns it. */
    public final Vector3 vector(Vector3 vector) {
        return vector.set(value(vector.x), value(vector.y), value(vector.z));
    }

    /** Transfers a number that must come back with a snapshot, but says nothing of the physics and is not hashed. */
    public abstract long stamp(long stamp);

    /** Transfers an object by identity: plain immutable data (records, arrays, collections and the API's values), or an {@link Entity} whose own state is transferred too. */
    public abstract <T extends @Nullable Object> T reference(T reference);

    /** Does the same for an object that may be absent. */
    @SuppressWarnings("NullAway") // It does not infer a nullable type argument.
    public final <T> @Nullable T optional(@Nullable T reference) {
        return reference(reference);
    }

    /** Transfers the first {@code length} values; restoring returns a new array if this one is too short. */
    public abstract float[] array(float[] values, int length);

    public abstract double[] array(double[] values, int length);

    public abstract int[] array(int[] values, int length);

    public abstract long[] array(long[] values, int length);

    /** Transfers the members of a list by identity, in place. */
    @SuppressWarnings("NonApiType") // Only an ArrayList is indexed and refilled without allocation.
    public abstract <T> void list(ArrayList<T> list);
}
