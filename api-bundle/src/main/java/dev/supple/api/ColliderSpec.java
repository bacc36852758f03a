package dev.supple.api;

import org.jspecify.annotations.Nullable;

/**
 * A shape to be fixed to a rigid body.
 *
 * @param shape the shape
 * @param localPose where it sits in the body's frame; null, the default, is at the origin, unturned
 * @param density its mass in kg/m³, in 2D kg/m². Default 1000
 * @param surface its friction, restitution, groups and events
 * @param sensor whether it only reports overlaps, and pushes nothing. A sensor adds no mass. Default false
 */
public record ColliderSpec(Shape shape, @Nullable Pose localPose, double density, Surface surface, boolean sensor) {
    /** Refuses a negative density. */
    public ColliderSpec {
        Checks.notNegative("density", density);
    }

    /** Returns a collider of this shape with the defaults. */
    public static ColliderSpec of(Shape shape) {
        return new ColliderSpec(shape, null, 1000, Surface.DEFAULT, false);
    }

    /** Returns a copy at this pose in the body's frame. */
    public ColliderSpec localPose(Pose localPose) {
        return new ColliderSpec(shape, localPose, density, surface, sensor);
    }

    /** Returns a copy at this position in the body's frame, in metres, turned as before. */
    public ColliderSpec at(Vec position) {
        return localPose(localPose == null ? Pose.at(position) : new Pose(position, localPose.rotation()));
    }

    /** Returns a copy at this position in a 2D body's frame. */
    public ColliderSpec at(double x, double y) {
        return at(Vec.of(x, y));
    }

    /** Returns a copy at this position in a 3D body's frame. */
    public ColliderSpec at(double x, double y, double z) {
        return at(Vec.of(x, y, z));
    }

    /** Returns a copy with this rotation in the body's frame. */
    public ColliderSpec rotation(Rotation rotation) {
        return localPose(new Pose(localPose == null ? Vec.zero(rotation.dimension()) : localPose.position(), rotation));
    }

    /** Returns a copy with this density. */
    public ColliderSpec density(double density) {
        return new ColliderSpec(shape, localPose, density, surface, sensor);
    }

    /** Returns a copy with this surface. */
    public ColliderSpec surface(Surface surface) {
        return new ColliderSpec(shape, localPose, density, surface, sensor);
    }

    /** Returns a copy whose surface has this friction. */
    public ColliderSpec friction(double friction) {
        return surface(surface.friction(friction));
    }

    /** Returns a copy whose surface has this restitution. */
    public ColliderSpec restitution(double restitution) {
        return surface(surface.restitution(restitution));
    }

    /** Returns a copy that is, or is not, a sensor. */
    public ColliderSpec sensor(boolean sensor) {
        return new ColliderSpec(shape, localPose, density, surface, sensor);
    }
}
