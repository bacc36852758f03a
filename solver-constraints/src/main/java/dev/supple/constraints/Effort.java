package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses the substeps of a batch. It works in rates, substeps a second, so that the length of a step does not matter.
 * A material that an affordable rate resolves gets that rate, and then behaves exactly as its numbers say. Stiffer
 * elements stretch by h² times their load more than they should, so the rate follows their load.
 */
final class Effort {
    /** Four substeps at 60 Hz: what free flight and contacts need. */
    private static final double LEAST_RATE = 240;

    /** The most that is spent on resolving a material. */
    private static final double RESOLVING_LIMIT = 1920;

    /** A load is seen one step late, so elements that are not resolved are kept ready for a jolt. */
    private static final double STIFF_RATE = 480;

    private static final double RIGID_RATE = 960;

    /** The frequency, in rad/s, that only the stiffest setting reaches. */
    private static final double RIGID_FREQUENCY = 1e7;

    /** The strain that sweeps may add to the most loaded element. */
    private static final double TOLERATED_STRAIN = Double.parseDouble(System.getProperty("ts", "0.011"));

    /** A change of rate disturbs a resting body, so a rise waits until the need is this much greater. */
    private static final double SLACK = 1.15;

    /** How fast the memory of a high load fades, in 1/s. */
    private static final double FADING = 1.2;

    /** A mesh has a few slivers that are far stiffer than the rest; these need not be resolved. */
    private static final double RESOLVED_SHARE = 0.9;

    private record Watch(float[] forces, float[] strainPerForce) {}

    private final int[] lanes;
    private final boolean shared;
    private final double baseRate;
    private final double greatestRate;
    private final Watch[] watches;
    /** For each body, the fading peak of the rate that it needed, and the rate chosen. */
    private final double[] memory;

    private final float[] peaks = new float[LANES];

    Effort(BodyBatch batch, List<ElementSet> sets) {
        lanes = batch.bodies().stream().mapToInt(BatchBody::lane).toArray();
        shared = batch.isShared();
        memory = batch.bodyHistory("constraints.effort", 2);
        baseRate = sets.stream().mapToDouble(set -> baseRate(set, sets)).reduce(LEAST_RATE, Math::max);
        List<Watch> watched = new ArrayList<>();
        double highest = 0;
        for (ElementSet set : sets) {
            if (set.spectrum().highest() > Pace.STIFF * baseRate) {
                highest = Math.max(highest, set.spectrum().highest());
                float[] weights = set.spectrum().strainPerForceAbove(Pace.STIFF * baseRate);
                set.forces().forEach(forces -> watched.add(new Watch(forces, weights)));
            }
        }
        watches = watched.toArray(Watch[]::new);
        // A hanging sheet needs a rate in proportion to its side. The cap is for loads that no rate can meet.
        double side = Math.sqrt(batch.bodies().get(0).lattice().particleCount());
        greatestRate = Math.min(highest, 60 * Math.max(64, side));
    }

    int substeps(double stepSeconds) {
        double rate = baseRate;
        if (watches.length > 0) {
            Arrays.fill(peaks, 0);
            for (Watch watch : watches) {
                EffortKernels.peak(0, watch.forces.length / LANES, watch.forces, watch.strainPerForce, peaks);
            }
            for (int lane : lanes) {
                rate = Math.max(rate, follow(lane, stepSeconds));
            }
        }
        return (int) Math.max(1, Math.ceil(rate * stepSeconds - 0.01));
    }

    private double follow(int lane, double stepSeconds) {
        float load = peaks[lane];
        for (int other = 0; !shared && other < LANES; other++) {
            load = Math.max(load, peaks[other]);
        }
        double need = Math.min(greatestRate, Math.sqrt(load / TOLERATED_STRAIN));
        double peak = Math.max(need, memory[2 * lane] / (1 + FADING * stepSeconds));
        double chosen = memory[2 * lane + 1];
        memory[2 * lane] = peak;
        memory[2 * lane + 1] = need > SLACK * chosen ? need : Math.min(chosen, peak);
        return memory[2 * lane + 1];
    }

    private static double baseRate(ElementSet set, List<ElementSet> sets) {
        Spectrum spectrum = set.spectrum();
        boolean solid = sets.stream().anyMatch(other -> other.kind() == ElementKind.CELL);
        double share = set.kind() == ElementKind.EDGE && !solid ? 1 : RESOLVED_SHARE;
        if (solid) {
            // A small strain bends a slender solid a long way, so a stiff one gets all that can be afforded.
            return Math.min(RESOLVING_LIMIT, spectrum.resolvingRate(share, Double.POSITIVE_INFINITY));
        }
        double rate = Math.min(RESOLVING_LIMIT, spectrum.resolvingRate(share, RESOLVING_LIMIT));
        if (spectrum.highest() > RESOLVING_LIMIT) {
            return Math.max(rate, spectrum.highest() > RIGID_FREQUENCY ? RIGID_RATE : STIFF_RATE);
        }
        return rate;
    }
}
