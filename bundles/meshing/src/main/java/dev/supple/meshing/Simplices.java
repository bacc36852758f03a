package dev.supple.meshing;

import dev.supple.api.Lattice;
import dev.supple.api.Vec;

/** Geometry and edges of segments, triangles and tetrahedra, held as flat arrays of particle indices. */
final class Simplices {
    /** A size below this share of that of a box on the same edges is rounding noise. */
    static final double FLAT = 1e-12;

    private Simplices() {}

    /**
     * Returns the signed volume (2D: area) of the simplex made of an apex and the side that starts at
     * {@code corners[first]}. It is positive when the side faces away from the apex.
     */
    static double volume(Lattice lattice, int apex, int[] corners, int first) {
        Vec origin = lattice.position(apex);
        Vec area = lattice.position(corners[first])
                .minus(origin)
                .cross(lattice.position(corners[first + 1]).minus(origin));
        return lattice.dimension() == 2
                ? area.z() / 2
                : area.dot(lattice.position(corners[first + 2]).minus(origin)) / 6;
    }

    static double distance(Lattice lattice, int a, int b) {
        return lattice.position(a).distanceTo(lattice.position(b));
    }

    /** Returns whether three particles lie on one line. */
    static boolean inLine(Lattice lattice, int a, int b, int c) {
        Vec u = lattice.position(b).minus(lattice.position(a));
        Vec v = lattice.position(c).minus(lattice.position(a));
        return u.cross(v).length() <= FLAT * Math.max(u.dot(u), v.dot(v));
    }

    /** Reverses an element's winding by swapping its last two corners. */
    static void turn(int[] elements, int arity, int element) {
        int last = (element + 1) * arity - 1;
        int corner = elements[last];
        elements[last] = elements[last - 1];
        elements[last - 1] = corner;
    }

    /** Returns each edge once, in the order in which the elements first use them. */
    static int[] edges(int[] elements, int arity) {
        ParticleSets seen = new ParticleSets(elements.length * (arity - 1) / 2);
        IntList edges = new IntList();
        for (int corner = 0; corner < elements.length; corner++) {
            for (int other = corner - corner % arity; other < corner; other++) {
                if (seen.add(elements[other], elements[corner])) {
                    edges.add(elements[other], elements[corner]);
                }
            }
        }
        return edges.toArray();
    }
}
