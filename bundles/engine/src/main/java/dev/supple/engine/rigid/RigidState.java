package dev.supple.engine.rigid;

import dev.supple.api.Axis;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.RigidMotion;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.MassProperties;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One rigid body. A simulated one is moved in every substep. A kinematic one can serve several solve groups at once, so
 * it stays put until the step ends: ask {@link #placementAfter} where it is by now, and never write to it in a group.
 */
public class RigidState extends BodyState implements RigidMotion {
    private static final int PLANE = bit(Axis.Z) | bit(Axis.ROTATION_X) | bit(Axis.ROTATION_Y);
    private static final int ROTATIONS = bit(Axis.ROTATION_X) | bit(Axis.ROTATION_Y) | bit(Axis.ROTATION_Z);

    public final Placement placement = new Placement();

    /** The velocity of the centre of mass. */
    public final Vector3 velocity = new Vector3();

    public final Vector3 angularVelocity = new Vector3();

    /** The inverse mass along each world axis: 0 where it is locked, and for what cannot be pushed. */
    public final Vector3 inverseMass = new Vector3();

    /** The inverse inertia in world axes, zero in the same cases. */
    public final Symmetric3 inverseInertia = new Symmetric3();

    /** The user's lasting force and torque. */
    public final Vector3 force = new Vector3();

    public final Vector3 torque = new Vector3();

    /** What the force fields put on it in this step. */
    public final Vector3 fieldForce = new Vector3();

    /** Its colliders, by rising id. */
    public final ArrayList<ColliderState> colliders = new ArrayList<>();

    /** The bodies that it is joined to, once for each joint. */
    public final ArrayList<RigidState> partners = new ArrayList<>();

    /** The bodies that it does not collide with, once for each reason. */
    public final ArrayList<BodyState> ignored = new ArrayList<>();

    /** How many attachments end on it. */
    public int tieCount;

    protected double mass;

    final Symmetric3 localInertia = new Symmetric3();
    final Symmetric3 localInverseInertia = new Symmetric3();
    final Placement target = new Placement();

    /** Where it was at the start of the step. */
    final Placement lastGood = new Placement();

    RigidBodySpec spec;
    Drive drive = Drive.BY_VELOCITY;

    private final RigidHandle handle = new RigidHandle(this);
    private RigidBodyType type;
    private int lockedAxes;

    /** How a kinematic body comes by its velocity. */
    enum Drive {
        BY_VELOCITY,
        TO_TARGET,
        /** It keeps the velocity of its last step for reading, and stops in the next. */
        ARRIVED
    }

    protected RigidState(WorldState world, RigidBodySpec spec, RigidBodyType type) {
        super(world, spec.name().orElse(null), type == RigidBodyType.SOFT_FRAME ? "frame" : "rigid");
        this.spec = spec;
        this.type = type;
        lockedAxes = bits(spec.lockedAxes());
        placement.set(new Pose(
                spec.position().orElse(Vec.zero(world.dimension)),
                spec.rotation().orElse(Rotation.identity(world.dimension))));
    }

    @Override
    public final RigidBody handle() {
        return handle;
    }

    public final RigidBodyType type() {
        return type;
    }

    public final double mass() {
        return mass;
    }

    public final int dominance() {
        return spec.dominance();
    }

    @Override
    public boolean isDynamic() {
        return type == RigidBodyType.DYNAMIC && fault == null;
    }

    @Override
    public boolean isStill(double speed) {
        // Twice the radius of gyration is past the corners of a box.
        double reach = 2 * Math.sqrt((world.dimension == 2 ? localInertia.zz : localInertia.trace() / 2) / mass);
        return velocity.length() + angularVelocity.length() * reach <= speed;
    }

    @Override
    public final boolean canSleep() {
        return spec.canSleep();
    }

    @Override
    protected void activityChanged() {
        if (isAsleep()) {
            stop();
        }
    }

    @Override
    protected final void holdChanged() {
        stop();
        fieldForce.set(0, 0, 0);
        deriveMobility();
    }

    /** Notes that a joint to another body has come or gone. Without contacts, it also spares the other's particles. */
    public final void couple(RigidState other, boolean joined, boolean contacts) {
        wake();
        mark(partners, other, joined);
        if (!contacts) {
            mark(ignored, other, joined);
            if (other.substance() != other) {
                mark(ignored, other.substance(), joined);
            }
            world.rigidBodies.revision++;
        }
    }

    private static <T> void mark(List<T> list, T member, boolean present) {
        if (present) {
            list.add(member);
        } else {
            list.remove(member);
        }
    }

    /** Returns whether contacts between this body and another are wanted. */
    public final boolean mayCollide(BodyState other) {
        if (substance() == other.substance()) {
            return false;
        }
        if (other instanceof RigidState rigid && rigid.ignored.size() < ignored.size()) {
            return !rigid.ignored.contains(this);
        }
        return !ignored.contains(other);
    }

    /** Returns where the body is, a time into the step that a simulated one has reached. It may fill the scratch. */
    public final Placement placementAfter(double seconds, Placement scratch) {
        return type == RigidBodyType.KINEMATIC
                ? scratch.set(placement).advance(velocity, angularVelocity, seconds)
                : placement;
    }

    /** Writes the velocity of the point at an arm from the centre of mass. */
    public final Vector3 velocityAt(Vector3 arm, Vector3 target) {
        return target.cross(angularVelocity, arm).add(velocity);
    }

    /** Applies an impulse, and an angular one about the centre of mass. It leaves alone what cannot be pushed. */
    public final void applyImpulse(double x, double y, double z, double aboutX, double aboutY, double aboutZ) {
        Symmetric3 w = inverseInertia;
        addVelocity(
                inverseMass.x * x,
                inverseMass.y * y,
                inverseMass.z * z,
                w.xx * aboutX + w.xy * aboutY + w.zx * aboutZ,
                w.xy * aboutX + w.yy * aboutY + w.yz * aboutZ,
                w.zx * aboutX + w.yz * aboutY + w.zz * aboutZ);
    }

    /** Applies a multiple of an impulse at an arm from the centre of mass. */
    public final void applyImpulseAt(Vector3 arm, Vector3 impulse, double factor) {
        double x = factor * impulse.x;
        double y = factor * impulse.y;
        double z = factor * impulse.z;
        applyImpulse(x, y, z, arm.y * z - arm.z * y, arm.z * x - arm.x * z, arm.x * y - arm.y * x);
    }

    /**
     * Returns the square of the angular frequency at which a steady force at an arm rocks the body, like a pendulum. The
     * solver takes the arm as it is at the start of a substep, so substeps must be short against this.
     */
    public final double swaySquared(Vector3 arm, double pull) {
        double length = arm.length();
        return length == 0 ? 0 : pull * (inverseInertia.trace() * length - inverseInertia.form(arm) / length);
    }

    /** Adds the body's six entries of J to the last row. */
    public void addTo(RowBuffer rows, Vector3 linear, Vector3 angular) {
        rows.addRigid(this, linear.x, linear.y, linear.z, angular.x, angular.y, angular.z);
    }

    /** Returns whether it is a frame that is fitted to a given particle, among others. */
    public boolean standsFor(BodyState body, int particle) {
        return false;
    }

    /** Returns false for a frame whose particles give it no rotation. */
    public boolean turns() {
        return true;
    }

    /** Returns the inertia in world axes, in a new object. */
    protected Symmetric3 worldInertia() {
        return new Symmetric3().rotated(localInertia, placement.frame);
    }

    /** Applies the user's and the fields' forces for a time, with a weight of so many kilograms. */
    public final void applyLastingForces(double weighed, double seconds) {
        applyImpulse(
                seconds * (force.x + fieldForce.x + weighed * world.gravity.x()),
                seconds * (force.y + fieldForce.y + weighed * world.gravity.y()),
                seconds * (force.z + fieldForce.z + weighed * world.gravity.z()),
                seconds * torque.x,
                seconds * torque.y,
                seconds * torque.z);
    }

    /** Brings the pose and velocities up to date for a reader between steps. */
    public void catchUp() {}

    /** Passes on a change of velocity that was made between steps. */
    protected void pushed() {}

    @Override
    public final void readVelocity(double[] target) {
        velocity.store(target, 0);
        angularVelocity.store(target, 1);
    }

    @Override
    public final void readInverseMass(double[] target) {
        inverseMass.store(target, 0);
        target[3] = inverseInertia.xx;
        target[4] = inverseInertia.yy;
        target[5] = inverseInertia.zz;
        target[6] = inverseInertia.xy;
        target[7] = inverseInertia.yz;
        target[8] = inverseInertia.zx;
    }

    @Override
    public final void addVelocity(double x, double y, double z, double angularX, double angularY, double angularZ) {
        if (isDynamic()) {
            velocity.set(velocity.x + x, velocity.y + y, velocity.z + z);
            angularVelocity.set(
                    angularVelocity.x + angularX, angularVelocity.y + angularY, angularVelocity.z + angularZ);
        }
    }

    /** Brings the colliders to where the body is. */
    public final void moveColliders() {
        for (int i = 0; i < colliders.size(); i++) {
            colliders.get(i).follow();
        }
    }

    final void stop() {
        velocity.set(0, 0, 0);
        angularVelocity.set(0, 0, 0);
    }

    /** Starts a change that others may rest on or hang from. */
    final void beginReshaping() {
        beginChange();
        world.disturb(this);
        world.rigidBodies.revision++;
    }

    final void setType(RigidBodyType changed) {
        type = changed;
        drive = Drive.BY_VELOCITY;
        if (changed == RigidBodyType.FIXED) {
            stop();
        }
        refreshMobility();
    }

    final boolean isLocked(Axis axis) {
        return (lockedAxes & bit(axis)) != 0;
    }

    final void lock(Set<Axis> axes) {
        lockedAxes = bits(axes);
        refreshMobility();
    }

    private static int bits(Set<Axis> axes) {
        return axes.stream().mapToInt(RigidState::bit).sum();
    }

    private static int bit(Axis axis) {
        return 1 << axis.ordinal();
    }

    private int heldAxes() {
        return world.dimension == 2 ? lockedAxes | PLANE : lockedAxes;
    }

    private boolean isFree(Axis axis) {
        return (heldAxes() & bit(axis)) == 0;
    }

    /** Returns whether its axis of rotation wanders when no torque acts. */
    final boolean tumbles() {
        return (heldAxes() & ROTATIONS) == 0 && !localInertia.isIsotropic();
    }

    /** Takes the mass from the colliders anew. The body's points keep their places and velocities. */
    protected void reweigh() {
        MassProperties weight = RigidMass.of(spec, colliders, world.dimension);
        Vector3 shift = new Vector3().set(placement.center);
        mass = weight.volume();
        localInertia.set(weight.xx(), weight.yy(), weight.zz(), weight.xy(), weight.yz(), weight.xz());
        placement.localCenter.set(weight.center());
        placement.recenter();
        target.localCenter.set(weight.center());
        target.recenter();
        velocity.add(shift.cross(angularVelocity, shift.difference(placement.center, shift)));
        refreshMobility();
    }

    /** Derives the inverse masses, and stops what is locked. */
    final void refreshMobility() {
        deriveMobility();
        if (type == RigidBodyType.DYNAMIC) {
            mask(velocity, Axis.X, Axis.Y, Axis.Z);
            mask(angularVelocity, Axis.ROTATION_X, Axis.ROTATION_Y, Axis.ROTATION_Z);
        }
    }

    private void deriveMobility() {
        double inverse = isDynamic() ? 1 / mass : 0;
        mask(inverseMass.set(inverse, inverse, inverse), Axis.X, Axis.Y, Axis.Z);
        localInverseInertia.set(localInertia).invert();
        refreshInverseInertia();
    }

    private void mask(Vector3 vector, Axis x, Axis y, Axis z) {
        vector.set(isFree(x) ? vector.x : 0, isFree(y) ? vector.y : 0, isFree(z) ? vector.z : 0);
    }

    final void refreshInverseInertia() {
        if (!isDynamic()) {
            inverseInertia.diagonal(0, 0, 0);
        } else if (world.dimension == 2) {
            inverseInertia.diagonal(0, 0, isFree(Axis.ROTATION_Z) ? 1 / localInertia.zz : 0);
        } else if ((lockedAxes & ROTATIONS) == 0) {
            inverseInertia.rotated(localInverseInertia, placement.frame);
        } else {
            inverseInertia
                    .rotated(localInertia, placement.frame)
                    .keep(isFree(Axis.ROTATION_X), isFree(Axis.ROTATION_Y), isFree(Axis.ROTATION_Z))
                    .invert();
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        super.transfer(archive);
        spec = archive.reference(spec);
        type = archive.reference(type);
        drive = archive.reference(drive);
        tieCount = archive.value(tieCount);
        lockedAxes = archive.value(lockedAxes);
        mass = archive.value(mass);
        Symmetric3 i = localInertia;
        i.set(
                archive.value(i.xx),
                archive.value(i.yy),
                archive.value(i.zz),
                archive.value(i.xy),
                archive.value(i.yz),
                archive.value(i.zx));
        placement.transfer(archive);
        if (drive == Drive.TO_TARGET) {
            target.transfer(archive);
        }
        archive.vector(velocity);
        archive.vector(angularVelocity);
        archive.vector(force);
        archive.vector(torque);
        archive.vector(fieldForce);
        archive.list(colliders);
        archive.list(partners);
        archive.list(ignored);
        if (archive.isRestoring() && type != RigidBodyType.SOFT_FRAME) {
            deriveMobility();
        }
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(id, name);
    }

    private record Saved(int id, String name) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            world.reissueBodyId(id);
            return new RigidState(world, RigidBodySpec.fixed().name(name), RigidBodyType.FIXED);
        }

        @Override
        public Object identity() {
            return this;
        }
    }
}
