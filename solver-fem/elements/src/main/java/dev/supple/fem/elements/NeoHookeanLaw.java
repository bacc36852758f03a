package dev.supple.fem.elements;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.MaterialLaw;
import org.osgi.service.component.annotations.Component;

/**
 * The stable Neo-Hookean law of Smith, de Goes and Kim (2018): μ (S:S − 3) / 2 − μ (J − 1) + (λ + μ) (J − 1)² / 2. It is
 * expanded in the strain, so that nothing cancels at the strains of steel.
 */
@Component(service = MaterialLaw.class)
@ServiceProvider(value = MaterialLaw.class, resolution = "optional")
public final class NeoHookeanLaw implements MaterialLaw {
    @Override
    public String name() {
        return "neo-hookean";
    }

    @Override
    public double energy(double[] e, double mu, double lambda) {
        double square = e[0] * e[0] + e[1] * e[1] + e[2] * e[2] + 0.5 * (e[3] * e[3] + e[4] * e[4] + e[5] * e[5]);
        double swelling = swelling(e);
        return mu * (0.5 * square - nonlinearSwelling(e)) + 0.5 * (lambda + mu) * swelling * swelling;
    }

    @Override
    public void stress(double[] e, double mu, double lambda, double[] stress) {
        double tension = (lambda + mu) * swelling(e);
        for (int i = 0; i < 3; i++) {
            double normal = cofactorChange(e, i);
            double shear = cofactorChange(e, 3 + i);
            stress[i] = mu * (e[i] - normal) + tension * (1 + normal);
            stress[3 + i] = mu * (0.5 * e[3 + i] - shear) + tension * shear;
        }
    }

    @Override
    public void tangent(double[] e, double mu, double lambda, double[] tangent) {
        // The first row holds the cofactors until it is the last to be overwritten.
        for (int i = 0; i < 6; i++) {
            tangent[i] = cofactorChange(e, i) + (i < 3 ? 1 : 0);
        }
        for (int i = 5; i >= 0; i--) {
            double scaled = (lambda + mu) * tangent[i];
            for (int j = 0; j < 6; j++) {
                tangent[6 * i + j] = scaled * tangent[j];
            }
        }
        double byVolume = (lambda + mu) * swelling(e) - mu;
        for (int i = 0; i < 3; i++) {
            int j = (i + 1) % 3;
            int k = (i + 2) % 3;
            tangent[7 * i] += mu;
            tangent[7 * (3 + j)] += 0.5 * (mu - byVolume * (1 + e[i]));
            addPair(tangent, j, k, byVolume * (1 + e[i]));
            addPair(tangent, i, 3 + j, -0.5 * byVolume * e[3 + j]);
            addPair(tangent, 3 + j, 3 + k, 0.25 * byVolume * e[3 + i]);
        }
    }

    private static void addPair(double[] tangent, int i, int j, double value) {
        tangent[6 * i + j] += value;
        tangent[6 * j + i] += value;
    }

    /** Returns J − 1. */
    static double swelling(double[] e) {
        return e[0] + e[1] + e[2] + nonlinearSwelling(e);
    }

    private static double nonlinearSwelling(double[] e) {
        double shears = (1 + e[2]) * e[3] * e[3] + (1 + e[0]) * e[4] * e[4] + (1 + e[1]) * e[5] * e[5];
        return e[0] * e[1] + e[1] * e[2] + e[2] * e[0] + e[0] * e[1] * e[2] + 0.25 * (e[3] * e[4] * e[5] - shears);
    }

    /** Returns one component of the cofactors of S, less the identity. */
    private static double cofactorChange(double[] e, int component) {
        int j = (component + 1) % 3;
        int k = (component + 2) % 3;
        return component < 3
                ? e[j] + e[k] + e[j] * e[k] - 0.25 * e[3 + j] * e[3 + j]
                : 0.25 * e[3 + j] * e[3 + k] - 0.5 * (1 + e[k]) * e[component];
    }
}
