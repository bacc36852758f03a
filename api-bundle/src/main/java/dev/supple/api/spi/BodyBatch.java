package dev.supple.api.spi;

import dev.supple.api.ElementKind;
import java.util.List;
import java.util.Set;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The bodies that one solver is bound to. They fill a range of slots, in blocks of {@link #LANES}. Either one body is
 * spread over all lanes, in an order chosen for the kernels; or the batch {@link #isShared} by bodies of one topology,
 * and particle p of the body in a lane has slot {@code firstSlot + 16 p + lane}. A shared batch may have empty lanes.
 */
@ProviderType
public interface BodyBatch {
    /** The width of a block of slots or elements, whatever the width of the processor's vectors. */
    int LANES = 16;

    /** Returns 2 or 3. */
    int dimension();

    /** Returns what the bodies need of this model; it is the same for all. */
    Set<Feature> features();

    /** Returns the bodies, by rising lane. */
    List<BatchBody> bodies();

    /** Returns whether each lane is a body of its own. */
    boolean isShared();

    /** Returns the particles of the world. */
    Particles particles();

    /** Returns the threads of the world, over which a solver can split its loops. */
    Parallel parallel();

    /** Returns the first slot, a multiple of 16. A <i>local slot</i> counts from here. */
    int firstSlot();

    /** Returns the number of slots, a multiple of 16. */
    int slotCount();

    /** Returns the elements of a kind, perhaps none. Surface elements are laid out only if a feature needs them; wires never. */
    Elements elements(ElementKind kind);

    /**
     * Returns an array, by local slot, that the engine keeps for the solver through snapshots, swaps and moves to other
     * batches. It starts at zero, for a new body too. Solvers that use one name share the array, so names have a prefix.
     */
    float[] history(String name);

    /** Returns history with one value for each element of a kind, in the order of {@link #elements}. */
    float[] history(String name, ElementKind kind);

    /**
     * Returns history with {@code length} values for each body, in any order that the solver likes; those of a body start
     * at {@code length * body.lane()}. Asking for another length starts it afresh.
     */
    double[] bodyHistory(String name, int length);

    /**
     * Has the engine keep positions in double precision, and returns one coordinate of them by local slot, in metres from
     * the body's origin. Read only. The floats then mirror these.
     */
    double[] precisePositions(int axis);

    /** Returns the rows that the solver asked for. They are fresh in each call of {@link CohesionSolver#solve}. */
    ConstraintRows rows();
}
