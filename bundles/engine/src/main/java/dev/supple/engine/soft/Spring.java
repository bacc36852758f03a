package dev.supple.engine.soft;

import dev.supple.api.Softness;

/**
 * A softness on one constraint, in physical units.
 *
 * @param compliance the inverse of the stiffness: 0 is rigid, infinity no spring
 * @param dampingTime the damping over the stiffness, in seconds
 */
record Spring(double compliance, double dampingTime) {
    /** Works out the spring of a constraint whose own inverse mass is Σ w |∇C|². */
    static Spring of(Softness softness, double inverseMass, double restMeasure) {
        double stiffness = softness.value() == 0 ? 0 : softness.stiffnessOn(inverseMass, restMeasure);
        return new Spring(1 / stiffness, dampingTime(softness.dampingRatio(), stiffness, inverseMass));
    }

    /** Returns c/k = 2ζ/ω for an oscillator of this stiffness and inverse mass. */
    static double dampingTime(double dampingRatio, double stiffness, double inverseMass) {
        return stiffness > 0 ? 2 * dampingRatio / Math.sqrt(stiffness * inverseMass) : 0;
    }

    /** Returns whether it has a stiffness that a float can hold the inverse of; a degenerate element has none. */
    boolean acts() {
        return Float.isFinite((float) compliance) && Float.isFinite((float) dampingTime);
    }
}
