package dev.supple.constraints;

/** The rules that tie a substep's length h to an element's natural frequency ω, in rad/s. */
final class Pace {
    /** The largest (ω h)² at which one sweep a substep bears a full warm start, with a margin. */
    static final double SPRING_WARM_LIMIT = 0.8;

    /** The same for elastic cells, whose ω is that of their stiffest direction. */
    static final double CELL_WARM_LIMIT = 1.7;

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
