package dev.supple.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A joint in a world. It goes when either of its bodies does; after that, reading or changing it throws
 * {@link StaleHandleException}. Forces are those of the last substep.
 */
@ProviderType
public interface Joint {
    /** Returns a number that no other joint of the world has. */
    int id();

    /** Returns the name from its spec, or one made from its id. */
    String name();

    /** Returns whether the joint is in its world. */
    boolean exists();

    /** Returns the body that carries the first frame. */
    RigidBody first();

    /** Returns the body that carries the second frame. */
    RigidBody second();

    /** Returns its limits and motors as they are now, and its frames in their bodies. */
    JointSpec spec();

    /** Returns the first frame in the world. */
    Pose firstFrame();

    /** Returns the second frame in the world. */
    Pose secondFrame();

    /** Returns the value of an axis in metres or radians. */
    double position(JointAxis axis);

    /** Returns how fast an axis changes, in m/s or rad/s. */
    double velocity(JointAxis axis);

    /** Returns the force in N that the joint puts on the second body, its limits and motors included. */
    Vec force();

    /** Returns the torque in N·m that it puts on the second body, about the second frame: a 3D vector. */
    Vec torque();

    /** Returns the force in N, or torque in N·m, of the motor of an axis. */
    double motorForce(JointAxis axis);

    /** Limits, locks or frees an axis. */
    void setLimits(JointAxis axis, Limits limits);

    /** Drives an axis, or with {@link Motor#NONE} stops driving it. */
    void setMotor(JointAxis axis, Motor motor);

    /** Takes the joint out of its world. */
    void remove();

    /** Returns what {@link #setUserData} was last given. */
    @Nullable
    Object userData();

    /** Keeps any object with the joint. It is no part of a snapshot. */
    void setUserData(@Nullable Object userData);

    /** Returns the value of the main axis: a hinge's angle, a slider's offset, a spring's length. */
    default double position() {
        return position(spec().kind().mainAxis());
    }

    /** Returns how fast the main axis changes. */
    default double velocity() {
        return velocity(spec().kind().mainAxis());
    }

    /** Returns the force or torque of the main axis's motor. */
    default double motorForce() {
        return motorForce(spec().kind().mainAxis());
    }

    /** Limits the main axis. */
    default void setLimits(double lower, double upper) {
        setLimits(spec().kind().mainAxis(), new Limits(lower, upper));
    }

    /** Drives the main axis. */
    default void setMotor(Motor motor) {
        setMotor(spec().kind().mainAxis(), motor);
    }
}
