package dev.supple.api;

/**
 * A finite point or vector in two or three dimensions. A world takes only vectors of its own dimension.
 *
 * @param x the first coordinate
 * @param y the second coordinate, up by default
 * @param z the third coordinate, 0 in 2D
 * @param dimension 2 or 3
 */
public record Vec(double x, double y, double z, int dimension) {
    /** Refuses coordinates that are not finite, and a third coordinate in 2D. */
    public Vec {
        // Adding 0 turns -0.0 into 0.0, which a record's equals would tell apart.
        x = Checks.finite("x", x) + 0.0;
        y = Checks.finite("y", y) + 0.0;
        z = Checks.finite("z", z) + 0.0;
        if (Checks.dimension(dimension) == 2 && z != 0) {
            throw new IllegalArgumentException("z must be 0 in 2D, but is " + z);
        }
    }

    /** Returns a 2D vector. */
    public static Vec of(double x, double y) {
        return new Vec(x, y, 0, 2);
    }

    /** Returns a 3D vector. */
    public static Vec of(double x, double y, double z) {
        return new Vec(x, y, z, 3);
    }

    /** Returns a vector of the given dimension; in 2D, {@code z} is dropped. */
    public static Vec in(int dimension, double x, double y, double z) {
        return new Vec(x, y, dimension == 2 ? 0 : z, dimension);
    }

    /** Returns the zero vector of the given dimension. */
    public static Vec zero(int dimension) {
        return new Vec(0, 0, 0, dimension);
    }

    /** Returns the coordinate on axis 0, 1 or 2. */
    public double get(int axis) {
        return switch (Checks.between("axis", axis, 0, 2)) {
            case 0 -> x;
            case 1 -> y;
            default -> z;
        };
    }

    /** Returns the sum. */
    public Vec plus(Vec other) {
        Checks.sameDimension("the other vector", other.dimension, dimension);
        return new Vec(x + other.x, y + other.y, z + other.z, dimension);
    }

    /** Returns the difference. */
    public Vec minus(Vec other) {
        return plus(other.times(-1));
    }

    /** Returns this vector scaled. */
    public Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor, dimension);
    }

    /** Returns the dot product. */
    public double dot(Vec other) {
        Checks.sameDimension("the other vector", other.dimension, dimension);
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns the cross product, always in 3D: that of two 2D vectors lies along z. */
    public Vec cross(Vec other) {
        return of(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns the Euclidean length. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    /** Returns the distance to another point. */
    public double distanceTo(Vec other) {
        return minus(other).length();
    }

    /** Returns the unit vector of this direction; the zero vector has none and is refused. */
    public Vec normalized() {
        return times(1 / Checks.positive("the length of a direction", length()));
    }

    /** Returns the two or three coordinates. */
    public double[] toArray() {
        return dimension == 2 ? new double[] {x, y} : new double[] {x, y, z};
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + (dimension == 2 ? "" : ", " + z) + ")";
    }
}
