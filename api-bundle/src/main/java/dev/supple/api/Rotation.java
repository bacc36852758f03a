package dev.supple.api;

/**
 * A rotation: an angle in 2D, a unit quaternion in 3D. A 2D rotation is held as the quaternion about z.
 *
 * @param x the quaternion's first vector component
 * @param y its second
 * @param z its third
 * @param w its scalar component
 * @param dimension 2 or 3
 */
public record Rotation(double x, double y, double z, double w, int dimension) {
    /** A quaternion this near unit length is kept as given, so that reading a pose and writing it back is exact. */
    private static final double UNIT_TOLERANCE = 1e-14;

    /** Scales the quaternion to unit length; refuses a zero one, and in 2D any axis but z. */
    public Rotation {
        double length = Checks.positive("the length of a quaternion", Math.sqrt(x * x + y * y + z * z + w * w));
        if (Checks.dimension(dimension) == 2 && (x != 0 || y != 0)) {
            throw new IllegalArgumentException("a 2D rotation turns about z: use Rotation.angle");
        }
        double scale = Math.abs(length - 1) < UNIT_TOLERANCE ? 1 : 1 / length;
        x = x * scale + 0.0;
        y = y * scale + 0.0;
        z = z * scale + 0.0;
        w = w * scale + 0.0;
    }

    /** Returns no rotation, in the given dimension. */
    public static Rotation identity(int dimension) {
        return new Rotation(0, 0, 0, 1, dimension);
    }

    /** Returns the 2D rotation by an angle in radians, counter-clockwise. */
    public static Rotation angle(double radians) {
        double half = Checks.finite("angle", radians) / 2;
        return new Rotation(0, 0, StrictMath.sin(half), StrictMath.cos(half), 2);
    }

    /** Returns the 3D rotation of a quaternion, which need not have unit length. */
    public static Rotation quaternion(double x, double y, double z, double w) {
        return new Rotation(x, y, z, w, 3);
    }

    /** Returns the 3D rotation by an angle in radians about an axis, by the right-hand rule. */
    public static Rotation axisAngle(Vec axis, double radians) {
        Checks.sameDimension("axis", axis.dimension(), 3);
        double half = Checks.finite("angle", radians) / 2;
        Vec scaled = axis.normalized().times(StrictMath.sin(half));
        return quaternion(scaled.x(), scaled.y(), scaled.z(), StrictMath.cos(half));
    }

    /** Returns the angle in radians: in 2D signed, from -π to π; in 3D that about the axis, from 0 to π. */
    public double angle() {
        double sine = dimension == 2 ? (w < 0 ? -z : z) : Math.sqrt(x * x + y * y + z * z);
        return 2 * StrictMath.atan2(sine, Math.abs(w));
    }

    /** Returns the vector rotated. */
    public Vec apply(Vec vector) {
        Checks.sameDimension("the vector", vector.dimension(), dimension);
        Vec axis = Vec.of(x, y, z);
        Vec twice = axis.cross(vector).times(2);
        Vec change = twice.times(w).plus(axis.cross(twice));
        return vector.plus(Vec.in(dimension, change.x(), change.y(), change.z()));
    }

    /** Returns the rotation that applies {@code first} and then this one. */
    public Rotation times(Rotation first) {
        Checks.sameDimension("the other rotation", first.dimension, dimension);
        return new Rotation(
                w * first.x + x * first.w + y * first.z - z * first.y,
                w * first.y - x * first.z + y * first.w + z * first.x,
                w * first.z + x * first.y - y * first.x + z * first.w,
                w * first.w - x * first.x - y * first.y - z * first.z,
                dimension);
    }

    /** Returns the rotation that undoes this one. */
    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w, dimension);
    }
}
