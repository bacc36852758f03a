package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** Spreads a contact of two convex shapes over the features that face each other, by clipping one to the other. */
final class Clipper {
    /** Two edges in 3D touch along a line when the sine of their angle is below this. */
    private static final double PARALLEL = 0.03;

    /** A feature turned further than this cosine from the normal cannot measure a gap along it. */
    private static final double FACING = 0.2;

    /** The first shape's feature is the reference unless the other faces the normal better by this much. */
    private static final double PREFERENCE = 1e-3;

    private final int dimension;
    private final Polygon ofFirst = new Polygon();
    private final Polygon ofSecond = new Polygon();
    private final Polygon spare = new Polygon();
    private final Vector3 direction = new Vector3();
    private final Vector3 side = new Vector3();

    Clipper(int dimension) {
        this.dimension = dimension;
    }

    /**
     * Adds touches along a normal, in the frame of the first shape: none if the features do not overlap as seen along
     * it. Corners within {@code slop} of the reference are left whole, so that flush sides keep their identities.
     */
    void clip(Difference pair, Vector3 normal, double slop, Touches out) {
        pair.first.feature(normal, ofFirst);
        pair.second.feature(pair.relative.unrotate(direction.set(normal).negate()), ofSecond);
        ofSecond.moveToWorld(pair.relative);
        double firstFacing = facing(ofFirst, normal);
        double secondFacing = facing(ofSecond, normal);
        boolean firstIsFace = isFace(ofFirst);
        boolean secondIsFace = isFace(ofSecond);
        // A half-space has no corners to clip, so it is always the reference.
        boolean flipped = ofSecond.count() == 0
                || (firstIsFace == secondIsFace ? secondFacing > firstFacing + PREFERENCE : secondIsFace);
        if ((flipped ? secondFacing : firstFacing) < FACING || !(firstIsFace || secondIsFace || areParallel())) {
            return;
        }
        Polygon reference = flipped ? ofSecond : ofFirst;
        Polygon kept = clipToSides(flipped ? ofFirst : ofSecond, reference, normal, slop);
        Vector3 onPlane =
                reference.count() > 0 ? reference.corner(0) : flipped ? pair.relative.origin : pair.first.center;
        double perHeight = (flipped ? -1 : 1) / reference.normal.dot(normal);
        for (int i = 0; i < kept.count(); i++) {
            double gap = reference.normal.along(onPlane, kept.corner(i)) * perHeight;
            Touch touch = out.add();
            touch.normal.set(normal);
            touch.point.set(kept.corner(i)).addScaled(normal, pair.first.rounding - (flipped ? 0 : gap));
            touch.separation = gap - pair.first.rounding - pair.second.rounding;
            touch.feature = 2 * kept.id(i) + (flipped ? 1 : 0);
        }
    }

    private boolean isFace(Polygon feature) {
        return feature.count() == 0 || feature.count() >= dimension;
    }

    /** Returns how squarely a feature meets the normal. An edge is first given the normal of its own that is nearest. */
    private double facing(Polygon feature, Vector3 normal) {
        if (feature.count() == 1) {
            return 0;
        } else if (feature.count() == 2) {
            side.difference(feature.corner(1), feature.corner(0)).normalize();
            return feature.normal.set(normal).addScaled(side, -side.dot(normal)).length();
        }
        return Math.abs(feature.normal.dot(normal));
    }

    private boolean areParallel() {
        if (ofFirst.count() != 2 || ofSecond.count() != 2) {
            return false;
        }
        direction.difference(ofFirst.corner(1), ofFirst.corner(0)).normalize();
        side.difference(ofSecond.corner(1), ofSecond.corner(0)).normalize();
        return side.cross(side, direction).length() < PARALLEL;
    }

    private Polygon clipToSides(Polygon incident, Polygon reference, Vector3 normal, double slop) {
        int count = reference.count();
        Polygon kept = incident;
        Polygon next = spare;
        for (int i = 0; i < count; i++) {
            Vector3 corner = reference.corner(i);
            side.difference(corner, reference.corner((i + 1) % count));
            if (count == 2) {
                side.addScaled(normal, -side.dot(normal));
            } else if (side.cross(side, normal).along(corner, reference.corner((i + 1 + count / 2) % count)) > 0) {
                side.negate();
            }
            kept.clip(side, side.dot(corner) + slop * side.length(), reference.id(i), next);
            Polygon emptied = kept;
            kept = next;
            next = emptied;
        }
        return kept;
    }
}
