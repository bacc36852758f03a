package dev.supple.constraints;

import java.util.Arrays;

/** How stiff the elements of one kind are in the rest shape, and how much a sweep lets each give way. */
final class Spectrum {
    /** The natural frequency of each element on its own particles, in rad/s; 0 for padding and between pins. */
    final float[] frequencies;

    private final float[] dampingTimes;
    private final float[] strainPerForce;
    private float lowest = Float.POSITIVE_INFINITY;
    private float highest;
    private double strongestDamping;

    Spectrum(int count) {
        frequencies = new float[count];
        dampingTimes = new float[count];
        strainPerForce = new float[count];
    }

    /** Enters an element; {@code size} is the change of its measure that counts as a strain of 1. */
    void set(int element, double compliance, double dampingTime, double inverseMass, double size) {
        float frequency = (float) Math.sqrt(inverseMass / compliance);
        if (frequency > 0) {
            frequencies[element] = frequency;
            dampingTimes[element] = (float) dampingTime;
            strainPerForce[element] = (float) (inverseMass / (2 * size));
            lowest = Math.min(lowest, frequency);
            highest = Math.max(highest, frequency);
            strongestDamping = Math.max(strongestDamping, dampingTime * Pace.square(frequency));
        }
    }

    float lowest() {
        return lowest;
    }

    float highest() {
        return highest;
    }

    /** The most that an element's own response within a substep changes its force, as a share of it. */
    double feedback(double h) {
        return h * Math.max(strongestDamping, Pace.leastLead(h, highest) * Pace.square(highest));
    }

    /**
     * The substeps a second that resolve the given share of those elements that are no stiffer than {@code limit}.
     * Lightly damped elements need more, or the method's own damping would hide their ringing.
     */
    double resolvingRate(double share, double limit) {
        float[] rates = new float[frequencies.length];
        int count = 0;
        for (int i = 0; i < frequencies.length; i++) {
            if (frequencies[i] > 0 && frequencies[i] <= limit) {
                double dampingRatio = dampingTimes[i] * (double) frequencies[i] / 2;
                rates[count++] = (float) (frequencies[i] * Math.max(1, 1.6 - 1.2 * dampingRatio));
            }
        }
        Arrays.sort(rates, 0, count);
        return count == 0 ? 0 : rates[(int) (share * (count - 1))];
    }

    /** The strain that a sweep adds to each element stiffer than {@code frequency}, per force and per h²; else 0. */
    float[] strainPerForceAbove(double frequency) {
        float[] weights = new float[frequencies.length];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = frequencies[i] > frequency ? strainPerForce[i] : 0;
        }
        return weights;
    }
}
