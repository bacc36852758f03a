package dev.supple.collision.shape;

import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/**
 * Finds where a rigid shape touches another, or a point, segment or triangle. Each thread needs its own. Touches are in
 * world coordinates, no farther apart than {@code reach}, and at most four for each patch of contact.
 */
public final class NarrowPhase extends PieceWalk {
    private static final Frame WORLD = new Frame();

    /** The sine of the angle up to which a face counts as lying along a ridge. */
    private static final double SLIGHT_TILT = 0.1;

    /** The slope at which a neighbouring facet may rise along a normal without being the nearer one. */
    private static final double LEVEL = 1e-4;

    /** The same for a normal that comes from another mesh, on which this one may lie a little askew. */
    private static final double NEARLY_LEVEL = 0.05;

    private final Touches touches = new Touches();
    private final Simplex probe;
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 weights = new Vector3();
    private final Vector3 ridge = new Vector3();
    private final Vector3[] localCorners = Vector3.array(3);

    /** The centre of the second part, in the frame of a mesh that is the first. */
    private final Vector3 middle = new Vector3();

    /** The deepest overlap with a facet whose normal was refused: the last resort for a shape sunk far into a mesh. */
    private final Touch refused = new Touch();

    public NarrowPhase(int dimension) {
        super(dimension);
        probe = new Simplex(dimension);
    }

    /** Returns the contact of two shapes; normals point from the first to the second. */
    public Touches shapes(Geometry a, Frame frameA, Geometry b, Frame frameB, double reach) {
        touches.truncate(0);
        walk(a, frameA, b, frameB, reach);
        return touches;
    }

    /** Returns the places of a shape's surface that are nearest to a point: several where the shape is concave. */
    public Touches point(Geometry shape, Frame frame, Vector3 p, double reach) {
        touches.truncate(0);
        if (!(shape instanceof Mesh mesh && sieve.touch(mesh, frame.toLocal(point.set(p)), reach, LEVEL, touches))) {
            return probe(shape, frame, probe.set(1, p, p, p, 0), reach);
        }
        for (int i = 0; i < touches.count(); i++) {
            Touch touch = touches.get(i);
            frame.toWorld(touch.point);
            frame.rotate(touch.normal);
            touch.u = 0;
            touch.v = 0;
        }
        return touches;
    }

    /**
     * Returns the contact of a shape and a triangle or, if the size is 2, a segment, whose last corner is repeated.
     * It may leave out what is no nearer than the clearances of the corners, blended, would suggest.
     */
    public Touches facet(Geometry shape, Frame frame, Vector3[] corners, int size, Vector3 clearances, double reach) {
        if (shape instanceof Mesh mesh) {
            for (int k = 0; k < 3; k++) {
                frame.toLocal(localCorners[k].set(corners[k]));
            }
            sieve.listNearer(mesh, localCorners, clearances, reach, first.facets);
            if (first.facets.count() == 0) {
                touches.truncate(0);
                return touches;
            }
            first.listed = true;
        }
        try {
            return probe(shape, frame, probe.set(size, corners[0], corners[1], corners[2], 0), reach);
        } finally {
            first.listed = false;
        }
    }

    private Touches probe(Geometry shape, Frame frame, Simplex simplex, double reach) {
        shapes(shape, frame, simplex, WORLD, reach);
        for (int i = 0; i < touches.count(); i++) {
            Touch touch = touches.get(i);
            simplex.weights(point.set(touch.point).addScaled(touch.normal, touch.separation), weights);
            touch.u = weights.y;
            touch.v = weights.z;
        }
        return touches;
    }

    @Override
    void visitParts() {
        int from = touches.count();
        refused.separation = 0;
        if (first.part instanceof Mesh) {
            first.frame.toLocal(second.frame.toWorld(second.part.anyPoint(middle)));
        }
        super.visitParts();
        if (second.part instanceof Convex inner && (inner != probe || inner.isPoint()) && isBuried(second, first)) {
            digOut(inner, second, first);
        } else if (first.part instanceof Convex inner && isBuried(first, second)) {
            digOut(inner, first, second).flip();
        }
        if (refused.separation < 0 && touches.deepest(from) > refused.separation / 2) {
            touches.add().set(refused.point, refused.normal, refused.separation, refused.feature);
        }
        boolean hasMesh = first.part instanceof Mesh || second.part instanceof Mesh;
        if (touches.count() - from > (hasMesh ? 1 : 4)) {
            touches.thin(from, Math.max(pair.slop(), 1e-9));
        }
    }

    /** Of the many facets in the reach of a point or ball, few have a nearest point that no neighbour beats. */
    @Override
    boolean mayMatter(Mesh mesh, int facet) {
        if (!(second.part instanceof Convex other) || other instanceof HalfSpace) {
            return true;
        }
        Vector3 a = mesh.facets.corner(facet, 0);
        Vector3 faceNormal = mesh.facets.normal(facet);
        double height = faceNormal.along(a, middle);
        double reach = first.reach + (other.isPoint() ? other.rounding : 2 * other.size());
        if (Math.abs(height) > reach || (mesh.oneSided && height < 0)) {
            return false;
        } else if (!other.isPoint()) {
            return true;
        }
        Vector3 b = mesh.facets.corner(facet, 1);
        Vector3 c = mesh.facets.corner(facet, mesh.facets.dimension() - 1);
        double squared = Closest.onTriangle(middle, a, b, c, weights);
        if (squared > reach * reach) {
            return false;
        }
        normal.difference(middle, Closest.blend(weights, a, b, c, point));
        return squared <= height * height * (1 + 1e-9) + 1e-18
                || mesh.hasNormal(facet, weights, point, normal.scale(1 / Math.sqrt(squared)), LEVEL);
    }

    /** Adds the touch that leads a part out of a solid mesh through the facet nearest to its centre. */
    private Touch digOut(Convex shape, Cursor inner, Cursor outer) {
        Touch touch = touches.add();
        outer.frame.rotate(touch.normal.set(wayOut));
        inner.frame.toWorld(
                shape.support(inner.frame.unrotate(point.set(touch.normal).negate()), point));
        double depth = touch.normal.along(outer.frame.toWorld(exit), point);
        touch.point.set(point).addScaled(touch.normal, -depth);
        touch.separation = depth - shape.rounding;
        inner.facet = -1;
        touch.feature = featureId(-1);
        return touch;
    }

    @Override
    void visitPieces() {
        if (isBehind(second, first) || isBehind(first, second)) {
            return;
        }
        int from = touches.count();
        pair.set(first.piece, first.frame, second.piece, second.frame);
        pair.collide(first.reach, touches);
        if (touches.count() == from) {
            return;
        }
        if (!allows(first, pair.gap, LEVEL) || !allows(second, pair.gap, LEVEL)) {
            touches.truncate(from);
            collideAlongSurface(first, second);
            if (touches.count() == from) {
                collideAlongSurface(second, first);
            }
        }
        for (int i = touches.count() - 1; i >= from; i--) {
            Touch touch = touches.get(i);
            first.frame.toWorld(touch.point);
            first.frame.rotate(touch.normal);
            touch.feature = featureId(touch.feature);
            if (!(touch.separation <= first.reach)) {
                touches.remove(i);
            }
        }
    }

    private long featureId(long withinPieces) {
        return Touch.combine(Touch.combine(first.pieceId(), second.pieceId()), withinPieces);
    }

    /** Returns whether a convex part is centred behind a facet of a solid, which then is not the one to push it out. */
    private boolean isBehind(Cursor other, Cursor facet) {
        return facet.part instanceof Mesh mesh
                && mesh.oneSided
                && other.part instanceof Convex
                && !(other.part instanceof HalfSpace)
                && heightOver(other, facet) < 0;
    }

    private double heightOver(Cursor other, Cursor facet) {
        facet.frame.toLocal(other.frame.toWorld(point.set(other.piece.center)));
        return facet.facetShape.faceNormal().along(facet.facetShape.center, point);
    }

    /** Returns whether a side is no mesh, or its surface has the normal of a touch. */
    private boolean allows(Cursor side, Touch touch, double slope) {
        if (!(side.part instanceof Mesh mesh)) {
            return true;
        }
        seeFrom(side, touch);
        Simplex facet = side.facetShape;
        double facing = normal.dot(facet.faceNormal());
        return (mesh.oneSided ? facing : Math.abs(facing)) > 1 - 1e-12
                || mesh.hasNormal(side.facet, facet.weights(point, weights), facet.at(weights, point), normal, slope);
    }

    /** Sets the point and the normal to one side's end of a touch, in that side's frame. */
    private void seeFrom(Cursor side, Touch touch) {
        point.set(touch.point);
        normal.set(touch.normal);
        if (side == second) {
            pair.relative().toLocal(point.addScaled(normal, touch.separation));
            pair.relative().unrotate(normal).negate();
        }
    }

    /** Replaces a contact on an inner edge or corner by one along a normal that the surface of one side has. */
    private void collideAlongSurface(Cursor side, Cursor other) {
        if (!(side.part instanceof Mesh mesh) || other.piece.isPoint() || other.piece instanceof HalfSpace) {
            return;
        }
        int from = touches.count();
        seeFrom(side, pair.gap);
        if (!turnNormalOntoRidge(mesh, side)) {
            normal.set(side.facetShape.faceNormal()).scale(!mesh.oneSided && heightOver(other, side) < 0 ? -1 : 1);
        }
        pair.collideAlong(
                side == first ? normal : pair.relative().rotate(normal).negate(), touches);
        if (pair.gap.separation < refused.separation && other.part instanceof Convex) {
            refused.set(pair.gap.point, normal, pair.gap.separation, featureId(-1));
            first.frame.toWorld(refused.point);
            first.frame.rotate(refused.normal);
        }
        for (int i = touches.count() - 1; i >= from; i--) {
            if (reachesRound(touches.get(i), mesh, side) || !allows(other, touches.get(i), NEARLY_LEVEL)) {
                touches.remove(i);
            }
        }
    }

    /** A plank that is slightly tilted along a ridge of many edges rests on all of them, not just on the nearest. */
    private boolean turnNormalOntoRidge(Mesh mesh, Cursor side) {
        for (int i = 0; mesh.facets.dimension() == 3 && i < 3; i++) {
            ridge.difference(mesh.facets.corner(side.facet, (i + 1) % 3), mesh.facets.corner(side.facet, (i + 2) % 3));
            double tilt = ridge.normalize().dot(normal);
            ridge.scale(-tilt).add(normal).normalize();
            weights.set(i == 0 ? 0 : 0.5, i == 1 ? 0 : 0.5, i == 2 ? 0 : 0.5);
            if (Math.abs(tilt) < SLIGHT_TILT
                    && mesh.hasNormal(side.facet, weights, side.facetShape.at(weights, point), ridge, LEVEL)) {
                normal.set(ridge);
                return true;
            }
        }
        return false;
    }

    /** Returns whether a touch seems deep only because the shape reaches behind the facet from another side. */
    private boolean reachesRound(Touch touch, Mesh mesh, Cursor side) {
        if (touch.separation >= Math.min(pair.gap.separation, 0) - pair.slop()) {
            return false;
        } else if (pair.gap.separation > 0) {
            return true;
        }
        if (side == first) {
            point.set(touch.point).addScaled(touch.normal, touch.separation);
        } else {
            pair.relative().toLocal(point.set(touch.point));
        }
        double depth = -meshProbe.distance(mesh, point, ridge);
        return (mesh.oneSided ? depth : -depth) < -touch.separation / 2;
    }
}
