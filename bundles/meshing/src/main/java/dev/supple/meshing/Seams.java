package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;

import dev.supple.api.Lattice;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The filled parts of a mesh as one lattice. Where two touch, the nearest particle of one is tied to a cell of the other. */
final class Seams {
    /** Surfaces within this share of the cell size touch. */
    private static final double TOUCHING = 0.02;

    final Lattice lattice;

    private final List<Part> parts = new ArrayList<>();
    private final Set<Long> tied = new HashSet<>();
    private final IntList edges = new IntList();
    private final double reach;

    private record Part(Enclosure solid, Locator cells, int firstParticle, int firstCell) {
        /** Returns the corners of its surface and its particles. */
        Stream<Vector3> samples() {
            return Stream.concat(
                    IntStream.of(solid.faces).distinct().mapToObj(solid.points::get),
                    IntStream.range(0, cells.points.count()).mapToObj(cells.points::get));
        }
    }

    Seams(List<Enclosure> solids, List<Lattice> filled, double cellSize) {
        reach = TOUCHING * cellSize;
        int dimension = filled.get(0).dimension();
        Assembly assembly = new Assembly(dimension);
        int cellCount = 0;
        for (int i = 0; i < solids.size(); i++) {
            Lattice own = filled.get(i);
            parts.add(new Part(
                    solids.get(i),
                    new Locator(Points.of(own), own.elements(CELL), dimension + 1),
                    assembly.particleCount(),
                    cellCount));
            assembly.add(own);
            cellCount += own.count(CELL);
        }
        for (int i = 0; i < parts.size(); i++) {
            double[] near = solids.get(i).bounds.clone();
            Boxes.grow(near, 0, reach);
            for (int j = 0; j < i; j++) {
                if (Boxes.overlap(near, 0, solids.get(j).bounds, 0)) {
                    sew(parts.get(i), parts.get(j));
                }
            }
        }
        assembly.addEdges(edges.toArray(), 0);
        lattice = assembly.toLattice();
    }

    /** Returns the cell nearest to a place: of one part, or with -1 of any. */
    int cellAt(Vector3 place, int part) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (Part each : part < 0 ? parts : List.of(parts.get(part))) {
            int cell = each.cells.find(place, least);
            if (cell >= 0) {
                nearest = each.firstCell + cell;
                least = each.cells.distance;
            }
        }
        return nearest;
    }

    private void sew(Part smaller, Part larger) {
        Stream.concat(smaller.samples(), larger.samples())
                .filter(place -> touches(place, smaller.solid) && touches(place, larger.solid))
                .forEach(place -> tie(place, smaller, larger));
    }

    private boolean touches(Vector3 place, Enclosure solid) {
        return solid.surface.find(place, reach) >= 0 || solid.contains(place);
    }

    private void tie(Vector3 place, Part from, Part to) {
        Locator own = from.cells;
        int particle = own.points.nearest(own.elements, own.find(place) * own.arity, own.arity, place);
        Vector3 start = from.cells.points.get(particle);
        int cell = to.cells.find(start);
        for (int corner = 0; corner < to.cells.arity; corner++) {
            int a = from.firstParticle + particle;
            int b = to.firstParticle + to.cells.elements[cell * to.cells.arity + corner];
            if (start.distanceSquared(to.cells.corner(cell, corner)) > reach * reach
                    && tied.add(Tetrahedra.edge(a, b))) {
                edges.add(a, b);
            }
        }
    }
}
