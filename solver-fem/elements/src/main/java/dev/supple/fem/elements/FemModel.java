package dev.supple.fem.elements;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import java.util.EnumSet;
import java.util.Set;

/** Implicit FEM as a cohesion model. A provider adds a name and its linear algebra. */
public abstract class FemModel implements CohesionModel {
    private static final Set<Feature> FEATURES = Set.copyOf(EnumSet.of(
            Feature.EDGES,
            Feature.TENSION_ONLY,
            Feature.FORCE_LIMITS,
            Feature.CHANGING_REST,
            Feature.FLEXURE,
            Feature.BEND_EDGES,
            Feature.DIHEDRALS,
            Feature.VOLUME_CELLS,
            Feature.COROTATIONAL_CELLS,
            Feature.NEO_HOOKEAN_CELLS,
            Feature.MATERIAL_LAW,
            Feature.PLANE_STRESS,
            Feature.ENCLOSED_VOLUME,
            Feature.PRESSURE));

    /** For providers. */
    protected FemModel() {}

    /** Returns a sparse factorisation for matrices of a pattern, whose order is already fill-reducing. */
    protected abstract Factorisation factorisation(BlockPattern pattern);

    /**
     * Returns the eigenvalues of a small symmetric matrix, in any order, and writes their unit eigenvectors to the columns
     * of {@code vectors}. Both matrices are row-major, and the first may be overwritten.
     */
    protected abstract double[] eigenvalues(double[] matrix, int size, double[] vectors);

    /**
     * Returns whether a factor serves for as many steps as it pays. By default the exact matrix is factorised in every
     * iteration, as befits a reference.
     */
    protected boolean keepsFactors() {
        return false;
    }

    /** Returns the tolerances for a body that gives none. */
    protected Tolerances defaultTolerances() {
        return Tolerances.of(1e-6);
    }

    @Override
    public final Set<Feature> features() {
        return FEATURES;
    }

    @Override
    public final CohesionSolver bind(BodyBatch batch) {
        return new FemSolver(this, batch);
    }
}
