package dev.supple.engine.joint;

import dev.supple.api.Joint;
import dev.supple.api.JointAxis;
import dev.supple.api.JointSpec;
import dev.supple.api.Limits;
import dev.supple.api.Motor;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import org.jspecify.annotations.Nullable;

/** The user's view of a joint. */
final class JointHandle implements Joint {
    private final JointState state;
    private @Nullable Object userData;

    JointHandle(JointState state) {
        this.state = state;
    }

    @Override
    public int id() {
        return state.id;
    }

    @Override
    public String name() {
        return state.spec.name().orElse("joint-" + state.id);
    }

    @Override
    public boolean exists() {
        return state.listed && state.first.exists();
    }

    @Override
    public RigidBody first() {
        return state.first.handle();
    }

    @Override
    public RigidBody second() {
        return state.second.handle();
    }

    @Override
    public JointSpec spec() {
        return live().spec;
    }

    @Override
    public Pose firstFrame() {
        Pose local = spec().firstLocalFrame().orElseThrow();
        return first().pose().times(local);
    }

    @Override
    public Pose secondFrame() {
        Pose local = spec().secondLocalFrame().orElseThrow();
        return second().pose().times(local);
    }

    @Override
    public double position(JointAxis axis) {
        return measured(axis).value;
    }

    @Override
    public double velocity(JointAxis axis) {
        return measured(axis).rate(state.first, state.second);
    }

    private JointRow measured(JointAxis axis) {
        requireAxis(axis);
        state.first.catchUp();
        state.second.catchUp();
        JointGeometry geometry = new JointGeometry();
        geometry.measure(state, 0);
        JointRow row = new JointRow(axis, JointRow.Role.LOCK);
        geometry.linearize(row);
        return row;
    }

    @Override
    public Vec force() {
        return live().force.toVec(state.first.world.dimension);
    }

    @Override
    public Vec torque() {
        return live().torque.toVec(3);
    }

    @Override
    public double motorForce(JointAxis axis) {
        requireAxis(axis);
        return state.rows.stream()
                .filter(row -> row.axis == axis && row.role == JointRow.Role.MOTOR)
                .mapToDouble(row -> row.force)
                .sum();
    }

    @Override
    public void setLimits(JointAxis axis, Limits limits) {
        requireAxis(axis);
        if (!limits.equals(state.spec.limits(axis))) {
            change(state.spec.limits(axis, limits));
        }
    }

    @Override
    public void setMotor(JointAxis axis, Motor motor) {
        requireAxis(axis);
        if (!motor.equals(state.spec.motor(axis))) {
            change(state.spec.motor(axis, motor));
        }
    }

    private void change(JointSpec spec) {
        state.first.beginChange();
        state.second.beginChange();
        state.configure(spec);
    }

    @Override
    public void remove() {
        live().first.world.requireIdle();
        state.first.world.joints.remove(state);
    }

    @Override
    public @Nullable Object userData() {
        return userData;
    }

    @Override
    public void setUserData(@Nullable Object userData) {
        this.userData = userData;
    }

    private void requireAxis(JointAxis axis) {
        if (!axis.existsIn(live().first.world.dimension)) {
            throw new IllegalArgumentException(
                    "a joint in a 2D world has no axis " + axis + ": it has X, Y, ROTATION_Z and DISTANCE");
        }
    }

    private JointState live() {
        if (!exists()) {
            throw new StaleHandleException(this + " is no longer in its world");
        }
        return state;
    }

    @Override
    public String toString() {
        return "joint '" + name() + "'";
    }
}
