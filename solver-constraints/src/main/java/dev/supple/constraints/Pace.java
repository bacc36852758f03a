package dev.supple.constraints;

/** The rules that tie a substep's length h to an element's natural frequency ω, in rad/s. */
final class Pace {
    /**
     * Two values of (ω h)², found by trial on meshes at rest.
     *
     * @param warm the largest at which one sweep a substep bears a full warm start
     * @param chosen what automatic substeps aim at: vibrations must not only stay bounded, but die away
     */
    record Limits(double warm, double chosen) {}

    static final Limits SPRINGS = new Limits(0.95, 0.8);

    /** An elastic cell's ω is that of its stiffest direction, so it bears more. */
    static final Limits CELLS = new Limits(1.8, 1.75);

    /** Above this ω h, a second sweep gains more as a substep of its own than as a warm start. */
    static final double STIFF = 2;

    private Pace() {}

    /**
     * The least time by which a force looks ahead. A whole substep, as in the implicit Euler method, is stable at any
     * stiffness but damps; an element that the substeps resolve well needs far less, and so keeps ringing.
     */
    static float leastLead(double h, double frequency) {
        return (float) (h * Math.min(1, 3 * square(frequency * h)));
    }

    /**
     * The share of its stiffness that an element showed in substeps of length h: a sweep cannot make it stiffer than
     * (ω h)² = 2.
     */
    static double stiffnessShare(double h, double frequency) {
        return Math.min(1, 2 / square(frequency * h));
    }

    static double square(double value) {
        return value * value;
    }
}
