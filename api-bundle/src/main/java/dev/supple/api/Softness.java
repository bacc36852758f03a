package dev.supple.api;

/**
 * How a spring resists: its stiffness, as a frequency or in physical units, and its damping.
 *
 * @param unit what {@code value} measures
 * @param value the stiffness; 0 is no spring at all, and infinity the stiffest setting
 * @param dampingRatio the damping of the spring alone between its own particles: 0 none, 1 critical
 */
public record Softness(Unit unit, double value, double dampingRatio) {
    /** The stiffest setting: zero compliance. */
    public static final Softness RIGID = new Softness(Unit.HERTZ, Double.POSITIVE_INFINITY, 1);

    /** No spring at all. */
    public static final Softness NONE = new Softness(Unit.HERTZ, 0, 0);

    /** The ways to state a stiffness. */
    public enum Unit {
        /** The natural frequency of the spring on its own particles: the same at any mass, softer on a finer mesh. */
        HERTZ,
        /** Force per change of the measure: N/m for edges and shape matching, N·m/rad for dihedrals, Pa/m³ for volumes. */
        STIFFNESS,
        /** Force per relative change of the measure: EA in N for edges, a bulk modulus in Pa for volumes. */
        MODULUS
    }

    /** Refuses a negative stiffness or damping ratio. */
    public Softness {
        Checks.between(unit == Unit.HERTZ ? "frequency" : "stiffness", value, 0, Double.POSITIVE_INFINITY);
        Checks.notNegative("dampingRatio", dampingRatio);
    }

    /** Returns a spring of the given natural frequency, in Hz. */
    public static Softness hertz(double frequency, double dampingRatio) {
        return new Softness(Unit.HERTZ, frequency, dampingRatio);
    }

    /** Returns a spring of the given stiffness, in N/m for an edge. A sheet of such edges is alike at any resolution. */
    public static Softness stiffness(double stiffness, double dampingRatio) {
        return new Softness(Unit.STIFFNESS, stiffness, dampingRatio);
    }

    /** Returns a spring of the given modulus, EA in N for an edge. A rope of such edges is alike at any resolution. */
    public static Softness modulus(double modulus, double dampingRatio) {
        return new Softness(Unit.MODULUS, modulus, dampingRatio);
    }

    /**
     * Returns the stiffness of this spring on one constraint, in force per change of its measure.
     *
     * @param inverseMass the constraint's own inverse mass, Σ w |∇C|²
     * @param restMeasure its length or volume at rest; 1 for an angle
     */
    public double stiffnessOn(double inverseMass, double restMeasure) {
        return switch (unit) {
            case HERTZ -> 4 * Math.PI * Math.PI * value * value / inverseMass;
            case STIFFNESS -> value;
            case MODULUS -> value / restMeasure;
        };
    }
}
