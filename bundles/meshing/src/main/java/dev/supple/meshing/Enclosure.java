package dev.supple.meshing;

import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;

/** A surface that is to be filled, wound outward, which says what is inside it and what it reaches. */
final class Enclosure {
    /** A direction that the edges of made models are unlikely to line up with. */
    private static final Vector3 SKEW = Vector3.of(1, 0.0137035999, 0.0271828183);

    final Points points;
    final int[] faces;
    final double[] bounds;
    final Locator surface;

    Enclosure(Points points, int[] faces) {
        this.points = points;
        this.faces = faces;
        bounds = points.bounds(faces);
        surface = new Locator(points, faces, points.dimension);
    }

    double volume() {
        return points.enclosed(faces);
    }

    /** Returns whether a ray from a place leaves more often than it enters, which also holds where the surface overlaps itself. */
    boolean contains(Vector3 place) {
        if (Boxes.distanceSquared(bounds, 0, place) > 0) {
            return false;
        }
        Vector3 ray =
                Vector3.of(SKEW.x, SKEW.y, points.dimension == 3 ? SKEW.z : 0).scale(2 * Points.diagonal(bounds));
        Indices met = surface.along(place, ray);
        int exits = 0;
        for (int i = 0; i < met.count(); i++) {
            exits += crossing(met.get(i), place, ray);
        }
        return exits > 0;
    }

    /** Returns 1 if the ray leaves through a face, -1 if it enters, and 0 if it misses. */
    private int crossing(int face, Vector3 from, Vector3 ray) {
        int dimension = points.dimension;
        double depth = points.cone(from, faces, face * dimension);
        Vector3 normal = new Vector3();
        for (int corner = 0; corner < dimension; corner++) {
            Vector3 a = surface.corner(face, corner);
            double side = dimension == 3
                    ? normal.areaNormal(from, a, surface.corner(face, (corner + 1) % 3))
                            .dot(ray)
                    : (2 * corner - 1) * (ray.x * (a.y - from.y) - ray.y * (a.x - from.x));
            if (side * depth <= 0) {
                return 0;
            }
        }
        return depth > 0 ? 1 : -1;
    }

    /** Returns whether some of the surface is in a box. */
    boolean reaches(double[] box) {
        List<Plane> planes = new ArrayList<>();
        for (int axis = 0; axis < points.dimension; axis++) {
            Vector3 unit = Vector3.of(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            planes.add(new Plane(new Vector3().load(box, 0), unit));
            planes.add(new Plane(new Vector3().load(box, 1), new Vector3().sub(unit)));
        }
        return reaches(box, planes);
    }

    /** Returns whether some of the surface is in the tetrahedron that starts at {@code cells[first]}. */
    boolean reaches(Points corners, int[] cells, int first) {
        double[] box = Boxes.empty();
        List<Plane> planes = new ArrayList<>();
        for (int apex = 0; apex < 4; apex++) {
            Vector3 tip = corners.get(cells[first + apex]);
            Vector3 a = corners.get(cells[first + (apex + 1) % 4]);
            Vector3 normal = new Vector3()
                    .areaNormal(
                            a, corners.get(cells[first + (apex + 2) % 4]), corners.get(cells[first + (apex + 3) % 4]));
            planes.add(new Plane(a, normal.scale(Math.signum(normal.along(a, tip)))));
            Boxes.include(box, 0, tip);
        }
        return reaches(box, planes);
    }

    private boolean reaches(double[] box, List<Plane> planes) {
        Indices near = surface.near(box);
        for (int i = 0; i < near.count(); i++) {
            int face = near.get(i);
            List<Vector3> left = List.of(surface.corner(face, 0), surface.corner(face, 1), surface.corner(face, 2));
            for (Plane plane : planes) {
                left = plane.clip(left);
            }
            if (!left.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private record Plane(Vector3 point, Vector3 inward) {
        /** Returns the part of a convex polygon that is on the inner side. */
        List<Vector3> clip(List<Vector3> polygon) {
            List<Vector3> kept = new ArrayList<>();
            for (int i = 0; i < polygon.size(); i++) {
                Vector3 a = polygon.get(i);
                Vector3 b = polygon.get((i + 1) % polygon.size());
                double heightA = inward.along(point, a);
                double heightB = inward.along(point, b);
                if (heightA >= 0) {
                    kept.add(a);
                }
                if ((heightA >= 0) != (heightB >= 0)) {
                    kept.add(new Vector3().between(a, b, heightA / (heightA - heightB)));
                }
            }
            return kept;
        }
    }
}
