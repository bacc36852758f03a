package dev.supple.api;

import java.util.Locale;

/** The kinds of element that join the particles of a soft body. */
public enum ElementKind {
    /** A structural spring between two particles. */
    EDGE,
    /** A spring between two particles that skips one between them, and so resists bending. */
    BEND_EDGE,
    /** The angle between two triangles, in 3D: the two particles of their common edge, then the two opposite it. */
    DIHEDRAL,
    /** A tetrahedron (a, b, c, d) with (b − a) × (c − a) · (d − a) above 0; in 2D a counter-clockwise triangle. */
    CELL,
    /** A triangle of the surface, counter-clockwise seen from outside; in 2D a segment with the inside on its left. */
    SURFACE,
    /** A segment that collides as a capsule, as those of a 3D rope do. */
    WIRE;

    /** Returns the number of particles in one element, in a world of the given dimension. */
    public int arity(int dimension) {
        return switch (this) {
            case EDGE, BEND_EDGE, WIRE -> 2;
            case DIHEDRAL -> 4;
            case CELL -> dimension + 1;
            case SURFACE -> dimension;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
