package dev.supple.engine.contact;

import static dev.supple.engine.contact.PointList.GRIP;
import static dev.supple.engine.contact.PointList.PUSH;
import static dev.supple.engine.contact.PointList.SHIFT;
import static dev.supple.engine.contact.PointList.STRIDE;

import dev.supple.api.spi.ContactList;
import dev.supple.engine.state.Capacity;
import java.util.Arrays;

/**
 * Carries what a pair's old contacts knew over to its new ones: their forces, and which side of a two-sided surface each
 * belongs on. One instance serves one thread.
 */
final class Recall {
    private static final float ALIKE_COSINE = 0.7f;
    private static final int EMPTY = -1;

    private final PointList old = new PointList();

    /** Open addressing, by key; several contacts may have one key. */
    private int[] table = new int[1024];

    private int mask;

    /** Notes the contacts that bear a load and, if {@code keepsSides}, those near enough to have crossed since. */
    void remember(PointList points, boolean keepsSides) {
        old.clear();
        for (int contact = 0; contact < points.count; contact++) {
            if (points.data[STRIDE * contact + PUSH] > 0
                    || (keepsSides && points.gap(contact) < points.skin(contact))) {
                old.addCopy(points, contact);
            }
        }
        mask = 4 * Integer.highestOneBit(old.count + 1) - 1;
        table = Capacity.atLeast(table, mask + 1);
        Arrays.fill(table, 0, mask + 1, EMPTY);
        for (int contact = 0; contact < old.count; contact++) {
            int at = home(old.keys[contact]);
            while (table[at] != EMPTY) {
                at = (at + 1) & mask;
            }
            table[at] = contact;
        }
    }

    private int home(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & mask;
    }

    /**
     * Hands on the forces.
     *
     * @param crossingTerms a contact with so many terms or more lies within both its features, so if its normal has turned
     *     about, they have passed through each other
     */
    void apply(PointList points, int crossingTerms) {
        for (int contact = 0; old.count > 0 && contact < points.count; contact++) {
            int best = EMPTY;
            float bestLikeness = 0;
            for (int at = home(points.keys[contact]); table[at] != EMPTY; at = (at + 1) & mask) {
                int candidate = table[at];
                if (old.keys[candidate] == points.keys[contact]) {
                    float cosine = cosine(points, contact, candidate);
                    int shared = sharedTerms(points, contact, candidate);
                    boolean crossed =
                            cosine < -ALIKE_COSINE && shared >= 3 && points.termCount(contact) >= crossingTerms;
                    if ((cosine > ALIKE_COSINE || crossed) && shared + Math.abs(cosine) > bestLikeness) {
                        bestLikeness = shared + Math.abs(cosine);
                        best = candidate;
                    }
                }
            }
            if (best != EMPTY) {
                inherit(points, contact, best);
            }
        }
    }

    private float cosine(PointList points, int contact, int earlier) {
        return points.normal(contact, 0) * old.normal(earlier, 0)
                + points.normal(contact, 1) * old.normal(earlier, 1)
                + points.normal(contact, 2) * old.normal(earlier, 2);
    }

    private int sharedTerms(PointList points, int contact, int earlier) {
        int shared = 0;
        for (int term = 0; term < ContactList.MOST_TERMS && points.weight(contact, term) != 0; term++) {
            for (int other = 0; other < ContactList.MOST_TERMS; other++) {
                boolean same = points.particle(contact, term) == old.particle(earlier, other)
                        && points.weight(contact, term) * old.weight(earlier, other) > 0;
                shared += same ? 1 : 0;
            }
        }
        return shared;
    }

    private void inherit(PointList points, int contact, int earlier) {
        if (cosine(points, contact, earlier) < 0) {
            points.redirect(
                    contact,
                    -points.normal(contact, 0),
                    -points.normal(contact, 1),
                    -points.normal(contact, 2),
                    -points.gap(contact) - 2 * points.skin(contact));
        }
        points.data[STRIDE * contact + PUSH] = old.data[STRIDE * earlier + PUSH];
        old.data[STRIDE * earlier + PUSH] = 0;
        moveTangent(STRIDE * earlier + GRIP, points, contact, GRIP);
        moveTangent(STRIDE * earlier + SHIFT, points, contact, SHIFT);
    }

    /** Moves the part of an old vector that lies across a new contact's normal to a field of that contact. */
    private void moveTangent(int from, PointList points, int contact, int field) {
        float along = 0;
        for (int axis = 0; axis < 3; axis++) {
            along += old.data[from + axis] * points.normal(contact, axis);
        }
        for (int axis = 0; axis < 3; axis++) {
            points.data[STRIDE * contact + field + axis] = old.data[from + axis] - along * points.normal(contact, axis);
            old.data[from + axis] = 0;
        }
    }
}
