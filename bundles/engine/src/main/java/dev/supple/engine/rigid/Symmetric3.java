package dev.supple.engine.rigid;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** A symmetric 3 x 3 matrix that is changed in place: an inertia tensor, or the mass that a point shows. */
public final class Symmetric3 {
    /** A pivot this much smaller than the trace is rounding, and stands for a direction that the matrix lacks. */
    private static final double NEGLIGIBLE = 1e-12;

    public double xx;
    public double yy;
    public double zz;
    public double xy;
    public double yz;
    public double zx;

    public Symmetric3 set(double xx, double yy, double zz, double xy, double yz, double zx) {
        this.xx = xx;
        this.yy = yy;
        this.zz = zz;
        this.xy = xy;
        this.yz = yz;
        this.zx = zx;
        return this;
    }

    public Symmetric3 set(Symmetric3 other) {
        return set(other.xx, other.yy, other.zz, other.xy, other.yz, other.zx);
    }

    public Symmetric3 diagonal(double x, double y, double z) {
        return set(x, y, z, 0, 0, 0);
    }

    public Symmetric3 scale(double factor) {
        return set(xx * factor, yy * factor, zz * factor, xy * factor, yz * factor, zx * factor);
    }

    /** Becomes a tensor that is given in a frame's axes, as seen from outside. */
    public Symmetric3 rotated(Symmetric3 local, Frame frame) {
        Vector3 a = frame.axisX;
        Vector3 b = frame.axisY;
        Vector3 c = frame.axisZ;
        return set(
                local.form(a.x, b.x, c.x, a.x, b.x, c.x),
                local.form(a.y, b.y, c.y, a.y, b.y, c.y),
                local.form(a.z, b.z, c.z, a.z, b.z, c.z),
                local.form(a.x, b.x, c.x, a.y, b.y, c.y),
                local.form(a.y, b.y, c.y, a.z, b.z, c.z),
                local.form(a.z, b.z, c.z, a.x, b.x, c.x));
    }

    /** Adds the inertia of a point mass. */
    public void addPointMass(double mass, double x, double y, double z) {
        xx += mass * (y * y + z * z);
        yy += mass * (z * z + x * x);
        zz += mass * (x * x + y * y);
        xy -= mass * x * y;
        yz -= mass * y * z;
        zx -= mass * z * x;
    }

    /** Adds {@code [r]ᵀ W [r]}: how a point at an arm answers an impulse by turning a body of this inverse inertia. */
    public Symmetric3 addLever(Symmetric3 inverseInertia, Vector3 r) {
        return set(
                xx + inverseInertia.form(0, r.z, -r.y, 0, r.z, -r.y),
                yy + inverseInertia.form(-r.z, 0, r.x, -r.z, 0, r.x),
                zz + inverseInertia.form(r.y, -r.x, 0, r.y, -r.x, 0),
                xy + inverseInertia.form(0, r.z, -r.y, -r.z, 0, r.x),
                yz + inverseInertia.form(-r.z, 0, r.x, r.y, -r.x, 0),
                zx + inverseInertia.form(r.y, -r.x, 0, 0, r.z, -r.y));
    }

    /** Zeroes the row and column of each axis that is not kept. */
    public Symmetric3 keep(boolean x, boolean y, boolean z) {
        return set(x ? xx : 0, y ? yy : 0, z ? zz : 0, x && y ? xy : 0, y && z ? yz : 0, z && x ? zx : 0);
    }

    /** Inverts a positive semidefinite matrix by L D Lᵀ, passing over the directions that it lacks. */
    public Symmetric3 invert() {
        double least = NEGLIGIBLE * trace();
        double first = xx > least ? 1 / xx : 0;
        double a = xy * first;
        double b = zx * first;
        double pivot = yy - a * xy;
        double second = pivot > least ? 1 / pivot : 0;
        double coupling = yz - a * zx;
        double c = coupling * second;
        pivot = zz - b * zx - c * coupling;
        double third = pivot > least ? 1 / pivot : 0;
        double corner = a * c - b;
        return set(
                first + a * a * second + corner * corner * third,
                second + c * c * third,
                third,
                -a * second - corner * c * third,
                -c * third,
                corner * third);
    }

    /** Writes the columns of a lower triangular L with L Lᵀ equal to this positive semidefinite matrix. */
    public void squareRoot(Vector3 first, Vector3 second, Vector3 third) {
        double least = NEGLIGIBLE * trace();
        first.set(xx, xy, zx).scale(xx > least ? 1 / Math.sqrt(xx) : 0);
        second.set(0, yy - first.y * first.y, yz - first.y * first.z);
        second.scale(second.y > least ? 1 / Math.sqrt(second.y) : 0);
        double last = zz - first.z * first.z - second.z * second.z;
        third.set(0, 0, last > least ? Math.sqrt(last) : 0);
    }

    /** Multiplies a vector in place, and returns it. */
    public Vector3 times(Vector3 v) {
        return v.set(xx * v.x + xy * v.y + zx * v.z, xy * v.x + yy * v.y + yz * v.z, zx * v.x + yz * v.y + zz * v.z);
    }

    /** Returns {@code vᵀ M v}. */
    public double form(Vector3 v) {
        return form(v.x, v.y, v.z, v.x, v.y, v.z);
    }

    private double form(double ax, double ay, double az, double bx, double by, double bz) {
        return ax * (xx * bx + xy * by + zx * bz)
                + ay * (xy * bx + yy * by + yz * bz)
                + az * (zx * bx + yz * by + zz * bz);
    }

    public double determinant() {
        return xx * (yy * zz - yz * yz) - xy * (xy * zz - yz * zx) + zx * (xy * yz - yy * zx);
    }

    public double trace() {
        return xx + yy + zz;
    }

    /** Returns whether it is the same about every axis. */
    public boolean isIsotropic() {
        return Math.abs(xx - yy) + Math.abs(yy - zz) + Math.abs(xy) + Math.abs(yz) + Math.abs(zx)
                <= NEGLIGIBLE * trace();
    }
}
