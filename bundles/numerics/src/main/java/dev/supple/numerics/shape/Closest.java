package dev.supple.numerics.shape;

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
        double squaredArea = normal.lengthSquared();
        double wb = turn(normal, point, c, a);
        double wc = turn(normal, point, a, b);
        double wa = squaredArea - wb - wc;
        boolean flat = squaredArea <= 1e-24 * a.distanceSquared(b) * a.distanceSquared(c);
        if (wa > 0 && wb > 0 && wc > 0 && !flat) {
            double height = normal.along(a, point);
            weights.set(wa, wb, wc).scale(1 / squaredArea);
            return height * height / squaredArea;
        }
        // The nearest point is on a side that the point lies beyond.
        double least = Double.POSITIVE_INFINITY;
        if (wc <= 0 || flat) {
            double t = onSegment(point, a, b);
            least = distanceSquared(point, a, b, t);
            weights.set(1 - t, t, 0);
        }
        if (wa <= 0 || flat) {
            double t = onSegment(point, b, c);
            double squared = distanceSquared(point, b, c, t);
            if (squared < least) {
                least = squared;
                weights.set(0, 1 - t, t);
            }
        }
        if (wb <= 0 || flat) {
            double t = onSegment(point, c, a);
            double squared = distanceSquared(point, c, a, t);
            if (squared < least) {
                least = squared;
                weights.set(t, 0, 1 - t);
            }
        }
        return least;
    }

    private static double distanceSquared(Vector3 point, Vector3 a, Vector3 b, double t) {
        double x = a.x + t * (b.x - a.x) - point.x;
        double y = a.y + t * (b.y - a.y) - point.y;
        double z = a.z + t * (b.z - a.z) - point.z;
        return x * x + y * y + z * z;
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
    private static double turn(Vector3 normal, Vector3 point, Vector3 a, Vector3 b) {
        double ux = b.x - a.x;
        double uy = b.y - a.y;
        double uz = b.z - a.z;
        double vx = point.x - a.x;
        double vy = point.y - a.y;
        double vz = point.z - a.z;
        return normal.x * (uy * vz - uz * vy) + normal.y * (uz * vx - ux * vz) + normal.z * (ux * vy - uy * vx);
    }
}
