package dev.supple.engine.soft;

import dev.supple.api.Tensor;

/** The strain of a deformation gradient, free of its rotation. */
final class Stretch {
    /** Jacobi's method converges quadratically, and needs about five sweeps for three rows. */
    private static final int SWEEPS = 8;

    private Stretch() {}

    /**
     * Returns V − I, where F = V R. Turning pairs of F's columns until all are orthogonal (Hestenes' one-sided Jacobi
     * method) leaves the columns σᵢ uᵢ, and V is Σ σᵢ uᵢ uᵢᵀ. The argument is overwritten.
     */
    static Tensor strainOf(double[][] deformation) {
        for (int turn = 0; turn < 3 * SWEEPS; turn++) {
            orthogonalise(deformation, turn % 3, (turn + 1) % 3);
        }
        return new Tensor(
                entry(deformation, 0, 0) - 1,
                entry(deformation, 1, 1) - 1,
                entry(deformation, 2, 2) - 1,
                entry(deformation, 0, 1),
                entry(deformation, 1, 2),
                entry(deformation, 2, 0));
    }

    private static void orthogonalise(double[][] matrix, int first, int second) {
        double overlap = dot(matrix, first, second);
        if (overlap == 0) {
            return;
        }
        double cotangent = (dot(matrix, second, second) - dot(matrix, first, first)) / (2 * overlap);
        double tangent = Math.copySign(1, cotangent) / (Math.abs(cotangent) + Math.sqrt(1 + cotangent * cotangent));
        double cosine = 1 / Math.sqrt(1 + tangent * tangent);
        for (double[] row : matrix) {
            double a = row[first];
            row[first] = cosine * (a - tangent * row[second]);
            row[second] = cosine * (tangent * a + row[second]);
        }
    }

    private static double entry(double[][] columns, int row, int other) {
        double sum = 0;
        for (int column = 0; column < 3; column++) {
            double stretch = Math.sqrt(dot(columns, column, column));
            sum += stretch > 0 ? columns[row][column] * columns[other][column] / stretch : 0;
        }
        return sum;
    }

    private static double dot(double[][] matrix, int first, int second) {
        return matrix[0][first] * matrix[0][second]
                + matrix[1][first] * matrix[1][second]
                + matrix[2][first] * matrix[2][second];
    }
}
