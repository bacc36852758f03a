package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import java.util.Arrays;

/** Lengths, angles and volumes of the nodes at {@code nodes[first]} and after, with their gradients at {@code 3 * first}. */
final class Measures {
    private final double[] edges = new double[9];
    private final double[] normals = new double[9];

    static double length(int[] nodes, int first, double[] x, double[] gradients) {
        int at = 3 * first;
        Matrices.difference(x, 3 * nodes[first], 3 * nodes[first + 1], gradients, at + 3);
        double length = Math.sqrt(Matrices.dot(gradients, at + 3, gradients, at + 3));
        if (length > 0) {
            Matrices.scale(gradients, at + 3, 1 / length);
        } else {
            gradients[at + 3] = 1;
        }
        balance(gradients, at, 2);
        return length;
    }

    /** The signed volume of a tetrahedron, or with an arity of 3 the area of a triangle in the plane. */
    double volume(int[] nodes, int first, int arity, double[] x, double[] gradients) {
        findEdges(nodes, first, arity, x);
        double share = arity == 3 ? 0.5 : 1.0 / 6;
        double determinant = Matrices.cofactors(edges, normals);
        for (int i = 0; i < 3 * (arity - 1); i++) {
            gradients[3 * first + 3 + i] = share * normals[i];
        }
        balance(gradients, 3 * first, arity);
        return share * determinant;
    }

    /** The angle of a dihedral, as {@link dev.supple.api.spi.Elements#rest} defines it. */
    double angle(int[] nodes, int first, double[] x, double[] gradients) {
        int at = 3 * first;
        findEdges(nodes, first, 4, x);
        Matrices.cross(edges, 0, edges, 3, normals, 3);
        Matrices.cross(edges, 6, edges, 0, normals, 6);
        Matrices.cross(normals, 3, normals, 6, normals, 0);
        double hingeSquared = Matrices.dot(edges, 0, edges, 0);
        double hinge = Math.sqrt(hingeSquared);
        Arrays.fill(gradients, at, at + 12, 0);
        for (int wing = 3; wing < 9; wing += 3) {
            double normalSquared = Matrices.dot(normals, wing, normals, wing);
            if (normalSquared > 1e-12 * hingeSquared * hingeSquared) {
                Matrices.addScaled(gradients, at + 3 + wing, -hinge / normalSquared, normals, wing);
                double along = Matrices.dot(edges, wing, edges, 0) / hingeSquared;
                Matrices.addScaled(gradients, at + 3, -along, gradients, at + 3 + wing);
            }
        }
        balance(gradients, at, 4);
        return StrictMath.atan2(Matrices.dot(normals, 0, edges, 0), hinge * Matrices.dot(normals, 3, normals, 6));
    }

    private void findEdges(int[] nodes, int first, int arity, double[] x) {
        edges[6] = 0;
        edges[7] = 0;
        edges[8] = 1;
        for (int corner = 1; corner < arity; corner++) {
            Matrices.difference(x, 3 * nodes[first], 3 * nodes[first + corner], edges, 3 * corner - 3);
        }
    }

    /** A shift changes no measure, so the first gradient is minus the sum of the others. */
    private static void balance(double[] gradients, int at, int arity) {
        Arrays.fill(gradients, at, at + 3, 0);
        for (int corner = 1; corner < arity; corner++) {
            Matrices.addScaled(gradients, at, -1, gradients, at + 3 * corner);
        }
    }
}
