package dev.supple.engine.soft;

import dev.supple.api.Tensor;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;

/** The strain of a deformation gradient, free of its rotation. */
final class Stretch {
    private Stretch() {}

    /** Returns V − I, where the row-major F = V R. */
    static Tensor strainOf(double[] f, int dimension) {
        double[] r = new double[9];
        new PolarRotation(dimension).find(f, r, 0);
        return new Tensor(
                Matrices.dot(f, 0, r, 0) - 1,
                Matrices.dot(f, 3, r, 3) - 1,
                Matrices.dot(f, 6, r, 6) - 1,
                Matrices.dot(f, 0, r, 3),
                Matrices.dot(f, 3, r, 6),
                Matrices.dot(f, 6, r, 0));
    }
}
