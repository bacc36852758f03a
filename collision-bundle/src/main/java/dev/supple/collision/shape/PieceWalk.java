package dev.supple.collision.shape;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** Breaks two placed shapes down into the pairs of convex pieces that are near each other. */
abstract class PieceWalk {
    final Cursor first;
    final Cursor second;
    final ConvexPair pair;

    /** The outward normal that {@link #isBuried} found, in the frame of the mesh. */
    final Vector3 wayOut = new Vector3();

    /** The point of the mesh's surface that it found, in that frame. */
    final Vector3 exit = new Vector3();

    final MeshProbe meshProbe;
    final MeshSieve sieve = new MeshSieve();

    PieceWalk(int dimension) {
        first = new Cursor(dimension);
        second = new Cursor(dimension);
        pair = new ConvexPair(dimension);
        meshProbe = new MeshProbe(dimension);
    }

    /** Is called with both cursors on a piece. */
    abstract void visitPieces();

    /** Returns false if a facet of the first side can be passed over without being set up as a piece. */
    boolean mayMatter(Mesh mesh, int facet) {
        return true;
    }

    final void walk(Geometry a, Frame frameA, Geometry b, Frame frameB, double reach) {
        first.start(a, frameA);
        second.start(b, frameB);
        first.reach = reach;
        second.reach = reach;
        for (int i = 0, count = first.findParts(b, frameB); i < count; i++) {
            first.toPart(i);
            for (int j = 0, others = second.findParts(first.part, first.frame); j < others; j++) {
                second.toPart(j);
                visitParts();
            }
        }
    }

    /** Is called with both cursors on a part. */
    void visitParts() {
        for (int i = 0, count = first.findPieces(second.part, second.frame); i < count; i++) {
            if (first.part instanceof Mesh mesh && !mayMatter(mesh, first.facetAt(i))) {
                continue;
            }
            first.toPiece(i);
            for (int j = 0, others = second.findPieces(first.piece, first.frame); j < others; j++) {
                second.toPiece(j);
                visitPieces();
            }
        }
    }

    /**
     * Returns whether one part is a solid mesh with a point of the other inside it, where no facet need be near. If so,
     * the mesh's cursor is left on the nearest facet.
     */
    final boolean isBuried(Cursor inner, Cursor outer) {
        if (!(outer.part instanceof Mesh mesh) || inner.part instanceof HalfSpace) {
            return false;
        }
        inner.part.anyPoint(exit);
        if (!sieve.mayHold(mesh, outer.frame.toLocal(inner.frame.toWorld(exit)))) {
            return false;
        }
        double distance = meshProbe.distance(mesh, exit, wayOut);
        exit.addScaled(wayOut, -distance);
        outer.facet = meshProbe.facet();
        return distance < 0;
    }
}
