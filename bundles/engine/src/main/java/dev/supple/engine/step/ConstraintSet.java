package dev.supple.engine.step;

import dev.supple.api.Pose;
import dev.supple.engine.service.Providers;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;

/**
 * One kind of thing that acts in a step beside the cohesion solvers: rigid motion, forces, joints, attachments or
 * contacts. The calls of a step come in the order below. Those that take a group run on any worker, several groups at
 * once, and touch only that group's bodies. The others run on the thread that steps. Particles are moved only through
 * their velocities.
 */
public interface ConstraintSet {
    /** Looks up the services in use. It may be called several times before a step, or with no step after it. */
    default void bind(Providers providers) {}

    /** Starts a step, once every soft body has its slots and origin for it. */
    default void beginStep(double stepSeconds) {}

    /** Finds contacts. If {@link #link} wakes a body, both are called again in the same step. */
    default void collide(double stepSeconds) {}

    /** Reports which bodies act on each other. */
    default void link(Islands islands) {}

    /** Sorts its items by {@link BodyState#group}, whose index is below {@code groupCount}. */
    default void distribute(int groupCount) {}

    /** Returns whether it has anything to do for a group in this step. If not, it gets no other call with that group. */
    default boolean actsOn(SolveGroup group) {
        return true;
    }

    /** Returns the substeps that its items in a group need; only {@link SolveGroup#stepSeconds} is set so far. */
    default int requiredSubsteps(SolveGroup group) {
        return 1;
    }

    default int requiredIterations(SolveGroup group) {
        return 1;
    }

    /** Starts a group's substeps, before the cohesion solvers prepare. */
    default void prepare(SolveGroup group) {}

    /** Starts a substep, after the particles' damping and gravity: the place for forces and warm starts. */
    default void warmStart(SolveGroup group) {}

    /** Runs after the cohesion solvers' warm start, before their first iteration. */
    default void beforeSolve(SolveGroup group) {}

    /**
     * Adds the rows that touch a pack, of the kinds that {@link Pack#wantedRows} names, before each of its solver's
     * iterations. {@link #solve} should leave those rows alone.
     */
    default void exportRows(SolveGroup group, Pack pack, RowBuffer rows) {}

    /** Takes back the impulses of the exported rows, in the order added. Their effect is in the velocities already. */
    default void importRows(SolveGroup group, Pack pack, RowBuffer rows) {}

    /** Runs one iteration, after the cohesion solvers'. */
    default void solve(SolveGroup group, int iteration) {}

    /** Moves what it owns by one substep, as the particles have just been moved. */
    default void move(SolveGroup group) {}

    /** Takes out the velocity that only served to correct positions. */
    default void relax(SolveGroup group) {}

    /** Ends a substep, after the cohesion solvers have. */
    default void endSubstep(SolveGroup group) {}

    /** Ends a group's substeps. */
    default void finish(SolveGroup group) {}

    /** Ends the solve of all groups: the place to move kinematic bodies. */
    default void endStep(double stepSeconds) {}

    /** Makes the step's events readable. */
    default void publish() {}

    /** Calls the user's listeners, once the step is over and the world may be changed. */
    default void notifyListeners() {}

    default void bodyAdded(BodyState body) {}

    /** Drops all that hangs on a body. */
    default void bodyRemoved(BodyState body) {}

    /** Forgets the forces that it remembers for a body that starts afresh: a fault holds it, or its user has placed it anew. */
    default void forgetForces(BodyState body) {}

    /** Wakes the bodies that it couples to one which is about to jump, leave or change. */
    default void wakeNeighbours(BodyState body) {}

    /** Takes along what it keeps in world space for a soft body that has been moved rigidly. */
    default void teleported(SoftState body, Pose motion) {}

    /** Takes what hangs on a torn body along to its pieces, which are in the world by now. */
    default void bodySplit(Split split) {}

    /** Lists all its state that affects a later step. */
    void transfer(StateArchive archive);
}
