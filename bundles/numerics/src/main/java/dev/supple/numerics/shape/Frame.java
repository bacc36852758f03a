package dev.supple.numerics.shape;

import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Vec;

/**
 * A rigid placement that is changed in place: an origin and three axes, as seen from outside. A new one moves nothing.
 * The methods that take a vector change it and return it.
 */
public final class Frame {
    public final Vector3 origin = new Vector3();
    public final Vector3 axisX = Vector3.of(1, 0, 0);
    public final Vector3 axisY = Vector3.of(0, 1, 0);
    public final Vector3 axisZ = Vector3.of(0, 0, 1);

    /** Takes a position and a unit quaternion. */
    public Frame set(double px, double py, double pz, double qx, double qy, double qz, double qw) {
        origin.set(px, py, pz);
        axisX.set(1 - 2 * (qy * qy + qz * qz), 2 * (qx * qy + qz * qw), 2 * (qx * qz - qy * qw));
        axisY.set(2 * (qx * qy - qz * qw), 1 - 2 * (qx * qx + qz * qz), 2 * (qy * qz + qx * qw));
        axisZ.set(2 * (qx * qz + qy * qw), 2 * (qy * qz - qx * qw), 1 - 2 * (qx * qx + qy * qy));
        return this;
    }

    public Frame set(Pose pose) {
        Vec position = pose.position();
        Rotation rotation = pose.rotation();
        return set(position.x(), position.y(), position.z(), rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }

    public Frame set(Frame other) {
        origin.set(other.origin);
        axisX.set(other.axisX);
        axisY.set(other.axisY);
        axisZ.set(other.axisZ);
        return this;
    }

    /** Becomes {@code inner}, which is given within {@code outer}, as seen from outside {@code outer}. */
    public Frame compose(Frame outer, Frame inner) {
        set(inner);
        outer.toWorld(origin);
        outer.rotate(axisX);
        outer.rotate(axisY);
        outer.rotate(axisZ);
        return this;
    }

    /** Becomes {@code other} as seen from {@code viewer}. */
    public Frame relative(Frame viewer, Frame other) {
        set(other);
        viewer.toLocal(origin);
        viewer.unrotate(axisX);
        viewer.unrotate(axisY);
        viewer.unrotate(axisZ);
        return this;
    }

    public Vector3 toWorld(Vector3 point) {
        return rotate(point).add(origin);
    }

    public Vector3 toLocal(Vector3 point) {
        return unrotate(point.sub(origin));
    }

    public Vector3 rotate(Vector3 v) {
        return v.set(
                axisX.x * v.x + axisY.x * v.y + axisZ.x * v.z,
                axisX.y * v.x + axisY.y * v.y + axisZ.y * v.z,
                axisX.z * v.x + axisY.z * v.y + axisZ.z * v.z);
    }

    public Vector3 unrotate(Vector3 v) {
        return v.set(axisX.dot(v), axisY.dot(v), axisZ.dot(v));
    }
}
