package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import java.util.Arrays;

/**
 * The stiffness of the integration points. In a point's rotated frame it falls in two for an isotropic law: the law's
 * tangent acts on the symmetric part of a change in deformation, and the stress resists the skew part, the <i>spin</i>.
 */
final class PointStiffness {
    /** For each point: the upper triangle of its stiffness against spin, then Hooke's μ and λ, or a μ of 0. */
    private static final int STRIDE = 8;
    /** The upper triangle of a tangent that is not Hooke's. */
    private static final int TRIANGLE = 21;

    private final Discretisation discretisation;
    private final BrickBending bending;
    private final double[] rotations;
    private final double[] constants;
    private final double[] tangents;
    private final double[] stress = new double[6];
    private final double[] couple = new double[3];
    private final double[] change = new double[9];
    private final double[] response = new double[9];
    private final double[] unitResponses = new double[27];

    PointStiffness(Discretisation discretisation, BrickBending bending, double[] rotations) {
        this.bending = bending;
        this.discretisation = discretisation;
        this.rotations = rotations;
        constants = new double[STRIDE * discretisation.points.count];
        tangents = new double[TRIANGLE * discretisation.points.count];
    }

    void setHooke(int point, double mu, double lambda) {
        constants[STRIDE * point + 6] = mu;
        constants[STRIDE * point + 7] = lambda;
    }

    void setTangent(int point, double[] tangent) {
        setHooke(point, 0, 0);
        int at = TRIANGLE * point;
        for (int i = 0; i < 6; i++) {
            for (int j = i; j < 6; j++) {
                tangents[at++] = tangent[6 * i + j];
            }
        }
    }

    void setSpin(int point, double[] spin) {
        int at = STRIDE * point;
        constants[at] = spin[0];
        constants[at + 1] = spin[1];
        constants[at + 2] = spin[2];
        constants[at + 3] = spin[4];
        constants[at + 4] = spin[5];
        constants[at + 5] = spin[8];
    }

    /** Takes in the bending of the bricks, which shares the way to their corners. */
    void multiply(double[] vector, double[] product) {
        Stencils points = discretisation.points;
        for (int brick = 0; brick < bending.count(); brick++) {
            bending.gather(brick, vector, change);
            respond(brick, points.volumes[brick]);
            bending.respondToMoves(brick, rotations);
            bending.scatter(brick, rotations, response, product);
        }
        for (int point = bending.count(); point < points.count; point++) {
            points.gather(point, vector, change);
            respond(point, points.volumes[point]);
            points.scatter(point, response, product);
        }
    }

    /** Sets the response, a first Piola stress times a volume, to a change of the deformation gradient. */
    private void respond(int point, double volume) {
        Corotation.split(rotations, 9 * point, change, stress, couple);
        double[] c = constants;
        int t = STRIDE * point;
        double x = volume * couple[0];
        double y = volume * couple[1];
        double z = volume * couple[2];
        couple[0] = c[t] * x + c[t + 1] * y + c[t + 2] * z;
        couple[1] = c[t + 1] * x + c[t + 3] * y + c[t + 4] * z;
        couple[2] = c[t + 2] * x + c[t + 4] * y + c[t + 5] * z;
        if (c[t + 6] > 0) {
            CorotationalLaw.HOOKE.stress(stress, c[t + 6], c[t + 7], stress);
        } else {
            applyTangent(TRIANGLE * point);
        }
        Corotation.join(rotations, 9 * point, volume, stress, couple, response);
    }

    /** Replaces the strain in {@link #stress} by its stress. */
    private void applyTangent(int t) {
        double[] c = tangents;
        double e0 = stress[0];
        double e1 = stress[1];
        double e2 = stress[2];
        double e3 = stress[3];
        double e4 = stress[4];
        double e5 = stress[5];
        stress[0] = c[t] * e0 + c[t + 1] * e1 + c[t + 2] * e2 + (c[t + 3] * e3 + c[t + 4] * e4 + c[t + 5] * e5);
        stress[1] = c[t + 1] * e0 + c[t + 6] * e1 + c[t + 7] * e2 + (c[t + 8] * e3 + c[t + 9] * e4 + c[t + 10] * e5);
        stress[2] = c[t + 2] * e0 + c[t + 7] * e1 + c[t + 11] * e2 + (c[t + 12] * e3 + c[t + 13] * e4 + c[t + 14] * e5);
        stress[3] = c[t + 3] * e0 + c[t + 8] * e1 + c[t + 12] * e2 + (c[t + 15] * e3 + c[t + 16] * e4 + c[t + 17] * e5);
        stress[4] = c[t + 4] * e0 + c[t + 9] * e1 + c[t + 13] * e2 + (c[t + 16] * e3 + c[t + 18] * e4 + c[t + 19] * e5);
        stress[5] =
                c[t + 5] * e0 + c[t + 10] * e1 + c[t + 14] * e2 + (c[t + 17] * e3 + c[t + 19] * e4 + c[t + 20] * e5);
    }

    void assemble(BlockPattern pattern, double[] values) {
        Stencils points = discretisation.assembled;
        for (int point = 0; point < points.count; point++) {
            for (int column = points.start[point]; column < points.start[point + 1]; column++) {
                respondToMove(points, point, column, 0);
                respondToMove(points, point, column, 1);
                respondToMove(points, point, column, 2);
                addColumn(points, point, column, pattern, values);
            }
        }
    }

    /** Finds the response to a move of one node along an axis. */
    private void respondToMove(Stencils points, int point, int entry, int axis) {
        Arrays.fill(change, 0);
        System.arraycopy(points.gradients, 3 * entry, change, 3 * axis, 3);
        respond(discretisation.tangentSources[point], points.volumes[point]);
        System.arraycopy(response, 0, unitResponses, 3 * axis, 3);
        System.arraycopy(response, 3, unitResponses, 9 + 3 * axis, 3);
        System.arraycopy(response, 6, unitResponses, 18 + 3 * axis, 3);
    }

    /** Adds the forces that those moves put on each node of the point. */
    private void addColumn(Stencils points, int point, int column, BlockPattern pattern, double[] values) {
        for (int row = points.start[point]; row < points.start[point + 1]; row++) {
            if (pattern.stores(points.nodes[row], points.nodes[column])) {
                int block = pattern.offset(points.nodes[row], points.nodes[column]);
                for (int i = 0; i < 9; i++) {
                    values[block + i] += Matrices.dot(unitResponses, 3 * i, points.gradients, 3 * row);
                }
            }
        }
    }
}
