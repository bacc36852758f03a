package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Fill;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Fills each part of a mesh with cells of its own, and sews together the parts that touch. */
final class Filler {
    /** How many cubes, or in 2D squares, the default cell size makes of the volume. */
    private static final double DEFAULT_CUBES = 300;

    private static final double DEFAULT_SQUARES = 100;

    /** Cells that miss a part's volume by more than this share have lost features that are thinner than they are. */
    private static final double VOLUME_TOLERANCE = 0.02;

    private static final int MOST_RETRIES = 4;

    /** The heap that a fill needs at its peak, rounded up. */
    private static final int BYTES_PER_CELL = 600;

    /**
     * A filled mesh.
     *
     * @param cellOfVertex the cell that carries each of the mesh's vertices
     */
    @SuppressWarnings("ArrayRecordComponent") // It is neither compared nor changed.
    record Result(Lattice lattice, int[] cellOfVertex, MeshReport report) {}

    private Filler() {}

    static Result fill(Mesh mesh, Fill fill) {
        int dimension = mesh.dimension();
        if (dimension == 2 && fill.subdivisions() + fill.smoothing() > 0) {
            throw new IllegalArgumentException(
                    "subdivisions and smoothing are for 3D: in 2D the cells follow the outline already");
        }
        Repair repair = Repair.ofFaces(mesh);
        Parts parts = fill.mode() == Fill.Mode.SURFACE ? null : new Parts(repair);
        List<Enclosure> solids = parts != null
                ? parts.solids
                : List.of(new Enclosure(Points.of(repair.lattice), repair.lattice.elements(ElementKind.SURFACE)));
        double enclosed = parts == null
                ? 0
                : solids.stream().mapToDouble(Enclosure::volume).sum();
        double area = solids.stream()
                .mapToDouble(solid -> solid.points.area(solid.faces))
                .sum();
        double size = fill.cellSize().orElseGet(() -> defaultSize(dimension, enclosed, area));
        double expected = estimate(dimension, enclosed, area, size, fill);
        requireWithinLimit(expected, size);
        requireWithinHeap(expected, size, Runtime.getRuntime().maxMemory());
        List<Lattice> filled = new ArrayList<>();
        for (Enclosure solid : solids) {
            filled.add(Solids.complete(
                    dimension == 2 && parts != null ? refine(solid, size, fill) : lattice(solid, size, fill)));
        }
        Seams sewn = new Seams(solids, filled, size);
        Points vertices = Points.of(mesh);
        int[] cellOfVertex = new int[mesh.vertexCount()];
        for (int vertex = 0; vertex < cellOfVertex.length; vertex++) {
            int particle = repair.particleOfVertex[vertex];
            cellOfVertex[vertex] = sewn.cellAt(
                    vertices.get(vertex), parts == null || particle < 0 ? -1 : parts.solidOfParticle[particle]);
        }
        Lattice lattice = sewn.lattice;
        requireWithinLimit(lattice.count(ElementKind.CELL), size);
        MeshReport.Filling filling = new MeshReport.Filling(
                size,
                lattice.count(ElementKind.CELL),
                solids.size(),
                parts == null ? 0 : parts.strays,
                parts == null ? 0 : parts.cappedHoles,
                lattice.count(ElementKind.EDGE) - lattice.cellEdgeCount(),
                enclosed,
                Points.of(lattice).filled(lattice.elements(ElementKind.CELL)),
                false);
        return new Result(lattice, cellOfVertex, with(repair.report(), filling));
    }

    static MeshReport with(MeshReport repair, MeshReport.Filling filling) {
        return new MeshReport(
                repair.weldedVertices(),
                repair.unusedVertices(),
                repair.droppedElements(),
                repair.turnedElements(),
                Optional.of(filling));
    }

    static void requireWithinLimit(double cells, double size) {
        if (!(cells <= Fill.MAX_CELLS)) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "a cell size of %.3g m needs %.3g cells or more, and a fill may have at most %,d: choose a larger one",
                    size,
                    cells,
                    Fill.MAX_CELLS));
        }
    }

    static void requireWithinHeap(double cells, double size, long heapBytes) {
        if (cells * BYTES_PER_CELL > heapBytes) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "a cell size of %.3g m needs about %,.0f cells, too many for Java's heap of %d MiB: choose a larger one, or raise -Xmx",
                    size,
                    cells,
                    heapBytes >> 20));
        }
    }

    /** For a surface alone, or a thin solid, the area decides. */
    private static double defaultSize(int dimension, double volume, double area) {
        if (dimension == 2) {
            return Math.max(Math.sqrt(volume / DEFAULT_SQUARES), area / (2 * DEFAULT_SQUARES));
        }
        return Math.max(StrictMath.cbrt(volume / DEFAULT_CUBES), Math.sqrt(area / (3 * DEFAULT_CUBES)));
    }

    private static double estimate(int dimension, double volume, double area, double size, Fill fill) {
        if (dimension == 2) {
            return 2 * (volume / size + area) / size;
        }
        double perCube = fill.mode() == Fill.Mode.FOLLOW ? 12 : 5;
        // Subdivided cells need a graded layer behind them.
        double perSquare = fill.subdivisions() > 0 ? 12 : perCube;
        return (perCube * volume / size + perSquare * area * (1 << (2 * fill.subdivisions()))) / (size * size);
    }

    private static Lattice refine(Enclosure solid, double size, Fill fill) {
        if (fill.mode() == Fill.Mode.COVER) {
            try {
                return refine(solid.points, Outlines.simplified(solid.points, solid.faces, size / 8), size);
            } catch (IllegalArgumentException simplifiedIntoACrossing) {
                // Borders that run closer than the tolerance need all their corners; a real crossing is refused again.
                return refine(solid.points, solid.faces, size);
            }
        }
        return refine(solid.points, solid.faces, size);
    }

    private static Lattice refine(Points corners, int[] segments, double size) {
        Refinement refinement = new Refinement(corners, segments, size);
        return compact(refinement.mesh.points, refinement.cells());
    }

    private static Lattice lattice(Enclosure solid, double size, Fill fill) {
        Tetrahedra mesh = fill.mode() == Fill.Mode.FOLLOW ? follow(solid, size, fill) : Cover.of(solid, size, fill);
        return compact(mesh.points, mesh.cells);
    }

    /** Shrinks the cells of a part that is too thin for them; one that is still lost gets a cover. */
    private static Tetrahedra follow(Enclosure solid, double wanted, Fill fill) {
        double size = wanted;
        Tetrahedra mesh = Stuffing.of(solid, size, fill.subdivisions());
        for (int retry = 0; retry < MOST_RETRIES && miss(mesh, solid) > VOLUME_TOLERANCE; retry++) {
            size *= 0.7;
            if (estimate(3, solid.volume(), solid.points.area(solid.faces), size, fill) > Fill.MAX_CELLS / 10.0) {
                break;
            }
            Tetrahedra finer = Stuffing.of(solid, size, fill.subdivisions());
            mesh = miss(finer, solid) < miss(mesh, solid) / 2 || miss(finer, solid) <= VOLUME_TOLERANCE ? finer : mesh;
        }
        return miss(mesh, solid) < 0.5 ? mesh : Cover.of(solid, wanted, fill.mode(Fill.Mode.COVER));
    }

    private static double miss(Tetrahedra mesh, Enclosure solid) {
        return Math.abs(mesh.points.filled(mesh.cells) / solid.volume() - 1);
    }

    private static Lattice compact(Points points, int[] cells) {
        int[] used = Simplices.used(cells, points.count());
        return Lattice.of(points.dimension, points.positions(used))
                .with(ElementKind.CELL, Simplices.renumbered(cells, Simplices.places(used, points.count())));
    }
}
