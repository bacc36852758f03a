package dev.supple.api;

/**
 * One measure of where a joint's second frame is in its first, which the joint can lock, limit or drive. A 2D world has
 * {@link #X}, {@link #Y}, {@link #ROTATION_Z} and {@link #DISTANCE}.
 *
 * <p>The rotation is split into a twist about z and a swing that tilts z. {@link #ROTATION_X} and {@link #ROTATION_Y} are
 * the parts of the swing and stay under half a turn, so put an axis that turns freely along z.
 */
public enum JointAxis {
    /** The offset along the first frame's x, in metres. */
    X,
    /** The offset along its y. */
    Y,
    /** The offset along its z. */
    Z,
    /** The swing about its x, in radians. */
    ROTATION_X,
    /** The swing about its y. */
    ROTATION_Y,
    /** The twist about z. It counts whole turns. */
    ROTATION_Z,
    /** The angle between the z axes of the two frames, from 0 to π. A limit on it is a cone. */
    SWING,
    /** The distance between the origins of the two frames, in metres. */
    DISTANCE;

    /** Returns whether a world of the given dimension has this axis. */
    public boolean existsIn(int dimension) {
        return dimension == 3 || this == X || this == Y || this == ROTATION_Z || this == DISTANCE;
    }
}
