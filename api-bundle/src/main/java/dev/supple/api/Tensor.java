package dev.supple.api;

/**
 * A symmetric tensor: a stress or a strain. In 2D, {@code yz} and {@code zx} are 0, and {@code zz} is the part out of the
 * plane.
 */
public record Tensor(double xx, double yy, double zz, double xy, double yz, double zx) {
    /** Returns the sum of the diagonal. */
    public double trace() {
        return xx + yy + zz;
    }

    /** Returns the von Mises equivalent of a stress. */
    public double vonMises() {
        return vonMises(xx, yy, zz, xy, yz, zx);
    }

    /** Returns the von Mises equivalent of a stress given by its components. */
    public static double vonMises(double xx, double yy, double zz, double xy, double yz, double zx) {
        double normal = (xx - yy) * (xx - yy) + (yy - zz) * (yy - zz) + (zz - xx) * (zz - xx);
        return Math.sqrt(normal / 2 + 3 * (xy * xy + yz * yz + zx * zx));
    }
}
