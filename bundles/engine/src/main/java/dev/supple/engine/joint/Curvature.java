package dev.supple.engine.joint;

import dev.supple.api.JointAxis;
import dev.supple.numerics.shape.Vector3;

/** The second derivatives of a joint's offsets while its bodies keep their velocities. One instance serves one thread. */
final class Curvature {
    private final Vector3 offsetRate = new Vector3();
    private final Vector3 offsetAcceleration = new Vector3();
    /** The same as the turning first frame sees it. */
    private final Vector3 seenAcceleration = new Vector3();

    private final Vector3 scratch = new Vector3();
    private double distance;

    void measure(JointState joint) {
        Vector3 firstTurn = joint.first.angularVelocity;
        Vector3 secondTurn = joint.second.angularVelocity;
        offsetRate
                .difference(joint.second.velocity, joint.first.velocity)
                .add(scratch.cross(secondTurn, joint.secondArm));
        offsetAcceleration.cross(secondTurn, scratch);
        offsetRate.sub(scratch.cross(firstTurn, joint.firstArm));
        offsetAcceleration.sub(scratch.cross(firstTurn, scratch));
        scratch.cross(firstTurn, joint.offset).addScaled(offsetRate, -2);
        seenAcceleration.cross(firstTurn, scratch).add(offsetAcceleration);
        distance = joint.offset.length();
    }

    /** Returns that of a row; for a rotation, where it is small, 0. */
    double of(JointRow row) {
        if (row.axis != JointAxis.DISTANCE) {
            return row.linear.dot(seenAcceleration);
        }
        double sideways = scratch.cross(row.linear, offsetRate).lengthSquared();
        // Only a loaded row keeps to its circle; a slack one may pass through its centre.
        return row.linear.dot(offsetAcceleration) + (row.force != 0 && distance > 0 ? sideways / distance : 0);
    }
}
