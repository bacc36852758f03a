package dev.supple.numerics.law;

import dev.supple.api.spi.MaterialLaw;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Compares the derivatives that a material law gives with central differences of its energy and stress. */
public final class LawCheck {
    private static final List<String> COMPONENTS = List.of("xx", "yy", "zz", "xy", "yz", "zx");
    private static final double STEP = 1e-5;
    private static final double TOLERANCE = 1e-5;
    private static final double[][] STRAINS = {
        {0, 0, 0, 0, 0, 0},
        {0.02, -0.01, 0.005, 0.015, -0.025, 0.03},
        {0.5, -0.2, 0.1, 0.3, -0.15, 0.25},
        {-0.3, -0.1, 0.2, -0.2, 0.35, 0.1}
    };
    private static final double[] INVERTED = {-1.4, 0.1, 0.2, 0.1, -0.05, 0.15};

    private final MaterialLaw law;
    private final double mu;
    private final double lambda;

    private LawCheck(MaterialLaw law, double mu, double lambda) {
        this.law = law;
        this.mu = mu;
        this.lambda = lambda;
    }

    /** Returns the first thing that is wrong with a law for these Lamé constants, if anything is. */
    public static Optional<String> findFault(MaterialLaw law, double mu, double lambda) {
        LawCheck check = new LawCheck(law, mu, lambda);
        return Arrays.stream(STRAINS)
                .flatMap(strain -> check.compareDerivatives(strain).stream())
                .findFirst()
                .or(check::inspectExtremes)
                .map(fault -> "material law '" + law.name() + "' " + fault);
    }

    private Optional<String> compareDerivatives(double[] strain) {
        double[] stress = stress(strain);
        double[] tangent = new double[36];
        law.tangent(strain.clone(), mu, lambda, tangent);
        for (int j = 0; j < 6; j++) {
            double slope =
                    (law.energy(moved(strain, j, STEP), mu, lambda) - law.energy(moved(strain, j, -STEP), mu, lambda))
                            / (2 * STEP);
            if (differ(stress[j], slope)) {
                return mismatch("stress " + COMPONENTS.get(j), stress[j], "energy", slope, strain);
            }
        }
        for (int j = 0; j < 6; j++) {
            double[] above = stress(moved(strain, j, STEP));
            double[] below = stress(moved(strain, j, -STEP));
            for (int i = 0; i < 6; i++) {
                double slope = (above[i] - below[i]) / (2 * STEP);
                if (differ(tangent[6 * i + j], slope)) {
                    String entry = "tangent " + COMPONENTS.get(i) + " by " + COMPONENTS.get(j);
                    return mismatch(entry, tangent[6 * i + j], "stress", slope, strain);
                }
            }
        }
        return Optional.empty();
    }

    private Optional<String> inspectExtremes() {
        if (differ(law.energy(new double[6], mu, lambda), 0)
                || Arrays.stream(stress(new double[6])).anyMatch(value -> differ(value, 0))) {
            return Optional.of("must have no energy and no stress at no strain");
        }
        boolean finite = Double.isFinite(law.energy(INVERTED.clone(), mu, lambda))
                && Arrays.stream(stress(INVERTED)).allMatch(Double::isFinite);
        return finite
                ? Optional.empty()
                : Optional.of("must stay finite in an inverted cell, as at the strain " + Arrays.toString(INVERTED));
    }

    private double[] stress(double[] strain) {
        double[] stress = new double[6];
        law.stress(strain.clone(), mu, lambda, stress);
        return stress;
    }

    private static double[] moved(double[] strain, int component, double change) {
        double[] moved = strain.clone();
        moved[component] += change;
        return moved;
    }

    private boolean differ(double given, double expected) {
        return !(Math.abs(given - expected) <= TOLERANCE * (Math.abs(expected) + mu + 0.01 * lambda));
    }

    private static Optional<String> mismatch(String what, double given, String source, double slope, double[] strain) {
        return Optional.of(String.format(
                Locale.ROOT,
                "gives %.6g for the %s, but finite differences of its %s give %.6g, at the strain %s",
                given,
                what,
                source,
                slope,
                Arrays.toString(strain)));
    }
}
