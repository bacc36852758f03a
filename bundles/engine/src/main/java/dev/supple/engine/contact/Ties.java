package dev.supple.engine.contact;

import dev.supple.api.Lattice;
import dev.supple.api.spi.ContactList;
import dev.supple.engine.state.Capacity;

/**
 * Drops the contacts that would only fight a pair's attachments: those of the tied particles, and those of particles
 * too near one inside the other side ever to get out, as on a rope tied to the centre of a ball. One instance serves one
 * thread.
 */
final class Ties {
    private static final double LEEWAY = 1.1;
    private static final int[] NONE = {};

    /** The tied particles of the first side that are inside the second, and how deep. */
    private int[] buried = {};

    private float[] depths = {};
    private int buriedCount;

    /** Returns whether the two are tied together at all. */
    boolean dropContacts(Pair pair) {
        if (!(pair.first instanceof SoftSide soft) || pair.first == pair.second || pair.sensor) {
            return false;
        }
        int[] firstTied = soft.state.world.attachments.particlesTied(soft.state, pair.second.body);
        if (firstTied.length == 0) {
            return false;
        }
        int[] secondTied = pair.second instanceof SoftSide other
                ? soft.state.world.attachments.particlesTied(other.state, soft.state)
                : NONE;
        PointList points = pair.points;
        buriedCount = 0;
        for (int contact = points.count - 1; contact >= 0; contact--) {
            if (involves(pair, contact, firstTied, secondTied)) {
                if (points.weight(contact, 0) == 1 && points.gap(contact) < 0) {
                    buried = Capacity.atLeast(buried, buriedCount + 1);
                    depths = Capacity.atLeast(depths, buriedCount + 1);
                    buried[buriedCount] = points.particle(contact, 0);
                    depths[buriedCount++] = -points.gap(contact);
                }
                points.remove(contact);
            }
        }
        for (int contact = points.count - 1; contact >= 0 && buriedCount > 0; contact--) {
            if (isHeldInside(points, contact, soft.lattice())) {
                points.remove(contact);
            }
        }
        return true;
    }

    private static boolean involves(Pair pair, int contact, int[] firstTied, int[] secondTied) {
        PointList points = pair.points;
        for (int term = 0; term < ContactList.MAX_TERMS && points.weight(contact, term) != 0; term++) {
            boolean ofFirst = points.weight(contact, term) > 0;
            if (((SoftSide) (ofFirst ? pair.first : pair.second))
                    .isAmong(points.particle(contact, term), ofFirst ? firstTied : secondTied)) {
                return true;
            }
        }
        return false;
    }

    private boolean isHeldInside(PointList points, int contact, Lattice rest) {
        for (int term = 0; term < ContactList.MAX_TERMS; term++) {
            for (int i = 0; i < buriedCount && points.weight(contact, term) > 0; i++) {
                double squared = 0;
                for (int axis = 0; axis < 3; axis++) {
                    double apart =
                            rest.coordinate(points.particle(contact, term), axis) - rest.coordinate(buried[i], axis);
                    squared += apart * apart;
                }
                if (squared < LEEWAY * LEEWAY * depths[i] * depths[i]) {
                    return true;
                }
            }
        }
        return false;
    }
}
