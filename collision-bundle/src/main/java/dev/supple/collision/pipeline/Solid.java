package dev.supple.collision.pipeline;

import dev.supple.api.Shape;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.collision.shape.Convex;
import dev.supple.collision.shape.Geometry;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.Objects;

/** A collider as one thread sees it for the moment: where it is and how it moves. */
final class Solid {
    final Frame frame = new Frame();
    final Vector3 velocity = new Vector3();
    final Vector3 spin = new Vector3();

    /** The fastest that turning moves its outline, in m/s. */
    double rimSpeed;

    /** The radius of its sharpest curve, in metres: 0 at an edge. */
    double roundness;

    static Geometry geometryOf(RigidCollidable collider) {
        return (Geometry) Objects.requireNonNull(collider.cache());
    }

    /** Looks at a collider from a frame with the world's axes and this origin, and returns its geometry. */
    Geometry see(RigidCollidable collider, double x, double y, double z) {
        frame.set(
                collider.origin(0) - x,
                collider.origin(1) - y,
                collider.origin(2) - z,
                collider.rotation(0),
                collider.rotation(1),
                collider.rotation(2),
                collider.rotation(3));
        velocity.set(collider.velocity(0), collider.velocity(1), collider.velocity(2));
        spin.set(collider.angularVelocity(0), collider.angularVelocity(1), collider.angularVelocity(2));
        Geometry geometry = geometryOf(collider);
        Shape shape = collider.shape();
        boolean turnsInPlace =
                shape instanceof Shape.Ball || shape instanceof Shape.HalfSpace || spin.lengthSquared() == 0;
        rimSpeed = turnsInPlace ? 0 : spin.length() * geometry.boundingRadius();
        roundness = geometry instanceof Convex convex ? convex.curvatureRadius() : 0;
        return geometry;
    }

    /** Sets {@code target}, which must not be the point, to the velocity of its material at a point. */
    Vector3 velocityAt(Vector3 point, Vector3 target) {
        return target.cross(spin, target.difference(point, frame.origin)).add(velocity);
    }
}
