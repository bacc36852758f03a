package dev.supple.collision.shape;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** Two convex shapes: the gap between them, and their contact. Results are in the frame of the first. */
final class ConvexPair {
    /** Share of the smaller shape's size within which two gaps count as equal. */
    private static final double SLOP = 5e-4;

    /** Up to this many slops deep a face's normal is taken, though a pair of edges might offer a shorter way out. */
    private static final double SHALLOW = 20;

    /** With more faces than this, trying each costs more than it saves. */
    private static final int FEW_FACES = 40;

    /** The closest or deepest place, after {@link #measure} or {@link #collide}. */
    final Touch gap = new Touch();

    private final int dimension;
    private final Difference pair;
    private final Gjk gjk = new Gjk();
    private final Epa epa = new Epa();
    private final Clipper clipper;
    private final Vector3 axis = new Vector3();
    private final Vector3 point = new Vector3();

    ConvexPair(int dimension) {
        this.dimension = dimension;
        pair = new Difference(new Simplex(dimension));
        clipper = new Clipper(dimension);
    }

    void set(Convex first, Frame firstFrame, Convex second, Frame secondFrame) {
        pair.first = first;
        pair.second = second;
        pair.relative.relative(firstFrame, secondFrame);
    }

    /** Returns the frame of the second as seen from the first; a cast moves its origin. */
    Frame relative() {
        return pair.relative;
    }

    double slop() {
        return SLOP * Math.min(pair.first.size(), pair.second.size());
    }

    /** Finds the gap, and returns its width: negative in an overlap. */
    double measure() {
        if (pair.second.isPoint()) {
            pair.relative.toWorld(point.set(pair.second.center));
            double distance = pair.first.distance(point.x, point.y, point.z, gap.normal);
            gap.point.set(point).addScaled(gap.normal, -distance);
            gap.separation = distance - pair.second.rounding;
        } else if (pair.first.isPoint()) {
            pair.relative.toLocal(point.set(pair.first.center));
            gap.separation = pair.second.distance(point.x, point.y, point.z, gap.normal) - pair.first.rounding;
            pair.relative.rotate(gap.normal).negate();
            gap.point.set(pair.first.center).addScaled(gap.normal, pair.first.rounding);
        } else if (hasHalfSpace()) {
            findBestFace(0);
        } else if (gjk.findGap(pair, gap)) {
            addRounding();
        } else if (dimension == 2) {
            // The sides of a difference of polygons are those of the polygons, so a face gives the exact depth.
            findBestFace(0);
        } else {
            epa.findDepth(pair, gap);
            addRounding();
        }
        return gap.separation;
    }

    /** Adds the touches that span the contact, if the shapes are within reach; some may lie beyond it. */
    void collide(double reach, Touches out) {
        int from = out.count();
        if (pair.first.isPoint() || pair.second.isPoint()) {
            if (measure() <= reach) {
                addGap(out);
            }
            return;
        }
        double slop = slop();
        if (hasHalfSpace() || pair.first.faceCount() + pair.second.faceCount() <= FEW_FACES) {
            findBestFace(slop);
            if (gap.separation > reach || meetsOnFace(slop, out)) {
                return;
            }
            out.truncate(from);
        }
        if (measure() <= reach) {
            clipper.clip(pair, gap.normal, slop, out);
            for (int i = from; i < out.count(); i++) {
                out.get(i).separation = Math.max(out.get(i).separation, gap.separation);
            }
            if (out.deepest(from) > gap.separation + slop) {
                addGap(out);
            }
        }
    }

    /** Adds the touches along a given normal, where the shapes overlap as seen along it. */
    void collideAlong(Vector3 normal, Touches out) {
        clipper.clip(pair, normal, slop(), out);
    }

    /** The best face bounds the gap from below, and its touches do from above: if the two agree, no search is needed. */
    private boolean meetsOnFace(double slop, Touches out) {
        int from = out.count();
        if (gap.separation + pair.first.rounding + pair.second.rounding < -SHALLOW * slop) {
            return false;
        }
        clipper.clip(pair, gap.normal, slop, out);
        for (int i = from; i < out.count(); i++) {
            if (out.get(i).separation <= gap.separation + slop) {
                gap.point.set(out.get(i).point);
                return true;
            }
        }
        return false;
    }

    private boolean hasHalfSpace() {
        return pair.first instanceof HalfSpace || pair.second instanceof HalfSpace;
    }

    /** Sets the gap from the face with the other shape farthest in front; the second's must win by a margin. */
    private void findBestFace(double margin) {
        gap.separation = -Geometry.FAR;
        gap.normal.set(0, 1, 0);
        for (int face = 0; !(pair.second instanceof HalfSpace) && face < pair.first.faceCount(); face++) {
            double offset = pair.first.facePlane(face, axis);
            double height =
                    pair.supportOfSecond(point.set(axis).negate(), point).dot(axis) - offset;
            if (height > gap.separation) {
                gap.separation = height;
                gap.normal.set(axis);
                gap.point.set(point).addScaled(axis, -height);
            }
        }
        double toBeat = gap.separation + margin;
        for (int face = 0; !(pair.first instanceof HalfSpace) && face < pair.second.faceCount(); face++) {
            double offset = pair.second.facePlane(face, axis);
            pair.first.support(pair.relative.rotate(axis).negate(), point);
            double height = axis.along(point, pair.relative.origin) - offset;
            if (height > toBeat) {
                toBeat = height;
                gap.separation = height;
                gap.normal.set(axis);
                gap.point.set(point);
            }
        }
        if (pair.first instanceof HalfSpace && pair.second instanceof HalfSpace) {
            gap.separation = Double.POSITIVE_INFINITY;
        }
        addRounding();
    }

    private void addRounding() {
        gap.point.addScaled(gap.normal, pair.first.rounding);
        gap.separation -= pair.first.rounding + pair.second.rounding;
    }

    private void addGap(Touches out) {
        out.add().set(gap.point, gap.normal, gap.separation, -1);
    }
}
