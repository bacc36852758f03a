package dev.supple.api;

/**
 * A plane; in 2D, a line.
 *
 * @param point a point on it, in metres
 * @param normal its normal, which is scaled to unit length
 */
public record Plane(Vec point, Vec normal) implements Blade {
    /** Refuses a zero normal, and parts of different dimensions. */
    public Plane {
        Checks.sameDimension("normal", normal.dimension(), point.dimension());
        normal = Math.abs(normal.length() - 1) < 1e-14 ? normal : normal.normalized();
    }

    @Override
    public Plane plane() {
        return this;
    }

    /** Returns how far a point lies on the side of the normal, in metres. */
    public double distanceTo(Vec other) {
        return other.minus(point).dot(normal);
    }
}
