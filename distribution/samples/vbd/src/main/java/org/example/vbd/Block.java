package org.example.vbd;

import java.util.Arrays;

/** The Newton system of one particle: the force on it, and how fast that falls as it moves. */
final class Block {
    /** In N. */
    final double[] force = new double[3];

    /** In N/m, by rows; symmetric. */
    private final double[] hessian = new double[9];

    void clear() {
        Arrays.fill(force, 0);
        Arrays.fill(hessian, 0);
    }

    void addIdentity(double scale) {
        hessian[0] += scale;
        hessian[4] += scale;
        hessian[8] += scale;
    }

    void addOuterProduct(double scale, double[] vector) {
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                hessian[3 * row + column] += scale * vector[row] * vector[column];
            }
        }
    }

    /** Writes the move, in m, that would cancel the force. The particle's inertia keeps the matrix invertible. */
    void solve(double[] move) {
        double[] h = hessian;
        double xx = h[4] * h[8] - h[5] * h[5];
        double xy = h[2] * h[5] - h[1] * h[8];
        double xz = h[1] * h[5] - h[2] * h[4];
        double yy = h[0] * h[8] - h[2] * h[2];
        double yz = h[1] * h[2] - h[0] * h[5];
        double zz = h[0] * h[4] - h[1] * h[1];
        double determinant = h[0] * xx + h[1] * xy + h[2] * xz;
        move[0] = (xx * force[0] + xy * force[1] + xz * force[2]) / determinant;
        move[1] = (xy * force[0] + yy * force[1] + yz * force[2]) / determinant;
        move[2] = (xz * force[0] + yz * force[1] + zz * force[2]) / determinant;
    }
}
