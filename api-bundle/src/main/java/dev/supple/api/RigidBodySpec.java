package dev.supple.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A rigid body to be added to a world. It is immutable: every method that takes a value returns a changed copy. */
public final class RigidBodySpec {
    private final RigidBodyType type;
    private @Nullable String name;
    private @Nullable Vec position;
    private @Nullable Rotation rotation;
    private @Nullable Vec velocity;
    private Vec angularVelocity = Vec.zero(3);
    private List<ColliderSpec> colliders = List.of();
    private OptionalDouble mass = OptionalDouble.empty();
    private @Nullable Vec centerOfMass;
    private @Nullable Vec inertia;
    private double linearDamping;
    private double angularDamping;
    private double gravityScale = 1;
    private Set<Axis> lockedAxes = Set.of();
    private int dominance;
    private boolean canSleep = true;

    private RigidBodySpec(RigidBodyType type) {
        this.type = type;
    }

    /** Returns a body that never moves. */
    public static RigidBodySpec fixed() {
        return of(RigidBodyType.FIXED);
    }

    /** Returns a body that the program moves. */
    public static RigidBodySpec kinematic() {
        return of(RigidBodyType.KINEMATIC);
    }

    /** Returns a body that forces move. With neither a mass nor a collider that has one, it weighs 1 kg. */
    public static RigidBodySpec dynamic() {
        return of(RigidBodyType.DYNAMIC);
    }

    /** Returns a fixed, kinematic or dynamic body. */
    public static RigidBodySpec of(RigidBodyType type) {
        if (type == RigidBodyType.SOFT_FRAME) {
            throw new IllegalArgumentException("a soft frame comes from a soft body: use its frame() or add a cluster");
        }
        return new RigidBodySpec(type);
    }

    /** Returns what moves it. */
    public RigidBodyType type() {
        return type;
    }

    /** Names it, for messages and look-up. */
    public RigidBodySpec name(String name) {
        return with(copy -> copy.name = Checks.notBlank("name", name));
    }

    /** Returns the name, if given. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Puts its origin here, in metres. Default: the world's origin. */
    public RigidBodySpec at(Vec position) {
        return with(copy -> copy.position = position);
    }

    /** Puts its origin here in a 2D world. */
    public RigidBodySpec at(double x, double y) {
        return at(Vec.of(x, y));
    }

    /** Puts its origin here in a 3D world. */
    public RigidBodySpec at(double x, double y, double z) {
        return at(Vec.of(x, y, z));
    }

    /** Gives its position and rotation. */
    public RigidBodySpec pose(Pose pose) {
        return at(pose.position()).rotation(pose.rotation());
    }

    /** Returns the position, if given. */
    public Optional<Vec> position() {
        return Optional.ofNullable(position);
    }

    /** Turns it about its origin. */
    public RigidBodySpec rotation(Rotation rotation) {
        return with(copy -> copy.rotation = rotation);
    }

    /** Returns the rotation, if given. */
    public Optional<Rotation> rotation() {
        return Optional.ofNullable(rotation);
    }

    /** Starts its centre of mass at this velocity in m/s. Default zero. */
    public RigidBodySpec velocity(Vec velocity) {
        return with(copy -> copy.velocity = velocity);
    }

    /** Returns the velocity, if given. */
    public Optional<Vec> velocity() {
        return Optional.ofNullable(velocity);
    }

    /** Starts it turning, in rad/s: a 3D vector, along z in a 2D world. */
    public RigidBodySpec angularVelocity(Vec angularVelocity) {
        Checks.sameDimension("angularVelocity", angularVelocity.dimension(), 3);
        return with(copy -> copy.angularVelocity = angularVelocity);
    }

    /** Starts it turning about z, in rad/s. */
    public RigidBodySpec angularVelocity(double aboutZ) {
        return angularVelocity(Vec.of(0, 0, aboutZ));
    }

    /** Returns the angular velocity in rad/s. */
    public Vec angularVelocity() {
        return angularVelocity;
    }

    /** Adds a collider. */
    public RigidBodySpec collider(ColliderSpec collider) {
        List<ColliderSpec> all = new ArrayList<>(colliders);
        all.add(collider);
        return with(copy -> copy.colliders = List.copyOf(all));
    }

    /** Adds a collider of this shape with the defaults. */
    public RigidBodySpec collider(Shape shape) {
        return collider(ColliderSpec.of(shape));
    }

    /** Replaces all colliders. */
    public RigidBodySpec colliders(List<ColliderSpec> colliders) {
        return with(copy -> copy.colliders = List.copyOf(colliders));
    }

    /** Returns the colliders in the order added. */
    public List<ColliderSpec> colliders() {
        return colliders;
    }

    /** Gives the total mass in kg, spread as the colliders spread it. Default: their densities decide. */
    public RigidBodySpec mass(double mass) {
        return with(copy -> copy.mass = OptionalDouble.of(Checks.positive("mass", mass)));
    }

    /** Returns the total mass in kg, if given. */
    public OptionalDouble mass() {
        return mass;
    }

    /** Puts the centre of mass at this point of the body's frame. Default: that of the colliders. */
    public RigidBodySpec centerOfMass(Vec centerOfMass) {
        return with(copy -> copy.centerOfMass = centerOfMass);
    }

    /** Returns the centre of mass, if given. */
    public Optional<Vec> centerOfMass() {
        return Optional.ofNullable(centerOfMass);
    }

    /**
     * Gives the moments of inertia in kg·m² about the body's own axes through its centre of mass. Default: those of the
     * colliders, or without any those of a ball of radius 0.5 m.
     */
    public RigidBodySpec inertia(double aboutX, double aboutY, double aboutZ) {
        Vec moments = Vec.of(
                Checks.positive("inertia", aboutX),
                Checks.positive("inertia", aboutY),
                Checks.positive("inertia", aboutZ));
        return with(copy -> copy.inertia = moments);
    }

    /** Gives one moment of inertia in kg·m² for every axis, which is all that a 2D body has. */
    public RigidBodySpec inertia(double moment) {
        return inertia(moment, moment, moment);
    }

    /** Returns the three moments of inertia, if given. */
    public Optional<Vec> inertia() {
        return Optional.ofNullable(inertia);
    }

    /** Gives {@code c} of {@code dv/dt = -c v}, in 1/s. Default 0. */
    public RigidBodySpec linearDamping(double linearDamping) {
        return with(copy -> copy.linearDamping = Checks.notNegative("linearDamping", linearDamping));
    }

    /** Returns the linear damping in 1/s. */
    public double linearDamping() {
        return linearDamping;
    }

    /** Gives the same for the angular velocity. Default 0. */
    public RigidBodySpec angularDamping(double angularDamping) {
        return with(copy -> copy.angularDamping = Checks.notNegative("angularDamping", angularDamping));
    }

    /** Returns the angular damping in 1/s. */
    public double angularDamping() {
        return angularDamping;
    }

    /** Gives the factor on the world's gravity. Default 1. */
    public RigidBodySpec gravityScale(double gravityScale) {
        return with(copy -> copy.gravityScale = Checks.finite("gravityScale", gravityScale));
    }

    /** Returns the gravity scale. */
    public double gravityScale() {
        return gravityScale;
    }

    /** Forbids motion along or about these world axes, besides those already locked. */
    public RigidBodySpec lock(Axis... axes) {
        Set<Axis> all = EnumSet.noneOf(Axis.class);
        all.addAll(lockedAxes);
        all.addAll(Arrays.asList(axes));
        return with(copy -> copy.lockedAxes = Collections.unmodifiableSet(all));
    }

    /** Forbids all turning, as for a character that must stay upright. */
    public RigidBodySpec lockRotations() {
        return lock(Axis.ROTATION_X, Axis.ROTATION_Y, Axis.ROTATION_Z);
    }

    /** Returns the locked axes. */
    public Set<Axis> lockedAxes() {
        return lockedAxes;
    }

    /** Gives the dominance: in a contact, the body with the higher one is not pushed. Default 0. */
    public RigidBodySpec dominance(int dominance) {
        return with(copy -> copy.dominance = dominance);
    }

    /** Returns the dominance. */
    public int dominance() {
        return dominance;
    }

    /** Says whether it may fall asleep once still. Default true. */
    public RigidBodySpec canSleep(boolean canSleep) {
        return with(copy -> copy.canSleep = canSleep);
    }

    /** Returns whether it may sleep. */
    public boolean canSleep() {
        return canSleep;
    }

    private RigidBodySpec with(Consumer<RigidBodySpec> change) {
        RigidBodySpec copy = new RigidBodySpec(type);
        copy.name = name;
        copy.position = position;
        copy.rotation = rotation;
        copy.velocity = velocity;
        copy.angularVelocity = angularVelocity;
        copy.colliders = colliders;
        copy.mass = mass;
        copy.centerOfMass = centerOfMass;
        copy.inertia = inertia;
        copy.linearDamping = linearDamping;
        copy.angularDamping = angularDamping;
        copy.gravityScale = gravityScale;
        copy.lockedAxes = lockedAxes;
        copy.dominance = dominance;
        copy.canSleep = canSleep;
        change.accept(copy);
        return copy;
    }
}
