package dev.supple.engine.joint;

import dev.supple.api.JointAxis;
import dev.supple.api.JointSpec;
import dev.supple.api.Motor;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.Vector3;

/** One scalar condition of a joint: {@code J v + give · h · force = target}, with the force within its bounds. */
final class JointRow {
    /** The share of a position error that one substep corrects. */
    private static final double CORRECTION = 0.8;

    /** The fastest that an error is corrected, in m/s or rad/s. */
    private static final double FASTEST_CORRECTION = 10;

    /**
     * How far a hard row yields, against its own inverse mass. It makes redundant joints solvable, and lets a joint
     * open by about a tenth of a nanometre for each m/s² that its force would give its lighter body.
     */
    private static final double LEAST_GIVE = 1e-6;

    enum Role {
        LOCK,
        LOWER_LIMIT,
        UPPER_LIMIT,
        MOTOR,
        /** A damper on a free axis, idle unless the joint is {@linkplain JointState#steady pulled too hard}. */
        STEADYING
    }

    final JointAxis axis;
    final Role role;

    /** The gradient: along which the second body is pushed and the first pulled, and about which each is turned. */
    final Vector3 linear = new Vector3();

    final Vector3 firstAngular = new Vector3();
    final Vector3 secondAngular = new Vector3();

    /** The gradient times a square root of the bodies' inverse masses: the first body's part, then the second's. */
    final double[] weighted = new double[12];

    double value;
    double force;

    /** The part of the force that is taken back after the move. */
    double passingForce;

    double least;
    double most;
    double target;
    double give;

    /** The row's own inverse mass; at 0 nothing can move its way, and it is idle. */
    double inverseMass;

    /** Whether the force is between its bounds, and so an unknown of the direct solve. */
    boolean free;

    /** What the velocities lack of the target; scratch of the solve. */
    double residual;

    /** The rate at the last {@link Articulation#noteRates}. */
    double notedRate;

    /** For a steadying row, its force per velocity. */
    double damping;

    private double goal;
    private Motor motor = Motor.NONE;

    JointRow(JointAxis axis, Role role) {
        this.axis = axis;
        this.role = role;
    }

    /** Returns whether a spec calls for a row. */
    static boolean isNeeded(JointSpec spec, JointAxis axis, Role role) {
        boolean locked = spec.limits(axis).isLocked();
        // A distance or a swing is never negative, and has no gradient at 0.
        double floor = axis == JointAxis.DISTANCE || axis == JointAxis.SWING ? 0 : Double.NEGATIVE_INFINITY;
        return switch (role) {
            case LOCK -> locked;
            case LOWER_LIMIT -> !locked && spec.limits(axis).lower() > floor;
            case UPPER_LIMIT -> !locked && Double.isFinite(spec.limits(axis).upper());
            case MOTOR -> !locked && spec.motor(axis).acts();
            case STEADYING -> !locked && floor < 0;
        };
    }

    void configure(JointSpec spec) {
        motor = spec.motor(axis);
        goal = role == Role.UPPER_LIMIT
                ? spec.limits(axis).upper()
                : spec.limits(axis).lower();
        double strength = role == Role.MOTOR ? motor.maxForce() : Double.POSITIVE_INFINITY;
        least = role == Role.LOWER_LIMIT ? 0 : -strength;
        most = role == Role.UPPER_LIMIT ? 0 : strength;
        force = clamped(force);
    }

    double clamped(double wanted) {
        return Math.max(least, Math.min(most, wanted));
    }

    boolean isAngular() {
        return axis.compareTo(JointAxis.ROTATION_X) >= 0 && axis != JointAxis.DISTANCE;
    }

    boolean isBetweenBounds() {
        return inverseMass > 0 && force > least && force < most;
    }

    boolean isBounded() {
        return least > Double.NEGATIVE_INFINITY || most < Double.POSITIVE_INFINITY;
    }

    boolean isSpring() {
        return role == Role.STEADYING || (role == Role.MOTOR && motor.damping() < Double.POSITIVE_INFINITY);
    }

    /** Takes the row's own inverse mass, which with the substep decides its give. */
    void weigh(double ownInverseMass, double seconds) {
        inverseMass = ownInverseMass;
        force = inverseMass > 0 ? force : 0;
        give = LEAST_GIVE * inverseMass + (isSpring() && inverseMass > 0 ? 1 / (resistance(seconds) * seconds) : 0);
    }

    /**
     * Returns a spring's force per velocity. Taking its stretch at the end of the substep is always stable but damps it,
     * and taking it at the start does neither, so the point moves toward the end as the spring grows stiff.
     */
    private double resistance(double seconds) {
        if (role == Role.STEADYING) {
            return damping;
        }
        double stiff = 4 * motor.stiffness() * inverseMass * seconds * seconds;
        return motor.damping() + motor.stiffness() * seconds * stiff / (1 + stiff);
    }

    /** Sets the target for the solve before a move. A limit lets its gap close, and no more. */
    void aim(double seconds) {
        if (role == Role.MOTOR) {
            target = isSpring()
                    ? (motor.stiffness() * (motor.position() - value) + motor.damping() * motor.velocity())
                            / resistance(seconds)
                    : motor.velocity();
        } else {
            target = isClear() && force == 0 ? (goal - value) / seconds : 0;
        }
    }

    /** Has a lock or limit end the move at its goal, given the second derivative of its value at steady velocities. */
    void steer(double curvature, double seconds) {
        if (role != Role.MOTOR && role != Role.STEADYING) {
            double correction = (goal - value) / seconds;
            double fastest = isClear() ? Double.POSITIVE_INFINITY : FASTEST_CORRECTION;
            target = Math.max(-fastest, Math.min(fastest, correction * (isClear() ? 1 : CORRECTION)))
                    - curvature * seconds / 2;
        }
    }

    /** Sets the target for the solve after a move, which corrects no position and leaves springs as they pull. */
    void aimToRelax(double rate, double seconds) {
        if (isSpring()) {
            target = rate + give * seconds * force;
        } else if (role != Role.MOTOR) {
            // A limit that bore a load has reached its stop, on whichever side rounding has left it.
            target = isClear() && force == 0 ? (goal - value) / seconds : 0;
        }
    }

    private boolean isClear() {
        return role == Role.LOWER_LIMIT ? value > goal : role == Role.UPPER_LIMIT && value < goal;
    }

    /** Returns J v. */
    double rate(RigidState first, RigidState second) {
        return linear.along(first.velocity, second.velocity)
                + firstAngular.dot(first.angularVelocity)
                + secondAngular.dot(second.angularVelocity);
    }

    void export(RowBuffer rows, JointState joint, double seconds) {
        rows.addRow(target, give, least * seconds, most * seconds, force * seconds);
        joint.second.addTo(rows, linear, secondAngular);
        joint.first.addTo(rows, linear.negate(), firstAngular);
        linear.negate();
    }

    /** Takes an impulse from another solver. One at a bound must come back as exactly that bound. */
    void accept(double impulse, double seconds) {
        force = impulse <= least * seconds ? least : impulse >= most * seconds ? most : clamped(impulse / seconds);
    }

    void apply(RigidState first, RigidState second, double impulse) {
        push(first, -impulse, firstAngular, impulse);
        push(second, impulse, secondAngular, impulse);
    }

    private void push(RigidState body, double along, Vector3 axisOfTurn, double about) {
        body.applyImpulse(
                linear.x * along,
                linear.y * along,
                linear.z * along,
                axisOfTurn.x * about,
                axisOfTurn.y * about,
                axisOfTurn.z * about);
    }
}
