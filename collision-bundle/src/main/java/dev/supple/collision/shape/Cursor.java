package dev.supple.collision.shape;

import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/** Walks the convex pieces of a placed shape that are near something else: its parts, and the facets of a mesh part. */
final class Cursor {
    /** The frame of the current part in the world. */
    final Frame frame = new Frame();

    final Simplex facetShape;

    /** The current part: a {@link Convex} or a {@link Mesh}. */
    Geometry part;

    int partIndex;

    /** The current piece: the part itself, or its facet. */
    Convex piece;

    /** The current facet, or -1 in a convex part. */
    int facet;

    /** The facets that {@link #findPieces} found, or that it is to take as found if {@link #listed}. */
    final Indices facets = new Indices();

    boolean listed;

    private final Indices parts = new Indices();
    private final Frame wholeFrame = new Frame();
    private final Frame relative = new Frame();
    private final double[] box = new double[6];
    private final Vector3 localTravel = new Vector3();
    private Geometry whole;

    /** How far the other thing reaches beyond its bounds. */
    double reach;

    /** How far the other thing moves, in the world. */
    final Vector3 travel = new Vector3();

    Cursor(int dimension) {
        facetShape = new Simplex(dimension);
        whole = facetShape;
        part = facetShape;
        piece = facetShape;
    }

    void start(Geometry shape, Frame shapeFrame) {
        whole = shape;
        wholeFrame.set(shapeFrame);
    }

    /** Returns how many parts are near another shape. */
    int findParts(Geometry other, Frame otherFrame) {
        return whole instanceof Compound compound ? find(compound.tree, wholeFrame, other, otherFrame, parts) : 1;
    }

    void toPart(int found) {
        if (whole instanceof Compound compound) {
            partIndex = parts.get(found);
            part = compound.parts[partIndex];
            frame.compose(wholeFrame, compound.frames[partIndex]);
        } else {
            partIndex = 0;
            part = whole;
            frame.set(wholeFrame);
        }
    }

    /** Returns how many pieces of the current part are near another shape. */
    int findPieces(Geometry other, Frame otherFrame) {
        if (listed) {
            return facets.count();
        }
        return part instanceof Mesh mesh ? find(mesh.tree, frame, other, otherFrame, facets) : 1;
    }

    int facetAt(int found) {
        return facets.get(found);
    }

    void toPiece(int found) {
        if (part instanceof Mesh mesh) {
            facet = facets.get(found);
            piece = mesh.load(facet, facetShape);
        } else {
            facet = -1;
            piece = (Convex) part;
        }
    }

    /** Returns a number that no other piece of the shape has. */
    long pieceId() {
        return ((long) partIndex << 32) + facet;
    }

    /** Writes the part and the facet as the user numbers them. */
    void name(Touch touch) {
        touch.part = partIndex;
        touch.facet = part instanceof Mesh mesh ? mesh.facets.source(facet) : -1;
    }

    private int find(BoxTree tree, Frame treeFrame, Geometry other, Frame otherFrame, Indices out) {
        other.bounds(relative.relative(treeFrame, otherFrame), box, 0);
        Boxes.grow(box, 0, reach);
        if (travel.lengthSquared() == 0) {
            tree.query(box, 0, out);
        } else {
            tree.sweep(box, treeFrame.unrotate(localTravel.set(travel)), out);
        }
        return out.count();
    }
}
