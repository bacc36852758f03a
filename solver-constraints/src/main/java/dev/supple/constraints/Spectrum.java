package dev.supple.constraints;

/** How stiff the elements of one kind are in the rest shape, and how much a sweep lets each give way. */
final class Spectrum {
    /** A mean excess of (ω h)² that makes a body softer by about half a percent. */
    private static final double TOLERATED_EXCESS = 0.025;

    private static final int NEWTON_ITERATIONS = 4;

    /** The natural frequency of each element on its own particles, in rad/s; 0 for padding and between pins. */
    final float[] frequencies;

    /** The square of the frequency that each element should be resolved as having. */
    private float[] demands;

    private float[] weights;
    private float[] strainPerForce;
    private final Pace.Limits limits;
    private float lowest = Float.POSITIVE_INFINITY;
    private float highest;
    private double strongestDamping;

    Spectrum(int count, Pace.Limits limits) {
        this.limits = limits;
        frequencies = new float[count];
        demands = new float[count];
        weights = new float[count];
        strainPerForce = new float[count];
    }

    /**
     * Enters an element.
     *
     * @param size the change of its measure that counts as a strain of 1
     * @param weight how much of the body it stands for
     */
    void set(int element, double compliance, double dampingTime, double inverseMass, double size, float weight) {
        float frequency = (float) Math.sqrt(inverseMass / compliance);
        if (frequency > 0) {
            frequencies[element] = frequency;
            weights[element] = weight;
            // A lightly damped element needs more, or the method's own damping would hide its ringing.
            demands[element] = (float) Pace.square(
                    frequency * Math.max(1, Math.sqrt(limits.chosen()) * (1.6 - 0.6 * dampingTime * frequency)));
            strainPerForce[element] = (float) (inverseMass / (2 * size));
            lowest = Math.min(lowest, frequency);
            highest = Math.max(highest, frequency);
            strongestDamping = Math.max(strongestDamping, dampingTime * Pace.square(frequency));
        }
    }

    /** The largest (ω h)² that gets a full warm start. */
    float warmLimit(int iterations) {
        return (float) (limits.warm() * (1 + 0.5 * (iterations - 1)));
    }

    float lowest() {
        return lowest;
    }

    float highest() {
        return highest;
    }

    /** The greatest τ ω², in 1/s. */
    double strongestDamping() {
        return strongestDamping;
    }

    /** The most that an element's own response within a substep changes its force, as a share of it. */
    double feedback(double h) {
        return h * Math.max(strongestDamping, Pace.leastLead(h, highest) * Pace.square(highest));
    }

    /**
     * The substeps a second that resolve the elements which are no stiffer than {@code limit}. A mesh has a few slivers
     * that are far stiffer than the rest, so the rate is that at which (ω h)² exceeds its aim by little on average.
     * That mean is convex in h², so Newton's method comes down to it without overshooting.
     */
    double resolvingRate(double limit) {
        double squaredStep = Double.POSITIVE_INFINITY;
        for (int iteration = 0; iteration < NEWTON_ITERATIONS && lowest <= limit; iteration++) {
            double total = 0;
            double above = 0;
            double slope = 0;
            for (int i = 0; i < frequencies.length; i++) {
                if (frequencies[i] > 0 && frequencies[i] <= limit) {
                    total += weights[i];
                    if (demands[i] * squaredStep > limits.chosen()) {
                        above += weights[i];
                        slope += weights[i] * demands[i];
                    }
                }
            }
            squaredStep = slope > 0 ? (TOLERATED_EXCESS * total + limits.chosen() * above) / slope : squaredStep;
        }
        return 1 / Math.sqrt(squaredStep);
    }

    /** The strain that a sweep adds to each element stiffer than {@code frequency}, per force and per h²; else 0. */
    float[] strainPerForceAbove(double frequency) {
        float[] watched = new float[frequencies.length];
        for (int i = 0; i < watched.length; i++) {
            watched[i] = frequencies[i] > frequency ? strainPerForce[i] : 0;
        }
        return watched;
    }

    /** Lets go of what only {@link #resolvingRate} and {@link #strainPerForceAbove} need. */
    void trim() {
        demands = new float[0];
        weights = demands;
        strainPerForce = demands;
    }
}
