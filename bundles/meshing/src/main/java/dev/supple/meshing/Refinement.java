package dev.supple.meshing;

import dev.supple.meshing.Triangulation.Cavity;
import dev.supple.meshing.Triangulation.Edge;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Fills a 2D outline, holes and all, with triangles, by Ruppert's Delaunay refinement. */
final class Refinement {
    /** The largest circumradius over the shortest edge: √2 leaves no angle under 20.7°. */
    private static final double SKINNY = Math.sqrt(2);

    /** The largest circumradius, in cell sizes, which makes the mean edge about one. */
    private static final double LARGEST = 0.8;

    /** Edges are not made shorter than this share of the cell size, which ends the work at corners too sharp to mend. */
    private static final double SHORTEST = 1.0 / 32;

    final Triangulation mesh = new Triangulation();

    private final double size;
    private final Deque<Edge> unchecked = new ArrayDeque<>();
    private Edge latest;

    /** Fills segments that have the inside on their left. */
    Refinement(Points corners, int[] segments, double size) {
        this.size = size;
        double[] bounds = corners.bounds(segments);
        double reach = 10 * Points.diagonal(bounds);
        mesh.add(
                mesh.points.add(Vector3.of(bounds[0] - reach, bounds[1] - reach, 0)),
                mesh.points.add(Vector3.of(bounds[0] + 2 * reach, bounds[1] - reach, 0)),
                mesh.points.add(Vector3.of(bounds[0], bounds[1] + 2 * reach, 0)));
        latest = new Edge(0, 1);
        Map<Integer, Integer> inserted = new HashMap<>();
        List<Edge> outline = new ArrayList<>();
        for (int i = 0; i < segments.length; i += 2) {
            int from = inserted.computeIfAbsent(segments[i], corner -> insert(new Vector3().set(corners.get(corner))));
            int to =
                    inserted.computeIfAbsent(segments[i + 1], corner -> insert(new Vector3().set(corners.get(corner))));
            divide(from, to, (int) Math.max(1, Math.round(mesh.points.distance(from, to) / size)), outline);
        }
        carve(recover(outline));
        unchecked.addAll(mesh.triangles());
        while (!unchecked.isEmpty()) {
            improve(unchecked.remove());
            Filler.requireWithinLimit(mesh.triangleCount(), size);
        }
    }

    int[] cells() {
        return mesh.triangles().stream()
                .flatMapToInt(edge -> Arrays.stream(new int[] {edge.from(), edge.to(), mesh.apex(edge)}))
                .toArray();
    }

    private int insert(Vector3 place) {
        Cavity cavity = mesh.cavity(place, mesh.locate(place, latest));
        if (cavity.rim().stream().anyMatch(edge -> mesh.turn(edge, place) <= 0)
                || cavity.inner().size() / 3 != cavity.rim().size() - 2) {
            throw crossing(place);
        }
        latest = cavity.rim().get(0);
        return mesh.fill(cavity, place, cavity.rim());
    }

    private void divide(int from, int to, int pieces, List<Edge> outline) {
        int start = from;
        for (int piece = 1; piece < pieces; piece++) {
            int end =
                    insert(new Vector3().between(mesh.points.get(from), mesh.points.get(to), (double) piece / pieces));
            outline.add(new Edge(start, end));
            start = end;
        }
        outline.add(new Edge(start, to));
    }

    /** Halves the segments that are not edges of the triangulation until all are. Those that cross never become so. */
    private List<Edge> recover(List<Edge> given) {
        List<Edge> outline = given;
        while (outline.stream().anyMatch(segment -> mesh.apex(segment) == Triangulation.NONE)) {
            List<Edge> finer = new ArrayList<>();
            for (Edge segment : outline) {
                if (mesh.apex(segment) != Triangulation.NONE) {
                    finer.add(segment);
                } else if (length(segment) < 1e-6 * size || outline.size() > 100 * given.size() + 10_000) {
                    throw crossing(mesh.points.get(segment.from()));
                } else {
                    int middle = insert(splitPoint(segment));
                    finer.addAll(List.of(new Edge(segment.from(), middle), new Edge(middle, segment.to())));
                }
            }
            outline = finer;
        }
        return outline;
    }

    /** Removes every triangle that can be reached from the right of a segment. */
    private void carve(List<Edge> outline) {
        Set<Edge> segments = new HashSet<>(outline);
        Deque<Edge> outside =
                new ArrayDeque<>(outline.stream().map(Edge::reversed).toList());
        while (!outside.isEmpty()) {
            Edge edge = outside.remove();
            if (segments.contains(edge)) {
                throw crossing(mesh.points.get(edge.from()));
            }
            if (mesh.apex(edge) != Triangulation.NONE) {
                mesh.sides(edge).stream()
                        .map(Edge::reversed)
                        .filter(side -> !segments.contains(side))
                        .forEach(outside::add);
                mesh.sides(edge).stream().filter(segments::contains).forEach(outside::add);
                mesh.remove(edge);
            }
        }
    }

    private void improve(Edge triangle) {
        if (mesh.apex(triangle) == Triangulation.NONE) {
            return;
        }
        Vector3 centre = mesh.circumcentre(triangle);
        double radius = Math.sqrt(centre.distanceSquared(mesh.points.get(triangle.from())));
        double shortest =
                mesh.sides(triangle).stream().mapToDouble(this::length).min().orElseThrow();
        if (radius <= LARGEST * size && (radius <= SKINNY * shortest || shortest < SHORTEST * size)) {
            return;
        }
        Cavity cavity = mesh.cavity(centre, triangle);
        Edge blocking = cavity.rim().stream()
                .filter(edge -> blocks(edge, centre))
                .findFirst()
                .orElse(null);
        if (blocking == null) {
            place(cavity, centre, cavity.rim());
        } else if (length(blocking) > 2 * SHORTEST * size) {
            Vector3 middle = splitPoint(blocking);
            Cavity atRim = mesh.cavity(middle, blocking);
            if (place(
                    atRim,
                    middle,
                    atRim.rim().stream().filter(edge -> !edge.equals(blocking)).toList())) {
                unchecked.add(triangle);
            }
        }
    }

    /** Returns whether an edge is a segment, and a place lies behind it or in the circle that has it as a diameter. */
    private boolean blocks(Edge edge, Vector3 place) {
        Vector3 toEnd = new Vector3().difference(mesh.points.get(edge.to()), place);
        return mesh.apex(edge.reversed()) == Triangulation.NONE
                && (mesh.turn(edge, place) <= 0 || toEnd.along(place, mesh.points.get(edge.from())) < 0);
    }

    private boolean place(Cavity cavity, Vector3 point, List<Edge> joined) {
        boolean fits = joined.stream().allMatch(edge -> mesh.turn(edge, point) > Simplices.FLAT * size * size);
        if (fits) {
            mesh.fill(cavity, point, joined);
            unchecked.addAll(joined);
        }
        return fits;
    }

    /** Splits a power of two from the older end, so that two segments at a sharp corner stop encroaching on each other. */
    private Vector3 splitPoint(Edge segment) {
        double length = length(segment);
        double share = Math.scalb(1.0, Math.getExponent(length * 2 / 3)) / length;
        int older = Math.min(segment.from(), segment.to());
        return new Vector3()
                .between(mesh.points.get(older), mesh.points.get(segment.from() + segment.to() - older), share);
    }

    private double length(Edge edge) {
        return mesh.points.distance(edge.from(), edge.to());
    }

    private static IllegalArgumentException crossing(Vector3 place) {
        return new IllegalArgumentException(
                "the outline has no clear inside: it crosses or touches itself near " + place.toVec(2));
    }
}
