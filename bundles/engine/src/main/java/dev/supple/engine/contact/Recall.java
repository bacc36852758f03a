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
    /** Contacts with more weight than this in common are between the same two features. */
    private static final float CROSSING_WEIGHT = 1.1f;

    /** How alike, out of 3, a contact must be to stay put; the cosine of its turn; and its change of gap over its skin. */
    private static final float STEADY_LIKENESS = 2.7f;

    private static final float STEADY_COSINE = 0.98f;
    private static final float STEADY_GAP = 0.05f;

    private static final int EMPTY = -1;

    private final PointList old = new PointList();

    /** Open addressing, by key; several contacts may have one key. */
    private int[] table = new int[1024];

    private int mask;
    private boolean keepsSides;

    /** For each new contact, the old one most like it. */
    private int[] sources = new int[256];

    /** For each old contact, the new one that takes its force, and how alike they are. */
    private int[] heirs = new int[256];

    private float[] likenesses = new float[256];

    /** Notes the contacts that bear a load and, if {@code keepsSides}, those near enough to have crossed since. */
    void remember(PointList points, boolean keepsSides) {
        this.keepsSides = keepsSides;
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
        if (old.count == 0) {
            return;
        }
        sources = Capacity.atLeast(sources, points.count);
        likenesses = Capacity.atLeast(likenesses, old.count);
        heirs = Capacity.atLeast(heirs, old.count);
        Arrays.fill(likenesses, 0, old.count, 0);
        for (int contact = 0; contact < points.count; contact++) {
            sources[contact] = findSource(points, contact, crossingTerms);
        }
        for (int contact = 0; contact < points.count; contact++) {
            if (sources[contact] != EMPTY) {
                inherit(points, contact, sources[contact]);
            }
        }
    }

    /** Returns the old contact that is most like a new one, and makes the new one its heir unless another is more alike. */
    private int findSource(PointList points, int contact, int crossingTerms) {
        int best = EMPTY;
        float bestLikeness = 0;
        for (int at = home(points.keys[contact]); table[at] != EMPTY; at = (at + 1) & mask) {
            int candidate = table[at];
            if (old.keys[candidate] == points.keys[contact]) {
                float cosine = cosine(points, contact, candidate);
                float shared = sharedWeight(points, contact, candidate);
                boolean crossed = cosine < -ALIKE_COSINE
                        && shared > CROSSING_WEIGHT
                        && points.termCount(contact) >= crossingTerms;
                if ((cosine > ALIKE_COSINE || crossed) && shared + Math.abs(cosine) > bestLikeness) {
                    bestLikeness = shared + Math.abs(cosine);
                    best = candidate;
                }
            }
        }
        if (best != EMPTY && bestLikeness > likenesses[best]) {
            likenesses[best] = bestLikeness;
            heirs[best] = contact;
        }
        return best;
    }

    private float cosine(PointList points, int contact, int earlier) {
        return points.normal(contact, 0) * old.normal(earlier, 0)
                + points.normal(contact, 1) * old.normal(earlier, 1)
                + points.normal(contact, 2) * old.normal(earlier, 2);
    }

    /** Returns the weight that two contacts have in common: 1 for each soft side on which they are at the same point. */
    private float sharedWeight(PointList points, int contact, int earlier) {
        float shared = 0;
        for (int term = 0; term < ContactList.MAX_TERMS && points.weight(contact, term) != 0; term++) {
            float weight = points.weight(contact, term);
            for (int other = 0; other < ContactList.MAX_TERMS; other++) {
                if (points.particle(contact, term) == old.particle(earlier, other)
                        && weight * old.weight(earlier, other) > 0) {
                    shared += Math.min(Math.abs(weight), Math.abs(old.weight(earlier, other)));
                }
            }
        }
        return shared;
    }

    /**
     * Returns whether a loaded contact of a sheet or rope has hardly moved. It then keeps its old point and normal: ones
     * that followed each small swing a step late would keep light particles fluttering.
     */
    private boolean staysPut(PointList points, int contact, int earlier) {
        return keepsSides
                && heirs[earlier] == contact
                && likenesses[earlier] > STEADY_LIKENESS
                && old.data[STRIDE * earlier + PUSH] > 0
                && cosine(points, contact, earlier) > STEADY_COSINE
                && Math.abs(points.gap(contact) - old.gap(earlier)) < STEADY_GAP * points.skin(contact);
    }

    private void inherit(PointList points, int contact, int earlier) {
        if (staysPut(points, contact, earlier)) {
            points.copy(old, earlier, contact);
            return;
        }
        if (cosine(points, contact, earlier) < 0) {
            points.redirect(
                    contact,
                    -points.normal(contact, 0),
                    -points.normal(contact, 1),
                    -points.normal(contact, 2),
                    -points.gap(contact) - 2 * points.skin(contact));
        }
        if (heirs[earlier] == contact) {
            points.data[STRIDE * contact + PUSH] = old.data[STRIDE * earlier + PUSH];
            copyTangent(STRIDE * earlier + GRIP, points, contact, GRIP);
            copyTangent(STRIDE * earlier + SHIFT, points, contact, SHIFT);
        }
    }

    /** Copies the part of an old vector that lies across a new contact's normal to a field of that contact. */
    private void copyTangent(int from, PointList points, int contact, int field) {
        float along = 0;
        for (int axis = 0; axis < 3; axis++) {
            along += old.data[from + axis] * points.normal(contact, axis);
        }
        for (int axis = 0; axis < 3; axis++) {
            points.data[STRIDE * contact + field + axis] = old.data[from + axis] - along * points.normal(contact, axis);
        }
    }
}
