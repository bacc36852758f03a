package dev.supple.engine.rigid;

import dev.supple.api.Axis;
import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Vec;
import dev.supple.engine.state.BodyHandle;
import dev.supple.numerics.shape.Vector3;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The user's view of a rigid body: it checks what comes in and copies what goes out. */
final class RigidHandle extends BodyHandle<RigidState> implements RigidBody {
    private static final int POSE_LENGTH = 7;

    RigidHandle(RigidState state) {
        super(state);
    }

    @Override
    public double mass() {
        return current().mass;
    }

    @Override
    public Vec centerOfMass() {
        return out(current().placement.center);
    }

    @Override
    public Vec momentum() {
        return velocity().times(state.mass);
    }

    @Override
    public Vec angularMomentum() {
        return inertia().times(new Vector3().set(state.angularVelocity)).toVec(3);
    }

    @Override
    public double kineticEnergy() {
        return (inertia().form(state.angularVelocity) + state.mass * state.velocity.lengthSquared()) / 2;
    }

    @Override
    public RigidBodyType type() {
        return live().type();
    }

    @Override
    public void setType(RigidBodyType type) {
        if (type == RigidBodyType.SOFT_FRAME) {
            throw new IllegalArgumentException(this + " cannot become a soft frame: those come from soft bodies");
        }
        requireOwnMotion("type");
        state.beginReshaping();
        state.world.rigidBodies.setType(state, type);
    }

    @Override
    public Pose pose() {
        return current().placement.toPose(state.world.dimension);
    }

    @Override
    public void setPose(Pose pose) {
        requireOwnMotion("pose");
        state.world.requireDimension("the pose", pose.dimension());
        state.beginReshaping();
        state.placement.set(pose);
        if (state.drive == RigidState.Drive.TO_TARGET) {
            state.drive = RigidState.Drive.ARRIVED;
        }
        state.refreshInverseInertia();
        state.moveColliders();
    }

    @Override
    public void copyPose(double[] into, int offset) {
        Objects.checkFromIndexSize(offset, POSE_LENGTH, into.length);
        Placement placement = current().placement;
        for (int axis = 0; axis < 3; axis++) {
            into[offset + axis] = placement.frame.origin.get(axis);
        }
        into[offset + 3] = placement.rotation.x;
        into[offset + 4] = placement.rotation.y;
        into[offset + 5] = placement.rotation.z;
        into[offset + 6] = placement.rotation.w;
    }

    @Override
    public Vec velocity() {
        return out(current().velocity);
    }

    @Override
    public void setVelocity(Vec velocity) {
        setMotion(state.velocity, in("the velocity", velocity));
    }

    @Override
    public Vec angularVelocity() {
        return current().angularVelocity.toVec(3);
    }

    @Override
    public void setAngularVelocity(Vec angularVelocity) {
        setMotion(state.angularVelocity, angular("the angular velocity", angularVelocity));
    }

    @Override
    public Vec velocityAt(Vec point) {
        return out(state.velocityAt(arm(point), new Vector3()));
    }

    @Override
    public void setKinematicTarget(Pose target) {
        if (type() != RigidBodyType.KINEMATIC) {
            throw new IllegalStateException(
                    this + " is " + describeType() + ", and only a kinematic body takes a target");
        }
        state.world.requireDimension("the target", target.dimension());
        changing().target.set(state.placement).set(target);
        state.drive = RigidState.Drive.TO_TARGET;
    }

    @Override
    public void addForce(Vec force) {
        changing().force.add(in("the force", force));
    }

    @Override
    public void addForce(Vec force, Vec point) {
        Vector3 moment = arm(point);
        moment.cross(moment, in("the force", force));
        addForce(force);
        state.torque.add(moment);
    }

    @Override
    public void addTorque(Vec torque) {
        changing().torque.add(angular("the torque", torque));
    }

    @Override
    public Vec force() {
        return out(live().force);
    }

    @Override
    public Vec torque() {
        return live().torque.toVec(3);
    }

    @Override
    public void resetForces() {
        if (live().force.lengthSquared() + state.torque.lengthSquared() > 0) {
            changing().force.set(0, 0, 0);
            state.torque.set(0, 0, 0);
        }
    }

    @Override
    public void applyImpulse(Vec impulse) {
        applyImpulse(impulse, centerOfMass());
    }

    @Override
    public void applyImpulse(Vec impulse, Vec point) {
        changing().applyImpulseAt(arm(point), in("the impulse", impulse), 1);
        state.pushed();
    }

    @Override
    public void applyAngularImpulse(Vec impulse) {
        Vector3 about = angular("the angular impulse", impulse);
        changing().catchUp();
        state.applyImpulse(0, 0, 0, about.x, about.y, about.z);
        state.pushed();
    }

    @Override
    public void setMass(double mass) {
        requireOwnMotion("mass");
        changing().spec = state.spec.mass(mass);
        state.reweigh();
    }

    @Override
    public double inertiaAbout(Vec axis) {
        return inertia().form(angular("the axis", axis.normalized()));
    }

    @Override
    public double linearDamping() {
        return live().spec.linearDamping();
    }

    @Override
    public void setLinearDamping(double linearDamping) {
        requireOwnMotion("linearDamping");
        changing().spec = state.spec.linearDamping(linearDamping);
    }

    @Override
    public double angularDamping() {
        return live().spec.angularDamping();
    }

    @Override
    public void setAngularDamping(double angularDamping) {
        requireOwnMotion("angularDamping");
        changing().spec = state.spec.angularDamping(angularDamping);
    }

    @Override
    public double gravityScale() {
        return live().spec.gravityScale();
    }

    @Override
    public void setGravityScale(double gravityScale) {
        requireOwnMotion("gravityScale");
        changing().spec = state.spec.gravityScale(gravityScale);
    }

    @Override
    public Set<Axis> lockedAxes() {
        Set<Axis> axes = EnumSet.allOf(Axis.class);
        axes.removeIf(axis -> !live().isLocked(axis));
        return Collections.unmodifiableSet(axes);
    }

    @Override
    public void setLockedAxes(Set<Axis> axes) {
        requireOwnMotion("locks");
        changing().lock(axes);
    }

    @Override
    public int dominance() {
        return live().dominance();
    }

    @Override
    public void setDominance(int dominance) {
        state.beginReshaping();
        state.spec = state.spec.dominance(dominance);
    }

    @Override
    public List<Collider> colliders() {
        return List.copyOf(live().colliders);
    }

    @Override
    public Collider addCollider(ColliderSpec spec) {
        return state.world.rigidBodies.addCollider(current(), spec);
    }

    private RigidState current() {
        live().catchUp();
        return state;
    }

    private Symmetric3 inertia() {
        return current().worldInertia();
    }

    private void setMotion(Vector3 motion, Vector3 value) {
        requireOwnMotion("velocity");
        if (state.type() == RigidBodyType.FIXED) {
            throw new IllegalStateException(this + " is fixed and has no velocity; make it kinematic to move it");
        }
        state.beginChange();
        if (state.drive != RigidState.Drive.BY_VELOCITY) {
            state.stop();
            state.drive = RigidState.Drive.BY_VELOCITY;
        }
        motion.set(value);
        state.refreshMobility();
    }

    private void requireOwnMotion(String what) {
        if (type() == RigidBodyType.SOFT_FRAME) {
            throw new IllegalStateException(
                    this + " is a soft frame and has no " + what + " of its own to set; change its soft body");
        }
    }

    private String describeType() {
        return state.type().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private Vector3 arm(Vec point) {
        return in("the point", point).sub(current().placement.center);
    }

    private Vector3 in(String what, Vec value) {
        state.world.requireDimension(what, value.dimension());
        return Vector3.of(value);
    }

    private Vector3 angular(String what, Vec value) {
        state.world.rigidBodies.requireAngular(what, value);
        return Vector3.of(value);
    }

    private Vec out(Vector3 value) {
        return value.toVec(state.world.dimension);
    }
}
