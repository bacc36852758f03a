package dev.supple.fem.elements;

import dev.supple.numerics.sparse.JacobiEigen;

/** Raises the negative eigenvalues of a symmetric matrix of up to 6 x 6 to zero. */
final class DefiniteProjection {
    private final double[] work = new double[36];
    private final double[] vectors = new double[36];

    void project(double[] matrix, int size) {
        if (isDefinite(matrix, size)) {
            return;
        }
        System.arraycopy(matrix, 0, work, 0, size * size);
        JacobiEigen.diagonalise(work, size, vectors);
        for (int k = 0; k < size; k++) {
            double value = work[k * size + k];
            for (int i = 0; value < 0 && i < size; i++) {
                for (int j = 0; j < size; j++) {
                    matrix[i * size + j] -= value * vectors[i * size + k] * vectors[j * size + k];
                }
            }
        }
    }

    /** Eliminates, which is far cheaper than finding eigenvalues, and looks at the pivots. */
    private boolean isDefinite(double[] matrix, int size) {
        System.arraycopy(matrix, 0, work, 0, size * size);
        for (int k = 0; k < size; k++) {
            if (!(work[k * size + k] > 0)) {
                return false;
            }
            for (int i = k + 1; i < size; i++) {
                double factor = work[k * size + i] / work[k * size + k];
                for (int j = i; j < size; j++) {
                    work[i * size + j] -= factor * work[k * size + j];
                }
            }
        }
        return true;
    }
}
