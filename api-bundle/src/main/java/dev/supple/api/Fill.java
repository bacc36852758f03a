package dev.supple.api;

import java.util.OptionalDouble;

/**
 * How to fill a closed mesh with cells.
 *
 * @param mode how the cells meet the surface
 * @param cellSize about how long the cells' edges are, in metres. Default: what gives a few thousand cells, in 2D a few hundred
 * @param subdivisions in 3D, how often the cells at the surface are halved, from 0 to 3. Default 0
 * @param smoothing in 3D, how many rounds draw the boundary of a cover toward the surface, from 0 to 100. Default 0
 */
public record Fill(Mode mode, OptionalDouble cellSize, int subdivisions, int smoothing) {
    /** The most cells that a fill may have. */
    public static final int MAX_CELLS = 2_000_000;

    /** Cells that follow the surface and have the mesh's volume: the choice for FEM. */
    public static final Fill FOLLOW = new Fill(Mode.FOLLOW, OptionalDouble.empty(), 0, 0);

    /** A cage of well-shaped cells about the mesh: the fastest to simulate. */
    public static final Fill COVER = FOLLOW.mode(Mode.COVER);

    /** A cage about the surface alone, which need not be closed. */
    public static final Fill SURFACE = FOLLOW.mode(Mode.SURFACE);

    /** How the cells meet the surface. */
    public enum Mode {
        /** In 3D, a lattice cut at the surface. In 2D, Delaunay refinement of the outline as it is. */
        FOLLOW,
        /** In 3D, every cube of a lattice that the mesh reaches. In 2D, Delaunay refinement of the simplified outline. */
        COVER,
        /** Every cube, in 2D square, of a lattice that the surface reaches, with the inside left empty. */
        SURFACE
    }

    /** Refuses numbers out of range, and smoothing where it has no meaning. */
    public Fill {
        cellSize.ifPresent(size -> Checks.positive("cellSize", size));
        Checks.between("subdivisions", subdivisions, 0, 3);
        if (Checks.between("smoothing", smoothing, 0, 100) > 0 && mode != Mode.COVER) {
            throw new IllegalArgumentException("smoothing is for a cover only");
        }
    }

    /** Returns a copy with this mode. */
    public Fill mode(Mode mode) {
        return new Fill(mode, cellSize, subdivisions, smoothing);
    }

    /** Returns a copy with this cell size. */
    public Fill cellSize(double cellSize) {
        return new Fill(mode, OptionalDouble.of(cellSize), subdivisions, smoothing);
    }

    /** Returns a copy with so many subdivisions. */
    public Fill subdivisions(int subdivisions) {
        return new Fill(mode, cellSize, subdivisions, smoothing);
    }

    /** Returns a copy with so many rounds of smoothing. */
    public Fill smoothing(int smoothing) {
        return new Fill(mode, cellSize, subdivisions, smoothing);
    }
}
