package dev.supple.meshing;

import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Geometry and edges of segments, triangles and tetrahedra, held as flat arrays of particle indices. */
final class Simplices {
    /** A size below this share of that of a box on the same edges is rounding noise. */
    static final double FLAT = 1e-12;

    private Simplices() {}

    static double distance(Lattice lattice, int a, int b) {
        return lattice.position(a).distanceTo(lattice.position(b));
    }

    /** Returns whether three particles lie on one line. */
    static boolean inLine(Lattice lattice, int a, int b, int c) {
        Vec u = lattice.position(b).minus(lattice.position(a));
        Vec v = lattice.position(c).minus(lattice.position(a));
        return u.cross(v).length() <= FLAT * Math.max(u.dot(u), v.dot(v));
    }

    /** Returns the elements that pass a test, which is given the place of each one's first corner. */
    static int[] filtered(int[] elements, int arity, IntPredicate test) {
        return chosen(
                elements,
                arity,
                IntStream.range(0, elements.length / arity)
                        .filter(element -> test.test(element * arity))
                        .toArray());
    }

    /** Returns the elements with these numbers. */
    static int[] chosen(int[] elements, int arity, int[] numbers) {
        int[] chosen = new int[numbers.length * arity];
        Arrays.setAll(chosen, corner -> elements[numbers[corner / arity] * arity + corner % arity]);
        return chosen;
    }

    /** Returns the segments or triangles whose corners all differ. */
    static int[] uncollapsed(int[] faces, int arity) {
        return filtered(
                faces,
                arity,
                at -> faces[at] != faces[at + 1]
                        && faces[at] != faces[at + arity - 1]
                        && faces[at + arity - 2] != faces[at + arity - 1]);
    }

    static int[] renumbered(int[] indices, int[] newNumbers) {
        return Arrays.stream(indices).map(index -> newNumbers[index]).toArray();
    }

    /** Returns the points, of so many, that some element uses, in rising order. */
    static int[] used(int[] elements, int count) {
        boolean[] used = new boolean[count];
        for (int point : elements) {
            used[point] = true;
        }
        return IntStream.range(0, count).filter(point -> used[point]).toArray();
    }

    /** Returns where each number below a count stands in a list, or -1. */
    static int[] places(int[] list, int count) {
        int[] places = new int[count];
        Arrays.fill(places, -1);
        for (int i = 0; i < list.length; i++) {
            places[list[i]] = i;
        }
        return places;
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
