package dev.supple.fem.elements;

import dev.supple.api.spi.MaterialLaw;
import java.util.Arrays;

/** Lets a 2D body thin or thicken until it has no stress out of its plane. */
final class PlaneStress {
    private static final int MAX_ITERATIONS = 20;

    private final double[] stress = new double[6];
    private final double[] tangent = new double[36];

    /** Returns the λ with which Hooke's law in the plane gives plane stress. */
    static double lambda(double mu, double lambda) {
        return 2 * mu * lambda / (lambda + 2 * mu);
    }

    /** Sets the zz strain, by Newton's method from Hooke's answer. */
    void relax(MaterialLaw law, double[] strain, double mu, double lambda) {
        strain[2] = Math.max(-0.9, -lambda / (lambda + 2 * mu) * (strain[0] + strain[1]));
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            law.stress(strain, mu, lambda, stress);
            if (Math.abs(stress[2]) <= 1e-12 * (Math.abs(stress[0]) + Math.abs(stress[1]) + Math.abs(stress[3]))) {
                return;
            }
            Arrays.fill(tangent, 0);
            law.tangent(strain, mu, lambda, tangent);
            strain[2] -= stress[2] / Math.max(tangent[14], 0.1 * mu);
        }
    }

    /** Eliminates the zz strain from a tangent. */
    static void condense(double[] tangent, double mu) {
        double pivot = Math.max(tangent[14], 0.1 * mu);
        for (int i = 0; i < 6; i++) {
            for (int j = 0; i != 2 && j < 6; j++) {
                tangent[6 * i + j] -= j == 2 ? 0 : tangent[6 * i + 2] * tangent[12 + j] / pivot;
            }
        }
        for (int i = 0; i < 6; i++) {
            tangent[6 * i + 2] = 0;
            tangent[12 + i] = 0;
        }
        tangent[14] = pivot;
    }
}
