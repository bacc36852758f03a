package dev.supple.api;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * Receives the geometry of a {@link DebugLayer}, in world coordinates and metres. The layer says what each value means,
 * and the renderer picks the colours. It must not change the world.
 */
@ConsumerType
public interface DebugRenderer {
    /** Receives a point. */
    void point(Vec position, double value);

    /** Receives a line. */
    void line(Vec from, Vec to, double value);

    /** Receives a triangle, counter-clockwise seen from outside its body. */
    void triangle(Vec a, Vec b, Vec c, double value);

    /** Returns the length at which normals, axes and crosses are drawn, in metres. Default 0.1. */
    default double markerSize() {
        return 0.1;
    }
}
