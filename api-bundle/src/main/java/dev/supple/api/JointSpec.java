package dev.supple.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A joint to be made between two rigid bodies or soft frames. It fixes a frame in each, and locks, limits or drives the
 * {@linkplain JointAxis axes} between the two. The named kinds are presets of {@link #generic}.
 *
 * <p>Unless told otherwise, both frames start at the second body's origin with the world's axes, so the joint holds the
 * bodies as they stand. A spring or a rope runs from origin to origin. It is immutable: every method that takes a value
 * returns a changed copy.
 */
public final class JointSpec {
    private static final int AXES = JointAxis.values().length;

    private final Kind kind;
    private List<Limits> limits = Collections.nCopies(AXES, Limits.FREE);
    private List<Motor> motors = Collections.nCopies(AXES, Motor.NONE);
    private @Nullable String name;
    private @Nullable Vec firstAnchor;
    private @Nullable Vec secondAnchor;
    private @Nullable Vec axis;
    private @Nullable Pose firstFrame;
    private @Nullable Pose secondFrame;
    private boolean contacts;

    /** The presets. */
    public enum Kind {
        /** No motion. */
        FIXED(JointAxis.ROTATION_Z),
        /** Turning about one axis. */
        REVOLUTE(JointAxis.ROTATION_Z),
        /** Sliding along one axis. */
        PRISMATIC(JointAxis.X),
        /** Turning about a point. */
        SPHERICAL(JointAxis.ROTATION_Z),
        /** A damped spring between two points. */
        SPRING(JointAxis.DISTANCE),
        /** A greatest distance between two points. */
        ROPE(JointAxis.DISTANCE),
        /** Any choice of axes. */
        GENERIC(JointAxis.ROTATION_Z);

        private final JointAxis mainAxis;

        Kind(JointAxis mainAxis) {
            this.mainAxis = mainAxis;
        }

        /** Returns the axis meant where a method names none: x if prismatic, the distance of a spring or rope, else the twist. */
        public JointAxis mainAxis() {
            return mainAxis;
        }
    }

    private JointSpec(Kind kind) {
        this.kind = kind;
        contacts = kind.mainAxis == JointAxis.DISTANCE;
    }

    /** Returns a weld. */
    public static JointSpec fixed() {
        return alongOneAxis(Kind.FIXED).lock(JointAxis.X, JointAxis.ROTATION_Z);
    }

    /** Returns a hinge, about z unless given an {@link #axis(Vec) axis}. */
    public static JointSpec revolute() {
        return alongOneAxis(Kind.REVOLUTE).lock(JointAxis.X);
    }

    /** Returns a slider along a direction in the world, which becomes the joint's x. */
    public static JointSpec prismatic(Vec direction) {
        return alongOneAxis(Kind.PRISMATIC).lock(JointAxis.ROTATION_Z).axis(direction);
    }

    /** Returns a ball joint, which in 2D is a hinge. */
    public static JointSpec spherical() {
        return new JointSpec(Kind.SPHERICAL).lock(JointAxis.X, JointAxis.Y, JointAxis.Z);
    }

    /** Returns a spring of a rest length in metres, a stiffness in N/m and a damping in N·s/m. */
    public static JointSpec spring(double restLength, double stiffness, double damping) {
        return new JointSpec(Kind.SPRING)
                .motor(Motor.position(Checks.notNegative("restLength", restLength), stiffness, damping));
    }

    /** Returns a weightless rope of a length in metres, which pulls only when taut. */
    public static JointSpec rope(double length) {
        return new JointSpec(Kind.ROPE).limits(Double.NEGATIVE_INFINITY, Checks.positive("length", length));
    }

    /** Returns a joint with all axes free, to be locked, limited and driven one by one. */
    public static JointSpec generic() {
        return new JointSpec(Kind.GENERIC);
    }

    private static JointSpec alongOneAxis(Kind kind) {
        return new JointSpec(kind).lock(JointAxis.Y, JointAxis.Z, JointAxis.ROTATION_X, JointAxis.ROTATION_Y);
    }

    /** Returns the preset that it began as. */
    public Kind kind() {
        return kind;
    }

    /** Names it, for messages and look-up. */
    public JointSpec name(String name) {
        return with(copy -> copy.name = Checks.notBlank("name", name));
    }

    /** Returns the name, if given. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Puts both frames at this point of the world. */
    public JointSpec at(Vec point) {
        return between(point, point);
    }

    /** Puts both frames at this point of a 2D world. */
    public JointSpec at(double x, double y) {
        return at(Vec.of(x, y));
    }

    /** Puts both frames at this point of a 3D world. */
    public JointSpec at(double x, double y, double z) {
        return at(Vec.of(x, y, z));
    }

    /** Puts each frame at its own point of the world. */
    public JointSpec between(Vec onFirst, Vec onSecond) {
        Checks.sameDimension("the second anchor", onSecond.dimension(), onFirst.dimension());
        return with(copy -> {
            copy.firstAnchor = onFirst;
            copy.secondAnchor = onSecond;
        });
    }

    /** Returns the first frame's point in the world, if given. */
    public Optional<Vec> firstAnchor() {
        return Optional.ofNullable(firstAnchor);
    }

    /** Returns the second frame's point in the world, if given. */
    public Optional<Vec> secondAnchor() {
        return Optional.ofNullable(secondAnchor);
    }

    /** Turns both frames, the shortest way, so that their z lies along this direction; in 2D, or if prismatic, their x. */
    public JointSpec axis(Vec direction) {
        return with(copy -> copy.axis = direction.normalized());
    }

    /** Returns that direction, if given. */
    public Optional<Vec> axis() {
        return Optional.ofNullable(axis);
    }

    /** Gives each frame in its own body's frame, in place of any anchors and axis in the world. */
    public JointSpec localFrames(Pose inFirst, Pose inSecond) {
        Checks.sameDimension("the second frame", inSecond.dimension(), inFirst.dimension());
        return with(copy -> {
            copy.firstFrame = inFirst;
            copy.secondFrame = inSecond;
        });
    }

    /** Returns the first frame in its body's, if given. */
    public Optional<Pose> firstLocalFrame() {
        return Optional.ofNullable(firstFrame);
    }

    /** Returns the second frame in its body's, if given. */
    public Optional<Pose> secondLocalFrame() {
        return Optional.ofNullable(secondFrame);
    }

    /** Locks these axes at 0. A 2D world passes over those that it lacks. */
    public JointSpec lock(JointAxis... axes) {
        JointSpec result = this;
        for (JointAxis each : axes) {
            result = result.limits(each, Limits.LOCKED);
        }
        return result;
    }

    /** Limits the {@linkplain Kind#mainAxis main axis}. */
    public JointSpec limits(double lower, double upper) {
        return limits(kind.mainAxis, new Limits(lower, upper));
    }

    /** Limits, locks or frees an axis. */
    public JointSpec limits(JointAxis axis, Limits range) {
        if ((axis == JointAxis.DISTANCE || axis == JointAxis.SWING) && range.upper() <= 0) {
            throw new IllegalArgumentException("the upper limit of " + axis + " must be above 0, but is "
                    + range.upper() + ": to allow none, lock the axes that make it up");
        }
        return with(copy -> copy.limits = replaced(limits, axis, range));
    }

    /** Returns the range of an axis. */
    public Limits limits(JointAxis axis) {
        return limits.get(axis.ordinal());
    }

    /** Keeps the second frame's z within this angle, in radians, of the first's. */
    public JointSpec cone(double halfAngle) {
        return limits(JointAxis.SWING, new Limits(Double.NEGATIVE_INFINITY, halfAngle));
    }

    /** Drives the {@linkplain Kind#mainAxis main axis}. */
    public JointSpec motor(Motor motor) {
        return motor(kind.mainAxis, motor);
    }

    /** Drives an axis. */
    public JointSpec motor(JointAxis axis, Motor motor) {
        return with(copy -> copy.motors = replaced(motors, axis, motor));
    }

    /** Returns the motor of an axis, or {@link Motor#NONE}. */
    public Motor motor(JointAxis axis) {
        return motors.get(axis.ordinal());
    }

    /** Says whether the two bodies still collide with each other. Default: only across a spring or a rope. */
    public JointSpec contacts(boolean contacts) {
        return with(copy -> copy.contacts = contacts);
    }

    /** Returns whether the two bodies collide with each other. */
    public boolean contacts() {
        return contacts;
    }

    private static <T> List<T> replaced(List<T> values, JointAxis axis, T value) {
        List<T> result = new ArrayList<>(values);
        result.set(axis.ordinal(), value);
        return List.copyOf(result);
    }

    private JointSpec with(Consumer<JointSpec> change) {
        JointSpec copy = new JointSpec(kind);
        copy.limits = limits;
        copy.motors = motors;
        copy.name = name;
        copy.firstAnchor = firstAnchor;
        copy.secondAnchor = secondAnchor;
        copy.axis = axis;
        copy.firstFrame = firstFrame;
        copy.secondFrame = secondFrame;
        copy.contacts = contacts;
        change.accept(copy);
        return copy;
    }
}
