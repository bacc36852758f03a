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
    private final double[] rotations;
    private final double[] constants;
    private final double[] tangents;
    private final double[] stress = new double[6];
    private final double[] change = new double[9];
    private final double[] response = new double[9];
    private final double[] unitResponses = new double[27];

    PointStiffness(Discretisation discretisation, double[] rotations) {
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

    void multiply(double[] vector, double[] product) {
        Stencils points = discretisation.points;
        for (int point = 0; point < points.count; point++) {
            points.gather(point, vector, change);
            respond(point, points.volumes[point]);
            points.scatter(point, response, product);
        }
    }

    /** Sets the response, a first Piola stress times a volume, to a change of the deformation gradient. */
    private void respond(int point, double volume) {
        double[] f = change;
        double[] r = rotations;
        int o = 9 * point;
        double xx = r[o] * f[0] + r[o + 3] * f[3] + r[o + 6] * f[6];
        double xy = r[o] * f[1] + r[o + 3] * f[4] + r[o + 6] * f[7];
        double xz = r[o] * f[2] + r[o + 3] * f[5] + r[o + 6] * f[8];
        double yx = r[o + 1] * f[0] + r[o + 4] * f[3] + r[o + 7] * f[6];
        double yy = r[o + 1] * f[1] + r[o + 4] * f[4] + r[o + 7] * f[7];
        double yz = r[o + 1] * f[2] + r[o + 4] * f[5] + r[o + 7] * f[8];
        double zx = r[o + 2] * f[0] + r[o + 5] * f[3] + r[o + 8] * f[6];
        double zy = r[o + 2] * f[1] + r[o + 5] * f[4] + r[o + 8] * f[7];
        double zz = r[o + 2] * f[2] + r[o + 5] * f[5] + r[o + 8] * f[8];
        double[] c = constants;
        int t = STRIDE * point;
        double turnX = volume * (c[t] * (zy - yz) + c[t + 1] * (xz - zx) + c[t + 2] * (yx - xy));
        double turnY = volume * (c[t + 1] * (zy - yz) + c[t + 3] * (xz - zx) + c[t + 4] * (yx - xy));
        double turnZ = volume * (c[t + 2] * (zy - yz) + c[t + 4] * (xz - zx) + c[t + 5] * (yx - xy));
        double[] s = stress;
        s[0] = volume * xx;
        s[1] = volume * yy;
        s[2] = volume * zz;
        s[3] = volume * (xy + yx);
        s[4] = volume * (yz + zy);
        s[5] = volume * (zx + xz);
        if (c[t + 6] > 0) {
            CorotationalLaw.HOOKE.stress(s, c[t + 6], c[t + 7], s);
        } else {
            applyTangent(TRIANGLE * point);
        }
        for (int row = 0; row < 9; row += 3) {
            double x = r[o + row];
            double y = r[o + row + 1];
            double z = r[o + row + 2];
            response[row] = x * s[0] + y * (s[3] + turnZ) + z * (s[5] - turnY);
            response[row + 1] = x * (s[3] - turnZ) + y * s[1] + z * (s[4] + turnX);
            response[row + 2] = x * (s[5] + turnY) + y * (s[4] - turnX) + z * s[2];
        }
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

    /** Finds the response to a move of each node along each axis, and the forces that it puts on the others. */
    void assemble(BlockPattern pattern, double[] values) {
        Stencils points = discretisation.assembled;
        for (int point = 0; point < points.count; point++) {
            for (int column = points.start[point]; column < points.start[point + 1]; column++) {
                for (int axis = 0; axis < 3; axis++) {
                    Arrays.fill(change, 0);
                    System.arraycopy(points.gradients, 3 * column, change, 3 * axis, 3);
                    respond(discretisation.tangentSources[point], points.volumes[point]);
                    System.arraycopy(response, 0, unitResponses, 9 * axis, 9);
                }
                for (int row = points.start[point]; row < points.start[point + 1]; row++) {
                    if (pattern.stores(points.nodes[row], points.nodes[column])) {
                        int block = pattern.offset(points.nodes[row], points.nodes[column]);
                        for (int i = 0; i < 3; i++) {
                            for (int j = 0; j < 3; j++) {
                                values[block + 3 * i + j] +=
                                        Matrices.dot(unitResponses, 9 * j + 3 * i, points.gradients, 3 * row);
                            }
                        }
                    }
                }
            }
        }
    }
}
