package dev.supple.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What an implicit solver, such as {@code fem}, can say about one soft body beyond stepping it. The static solve and the
 * modes take the body on its own, held by its pins: they know nothing of contacts, and refuse a body
 * with attachments or joints.
 */
@ProviderType
public interface Analysis {
    /** Returns how the solver fared in the body's last step; empty if that solver is not implicit, or has not stepped it yet. */
    Optional<SolveReport> lastSolve();

    /** Does {@link #solveStatic(double[])} with no further forces. */
    SolveReport solveStatic();

    /**
     * Puts the body at rest where its elements balance gravity, its {@linkplain SoftBody#forces forces}, the force fields
     * and these. No time passes. Deformation may be large, the fields follow it, and a body that buckles ends in a stable
     * shape. It needs no pins if the loads cancel.
     *
     * @param forces {@link World#dimension} numbers for each particle, in N; they act in this solve only
     * @throws IllegalStateException if the solver is not implicit, or no balance is found; nothing changes then
     */
    SolveReport solveStatic(double[] forces);

    /**
     * Returns the lowest natural frequencies and their shapes, for small vibrations about the present shape and stress. A
     * body without pins has six rigid modes first, in 2D three.
     *
     * @throws IllegalStateException if the solver is not implicit, or the present shape is unstable
     */
    List<VibrationMode> modes(int count);
}
