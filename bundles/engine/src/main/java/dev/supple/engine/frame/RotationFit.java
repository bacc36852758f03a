package dev.supple.engine.frame;

import dev.supple.engine.rigid.Quaternion;
import dev.supple.numerics.shape.Vector3;

/**
 * Finds the rotation that best takes rest offsets to present ones. Its quaternion is the leading eigenvector of Horn's
 * 4 x 4 matrix (1987), found by repeated squaring. That needs no first guess, so a frame's pose follows from its particles
 * alone, and reading it changes nothing.
 */
final class RotationFit {
    private static final int MOST_SQUARINGS = 48;

    /** Once the other eigenvalues have this share of the trace, the squaring just made has taken them to rounding. */
    private static final double CONVERGED = 1e-8;

    private final double[] matrix = new double[16];
    private final double[] square = new double[16];

    /** Takes Σ m · (rest x, y or z) · (present offset) as three vectors. */
    void fit(Vector3 x, Vector3 y, Vector3 z, int dimension, Quaternion result) {
        // No eigenvalue is below minus this; in a plane, the two that would flip the body over are left at 0.
        double shift = Math.sqrt(3 * (x.lengthSquared() + y.lengthSquared() + z.lengthSquared()));
        if (!(shift > 0)) {
            result.set(0, 0, 0, 1);
            return;
        }
        set(0, 0, shift + x.x + y.y + z.z);
        set(1, 1, dimension == 2 ? 0 : shift + x.x - y.y - z.z);
        set(2, 2, dimension == 2 ? 0 : shift - x.x + y.y - z.z);
        set(3, 3, shift - x.x - y.y + z.z);
        set(0, 1, y.z - z.y);
        set(0, 2, z.x - x.z);
        set(0, 3, x.y - y.x);
        set(1, 2, dimension == 2 ? 0 : x.y + y.x);
        set(1, 3, z.x + x.z);
        set(2, 3, y.z + z.y);
        double purity = 0;
        for (int i = 0; i < MOST_SQUARINGS && purity < 1 - CONVERGED; i++) {
            purity = squareOnce();
        }
        int best = 0;
        for (int i = 1; i < 4; i++) {
            best = matrix[5 * i] > matrix[5 * best] ? i : best;
        }
        double sign = matrix[4 * best] < 0 ? -1 : 1;
        result.set(0, 0, 0, sign)
                .then(matrix[4 * best + 1], matrix[4 * best + 2], matrix[4 * best + 3], matrix[4 * best]);
    }

    private void set(int row, int column, double value) {
        matrix[4 * row + column] = value;
        matrix[4 * column + row] = value;
    }

    /** Scales the matrix to unit trace and squares it. Returns the new trace, which is 1 once one eigenvalue is left. */
    private double squareOnce() {
        double trace = trace();
        double scale = 1 / (trace * trace);
        for (int i = 0; i < 16; i++) {
            int row = i & 12;
            int column = 4 * (i & 3);
            square[i] = scale
                    * (matrix[row] * matrix[column]
                            + matrix[row + 1] * matrix[column + 1]
                            + matrix[row + 2] * matrix[column + 2]
                            + matrix[row + 3] * matrix[column + 3]);
        }
        System.arraycopy(square, 0, matrix, 0, 16);
        return trace();
    }

    private double trace() {
        return matrix[0] + matrix[5] + matrix[10] + matrix[15];
    }
}
