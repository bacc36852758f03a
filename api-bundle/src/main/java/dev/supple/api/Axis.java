package dev.supple.api;

/** One of the six ways to move. A 2D world has {@link #X}, {@link #Y} and {@link #ROTATION_Z}. */
public enum Axis {
    /** Along x. */
    X,
    /** Along y. */
    Y,
    /** Along z. */
    Z,
    /** About x. */
    ROTATION_X,
    /** About y. */
    ROTATION_Y,
    /** About z. */
    ROTATION_Z;

    /** Returns whether a world of the given dimension can move this way. */
    public boolean existsIn(int dimension) {
        return dimension == 3 || this == X || this == Y || this == ROTATION_Z;
    }
}
