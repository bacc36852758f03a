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
        if (mesh.count(CELL) == 0) {
            throw new IllegalArgumentException("a solid needs at least one cell, but the mesh has none");
        }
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

    private static int[] positiveCells(Lattice mesh) {
        int[] cells = mesh.elements(CELL);
        int arity = CELL.arity(mesh.dimension());
        for (int first = 0; first < cells.length; first += arity) {
            double volume = Simplices.volume(mesh, cells[first], cells, first + 1);
            double box = 1;
            for (int corner = 1; corner < arity; corner++) {
                box *= Simplices.distance(mesh, cells[first], cells[first + corner]);
            }
            if (Math.abs(volume) <= Simplices.FLAT * box) {
                throw new IllegalArgumentException("cell " + first / arity + " is flat: its particles "
                        + Arrays.toString(Arrays.copyOfRange(cells, first, first + arity)) + " enclose no "
                        + (mesh.dimension() == 2 ? "area" : "volume"));
            }
            if (volume < 0) {
                Simplices.turn(cells, arity, first / arity);
            }
        }
        return cells;
    }

    private static int[] boundary(int[] cells, int arity) {
        Sides sides = new Sides(cells, arity);
        IntList boundary = new IntList();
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
            if (sides.sharing(side) == 1) {
                boundary.add(sides.particles(side));
            }
        }
        return boundary.toArray();
    }
}
