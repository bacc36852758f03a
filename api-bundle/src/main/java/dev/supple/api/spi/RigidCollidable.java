package dev.supple.api.spi;

import dev.supple.api.Collider;
import dev.supple.api.Shape;
import org.osgi.annotation.versioning.ProviderType;

/** A collider of a rigid body, where it is now. */
@ProviderType
public interface RigidCollidable extends Collidable {
    /** Returns the collider. */
    Collider collider();

    /** Returns the shape, in the collider's frame. */
    Shape shape();

    /** Returns one component of the quaternion that turns its frame into the world's, in the order x, y, z, w. */
    double rotation(int component);

    /** Returns one coordinate of the velocity of its origin, in m/s. */
    double velocity(int axis);

    /** Returns one coordinate of its angular velocity, in rad/s. */
    double angularVelocity(int axis);
}
