package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** One place where two things touch, or nearly do. Its owner reuses it: copy what must last. */
public final class Touch {
    /** The unit direction from the first thing to the second. */
    public final Vector3 normal = new Vector3();

    /** On the surface of the first; the point on the second is {@code point + separation * normal}. */
    public final Vector3 point = new Vector3();

    /** The gap in metres, negative in an overlap. For a cast, the distance travelled. */
    public double separation;

    /** Stays the same from step to step while the same corners, sides and faces meet. */
    public long feature;

    /** When the second thing is a segment or a triangle, the weight of its second corner. */
    public double u;

    /** When the second thing is a triangle, the weight of its third corner. */
    public double v;

    /** After a cast or a projection, the part of the first thing that was met; 0 unless it is a compound. */
    public int part;

    /** After a cast or a projection, the triangle or segment of that part as the user numbers them, or -1. */
    public int facet;

    static long combine(long first, long second) {
        long mixed = (first + 1) * 0x9E3779B97F4A7C15L;
        return (mixed ^ (mixed >>> 29)) + second;
    }

    void set(Vector3 point, Vector3 normal, double separation, long feature) {
        this.point.set(point);
        this.normal.set(normal);
        this.separation = separation;
        this.feature = feature;
    }

    /** Lets the two things trade places. */
    void flip() {
        point.addScaled(normal, separation);
        normal.negate();
    }

    @Override
    public String toString() {
        return separation + " m along " + normal + " from " + point;
    }
}
