package dev.supple.engine.contact;

import static dev.supple.api.spi.ContactList.MAX_TERMS;
import static dev.supple.engine.contact.PairSolver.GAP;
import static dev.supple.engine.contact.PairSolver.MASS;
import static dev.supple.engine.contact.PairSolver.RATE;
import static dev.supple.engine.contact.PairSolver.RESPONSE;
import static dev.supple.engine.contact.PairSolver.WEIGHT;

/**
 * Softens the springs of contacts that share particles. Each is about as stiff as its particles' masses can bear, so a
 * crowd of them at full stiffness would shake.
 */
final class Crowding {
    /** How many contacts' worth a particle bears. Two surfaces that lie flat on each other come to about 2. */
    private static final float AGAINST_RIGID = 1.2f;

    private static final float AGAINST_SOFT = 2;

    /** A contact counts less as its gap grows, and not at all from this share of its skin. */
    private static final float FADING_GAP = 0.1f;

    private Crowding() {}

    /**
     * Scales the rates of a solver's rows.
     *
     * @param sources the place of each row in the pair's list
     * @param burdens zeroed scratch space, by slot
     */
    static void soften(Pair pair, PairSolver solver, int[] sources, float[] burdens) {
        float bearable = pair.second instanceof SoftSide ? AGAINST_SOFT : AGAINST_RIGID;
        float[] rows = solver.rows;
        int[] slots = solver.slots;
        for (int row = 0; row < solver.count; row++) {
            int at = solver.stride * row;
            float fade = FADING_GAP * pair.points.skin(sources[row]) + Float.MIN_NORMAL;
            float mass = rows[at + MASS] * (Math.min(fade, Math.max(0, fade - rows[at + GAP])) / fade);
            int first = MAX_TERMS * row;
            burdens[slots[first]] += mass * Math.abs(rows[at + RESPONSE]);
            burdens[slots[first + 1]] += mass * Math.abs(rows[at + RESPONSE + 1]);
            burdens[slots[first + 2]] += mass * Math.abs(rows[at + RESPONSE + 2]);
            burdens[slots[first + 3]] += mass * Math.abs(rows[at + RESPONSE + 3]);
        }
        for (int row = 0; row < solver.count; row++) {
            int at = solver.stride * row;
            int first = MAX_TERMS * row;
            float crowd = burdens[slots[first]] * Math.abs(rows[at + WEIGHT])
                    + burdens[slots[first + 1]] * Math.abs(rows[at + WEIGHT + 1])
                    + burdens[slots[first + 2]] * Math.abs(rows[at + WEIGHT + 2])
                    + burdens[slots[first + 3]] * Math.abs(rows[at + WEIGHT + 3]);
            rows[at + RATE] *= bearable / Math.max(crowd, bearable);
        }
        for (int term = 0; term < MAX_TERMS * solver.count; term++) {
            burdens[slots[term]] = 0;
        }
    }
}
