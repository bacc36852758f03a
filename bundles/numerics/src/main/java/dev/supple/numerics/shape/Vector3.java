package dev.supple.numerics.shape;

import dev.supple.api.Vec;

/** A vector that is changed in place, for code that must not allocate. Each change returns the vector itself. */
public final class Vector3 {
    public double x;
    public double y;
    public double z;

    /** Returns so many new zero vectors. */
    public static Vector3[] array(int length) {
        Vector3[] vectors = new Vector3[length];
        for (int i = 0; i < length; i++) {
            vectors[i] = new Vector3();
        }
        return vectors;
    }

    public static Vector3 of(double x, double y, double z) {
        return new Vector3().set(x, y, z);
    }

    public static Vector3 of(Vec value) {
        return new Vector3().set(value);
    }

    public Vector3 set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vector3 set(Vector3 other) {
        return set(other.x, other.y, other.z);
    }

    public Vector3 set(Vec other) {
        return set(other.x(), other.y(), other.z());
    }

    /** Becomes point {@code index} of an array that holds three numbers a point. */
    public Vector3 load(double[] points, int index) {
        return set(points[3 * index], points[3 * index + 1], points[3 * index + 2]);
    }

    /** Writes itself as point {@code index} of an array that holds three numbers a point. */
    public void store(double[] points, int index) {
        points[3 * index] = x;
        points[3 * index + 1] = y;
        points[3 * index + 2] = z;
    }

    /** Becomes {@code a - b}. */
    public Vector3 difference(Vector3 a, Vector3 b) {
        return set(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    /** Becomes {@code a × b}; either may be this vector. */
    public Vector3 cross(Vector3 a, Vector3 b) {
        return set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
    }

    /** Becomes {@code a + t (b - a)}. */
    public Vector3 between(Vector3 a, Vector3 b, double t) {
        return set(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y), a.z + t * (b.z - a.z));
    }

    /** Becomes {@code (b - a) × (c - a)}: the normal of a triangle, as long as twice its area. */
    public Vector3 areaNormal(Vector3 a, Vector3 b, Vector3 c) {
        double ux = b.x - a.x;
        double uy = b.y - a.y;
        double uz = b.z - a.z;
        double vx = c.x - a.x;
        double vy = c.y - a.y;
        double vz = c.z - a.z;
        return set(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
    }

    /** Becomes a unit vector at right angles to {@code other}; in the xy plane if {@code other} is. */
    public Vector3 perpendicularTo(Vector3 other) {
        return (Math.abs(other.z) > Math.abs(other.x) ? set(0, other.z, -other.y) : set(-other.y, other.x, 0))
                .normalize();
    }

    public Vector3 add(Vector3 other) {
        return set(x + other.x, y + other.y, z + other.z);
    }

    public Vector3 sub(Vector3 other) {
        return set(x - other.x, y - other.y, z - other.z);
    }

    public Vector3 addScaled(Vector3 other, double factor) {
        return set(x + factor * other.x, y + factor * other.y, z + factor * other.z);
    }

    public Vector3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    public Vector3 negate() {
        return set(-x, -y, -z);
    }

    /** Scales itself to unit length. A zero vector becomes +y, so that a direction is always defined. */
    public Vector3 normalize() {
        double length = length();
        return length > 1e-150 ? scale(1 / length) : set(0, 1, 0);
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public double dot(Vector3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns {@code this · (to - from)}. */
    public double along(Vector3 from, Vector3 to) {
        return x * (to.x - from.x) + y * (to.y - from.y) + z * (to.z - from.z);
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceSquared(Vector3 other) {
        double dx = x - other.x;
        double dy = y - other.y;
        double dz = z - other.z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** Returns an immutable copy; in 2D, z is dropped. */
    public Vec toVec(int dimension) {
        return Vec.in(dimension, x, y, z);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
