package dev.supple.engine.contact;

import dev.supple.api.ContactSettings;
import java.util.List;

/** Works out, from the state, how many substeps and iterations the contacts of a group need. */
final class Effort {
    /** Warm-started contacts need this many substeps in a step of {@link #USUAL_STEP} to hold a stack firmly. */
    private static final int USUAL_SUBSTEPS = 4;

    private static final double USUAL_STEP = 1.0 / 60;

    /** The most substeps that a load can ask for in a usual step. */
    private static final int MOST_FOR_LOAD = 64;

    /** Each of two implicit bodies sees only the masses of the other's particles, so they need turns to agree. */
    private static final int IMPLICIT_ITERATIONS = 2;

    private Effort() {}

    static int substeps(List<Pair> pairs, double stepSeconds, ContactSettings settings) {
        double stiffening = Math.max(1, settings.contactStiffening() / ContactSettings.DEFAULT.contactStiffening());
        double forLoad = 1;
        double forImpact = 1;
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.points.count == 0) {
                continue;
            }
            if (!pair.usesPlanes && !pair.solvedExactly) {
                forLoad = Math.max(forLoad, USUAL_SUBSTEPS * Math.min(1, stepSeconds / USUAL_STEP));
            }
            forLoad =
                    Math.max(forLoad, pair.loadRate * stepSeconds * (pair.first instanceof SoftSide ? stiffening : 1));
            // An implicit solver meets a flat side exactly at any speed.
            if (!pair.exported || pair.points.range < Double.POSITIVE_INFINITY) {
                forImpact = Math.max(forImpact, impactRate(pair) * stepSeconds);
            }
        }
        forLoad = Math.min(forLoad, MOST_FOR_LOAD * Math.min(4, Math.max(1, stepSeconds / USUAL_STEP)));
        forImpact = Math.min(
                forImpact, settings.maxExtraSubsteps() == 0 ? 1 : USUAL_SUBSTEPS + settings.maxExtraSubsteps());
        return (int) Math.ceil(Math.max(forLoad, forImpact) - 1e-3);
    }

    /** Returns how many times a second a pair's sides cover the distance that one substep should not exceed. */
    private static double impactRate(Pair pair) {
        PointList points = pair.points;
        if (points.range < Double.POSITIVE_INFINITY
                || !(pair.first instanceof SoftSide soft && pair.second instanceof RigidSide rigid)) {
            return points.range > 0 ? points.speed / points.range : 0;
        }
        // A list that never expires is that of a flat side, along which any speed is harmless.
        double approach = 0;
        for (int axis = 0; axis < 3; axis++) {
            float normal = points.normal(0, axis);
            approach += normal * (rigid.velocity(axis) - soft.velocityRange()[normal > 0 ? axis : 3 + axis]);
        }
        return approach / Math.max(1e-4, Math.max(soft.radius(), 0.25 * soft.meanEdge()));
    }

    /** Returns more than 1 between implicit bodies, or if a body that another presses on is strained beyond the re-sweep strain. */
    static int iterations(List<Pair> pairs, ContactSettings settings) {
        for (int i = 0; i < pairs.size(); i++) {
            if (pairs.get(i).points.count > 0
                    && pairs.get(i).exported
                    && pairs.get(i).joinsImplicitBodies()) {
                return IMPLICIT_ITERATIONS;
            }
        }
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            if (pair.loadRate > 0 && (isOverstrained(pair.first, settings) || isOverstrained(pair.second, settings))) {
                return 2;
            }
        }
        return 1;
    }

    private static boolean isOverstrained(Side side, ContactSettings settings) {
        return side instanceof SoftSide soft
                && soft.body.isSimulated()
                && soft.isStrainedBeyond(settings.resweepStrain());
    }
}
