package dev.supple.api;

/**
 * The range of one axis of a joint, in metres or radians. Equal ends lock the axis at that value.
 *
 * @param lower the least value, or negative infinity
 * @param upper the greatest value, or infinity
 */
public record Limits(double lower, double upper) {
    /** No limits. */
    public static final Limits FREE = new Limits(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    /** Locked at 0. */
    public static final Limits LOCKED = new Limits(0, 0);

    /** Refuses an empty range. */
    public Limits {
        if (!(lower <= upper) || lower == Double.POSITIVE_INFINITY || upper == Double.NEGATIVE_INFINITY) {
            throw new IllegalArgumentException(
                    "limits must run from a lower to an upper value, but are " + lower + " and " + upper);
        }
    }

    /** Returns whether the range is a single value. */
    public boolean isLocked() {
        return lower == upper;
    }
}
