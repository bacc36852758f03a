package dev.supple.collision.query;

import dev.supple.api.spi.RigidCollidable;
import dev.supple.collision.shape.Geometry;
import dev.supple.numerics.shape.Frame;

/** Reads a collider's shape and place. */
public final class Colliders {
    private Colliders() {}

    /** Writes a collider's frame, as seen from a frame with the world's axes and this origin. */
    public static Frame frame(RigidCollidable collider, double x, double y, double z, Frame out) {
        return out.set(
                collider.origin(0) - x,
                collider.origin(1) - y,
                collider.origin(2) - z,
                collider.rotation(0),
                collider.rotation(1),
                collider.rotation(2),
                collider.rotation(3));
    }

    /** Returns the geometry that a built-in pipeline keeps with a collider; under any other it is looked up. */
    public static Geometry geometry(RigidCollidable collider, int dimension) {
        return collider.cache() instanceof Geometry prepared ? prepared : Geometry.of(collider.shape(), dimension);
    }
}
