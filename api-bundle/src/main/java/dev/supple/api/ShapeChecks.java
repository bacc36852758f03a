package dev.supple.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Checks of the shapes that are made of many numbers. */
final class ShapeChecks {
    /** Thickness over size below which a hull counts as flat. */
    private static final double FLATNESS = 1e-5;

    private ShapeChecks() {}

    static Vec vertex(double[] positions, int index) {
        for (int i = 3 * index; i < 3 * index + 3; i++) {
            if (!Double.isFinite(positions[i])) {
                Checks.finite("the position of vertex " + index, positions[i]);
            }
        }
        return Vec.of(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
    }

    /** Finds one independent direction after another, each the longest that remains (Gram-Schmidt). */
    static void enclosesSpace(List<Vec> points) {
        int dimension = points.isEmpty() ? 2 : points.get(0).dimension();
        Checks.atLeast("the number of points of a convex hull", points.size(), dimension + 1);
        List<Vec> offsets = new ArrayList<>();
        for (Vec point : points) {
            Checks.sameDimension("each point of a convex hull", point.dimension(), dimension);
            offsets.add(point.minus(points.get(0)));
        }
        double size = 0;
        for (int found = 0; found < dimension; found++) {
            Vec longest = offsets.stream()
                    .max(Comparator.comparingDouble(Vec::length))
                    .orElseThrow();
            size = Math.max(size, longest.length());
            if (longest.length() <= FLATNESS * size) {
                throw new IllegalArgumentException("the points of a convex hull must enclose some space, but all lie "
                        + List.of("at one place", "on one line", "in one plane").get(found));
            }
            Vec direction = longest.normalized();
            offsets.replaceAll(offset -> offset.minus(direction.times(offset.dot(direction))));
        }
    }

    static void mesh(List<Vec> vertices, List<Integer> triangles) {
        vertices.forEach(vertex -> Checks.sameDimension("each vertex of a triangle mesh", vertex.dimension(), 3));
        if (triangles.size() % 3 != 0) {
            throw new IllegalArgumentException("triangles must hold 3 indices each, but holds " + triangles.size());
        }
        for (int i = 0; i < triangles.size(); i++) {
            int index = triangles.get(i);
            if (index < 0 || index >= vertices.size()) {
                Checks.between("a vertex of triangle " + i / 3, index, 0, vertices.size() - 1);
            }
        }
        for (int i = 0; i < triangles.size(); i += 3) {
            Vec corner = vertices.get(triangles.get(i));
            Vec first = vertices.get(triangles.get(i + 1)).minus(corner);
            Vec second = vertices.get(triangles.get(i + 2)).minus(corner);
            if (first.cross(second).length() > 1e-9 * (first.dot(first) + second.dot(second))) {
                return;
            }
        }
        throw new IllegalArgumentException("a triangle mesh needs at least one triangle with an area");
    }

    static void heights(List<Double> heights, long samples) {
        if (heights.size() != samples) {
            throw new IllegalArgumentException(
                    "heights must hold countX * countZ = " + samples + " numbers, but holds " + heights.size());
        }
        for (int i = 0; i < heights.size(); i++) {
            if (!Double.isFinite(heights.get(i))) {
                Checks.finite("height " + i, heights.get(i));
            }
        }
    }
}
