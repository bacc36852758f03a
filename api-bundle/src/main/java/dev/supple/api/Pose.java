package dev.supple.api;

/**
 * A rigid placement: a rotation about the origin, then a translation.
 *
 * @param position where the origin goes, in metres
 * @param rotation the rotation, of the same dimension
 */
public record Pose(Vec position, Rotation rotation) {
    /** Refuses parts of different dimensions. */
    public Pose {
        Checks.sameDimension("the rotation", rotation.dimension(), position.dimension());
    }

    /** Returns the pose that moves nothing. */
    public static Pose identity(int dimension) {
        return at(Vec.zero(dimension));
    }

    /** Returns a translation. */
    public static Pose at(Vec position) {
        return new Pose(position, Rotation.identity(position.dimension()));
    }

    /** Returns 2 or 3. */
    public int dimension() {
        return position.dimension();
    }

    /** Returns where a point given in this pose's frame lies outside it. */
    public Vec apply(Vec point) {
        return rotation.apply(point).plus(position);
    }

    /** Returns the pose that applies {@code first} and then this one. */
    public Pose times(Pose first) {
        return new Pose(apply(first.position), rotation.times(first.rotation));
    }

    /** Returns the pose that undoes this one. */
    public Pose inverse() {
        Rotation back = rotation.inverse();
        return new Pose(back.apply(position).times(-1), back);
    }
}
