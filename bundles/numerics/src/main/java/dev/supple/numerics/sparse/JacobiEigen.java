package dev.supple.numerics.sparse;

import java.util.Arrays;

/** Eigenvalues and eigenvectors of a small dense symmetric matrix, by cyclic Jacobi rotations, without allocation. */
public final class JacobiEigen {
    private static final int MAX_SWEEPS = 40;
    private static final double NEGLIGIBLE = 1e-16;

    private JacobiEigen() {}

    /**
     * Turns a row-major {@code size} x {@code size} matrix into the diagonal of its eigenvalues, in no particular order.
     * The columns of {@code vectors} become the eigenvectors, and form a rotation.
     */
    public static void diagonalise(double[] matrix, int size, double[] vectors) {
        Arrays.fill(vectors, 0, size * size, 0);
        for (int i = 0; i < size; i++) {
            vectors[i * size + i] = 1;
        }
        boolean changed = true;
        for (int sweep = 0; changed && sweep < MAX_SWEEPS; sweep++) {
            changed = false;
            for (int p = 0; p < size; p++) {
                for (int q = p + 1; q < size; q++) {
                    double scale = Math.abs(matrix[p * size + p]) + Math.abs(matrix[q * size + q]);
                    if (Math.abs(matrix[p * size + q]) > NEGLIGIBLE * scale) {
                        annihilate(matrix, size, vectors, p, q);
                        changed = true;
                    }
                }
            }
        }
    }

    private static void annihilate(double[] matrix, int size, double[] vectors, int p, int q) {
        double cotangent = (matrix[q * size + q] - matrix[p * size + p]) / (2 * matrix[p * size + q]);
        double tangent = Math.copySign(1, cotangent) / (Math.abs(cotangent) + Math.sqrt(cotangent * cotangent + 1));
        double cosine = 1 / Math.sqrt(tangent * tangent + 1);
        double sine = tangent * cosine;
        for (int k = 0; k < size; k++) {
            rotate(matrix, k * size + p, k * size + q, cosine, sine);
            rotate(vectors, k * size + p, k * size + q, cosine, sine);
        }
        for (int k = 0; k < size; k++) {
            rotate(matrix, p * size + k, q * size + k, cosine, sine);
        }
        matrix[p * size + q] = 0;
        matrix[q * size + p] = 0;
    }

    private static void rotate(double[] values, int first, int second, double cosine, double sine) {
        double a = values[first];
        double b = values[second];
        values[first] = cosine * a - sine * b;
        values[second] = sine * a + cosine * b;
    }
}
