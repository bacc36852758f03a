package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Chooses the substeps of a batch. It works in rates, substeps a second, so that the length of a step does not matter.
 * A material that an affordable rate resolves gets that rate, and then behaves exactly as its numbers say. Stiffer
 * elements stretch by h² times their load more than they should, so the rate follows their load.
 */
final class Effort {
    /** Four substeps at 60 Hz: what free flight and contacts need. */
    static final double LEAST_RATE = 240;

    /** The most that is spent on resolving a material that carries no load. */
    private static final double RESOLVING_LIMIT = 1920;

    /** A load is seen one step late, so elements that are not resolved are kept ready for a jolt. */
    private static final double STIFF_RATE = 480;

    private static final double RIGID_RATE = 1920;

    /** The frequency, in rad/s, that only the stiffest setting reaches. */
    private static final double RIGID_FREQUENCY = 1e7;

    /** The strain that sweeps may add to the most loaded element. */
    private static final double SHEET_STRAIN = 0.02;

    /** A small strain bends a slender solid a long way. */
    private static final double SOLID_STRAIN = 1e-4;

    /** What any body may take under load. There must be a cap, since some loads grow with the rate. */
    private static final double LOADED_RATE = 3840;

    /** A change of rate disturbs a resting body, so a rise waits until the need is this much greater. */
    private static final double SLACK = 1.15;

    /** How fast the memory of a high load fades, in 1/s. */
    private static final double FADING = 1.2;

    /** The blocks a second that a loaded solid may cost, and the highest rate that it may have. */
    private static final double SOLID_BUDGET = 500_000;

    private static final double GREATEST_SOLID_RATE = 15_360;

    /** The blocks a second that a loaded sheet may cost. */
    private static final double SHEET_BUDGET = 4_000_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Watch(boolean pullsOnly, float[] forces, float[] strainPerForce) {}

    private final BatchBody[] bodies;
    private final boolean shared;
    private final double baseRate;
    private final double greatestRate;
    private final double toleratedStrain;
    private final Watch[] watches;
    /** For each body, the fading peak of the rate that it needed, and the rate chosen. */
    private final double[] memory;

    private final float[] peaks = new float[LANES];

    Effort(BodyBatch batch, List<ElementSet> sets) {
        bodies = batch.bodies().toArray(BatchBody[]::new);
        shared = batch.isShared();
        memory = batch.bodyHistory("constraints.effort", 2);
        List<Spectrum> spectra = sets.stream().map(ElementSet::spectrum).toList();
        double blocks = greatest(spectra, spectrum -> spectrum.frequencies.length / (double) LANES);
        double watchedAbove;
        if (isSolid(sets)) {
            double resolving = greatest(spectra, spectrum -> spectrum.resolvingRate(Double.POSITIVE_INFINITY));

            baseRate = Math.max(LEAST_RATE, Math.min(resolving, RESOLVING_LIMIT));
            greatestRate =
                    Math.min(resolving, Math.max(LOADED_RATE, Math.min(SOLID_BUDGET / blocks, GREATEST_SOLID_RATE)));
            toleratedStrain = SOLID_STRAIN;
            watchedAbove = baseRate;
        } else {
            double highest = greatest(spectra, Spectrum::highest);
            // A sweep carries a load about one particle far, so a sheet needs a rate in proportion to its side.
            double side = Math.sqrt(bodies[0].lattice().particleCount());
            double jolt = highest > RIGID_FREQUENCY
                    ? RIGID_RATE
                    : highest > RESOLVING_LIMIT ? Math.min(STIFF_RATE, 15 * side) : 0;
            double ready = Math.max(LEAST_RATE, jolt);
            double resolving = greatest(spectra, spectrum -> spectrum.resolvingRate(RESOLVING_LIMIT));
            baseRate = Math.max(ready, Math.min(resolving, RESOLVING_LIMIT));

            greatestRate = Math.min(
                    highest,
                    Math.max(Math.min(LOADED_RATE, SHEET_BUDGET / blocks), Math.max(RESOLVING_LIMIT, 20 * side)));
            toleratedStrain = highest > RIGID_FREQUENCY ? SHEET_STRAIN / 2 : SHEET_STRAIN;
            watchedAbove = Pace.STIFF * baseRate;
        }
        watches = sets.stream()
                .filter(set -> greatestRate > baseRate && set.spectrum().highest() > watchedAbove)
                .flatMap(set -> {
                    float[] weights = set.spectrum().strainPerForceAbove(watchedAbove);
                    return set.forces().stream()
                            .map(forces ->
                                    new Watch(set.kind() == ElementKind.EDGE && !isSolid(sets), forces, weights));
                })
                .toArray(Watch[]::new);
    }

    static boolean isSolid(List<ElementSet> sets) {
        return sets.stream().anyMatch(set -> set.kind() == ElementKind.CELL);
    }

    int substeps(double stepSeconds) {
        double rate = baseRate;
        if (watches.length > 0) {
            Arrays.fill(peaks, 0);
            for (Watch watch : watches) {
                EffortKernels.peak(
                        0, watch.forces.length / LANES, watch.pullsOnly, watch.forces, watch.strainPerForce, peaks);
            }
            for (BatchBody body : bodies) {
                rate = body.isAsleep() ? rate : Math.max(rate, follow(body.lane(), stepSeconds));
            }
        }
        return (int) Math.max(1, Math.ceil(rate * stepSeconds - 0.01));
    }

    private double follow(int lane, double stepSeconds) {
        float load = peaks[lane];
        for (int other = 0; !shared && other < LANES; other++) {
            load = Math.max(load, peaks[other]);
        }
        double need = Math.sqrt(load / toleratedStrain);
        double peak = Math.max(Math.min(need, SLACK * greatestRate), memory[2 * lane] / (1 + FADING * stepSeconds));
        double chosen = memory[2 * lane + 1];
        memory[2 * lane] = peak;
        memory[2 * lane + 1] = Math.min(greatestRate, need > SLACK * chosen ? need : Math.min(chosen, peak));
        return memory[2 * lane + 1];
    }

    private static double greatest(List<Spectrum> spectra, ToDoubleFunction<Spectrum> figure) {
        return spectra.stream().mapToDouble(figure).max().orElse(0);
    }
}
