package dev.supple.api.spi;

import dev.supple.api.Rotation;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Solves one batch. It changes velocities; only the engine moves positions. Whatever it carries from one step to the
 * next lives in {@link BodyBatch#history}; its fields are caches. It is called by one thread at a time, and should not
 * allocate. In each step, with {@code h} the length of a substep:
 *
 * <pre>
 * requiredSubsteps, requiredIterations, prepare
 * each substep:
 *     the engine damps velocities and adds h times gravity
 *     afterGravity
 *     the engine adds other forces; joints and contacts warm-start
 *     beginSubstep
 *     each iteration: solve; then joints and contacts
 *     the engine adds h times the velocities to the positions; joints and contacts relax
 *     endSubstep
 * </pre>
 */
@ConsumerType
public interface CohesionSolver {
    /** Which rows of contacts, attachments and joints a solver wants to solve itself. */
    enum Rows {
        /** None: the engine solves them on the particles' own masses. */
        NONE,
        /** Those without bounds, which attachments and joints give. */
        BILATERAL,
        /** All. */
        ALL
    }

    /**
     * Returns how many substeps the batch needs for its material to behave as its numbers say. The answer comes from the
     * state, never the clock. Its island gets the most that anything in it asks for, unless the user fixed the number.
     */
    default int requiredSubsteps(double stepSeconds) {
        return 4;
    }

    /** Returns how many iterations a substep needs. */
    default int requiredIterations() {
        return 1;
    }

    /** Returns which rows {@link BodyBatch#rows} should hold. The answer must not change. */
    default Rows rows() {
        return Rows.NONE;
    }

    /** Starts a step of {@code substeps} substeps, each of {@code substepSeconds} and {@code iterations} iterations. */
    default void prepare(double substepSeconds, int substeps, int iterations) {}

    /** Comes before anything but gravity has acted in a substep: for a solver that foresees the rest by its own means. */
    default void afterGravity() {}

    /**
     * Returns, after {@link #prepare}, whether {@link #solve} sweeps stiff elements with no warm start. Contacts then give
     * its particles their old impulses after the first iteration: before it, they would feed the elements' vibration.
     */
    default boolean sweepsCold() {
        return false;
    }

    /** Starts a substep: the place for warm starts and explicit forces. */
    default void beginSubstep() {}

    /** Corrects the velocities; {@code iteration} counts from 0 in each substep. */
    void solve(int iteration);

    /** Ends a substep, after the positions have moved. A second-order integrator sets the final velocities here. */
    default void endSubstep() {}

    /**
     * Adds the loads of the last substep to a zeroed sheet. It is called between steps and only when a user reads them,
     * perhaps on a solver that has not stepped: it works from positions, velocities and history, and changes none.
     */
    default void publishLoads(Loads loads) {}

    /**
     * Says that between steps a snapshot has replaced positions, velocities and history, or that the inverse masses of a
     * lane have changed as its body fell asleep or woke. A solver that renews its caches returns true; otherwise the
     * engine binds anew, which gives the same bits but allocates.
     */
    default boolean resync() {
        return false;
    }

    /** Says that a body has been teleported with a turn, so that history which holds directions can be turned with it. */
    default void turn(BatchBody body, Rotation rotation) {}
}
