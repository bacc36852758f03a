package dev.supple.fem.elements;

/** The way into the rotated frame R of an integration point, and out of it. Symmetric tensors hold xx, yy, zz, xy, yz, zx. */
final class Corotation {
    private Corotation() {}

    /** Splits Rᵀ F into its symmetric part, with the shears doubled, and twice the axial vector of the rest. */
    static void split(double[] r, int o, double[] f, double[] symmetric, double[] spin) {
        double xy = r[o] * f[1] + r[o + 3] * f[4] + r[o + 6] * f[7];
        double xz = r[o] * f[2] + r[o + 3] * f[5] + r[o + 6] * f[8];
        double yx = r[o + 1] * f[0] + r[o + 4] * f[3] + r[o + 7] * f[6];
        double yz = r[o + 1] * f[2] + r[o + 4] * f[5] + r[o + 7] * f[8];
        double zx = r[o + 2] * f[0] + r[o + 5] * f[3] + r[o + 8] * f[6];
        double zy = r[o + 2] * f[1] + r[o + 5] * f[4] + r[o + 8] * f[7];
        double xx = r[o] * f[0] + r[o + 3] * f[3] + r[o + 6] * f[6];
        double yy = r[o + 1] * f[1] + r[o + 4] * f[4] + r[o + 7] * f[7];
        double zz = r[o + 2] * f[2] + r[o + 5] * f[5] + r[o + 8] * f[8];
        symmetric[0] = xx;
        symmetric[1] = yy;
        symmetric[2] = zz;
        symmetric[3] = xy + yx;
        symmetric[4] = yz + zy;
        symmetric[5] = zx + xz;
        spin[0] = zy - yz;
        spin[1] = xz - zx;
        spin[2] = yx - xy;
    }

    /** The transpose of {@link #split}: writes the first Piola stress, times a volume, of a stress and that volume's couple. */
    static void join(double[] r, int o, double volume, double[] stress, double[] couple, double[] piola) {
        double xx = volume * stress[0];
        double yy = volume * stress[1];
        double zz = volume * stress[2];
        double xy = volume * stress[3] - couple[2];
        double yx = volume * stress[3] + couple[2];
        double yz = volume * stress[4] - couple[0];
        double zy = volume * stress[4] + couple[0];
        double zx = volume * stress[5] - couple[1];
        double xz = volume * stress[5] + couple[1];
        for (int row = 0; row < 9; row += 3) {
            double x = r[o + row];
            double y = r[o + row + 1];
            double z = r[o + row + 2];
            piola[row] = x * xx + y * yx + z * zx;
            piola[row + 1] = x * xy + y * yy + z * zy;
            piola[row + 2] = x * xz + y * yz + z * zz;
        }
    }
}
