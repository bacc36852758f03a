package dev.supple.engine.contact;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import org.jspecify.annotations.Nullable;

/** Compares the edges of a soft side with their lengths at rest. It keeps those only for a side that is asked. */
@SuppressWarnings("ReferenceEquality") // Lattices are immutable and large: a new one is a change.
final class Strain {
    private @Nullable Lattice listed;
    private int[] edges = {};
    private float[] restSquares = {};
    private long revision = -1;
    private boolean exceeded;
    private @Nullable Lattice averaged;
    private double meanEdge;

    /** Pairs that share the side may ask at once. */
    synchronized double meanEdge(Lattice lattice) {
        if (averaged != lattice) {
            averaged = lattice;
            float[] squares = restSquares(lattice, lattice.elements(ElementKind.EDGE));
            double sum = 0;
            for (float square : squares) {
                sum += Math.sqrt(square);
            }
            meanEdge = sum / Math.max(1, squares.length);
        }
        return meanEdge;
    }

    private static float[] restSquares(Lattice lattice, int[] ends) {
        double[] rest = lattice.positions();
        int dimension = lattice.dimension();
        float[] squares = new float[ends.length / 2];
        for (int edge = 0; edge < squares.length; edge++) {
            for (int axis = 0; axis < dimension; axis++) {
                double apart = rest[dimension * ends[2 * edge] + axis] - rest[dimension * ends[2 * edge + 1] + axis];
                squares[edge] += (float) (apart * apart);
            }
        }
        return squares;
    }

    /** Returns whether an edge is longer or shorter than at rest by more than this share. */
    boolean exceeds(SoftSide side, double share) {
        if (listed != side.lattice()) {
            listed = side.lattice();
            edges = listed.elements(ElementKind.EDGE);
            restSquares = restSquares(listed, edges);
        }
        if (revision != side.revision) {
            revision = side.revision;
            exceeded = anyExceeds(side.positions(), (float) share);
        }
        return exceeded;
    }

    private boolean anyExceeds(float[] positions, float share) {
        float longest = (1 + share) * (1 + share);
        float shortest = share < 1 ? (1 - share) * (1 - share) : 0;
        for (int edge = 0; edge < restSquares.length; edge++) {
            int a = 3 * edges[2 * edge];
            int b = 3 * edges[2 * edge + 1];
            float x = positions[a] - positions[b];
            float y = positions[a + 1] - positions[b + 1];
            float z = positions[a + 2] - positions[b + 2];
            float squared = x * x + y * y + z * z;
            float rest = restSquares[edge];
            if (rest > 0 && (squared > longest * rest || squared < shortest * rest)) {
                return true;
            }
        }
        return false;
    }
}
