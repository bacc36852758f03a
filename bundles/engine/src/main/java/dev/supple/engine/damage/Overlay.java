package dev.supple.engine.damage;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;
import java.util.Arrays;

/** Lays one set of points over another, by the rigid motion of least weighted squares. */
final class Overlay {
    private Overlay() {}

    /** Returns {@code points} moved on to {@code target}; both have {@code dimension} numbers a point. */
    static double[] place(double[] points, double[] target, double[] weights, int dimension) {
        double[] from = centre(points, weights, dimension);
        double[] to = centre(target, weights, dimension);
        double[] covariance = new double[9];
        double spread = Double.MIN_NORMAL;
        for (int i = 0; i < points.length; i++) {
            int first = i - i % dimension;
            double arm = points[i] - from[i % dimension];
            spread += weights[i / dimension] * arm * arm / dimension;
            for (int axis = 0; axis < dimension; axis++) {
                covariance[3 * axis + i % dimension] +=
                        weights[i / dimension] * (target[first + axis] - to[axis]) * arm;
            }
        }
        for (int row = 0; row < 9; row += 3) {
            Matrices.scale(covariance, row, 1 / spread);
        }
        double[] rotation = new double[9];
        new PolarRotation(dimension).find(covariance, rotation, 0);
        double[] placed = new double[points.length];
        for (int i = 0; i < points.length; i++) {
            placed[i] = to[i % dimension];
            for (int axis = 0; axis < dimension; axis++) {
                placed[i] += rotation[3 * (i % dimension) + axis] * (points[i - i % dimension + axis] - from[axis]);
            }
        }
        return placed;
    }

    private static double[] centre(double[] points, double[] weights, int dimension) {
        double total = Arrays.stream(weights).sum();
        double[] centre = new double[dimension];
        for (int i = 0; i < points.length; i++) {
            centre[i % dimension] += weights[i / dimension] / total * points[i];
        }
        return centre;
    }
}
