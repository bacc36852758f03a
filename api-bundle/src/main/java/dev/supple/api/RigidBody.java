package dev.supple.api;

import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A rigid body in a world. Points and directions are in world space. Angular quantities are 3D vectors, which in a 2D
 * world lie along z; the overloads that take a number mean that axis. Forces and impulses move only dynamic bodies and
 * soft frames, and a soft frame refuses what would set its pose, velocity, mass or type: its particles decide those.
 */
@ProviderType
public interface RigidBody extends Body {
    /** Returns what moves it. */
    RigidBodyType type();

    /** Makes it fixed, kinematic or dynamic. It keeps its velocity unless it becomes fixed. */
    void setType(RigidBodyType type);

    /** Returns the pose of its own frame, whose origin need not be the centre of mass. */
    Pose pose();

    /** Puts it at a pose at once, with its velocities unchanged. Nothing on the way is touched. */
    void setPose(Pose pose);

    /** Writes x, y, z and the quaternion's x, y, z, w into seven entries from {@code offset}, allocating nothing. */
    void copyPose(double[] target, int offset);

    /** Returns the velocity of its centre of mass in m/s. */
    Vec velocity();

    /** Sets the velocity of its centre of mass in m/s. A fixed body refuses. */
    void setVelocity(Vec velocity);

    /** Returns the angular velocity in rad/s. */
    Vec angularVelocity();

    /** Sets the angular velocity in rad/s. A fixed body refuses. */
    void setAngularVelocity(Vec angularVelocity);

    /** Returns the velocity in m/s that it has at a point. */
    Vec velocityAt(Vec point);

    /**
     * Moves a kinematic body to a pose over the next step, at the velocity that contacts and friction then see. It stays
     * there until it is given another target or a velocity.
     */
    void setKinematicTarget(Pose target);

    /** Adds a force in N at the centre of mass. It acts in every step until {@link #resetForces}. */
    void addForce(Vec force);

    /** Adds a force in N, and the torque that it has from this point now, until {@link #resetForces}. */
    void addForce(Vec force, Vec point);

    /** Adds a torque in N·m until {@link #resetForces}. */
    void addTorque(Vec torque);

    /** Returns the sum of the forces added, in N. */
    Vec force();

    /** Returns the sum of the torques added, in N·m about the centre of mass. */
    Vec torque();

    /** Removes all added forces and torques. */
    void resetForces();

    /** Applies an impulse in N·s at the centre of mass, at once. */
    void applyImpulse(Vec impulse);

    /** Applies an impulse in N·s at a point, at once. */
    void applyImpulse(Vec impulse, Vec point);

    /** Applies an angular impulse in N·m·s, at once. */
    void applyAngularImpulse(Vec impulse);

    /** Sets the total mass in kg, spread as its colliders spread it. */
    void setMass(double mass);

    /** Returns the moment of inertia in kg·m² about an axis through the centre of mass, a 3D direction. */
    double inertiaAbout(Vec axis);

    /** Returns {@code c} of {@code dv/dt = -c v}, in 1/s. */
    double linearDamping();

    /** Sets {@code c} of {@code dv/dt = -c v}, in 1/s. */
    void setLinearDamping(double linearDamping);

    /** Returns the same for the angular velocity. */
    double angularDamping();

    /** Sets the same for the angular velocity. */
    void setAngularDamping(double angularDamping);

    /** Returns the factor on the world's gravity. */
    double gravityScale();

    /** Sets the factor on the world's gravity. */
    void setGravityScale(double gravityScale);

    /** Returns the world axes along or about which it cannot move. */
    Set<Axis> lockedAxes();

    /** Locks these world axes and frees the others. Motion on a locked axis stops. */
    void setLockedAxes(Set<Axis> axes);

    /** Returns its dominance: in a contact, the body with the higher one is not pushed. */
    int dominance();

    /** Sets its dominance. */
    void setDominance(int dominance);

    /** Returns its colliders in the order added. */
    List<Collider> colliders();

    /** Adds a collider. A dynamic body gains its mass, unless a total was given; a soft frame gains none. */
    Collider addCollider(ColliderSpec spec);

    /** Adds a collider of this shape with the defaults. */
    default Collider addCollider(Shape shape) {
        return addCollider(ColliderSpec.of(shape));
    }

    /** Returns the origin of its frame in metres. */
    default Vec position() {
        return pose().position();
    }

    /** Returns its rotation. */
    default Rotation rotation() {
        return pose().rotation();
    }

    /** Puts it at a position at once, turned as it is. */
    default void setPosition(Vec position) {
        setPose(new Pose(position, rotation()));
    }

    /** Moves a kinematic body to a position over the next step, turned as it is. */
    default void setKinematicTarget(Vec position) {
        setKinematicTarget(new Pose(position, rotation()));
    }

    /** Sets the angular velocity about z in rad/s. */
    default void setAngularVelocity(double aboutZ) {
        setAngularVelocity(Vec.of(0, 0, aboutZ));
    }

    /** Adds a torque about z in N·m until {@link #resetForces}. */
    default void addTorque(double aboutZ) {
        addTorque(Vec.of(0, 0, aboutZ));
    }

    /** Applies an angular impulse about z in N·m·s, at once. */
    default void applyAngularImpulse(double aboutZ) {
        applyAngularImpulse(Vec.of(0, 0, aboutZ));
    }
}
