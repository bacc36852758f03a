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

    /** Scales the rates of a solver's rows; {@code sources} gives the place of each in the pair's list. */
    static void soften(Pair pair, PairSolver solver, int[] sources) {
        float[] first = ((SoftSide) pair.first).burdens;
        float[] second = pair.second instanceof SoftSide soft ? soft.burdens : first;
        float bearable = pair.second instanceof SoftSide ? AGAINST_SOFT : AGAINST_RIGID;
        float[] rows = solver.rows;
        PointList points = pair.points;
        for (int row = 0; row < solver.count; row++) {
            int at = solver.stride * row;
            float fade = FADING_GAP * points.skin(sources[row]);
            if (rows[at + GAP] < fade) {
                float mass = rows[at + MASS] * (rows[at + GAP] > 0 ? 1 - rows[at + GAP] / fade : 1);
                for (int term = 0; term < MAX_TERMS; term++) {
                    if (rows[at + RESPONSE + term] != 0) {
                        float weight = rows[at + WEIGHT + term];
                        (weight < 0 ? second : first)[points.particle(sources[row], term)] += Math.abs(weight) * mass;
                    }
                }
            }
        }
        for (int row = 0; row < solver.count; row++) {
            int at = solver.stride * row;
            float crowd = 0;
            for (int term = 0; term < MAX_TERMS; term++) {
                float response = rows[at + RESPONSE + term];
                if (response != 0) {
                    crowd += Math.abs(response) * (response < 0 ? second : first)[points.particle(sources[row], term)];
                }
            }
            rows[at + RATE] *= crowd > bearable ? bearable / crowd : 1;
        }
        for (int row = 0; row < solver.count; row++) {
            for (int term = 0; term < MAX_TERMS; term++) {
                float response = rows[solver.stride * row + RESPONSE + term];
                if (response != 0) {
                    (response < 0 ? second : first)[points.particle(sources[row], term)] = 0;
                }
            }
        }
    }
}
