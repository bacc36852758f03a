package dev.supple.api.spi;

import java.util.Set;
import org.osgi.annotation.versioning.ConsumerType;

/** A way to hold soft bodies together. */
@ConsumerType
public interface CohesionModel extends Service {
    /** Returns what the model honours. */
    Set<Feature> features();

    /** Returns whether a batch may hold up to 16 bodies of one topology, one a lane. If not, each holds one body. */
    default boolean sharesLanes() {
        return false;
    }

    /**
     * Returns a solver for a batch. The engine binds anew, and drops the old solver, whenever anything but positions,
     * velocities and history changes: members, material, masses, pins; see also {@link CohesionSolver#resync}. So a solver may cache all
     * else here. Binding must be repeatable: between any two steps it changes no later bit.
     *
     * <p>Ask for {@linkplain BodyBatch#history history} and {@linkplain BodyBatch#precisePositions double positions} here.
     * What no solver of the batch asks for is dropped.
     */
    CohesionSolver bind(BodyBatch batch);
}
