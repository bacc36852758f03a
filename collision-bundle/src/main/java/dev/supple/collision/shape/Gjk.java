package dev.supple.collision.shape;

import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** The distance between two convex cores, by the method of Gilbert, Johnson and Keerthi. */
final class Gjk {
    private static final int MAX_ITERATIONS = 64;
    private static final double RELATIVE_ERROR = 1e-10;
    private static final Vector3 ORIGIN = new Vector3();

    private final Vector3 nearest = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Vector3 weights = new Vector3();

    /**
     * Writes the gap between the cores and returns true; or returns false if they touch or overlap, leaving in the
     * difference a simplex that holds the origin.
     */
    boolean findGap(Difference difference, Touch gap) {
        difference
                .relative
                .toWorld(nearest.set(difference.second.center))
                .sub(difference.first.center)
                .normalize();
        difference.count = 0;
        double noise = difference.noise();
        double squared = Double.POSITIVE_INFINITY;
        for (int iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
            Vector3 corner = difference.probe(direction.set(nearest).negate());
            if (iteration > 0 && squared - nearest.dot(corner) <= RELATIVE_ERROR * squared) {
                break;
            }
            difference.count++;
            if (difference.count == 4 && !dropOneCorner(difference)) {
                return false;
            }
            reduce(difference, direction);
            double next = nearest.lengthSquared();
            if (next <= noise * noise) {
                return false;
            } else if (next >= squared) {
                break;
            }
            squared = next;
            gap.point.set(direction);
            gap.separation = Math.sqrt(squared);
            gap.normal.set(nearest).scale(1 / gap.separation);
        }
        return true;
    }

    /** Reduces a tetrahedron to its face nearest the origin, or returns false if the origin is inside. */
    private boolean dropOneCorner(Difference difference) {
        Vector3[] corners = difference.corners;
        int dropped = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            Vector3 a = corners[(i + 1) % 3];
            Vector3 b = corners[(i + 2) % 3];
            Vector3 normal = direction.areaNormal(corners[3], a, b);
            double inwards = normal.along(corners[3], corners[i]);
            boolean flat = Math.abs(inwards) <= 1e-3 * difference.noise() * normal.length();
            if (flat || inwards * normal.dot(corners[3]) > 0) {
                double squared = Closest.onTriangle(ORIGIN, corners[3], a, b, weights);
                if (squared < least) {
                    least = squared;
                    dropped = i;
                }
            }
        }
        if (dropped >= 0) {
            difference.copy(3, dropped);
            difference.count = 3;
        }
        return dropped >= 0;
    }

    /** Finds the nearest point of the simplex and its witness on the first core, and keeps the corners it needs. */
    private void reduce(Difference difference, Vector3 witness) {
        Vector3[] corners = difference.corners;
        int last = difference.count - 1;
        int middle = Math.min(1, last);
        if (last == 2) {
            Closest.onTriangle(ORIGIN, corners[0], corners[1], corners[2], weights);
        } else {
            double t = Closest.onSegment(ORIGIN, corners[0], corners[last]);
            weights.set(1 - t, t, 0);
        }
        Closest.blend(weights, corners[0], corners[middle], corners[last], nearest);
        Closest.blend(weights, difference.onFirst[0], difference.onFirst[middle], difference.onFirst[last], witness);
        difference.count = 0;
        for (int i = 0; i <= last; i++) {
            if (weights.get(i) > 0) {
                difference.copy(i, difference.count++);
            }
        }
        // A blend of large corners rounds a short vector's direction away; being at right angles to them restores it.
        if (difference.count == 3) {
            nearest.areaNormal(corners[0], corners[1], corners[2]).normalize();
            nearest.scale(nearest.dot(corners[0]));
        } else if (difference.count == 2) {
            Vector3 side = weights.difference(corners[1], corners[0]);
            nearest.addScaled(side, -nearest.dot(side) / side.lengthSquared());
        }
    }
}
