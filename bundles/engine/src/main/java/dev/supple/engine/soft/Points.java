package dev.supple.engine.soft;

/** The positions of a body's particles, at rest or now, from any origin. */
@FunctionalInterface
interface Points {
    /** Returns one coordinate in metres; axis 2 gives 0 in 2D. */
    double coordinate(int particle, int axis);
}
