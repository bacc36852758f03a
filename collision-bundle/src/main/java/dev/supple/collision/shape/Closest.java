package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** Closest points between points, segments and triangles, in closed form. Degenerate ones are allowed. */
public final class Closest {
    private Closest() {}

    /** Returns the t from 0 to 1 for which {@code a + t (b - a)} is nearest to a point. */
    public static double onSegment(Vector3 point, Vector3 a, Vector3 b) {
        return share(dot(a, b, a, point), a.distanceSquared(b));
    }

    /**
     * Returns the squared distance of a point from a triangle, and writes the weights of the corners that give the
     * nearest point. On a side or at a corner, the other weights are exactly 0.
     */
    public static double onTriangle(Vector3 point, Vector3 a, Vector3 b, Vector3 c, Vector3 weights) {
        // Cross products keep their digits on a long thin triangle, where the normal equations lose half of them.
        Vector3 normal = weights.areaNormal(a, b, c);
        double wa = turn(normal, point, b, c);
        double wb = turn(normal, point, c, a);
        double wc = turn(normal, point, a, b);
        double squaredArea = normal.lengthSquared();
        if (wa > 0 && wb > 0 && wc > 0 && squaredArea > 1e-24 * a.distanceSquared(b) * a.distanceSquared(c)) {
            double height = normal.along(a, point);
            weights.set(wa, wb, wc).scale(1 / (wa + wb + wc));
            return height * height / squaredArea;
        }
        double ab = onSegment(point, a, b);
        double bc = onSegment(point, b, c);
        double ca = onSegment(point, c, a);
        double fromAb = weights.between(a, b, ab).distanceSquared(point);
        double fromBc = weights.between(b, c, bc).distanceSquared(point);
        double fromCa = weights.between(c, a, ca).distanceSquared(point);
        if (fromAb <= fromBc && fromAb <= fromCa) {
            weights.set(1 - ab, ab, 0);
            return fromAb;
        } else if (fromBc <= fromCa) {
            weights.set(0, 1 - bc, bc);
            return fromBc;
        }
        weights.set(ca, 0, 1 - ca);
        return fromCa;
    }

    /** Returns the squared distance between segments ab and cd, and writes how far along each it is met, as x and y. */
    public static double betweenSegments(Vector3 a, Vector3 b, Vector3 c, Vector3 d, Vector3 shares) {
        double first = a.distanceSquared(b);
        double second = c.distanceSquared(d);
        double both = dot(a, b, c, d);
        double onFirst = dot(a, b, a, c);
        double onSecond = dot(c, d, c, a);
        double s = share(onFirst * second + both * onSecond, first * second - both * both);
        double t = share(onSecond + s * both, second);
        s = share(onFirst + t * both, first);
        shares.between(a, b, s).sub(c).addScaled(d, -t).addScaled(c, t);
        double squared = shares.lengthSquared();
        shares.set(s, t, 0);
        return squared;
    }

    /** Writes the point that has these weights in a triangle; {@code out} may be the weights. */
    public static Vector3 blend(Vector3 weights, Vector3 a, Vector3 b, Vector3 c, Vector3 out) {
        return out.set(
                weights.x * a.x + weights.y * b.x + weights.z * c.x,
                weights.x * a.y + weights.y * b.y + weights.z * c.y,
                weights.x * a.z + weights.y * b.z + weights.z * c.z);
    }

    private static double share(double part, double whole) {
        return part <= 0 ? 0 : part >= whole ? 1 : part / whole;
    }

    /** Returns {@code (b - a) · (d - c)}. */
    private static double dot(Vector3 a, Vector3 b, Vector3 c, Vector3 d) {
        return (b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y) + (b.z - a.z) * (d.z - c.z);
    }

    /** Returns {@code normal · ((b - a) × (point - a))}. */
    static double turn(Vector3 normal, Vector3 point, Vector3 a, Vector3 b) {
        double ux = b.x - a.x;
        double uy = b.y - a.y;
        double uz = b.z - a.z;
        double vx = point.x - a.x;
        double vy = point.y - a.y;
        double vz = point.z - a.z;
        return normal.x * (uy * vz - uz * vy) + normal.y * (uz * vx - ux * vz) + normal.z * (ux * vy - uy * vx);
    }
}
