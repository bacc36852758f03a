package dev.supple.engine.rigid;

import dev.supple.api.Pose;
import dev.supple.engine.state.StateArchive;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** Where a rigid body is. Whoever changes the centre or the rotation calls {@link #refresh}. */
public final class Placement {
    /** The centre of mass in the world. */
    public final Vector3 center = new Vector3();

    public final Quaternion rotation = new Quaternion();

    /** The body's own origin and axes in the world. */
    public final Frame frame = new Frame();

    /** The centre of mass in the body's frame. */
    public final Vector3 localCenter = new Vector3();

    public void refresh() {
        frame.set(0, 0, 0, rotation.x, rotation.y, rotation.z, rotation.w);
        frame.rotate(frame.origin.set(localCenter)).negate().add(center);
    }

    /** Takes the pose of the body's origin, which reads back exactly. */
    public void set(Pose pose) {
        rotation.set(pose.rotation());
        frame.set(pose);
        recenter();
    }

    void recenter() {
        frame.toWorld(center.set(localCenter));
    }

    public Placement set(Placement other) {
        center.set(other.center);
        rotation.set(other.rotation);
        frame.set(other.frame);
        localCenter.set(other.localCenter);
        return this;
    }

    /** Moves at steady velocities. */
    public Placement advance(Vector3 velocity, Vector3 angularVelocity, double seconds) {
        center.addScaled(velocity, seconds);
        rotation.turn(angularVelocity, seconds);
        refresh();
        return this;
    }

    public Pose toPose(int dimension) {
        return new Pose(frame.origin.toVec(dimension), rotation.toRotation(dimension));
    }

    public void transfer(StateArchive archive) {
        archive.vector(center);
        archive.vector(localCenter);
        Vector3 origin = archive.vector(frame.origin);
        rotation.set(
                archive.value(rotation.x),
                archive.value(rotation.y),
                archive.value(rotation.z),
                archive.value(rotation.w));
        frame.set(origin.x, origin.y, origin.z, rotation.x, rotation.y, rotation.z, rotation.w);
    }
}
