package dev.supple.numerics.shape;

import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The 3D convex hull by Quickhull. Points are rounded to a grid of 2²⁰ steps an axis, on which a determinant fits a
 * long: which side of a face a point lies on is then exact, and the hull cannot fold however many points share a plane.
 */
final class Quickhull {
    private static final int GRID = 1 << 20;

    /** A point fewer grid steps than this outside a face may owe it to rounding, and would only add slivers. */
    private static final double ROUNDING = 2;

    private final Vector3[] points;
    private final List<Face> faces = new ArrayList<>();
    private final Map<Side, Face> faceOfSide = new HashMap<>();

    private record Side(int from, int to) {}

    private final class Face {
        final int[] corners;
        final Vector3 normal;
        final List<Integer> outside = new ArrayList<>();
        boolean removed;

        Face(int a, int b, int c) {
            corners = new int[] {a, b, c};
            normal = new Vector3().areaNormal(points[a], points[b], points[c]);
        }

        long height(int point) {
            Vector3 offset = new Vector3().difference(points[point], points[corners[0]]);
            return ((long) normal.x) * (long) offset.x
                    + ((long) normal.y) * (long) offset.y
                    + ((long) normal.z) * (long) offset.z;
        }
    }

    Quickhull(List<Vec> given) {
        double[] snapped = new double[3 * given.size()];
        for (int i = 0; i < 3; i++) {
            int axis = i;
            DoubleSummaryStatistics range =
                    given.stream().mapToDouble(point -> point.get(axis)).summaryStatistics();
            double scale = GRID / (range.getMax() - range.getMin());
            for (int point = 0; point < given.size(); point++) {
                snapped[3 * point + axis] = Math.rint((given.get(point).get(axis) - range.getMin()) * scale);
            }
        }
        points = IntStream.range(0, given.size())
                .mapToObj(point -> new Vector3().load(snapped, point))
                .toArray(Vector3[]::new);
    }

    int[] triangles() {
        startWithTetrahedron();
        for (int next = 0; next < faces.size(); next++) {
            Face face = faces.get(next);
            if (!face.removed && !face.outside.isEmpty()) {
                // Of equally high points, the one farthest from the origin is a corner and not the middle of a side.
                Comparator<Integer> highest = Comparator.<Integer>comparingLong(face::height)
                        .thenComparingDouble(point -> points[point].lengthSquared());
                extend(face, face.outside.stream().max(highest).orElseThrow());
            }
        }
        return faces.stream()
                .filter(face -> !face.removed)
                .flatMapToInt(face -> IntStream.of(face.corners))
                .toArray();
    }

    private void startWithTetrahedron() {
        int a = best(point -> points[point].lengthSquared());
        int b = best(point -> points[point].distanceSquared(points[a]));
        int c = best(point -> new Face(a, b, point).normal.lengthSquared());
        Face base = new Face(a, b, c);
        int d = best(point -> Math.abs((double) base.height(point)));
        int left = base.height(d) < 0 ? b : c;
        int right = b + c - left;
        add(a, left, right);
        add(left, a, d);
        add(right, left, d);
        add(a, right, d);
        IntStream.range(0, points.length).forEach(point -> assign(point, 0));
    }

    private int best(IntToDoubleFunction score) {
        return IntStream.range(0, points.length)
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElseThrow();
    }

    /** Replaces the faces that the point sees by a fan from their rim to the point. */
    private void extend(Face start, int point) {
        List<Face> seen = new ArrayList<>(List.of(start));
        List<Side> rim = new ArrayList<>();
        start.removed = true;
        for (int i = 0; i < seen.size(); i++) {
            int[] corners = seen.get(i).corners;
            for (int corner = 0; corner < 3; corner++) {
                Side side = new Side(corners[corner], corners[(corner + 1) % 3]);
                Face neighbour = faceOfSide.getOrDefault(new Side(side.to(), side.from()), start);
                if (!neighbour.removed && neighbour.height(point) >= 0) {
                    neighbour.removed = true;
                    seen.add(neighbour);
                } else if (!neighbour.removed) {
                    rim.add(side);
                }
            }
        }
        int firstNew = faces.size();
        rim.forEach(side -> add(side.from(), side.to(), point));
        for (Face face : seen) {
            face.outside.forEach(orphan -> assign(orphan, firstNew));
            face.outside.clear();
        }
    }

    private void add(int a, int b, int c) {
        Face face = new Face(a, b, c);
        faces.add(face);
        faceOfSide.put(new Side(a, b), face);
        faceOfSide.put(new Side(b, c), face);
        faceOfSide.put(new Side(c, a), face);
    }

    private void assign(int point, int firstFace) {
        for (Face face : faces.subList(firstFace, faces.size())) {
            if (face.height(point) > ROUNDING * face.normal.length()) {
                face.outside.add(point);
                return;
            }
        }
    }
}
