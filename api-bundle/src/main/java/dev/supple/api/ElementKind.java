package dev.supple.api;

import java.util.Locale;

/** The kinds of element that join the particles of a soft body. */
public enum ElementKind {
    /** A structural spring between two particles. */
    EDGE(2, 0),
    /** A spring between two particles that skips one between them, and so resists bending. */
    BEND_EDGE(2, 0),
    /** The angle between two triangles, in 3D: the two particles of their common edge, then the two opposite it. */
    DIHEDRAL(4, 0),
    /** A tetrahedron (a, b, c, d) with (b − a) × (c − a) · (d − a) above 0; in 2D a counter-clockwise triangle. */
    CELL(1, 1),
    /** A triangle of the surface, counter-clockwise seen from outside; in 2D a segment with the inside on its left. */
    SURFACE(0, 1),
    /** A segment that collides as a capsule, as those of a 3D rope do. */
    WIRE(2, 0);

    private final int fixedCorners;
    private final int cornersPerDimension;

    ElementKind(int fixedCorners, int cornersPerDimension) {
        this.fixedCorners = fixedCorners;
        this.cornersPerDimension = cornersPerDimension;
    }

    /** Returns the number of particles in one element, in a world of the given dimension. */
    public int arity(int dimension) {
        return fixedCorners + cornersPerDimension * dimension;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
