package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.Lattice;
import java.util.Arrays;

/** Completes a mesh of cells. */
final class Solids {
    private Solids() {}

    /** Returns the mesh with positive cells, their edges and a surface. */
    static Lattice complete(Lattice mesh) {
        Assembly solid = new Assembly(mesh.dimension());
        solid.add(withBoundary(mesh));
        solid.addCellEdges(Simplices.edges(mesh.elements(CELL), CELL.arity(mesh.dimension())));
        return solid.toLattice();
    }

    /** Returns the mesh with positive cells, and their boundary as its surface unless it has one. */
    static Lattice withBoundary(Lattice mesh) {
        int[] cells = positiveCells(mesh);
        int[] boundary = boundary(cells, CELL.arity(mesh.dimension()));
        Lattice solid = mesh.with(CELL, cells);
        return mesh.count(SURFACE) > 0 ? solid : solid.with(SURFACE, boundary);
    }

    static int[] positiveCells(Lattice mesh) {
        Points points = Points.of(mesh);
        int[] cells = mesh.elements(CELL);
        int arity = CELL.arity(mesh.dimension());
        for (int first = 0; first < cells.length; first += arity) {
            if (points.isFlat(cells, first)) {
                throw new IllegalArgumentException("cell " + first / arity + " is flat: its particles "
                        + Arrays.toString(Arrays.copyOfRange(cells, first, first + arity)) + " enclose no "
                        + (mesh.dimension() == 2 ? "area" : "volume"));
            }
            if (points.volume(cells, first) < 0) {
                Simplices.turn(cells, arity, first / arity);
            }
        }
        return cells;
    }

    private static int[] boundary(int[] cells, int arity) {
        Sides sides = new Sides(cells, arity);
        for (int side = 0; side < cells.length; side++) {
            int earlier = sides.earlier(side);
            if (earlier >= 0 && cells[earlier] == cells[side]) {
                throw new IllegalArgumentException(
                        "cells " + earlier / arity + " and " + side / arity + " have the same particles");
            }
            if (earlier >= 0 && sides.earlier(earlier) >= 0) {
                throw new IllegalArgumentException("cells " + sides.earlier(earlier) / arity + ", " + earlier / arity
                        + " and " + side / arity + " overlap: all three have the side "
                        + Arrays.toString(sides.particles(side)));
            }
        }
        return sides.unshared();
    }
}
