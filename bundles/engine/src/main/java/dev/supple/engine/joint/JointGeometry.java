package dev.supple.engine.joint;

import dev.supple.api.JointAxis;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.rigid.RigidState;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** Measures the axes of one joint at a time, and their gradients. One instance serves one thread. */
final class JointGeometry {
    /** Below this sine of the swing, a series gives the angle. */
    private static final double SMALL_SWING = 1e-4;

    /** Keeps the gradients finite at half a turn of swing, where the twist has no meaning. */
    private static final double NEAR_HALF_TURN = 1e-3;

    /** From each centre of mass to its body's joint frame. */
    final Vector3 firstArm = new Vector3();

    final Vector3 secondArm = new Vector3();

    /** From the first frame to the second. */
    final Vector3 offset = new Vector3();

    private final Frame first = new Frame();
    private final Frame second = new Frame();
    private final Placement extrapolated = new Placement();

    /** The axis of the swing, and z crossed with it. */
    private final Vector3 swingAxis = new Vector3();

    private final Vector3 acrossSwing = new Vector3();
    private double swing;
    private double swingCosine;
    /** The swing over its sine. */
    private double swingStretch;

    private double twist;

    /** Takes a joint as it stands at a time into the step. */
    void measure(JointState joint, double seconds) {
        place(joint.first, joint.inFirst, seconds, first, firstArm);
        place(joint.second, joint.inSecond, seconds, second, secondArm);
        offset.difference(second.origin, first.origin);
        swingCosine = first.axisZ.dot(second.axisZ);
        double sine = swingAxis.cross(first.axisZ, second.axisZ).length();
        if (sine < SMALL_SWING && swingCosine > 0) {
            swingStretch = 1 + sine * sine / 6;
            swing = sine * swingStretch;
        } else {
            swing = StrictMath.atan2(sine, swingCosine);
            swingStretch = swing / Math.max(sine, swingCosine > 0 ? 0 : NEAR_HALF_TURN);
        }
        if (sine > 1e-12) {
            swingAxis.scale(1 / sine);
        } else {
            swingAxis.set(first.axisX);
        }
        acrossSwing.cross(first.axisZ, swingAxis);
        double withinTurn = StrictMath.atan2(
                first.axisY.dot(second.axisX) - first.axisX.dot(second.axisY),
                first.axisX.dot(second.axisX) + first.axisY.dot(second.axisY));
        twist = withinTurn + 2 * Math.PI * Math.rint((joint.twist - withinTurn) / (2 * Math.PI));
    }

    private void place(RigidState body, Frame local, double seconds, Frame frame, Vector3 arm) {
        Placement placement = body.placementAfter(seconds, extrapolated);
        arm.difference(frame.compose(placement.frame, local).origin, placement.center);
    }

    double value(JointAxis axis) {
        return switch (axis) {
            case X, Y, Z -> direction(axis).dot(offset);
            case ROTATION_X, ROTATION_Y -> swing * swingAxis.dot(direction(axis));
            case ROTATION_Z -> twist;
            case SWING -> swing;
            case DISTANCE -> offset.length();
        };
    }

    private Vector3 direction(JointAxis axis) {
        return switch (axis) {
            case X, ROTATION_X -> first.axisX;
            case Y, ROTATION_Y -> first.axisY;
            default -> first.axisZ;
        };
    }

    /** Fills in a row's value and gradient. */
    void linearize(JointRow row) {
        row.value = value(row.axis);
        Vector3 turn = row.secondAngular;
        switch (row.axis) {
            case X, Y, Z -> {
                slide(row, direction(row.axis));
                return;
            }
            case DISTANCE -> {
                slide(row, row.linear.set(offset).normalize());
                return;
            }
            case ROTATION_X, ROTATION_Y -> {
                // The swing is θ n. With m = z × n, θ changes at n · ω, and n at m (m cot θ + z) · ω.
                double across = acrossSwing.dot(direction(row.axis));
                turn.set(swingAxis)
                        .scale(swingAxis.dot(direction(row.axis)))
                        .addScaled(acrossSwing, across * swingStretch * swingCosine)
                        .addScaled(first.axisZ, across * swing);
            }
            case ROTATION_Z ->
                turn.set(first.axisZ).add(second.axisZ).scale(1 / Math.max(1 + swingCosine, NEAR_HALF_TURN));
            case SWING -> turn.set(swingAxis);
        }
        row.linear.set(0, 0, 0);
        row.firstAngular.set(turn).negate();
    }

    /** Both bodies feel the force at the second frame, so the pair keeps its angular momentum. */
    private void slide(JointRow row, Vector3 direction) {
        row.linear.set(direction);
        row.secondAngular.cross(secondArm, direction);
        row.firstAngular.cross(direction, row.firstAngular.set(firstArm).add(offset));
    }
}
