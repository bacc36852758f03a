package dev.supple.numerics.dense;

import dev.supple.numerics.sparse.JacobiEigen;

/** Finds the rotation nearest to a deformation gradient. That of an inverted cell turns its thinnest direction over. */
public final class PolarRotation {
    /** Below this determinant the iteration is slow, or leads to a reflection. */
    private static final double FLAT = 1e-3;
    /** The iteration squares its error, so a change whose square is below this leaves only rounding. */
    private static final double SETTLED = 1e-14;

    private static final int MAX_ITERATIONS = 40;

    private final int dimension;
    private final double[] square = new double[9];
    private final double[] axes = new double[9];
    private final double[] before = new double[9];
    private final double[] after = new double[9];

    public PolarRotation(int dimension) {
        this.dimension = dimension;
    }

    public void find(double[] f, double[] rotation, int at) {
        if (dimension == 2) {
            planar(f, rotation, at);
        } else if (!iterate(f, rotation, at)) {
            decompose(f, rotation, at);
        }
    }

    private static void planar(double[] f, double[] rotation, int at) {
        double cosine = f[0] + f[4];
        double sine = f[3] - f[1];
        double length = Math.sqrt(cosine * cosine + sine * sine);
        rotation[at] = length > 0 ? cosine / length : 1;
        rotation[at + 3] = length > 0 ? sine / length : 0;
        rotation[at + 1] = -rotation[at + 3];
        rotation[at + 4] = rotation[at];
        rotation[at + 8] = 1;
    }

    /** Averages the matrix with its inverse transpose until they agree (Higham, 1986). */
    private static boolean iterate(double[] f, double[] rotation, int at) {
        double xx = f[0];
        double xy = f[1];
        double xz = f[2];
        double yx = f[3];
        double yy = f[4];
        double yz = f[5];
        double zx = f[6];
        double zy = f[7];
        double zz = f[8];
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            double cxx = yy * zz - yz * zy;
            double cxy = yz * zx - yx * zz;
            double cxz = yx * zy - yy * zx;
            double determinant = xx * cxx + xy * cxy + xz * cxz;
            if (!(determinant > FLAT)) {
                return false;
            }
            double inverse = 1 / determinant;
            double dxx = cxx * inverse - xx;
            double dxy = cxy * inverse - xy;
            double dxz = cxz * inverse - xz;
            double dyx = (zy * xz - zz * xy) * inverse - yx;
            double dyy = (zz * xx - zx * xz) * inverse - yy;
            double dyz = (zx * xy - zy * xx) * inverse - yz;
            double dzx = (xy * yz - xz * yy) * inverse - zx;
            double dzy = (xz * yx - xx * yz) * inverse - zy;
            double dzz = (xx * yy - xy * yx) * inverse - zz;
            xx += 0.5 * dxx;
            xy += 0.5 * dxy;
            xz += 0.5 * dxz;
            yx += 0.5 * dyx;
            yy += 0.5 * dyy;
            yz += 0.5 * dyz;
            zx += 0.5 * dzx;
            zy += 0.5 * dzy;
            zz += 0.5 * dzz;
            double change = (dxx * dxx + dxy * dxy + dxz * dxz)
                    + (dyx * dyx + dyy * dyy + dyz * dyz)
                    + (dzx * dzx + dzy * dzy + dzz * dzz);
            if (change < SETTLED) {
                break;
            }
        }
        rotation[at] = xx;
        rotation[at + 1] = xy;
        rotation[at + 2] = xz;
        rotation[at + 3] = yx;
        rotation[at + 4] = yy;
        rotation[at + 5] = yz;
        rotation[at + 6] = zx;
        rotation[at + 7] = zy;
        rotation[at + 8] = zz;
        return true;
    }

    /** Takes the two most stretched principal directions to their images; the third follows by handedness. */
    private void decompose(double[] f, double[] rotation, int at) {
        for (int i = 0; i < 9; i++) {
            square[i] = f[i / 3] * f[i % 3] + f[3 + i / 3] * f[3 + i % 3] + f[6 + i / 3] * f[6 + i % 3];
        }
        JacobiEigen.diagonalise(square, 3, axes);
        int longest = square[0] >= square[4] && square[0] >= square[8] ? 0 : square[4] >= square[8] ? 1 : 2;
        int next = (longest + 1) % 3;
        int last = (longest + 2) % 3;
        int second = square[4 * next] >= square[4 * last] ? next : last;
        for (int i = 0; i < 3; i++) {
            before[i] = axes[3 * i + longest];
            before[3 + i] = axes[3 * i + second];
        }
        System.arraycopy(before, 0, after, 0, 6);
        Matrices.turn(f, 0, after, 0);
        Matrices.turn(f, 0, after, 3);
        if (!normalise(0)) {
            System.arraycopy(before, 0, after, 0, 6);
        }
        // A cell squashed to a line leaves the second direction free: any that is square to the first will do.
        for (int spare = 0; !squareToFirst() && spare < 3; spare++) {
            System.arraycopy(axes, 3 * spare, after, 3, 3);
        }
        Matrices.cross(before, 0, before, 3, before, 6);
        Matrices.cross(after, 0, after, 3, after, 6);
        for (int i = 0; i < 9; i++) {
            rotation[at + i] = after[i / 3] * before[i % 3]
                    + after[3 + i / 3] * before[3 + i % 3]
                    + after[6 + i / 3] * before[6 + i % 3];
        }
    }

    private boolean squareToFirst() {
        Matrices.addScaled(after, 3, -Matrices.dot(after, 0, after, 3), after, 0);
        return normalise(3);
    }

    private boolean normalise(int at) {
        double length = Math.sqrt(Matrices.dot(after, at, after, at));
        if (length > 1e-6) {
            Matrices.scale(after, at, 1 / length);
        }
        return length > 1e-6;
    }
}
