package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A Delaunay triangulation in the xy plane, held as the corner to the left of each directed edge. Its rim is never crossed. */
final class Triangulation {
    static final int NONE = -1;

    /** Four points this near to one circle, as those of a drawn disk are, count as on it. */
    private static final double ON_CIRCLE = 1e-10;

    final Points points = new Points(2);

    private final Map<Edge, Integer> apexes = new LinkedHashMap<>();

    record Edge(int from, int to) {
        Edge reversed() {
            return new Edge(to, from);
        }

        @Override
        public int hashCode() {
            return from * 73_856_093 + to;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Edge edge && from == edge.from && to == edge.to;
        }
    }

    /** The triangles that a new point would replace, each by its three edges, and the edges round them. */
    record Cavity(Set<Edge> inner, List<Edge> rim) {}

    int apex(Edge edge) {
        return apexes.getOrDefault(edge, NONE);
    }

    int triangleCount() {
        return apexes.size() / 3;
    }

    /** Returns one edge of each triangle. */
    List<Edge> triangles() {
        return apexes.keySet().stream()
                .filter(edge -> edge.from < edge.to && edge.from < apex(edge))
                .toList();
    }

    List<Edge> sides(Edge edge) {
        int apex = apex(edge);
        return List.of(edge, new Edge(edge.to, apex), new Edge(apex, edge.from));
    }

    void add(int a, int b, int c) {
        apexes.put(new Edge(a, b), c);
        apexes.put(new Edge(b, c), a);
        apexes.put(new Edge(c, a), b);
    }

    void remove(Edge edge) {
        sides(edge).forEach(apexes::remove);
    }

    /** Returns twice the area between an edge and a place: positive to its left. */
    double turn(Edge edge, Vector3 place) {
        return new Vector3().areaNormal(points.get(edge.from), points.get(edge.to), place).z;
    }

    /** Walks from one triangle to that which holds a place. */
    Edge locate(Vector3 place, Edge start) {
        Edge current = start;
        for (int steps = 0; steps <= apexes.size(); steps++) {
            Edge beyond = sides(current).stream()
                    .filter(side -> turn(side, place) < 0 && apex(side.reversed()) != NONE)
                    .findFirst()
                    .orElse(null);
            if (beyond == null) {
                break;
            }
            current = beyond.reversed();
        }
        return current;
    }

    /** Returns the cavity of a place, grown from a triangle whose circumcircle holds it. */
    Cavity cavity(Vector3 place, Edge start) {
        Set<Edge> inner = new LinkedHashSet<>(sides(start));
        List<Edge> pending = new ArrayList<>(inner);
        for (int next = 0; next < pending.size(); next++) {
            Edge across = pending.get(next).reversed();
            if (apex(across) != NONE
                    && !inner.contains(across)
                    && (inCircle(across, place) || turn(across, place) >= 0)) {
                inner.addAll(sides(across));
                pending.addAll(sides(across));
            }
        }
        return new Cavity(
                inner,
                pending.stream()
                        .filter(edge -> !inner.contains(edge.reversed()))
                        .toList());
    }

    /** Puts a point in its cavity, joined to the given edges of the cavity's rim, and returns the point's number. */
    int fill(Cavity cavity, Vector3 place, List<Edge> joined) {
        cavity.inner.forEach(apexes::remove);
        int point = points.add(place);
        joined.forEach(edge -> add(edge.from, edge.to, point));
        return point;
    }

    Vector3 circumcentre(Edge edge) {
        Vector3 a = points.get(edge.from);
        Vector3 u = new Vector3().difference(points.get(edge.to), a);
        Vector3 v = new Vector3().difference(points.get(apex(edge)), a);
        double twiceCross = 2 * (u.x * v.y - u.y * v.x);
        return Vector3.of(
                        v.y * u.lengthSquared() - u.y * v.lengthSquared(),
                        u.x * v.lengthSquared() - v.x * u.lengthSquared(),
                        0)
                .scale(1 / twiceCross)
                .add(a);
    }

    private boolean inCircle(Edge edge, Vector3 place) {
        double sum = 0;
        double size = 0;
        for (Edge side : sides(edge)) {
            double term = points.get(apex(side)).distanceSquared(place) * turn(side, place);
            sum += term;
            size += Math.abs(term);
        }
        return sum > ON_CIRCLE * size;
    }
}
