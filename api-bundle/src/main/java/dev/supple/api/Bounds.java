package dev.supple.api;

/**
 * A box along the axes.
 *
 * @param min the corner with the least coordinates, in metres
 * @param max the opposite corner
 */
public record Bounds(Vec min, Vec max) {
    /** Refuses corners of different dimensions or in the wrong order. */
    public Bounds {
        Checks.sameDimension("max", max.dimension(), min.dimension());
        if (min.x() > max.x() || min.y() > max.y() || min.z() > max.z()) {
            throw new IllegalArgumentException("min " + min + " must not exceed max " + max + " on any axis");
        }
    }

    /** Returns whether the point is inside or on the boundary. */
    public boolean contains(Vec point) {
        Checks.sameDimension("the point", point.dimension(), min.dimension());
        for (int axis = 0; axis < 3; axis++) {
            if (point.get(axis) < min.get(axis) || point.get(axis) > max.get(axis)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the length of each side. */
    public Vec size() {
        return max.minus(min);
    }
}
