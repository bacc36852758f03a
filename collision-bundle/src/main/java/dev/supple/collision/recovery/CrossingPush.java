package dev.supple.collision.recovery;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** Turns each crossing into a contact that undoes it. */
final class CrossingPush implements RecoveryMechanism.Worker {
    private final int dimension;
    private final SoftSurface[] surfaces;
    private final Vector3 weights = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Vector3 edge = new Vector3();
    private final Vector3 shares = new Vector3();

    CrossingPush(int dimension) {
        this.dimension = dimension;
        surfaces = new SoftSurface[] {new SoftSurface(dimension), new SoftSurface(dimension)};
    }

    @Override
    public void examine(SuspectPair pair) {
        if (pair.crossingCount() == 0
                || Pairs.areTwoSolids(pair)
                || !(pair.second() instanceof SoftCollidable second)) {
            return;
        }
        surfaces[0].load(pair.first(), pair.first());
        surfaces[1].load(second, pair.first());
        double skin = pair.first().radius() + second.radius();
        for (int crossing = 0; crossing < pair.crossingCount(); crossing++) {
            int side = pair.crossingSide(crossing);
            int from = pair.crossingEnd(crossing, 0);
            int to = pair.crossingEnd(crossing, 1);
            if (pair.isMarked(side, to) && dimension == 3) {
                pushOverNearestSide(pair.contacts(), side, from, to, pair.crossingElement(crossing), skin);
            } else {
                pushThrough(pair.contacts(), side, from, to, pair.crossingElement(crossing), skin);
            }
        }
    }

    /** Pushes the end of an edge that is on the wrong side back through the element. */
    private void pushThrough(ContactList contacts, int side, int from, int to, int element, double skin) {
        SoftSurface other = surfaces[1 - side];
        Vector3 wrong = surfaces[side].point(from);
        other.areaNormal(element, direction).normalize();
        direction.scale(direction.along(wrong, surfaces[side].point(to)) < 0 ? -1 : 1);
        Closest.onTriangle(
                wrong, other.corner(element, 0), other.corner(element, 1), other.corner(element, 2), weights);
        Pairs.push(contacts, side, from, direction, direction.along(wrong, other.corner(element, 0)), skin);
        Pairs.addTerm(contacts, side, from, 1);
        Pairs.addTerms(contacts, 1 - side, other, element, weights);
    }

    /** Where neither end is the wrong one, an edge has slipped past a side of the triangle: it goes back over that. */
    private void pushOverNearestSide(ContactList contacts, int side, int from, int to, int element, double skin) {
        SoftSurface other = surfaces[1 - side];
        Vector3 a = surfaces[side].point(from);
        Vector3 b = surfaces[side].point(to);
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int k = 0; k < 3; k++) {
            double squared = Closest.betweenSegments(
                    a, b, other.corner(element, k), other.corner(element, (k + 1) % 3), weights);
            if (squared < least) {
                least = squared;
                nearest = k;
                shares.set(weights);
            }
        }
        // Deeper than the skin, the nearest side says nothing about where the edge came from.
        if (least > skin * skin) {
            return;
        }
        Vector3 c = other.corner(element, nearest);
        Vector3 d = other.corner(element, (nearest + 1) % 3);
        direction.between(c, d, shares.y).sub(edge.between(a, b, shares.x)).normalize();
        Pairs.push(contacts, side, from, direction, Math.sqrt(least), skin);
        Pairs.addTerm(contacts, side, from, 1 - shares.x);
        Pairs.addTerm(contacts, side, to, shares.x);
        Pairs.addTerm(contacts, 1 - side, other.particle(element, nearest), 1 - shares.y);
        Pairs.addTerm(contacts, 1 - side, other.particle(element, (nearest + 1) % 3), shares.y);
    }
}
