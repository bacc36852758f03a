package dev.supple.numerics.dense;

/** Algebra on 3-vectors and row-major 3 x 3 matrices that lie at an offset in an array. */
public final class Matrices {
    private Matrices() {}

    /** Writes the cofactors, which are the inverse transpose times the determinant, and returns the determinant. */
    public static double cofactors(double[] m, double[] result) {
        cross(m, 3, m, 6, result, 0);
        cross(m, 6, m, 0, result, 3);
        cross(m, 0, m, 3, result, 6);
        return dot(m, 0, result, 0);
    }

    public static void cross(double[] a, int i, double[] b, int j, double[] result, int k) {
        result[k] = a[i + 1] * b[j + 2] - a[i + 2] * b[j + 1];
        result[k + 1] = a[i + 2] * b[j] - a[i] * b[j + 2];
        result[k + 2] = a[i] * b[j + 1] - a[i + 1] * b[j];
    }

    public static double dot(double[] a, int i, double[] b, int j) {
        return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2];
    }

    /** Writes the vector at {@code to} less the one at {@code from}. */
    public static void difference(double[] x, int from, int to, double[] result, int k) {
        subtract(x, to, x, from, result, k);
    }

    public static void subtract(double[] a, int i, double[] b, int j, double[] result, int k) {
        result[k] = a[i] - b[j];
        result[k + 1] = a[i + 1] - b[j + 1];
        result[k + 2] = a[i + 2] - b[j + 2];
    }

    public static void addScaled(double[] target, int k, double factor, double[] source, int i) {
        target[k] += factor * source[i];
        target[k + 1] += factor * source[i + 1];
        target[k + 2] += factor * source[i + 2];
    }

    public static void scale(double[] v, int i, double factor) {
        v[i] *= factor;
        v[i + 1] *= factor;
        v[i + 2] *= factor;
    }

    /** Replaces the vector at {@code i} by the matrix at {@code r} times it. */
    public static void turn(double[] m, int r, double[] v, int i) {
        double x = v[i];
        double y = v[i + 1];
        double z = v[i + 2];
        v[i] = m[r] * x + m[r + 1] * y + m[r + 2] * z;
        v[i + 1] = m[r + 3] * x + m[r + 4] * y + m[r + 5] * z;
        v[i + 2] = m[r + 6] * x + m[r + 7] * y + m[r + 8] * z;
    }

    /** Replaces the vector at {@code i} by the transpose of the matrix at {@code r} times it. */
    public static void turnBack(double[] m, int r, double[] v, int i) {
        double x = v[i];
        double y = v[i + 1];
        double z = v[i + 2];
        v[i] = m[r] * x + m[r + 3] * y + m[r + 6] * z;
        v[i + 1] = m[r + 1] * x + m[r + 4] * y + m[r + 7] * z;
        v[i + 2] = m[r + 2] * x + m[r + 5] * y + m[r + 8] * z;
    }

    /** Writes the matrix at {@code i} times the transpose of that at {@code j}. */
    public static void timesTransposed(double[] a, int i, double[] b, int j, double[] result, int k) {
        System.arraycopy(a, i, result, k, 9);
        turn(b, j, result, k);
        turn(b, j, result, k + 3);
        turn(b, j, result, k + 6);
    }

    /** Adds {@code factor} times the outer product of two vectors to the matrix at {@code k}. */
    public static void addOuter(double[] target, int k, double factor, double[] a, int i, double[] b, int j) {
        addScaled(target, k, factor * a[i], b, j);
        addScaled(target, k + 3, factor * a[i + 1], b, j);
        addScaled(target, k + 6, factor * a[i + 2], b, j);
    }

    /** Writes a symmetric tensor as a matrix; {@code shear} is 0.5 for a strain and 1 for a stress. */
    public static void unpack(double[] tensor, int i, double shear, double[] result) {
        result[0] = tensor[i];
        result[4] = tensor[i + 1];
        result[8] = tensor[i + 2];
        result[1] = shear * tensor[i + 3];
        result[5] = shear * tensor[i + 4];
        result[2] = shear * tensor[i + 5];
        result[3] = result[1];
        result[7] = result[5];
        result[6] = result[2];
    }
}
