package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Cells that follow a surface, by Labelle and Shewchuk's isosurface stuffing: nodes of a body-centred lattice that are
 * near the surface move on to it, and the edges that still cross it are cut there.
 */
final class Stuffing {
    /** A node moves to a crossing within this share of an edge, as a cut so near would leave slivers. */
    private static final double SNAP = 0.3;

    private static final int BISECTIONS = 7;
    private static final int VOLUME_ROUNDS = 4;
    private static final byte INSIDE = 1;
    private static final byte OUTSIDE = -1;

    private final Enclosure shape;
    private final double size;
    private final Tetrahedra mesh;
    private final Points points;
    /** Inside, outside, or 0 on the surface, for each node of the lattice. */
    private final byte[] sides;

    /** Where the surface crosses an edge, and what share of the edge that is from its nearer end. */
    private record Crossing(int nearer, int farther, double share, Vector3 place) {}

    private Stuffing(Enclosure shape, double size, Tetrahedra mesh) {
        this.shape = shape;
        this.size = size;
        this.mesh = mesh;
        points = mesh.points;
        sides = new byte[points.count()];
        for (int node = 0; node < sides.length; node++) {
            sides[node] = sideOf(points.get(node));
        }
    }

    static Tetrahedra of(Enclosure shape, double size, int subdivisions) {
        CubeGrid grid = new CubeGrid(shape, size, false);
        Tetrahedra mesh = new Tetrahedra(grid.points, grid.bodyCentredCells());
        for (int level = 0; level < subdivisions; level++) {
            mesh.subdivideAt(shape);
        }
        Stuffing stuffing = new Stuffing(shape, size / (1 << subdivisions), mesh);
        stuffing.cut();
        mesh.keep(stuffing::isInside);
        mesh.keepLargestPiece();
        stuffing.restoreVolume();
        return mesh;
    }

    private byte sideOf(Vector3 place) {
        if (shape.surface.find(place, 1e-6 * size) >= 0) {
            return 0;
        }
        return shape.contains(place) ? INSIDE : OUTSIDE;
    }

    private int side(int point) {
        return point < sides.length ? sides[point] : 0;
    }

    private void cut() {
        int[] edges = Simplices.edges(mesh.cells, 4);
        List<Crossing> crossings = new ArrayList<>();
        for (int i = 0; i < edges.length; i += 2) {
            if (sides[edges[i]] * sides[edges[i + 1]] < 0) {
                crossings.add(crossing(edges[i], edges[i + 1]));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::share));
        Map<Long, Integer> cuts = new HashMap<>();
        for (Crossing crossing : crossings) {
            if (sides[crossing.nearer] * sides[crossing.farther] == 0) {
                continue;
            }
            if (crossing.share < SNAP) {
                points.get(crossing.nearer).set(crossing.place);
                sides[crossing.nearer] = 0;
            } else {
                cuts.put(Tetrahedra.edge(crossing.nearer, crossing.farther), points.add(crossing.place));
            }
        }
        mesh.split(cuts);
    }

    private Crossing crossing(int a, int b) {
        Vector3 place = new Vector3();
        double share = 0.5;
        for (int round = 2; round <= BISECTIONS; round++) {
            boolean likeA = shape.contains(place.between(points.get(a), points.get(b), share)) == (sides[a] == INSIDE);
            share += (likeA ? 1.0 : -1.0) / (1 << round);
        }
        shape.surface.find(place.between(points.get(a), points.get(b), share));
        place.set(shape.surface.nearest);
        return share < 0.5 ? new Crossing(a, b, share, place) : new Crossing(b, a, 1 - share, place);
    }

    /** A cell with all four corners on the surface is kept only if it is inside and well shaped. */
    private boolean isInside(int first) {
        int sum = 0;
        for (int corner = first; corner < first + 4; corner++) {
            sum += side(mesh.cells[corner]);
        }
        return sum > 0
                || (sum == 0
                        && Math.abs(points.volume(mesh.cells, first)) > size * size * size / 50
                        && shape.contains(points.centre(mesh.cells, first, 4)));
    }

    /** Flat faces cut across a curved surface. This moves their corners out by what is missed near each, and so leaves planes alone. */
    private void restoreVolume() {
        int[] boundary = mesh.beginMoving();
        Vector3[] normals = Vector3.array(points.count());
        double[] missed = new double[points.count()];
        double[] areas = new double[points.count()];
        for (int first = 0; first < boundary.length; first += 3) {
            Vector3 area = points.areaVector(boundary, first);
            shape.surface.find(points.centre(boundary, first, 3));
            for (int corner = first; corner < first + 3; corner++) {
                normals[boundary[corner]].addScaled(area, 1.0 / 3);
                missed[boundary[corner]] += shape.surface.distance * area.length();
                areas[boundary[corner]] += area.length();
            }
        }
        int[] corners = Simplices.used(boundary, points.count());
        double gain = 0;
        for (int point : corners) {
            missed[point] /= areas[point];
            gain += missed[point] * normals[point].length();
            normals[point].normalize();
        }
        for (int round = 0; round < VOLUME_ROUNDS && gain > 1e-9 * shape.volume(); round++) {
            double factor = Math.max(-1, Math.min(1, (shape.volume() - points.enclosed(boundary)) / gain));
            for (int point : corners) {
                mesh.move(point, new Vector3().addScaled(normals[point], factor * missed[point]));
            }
        }
    }
}
