package dev.supple.engine.contact;

import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.engine.rigid.Placement;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.SolveGroup;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Has the pipeline in use fill the list of a pair: at the start of a step, and again between substeps. */
final class Finder {
    private static final int LOOKS_PER_STEP = 2;
    private static final float[] STILL = new float[6];

    private final WorldState world;
    private final RecoveryState recovery;
    private final Recall[] recalls;
    private final Placement[] placements;
    private final Ties[] ties;
    private @Nullable CollisionPipeline pipeline;
    private @Nullable CollisionDetector detector;

    /** Counts the steps begun, whatever is restored. */
    private long step;

    Finder(WorldState world, RecoveryState recovery) {
        this.recovery = recovery;
        this.world = world;
        recalls = new Recall[world.parallel.workers()];
        placements = new Placement[recalls.length];
        ties = new Ties[recalls.length];
        Arrays.setAll(ties, worker -> new Ties());
        Arrays.setAll(recalls, worker -> new Recall());
        Arrays.setAll(placements, worker -> new Placement());
    }

    /** Takes a pipeline, or none, and returns whether it is another than before. */
    boolean use(@Nullable CollisionPipeline chosen) {
        if (chosen == pipeline) {
            return false;
        }
        detector = chosen == null ? null : chosen.newDetector(world.dimension, recalls.length);
        pipeline = chosen;
        return true;
    }

    @Nullable
    CollisionDetector detector() {
        return detector;
    }

    void beginStep() {
        step++;
    }

    boolean isFresh(Pair pair) {
        return pair.foundInStep == step;
    }

    void findAtStart(Pair pair, double stepSeconds, int worker) {
        pair.foundInStep = step;
        pair.combine();
        pair.force.set(0, 0, 0);
        if (!pair.isNumberedRight()) {
            pair.points.clear();
        }
        if (!keepsList(pair, stepSeconds)) {
            find(pair, pair.first, pair.second, 0, stepSeconds, worker);
            pair.points.leeway -= stepSeconds * pair.points.speed;
        }
    }

    /** Charges a step's travel to the list of a soft side and another, or a collider that stands still, and returns whether it lasts. */
    private boolean keepsList(Pair pair, double stepSeconds) {
        PointList points = pair.points;
        if (points.leeway <= 0
                || pair.sensor
                || pair.sharedSkin > 0
                || recovery.isDue(pair)
                || !(pair.first instanceof SoftSide first)
                || (pair.second instanceof RigidSide && (pair.second.moving || pair.second.body.isDynamic()))) {
            return false;
        }
        double speed = pair.second instanceof SoftSide second
                ? first.speedAgainst(second.velocityRange())
                : first.speedAgainst(STILL);
        // The last step was charged at the speed it began with.
        points.leeway -= stepSeconds * (speed + Math.max(0, speed - points.speed));
        points.speed = speed;
        return points.leeway > 0;
    }

    /** Finds the contacts anew, for the substeps of a group from {@code substep} on. */
    void findAgain(Pair pair, SolveGroup group, int substep) {
        double left = (group.substeps - substep) * group.substepSeconds;
        find(
                pair,
                catchUp(pair.first, group, substep),
                catchUp(pair.second, group, substep),
                group.substepSeconds,
                left,
                group.worker);
        pair.firstSubstep = substep;
        pair.travel = 0;
        pair.points.leeway = 0;
    }

    private Side catchUp(Side side, SolveGroup group, int substep) {
        if (side instanceof RigidSide rigid) {
            return rigid.after(substep * group.substepSeconds, group.worker, placements[group.worker]);
        }
        SoftSide soft = (SoftSide) side;
        if (substep > 0 && soft.state.group == group && soft.gatheredAt != stamp(substep)) {
            soft.gatheredAt = stamp(substep);
            soft.gather(stamp(substep));
        }
        return soft;
    }

    /** Returns the fastest that a pair's sides move against each other before a substep, in m/s. */
    double speedOf(Pair pair, SolveGroup group, int substep) {
        if (pair.first instanceof SoftSide first && pair.second instanceof SoftSide second) {
            // Measuring costs as much as a sweep of the contacts, so a slow pair of solids is only looked at now and
            // then.
            // Should they speed up unseen, their insides tell the way back; other surfaces would be through for good.
            boolean slow = first != second
                    && first.isOriented()
                    && second.isOriented()
                    && pair.points.speed * group.stepSeconds < pair.points.range / 2;
            if (slow && substep % Math.max(1, group.substeps / LOOKS_PER_STEP) != 0) {
                return pair.points.speed;
            }
            measure(first, group, substep);
            measure(second, group, substep);
            pair.points.speed = first.speedAgainst(second.velocityRange());
        }
        return pair.points.speed;
    }

    private void measure(SoftSide soft, SolveGroup group, int substep) {
        if (soft.state.group == group && soft.rangedAt != stamp(substep)) {
            soft.rangedAt = stamp(substep);
            soft.findVelocityRange(stamp(substep));
        }
    }

    /** Returns a number for the moment before a substep that no other moment has. */
    long stamp(int substep) {
        return step << 24 | substep;
    }

    private void find(Pair pair, Side first, Side second, double minSeconds, double maxSeconds, int worker) {
        boolean keepsSides = pair.isTwoSided();
        Recall recall = recalls[worker];
        if (first instanceof SoftSide soft) {
            soft.copyIfStale();
        }
        if (second instanceof SoftSide soft) {
            soft.copyIfStale();
        }
        recall.remember(pair.points, keepsSides);
        pair.points.clear();
        try {
            Objects.requireNonNull(detector).findContacts(first, second, minSeconds, maxSeconds, pair.points, worker);
            boolean parting = pair.allowForSharedSkin();
            if (!ties[worker].dropContacts(pair) && !parting) {
                recovery.examine(pair, second, minSeconds == 0, worker);
            }
        } catch (RuntimeException | Error thrown) {
            pair.points.clear();
            world.faults.report(
                    "contact finding",
                    recovery.culprit(worker, Objects.requireNonNull(pipeline)),
                    thrown,
                    List.of(pair.first.body, pair.second.body));
        }
        recall.apply(pair.points, keepsSides ? world.dimension + 1 : Integer.MAX_VALUE);
    }
}
