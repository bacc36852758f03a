package dev.supple.api;

/**
 * Drives one axis of a joint with the force {@code stiffness (position - x) + damping (velocity - v)}, up to a greatest
 * force. On a rotation, read radians for metres and N·m for N. It is stable at any stiffness.
 *
 * @param position the position sought, in metres
 * @param velocity the velocity sought, in m/s
 * @param stiffness in N/m
 * @param damping in N·s/m; infinity holds the velocity exactly
 * @param maxForce the most that it can push or pull, in N; may be infinite
 */
public record Motor(double position, double velocity, double stiffness, double damping, double maxForce) {
    /** No motor. */
    public static final Motor NONE = new Motor(0, 0, 0, 0, 0);

    /** Refuses negative gains and forces. */
    public Motor {
        Checks.finite("position", position);
        Checks.finite("velocity", velocity);
        Checks.notNegative("stiffness", stiffness);
        Checks.between("damping", damping, 0, Double.POSITIVE_INFINITY);
        Checks.between("maxForce", maxForce, 0, Double.POSITIVE_INFINITY);
    }

    /** Returns a motor that holds a velocity with up to the given force. At velocity 0 it is a brake, or friction. */
    public static Motor velocity(double velocity, double maxForce) {
        return new Motor(0, velocity, 0, Double.POSITIVE_INFINITY, maxForce);
    }

    /** Returns a damped spring toward a position, of unlimited force. */
    public static Motor position(double position, double stiffness, double damping) {
        return new Motor(position, 0, stiffness, damping, Double.POSITIVE_INFINITY);
    }

    /** Returns a copy with this greatest force. */
    public Motor maxForce(double maxForce) {
        return new Motor(position, velocity, stiffness, damping, maxForce);
    }

    /** Returns whether it can exert any force. */
    public boolean acts() {
        return maxForce > 0 && (stiffness > 0 || damping > 0);
    }
}
