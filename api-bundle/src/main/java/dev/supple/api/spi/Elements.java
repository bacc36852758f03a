package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The elements of one kind in a batch, in the order to sweep them, in blocks of 16. All arrays are read only and, unless
 * they say otherwise, have {@link #count} entries. A plain solver loops over them and skips those that are not
 * {@link #active}. In a shared batch, element i belongs to the body in lane {@code i % 16}.
 *
 * <p>No two active elements of a block have a particle in common. The first {@link #directBlocks} blocks are
 * <i>direct</i>: each corner of the block is a run of 16 consecutive slots within the batch, and no two of its runs
 * overlap, so a kernel can load and store them whole, padding too. The other blocks must be gathered; they come in
 * <i>colours</i>, within which no two active elements have a particle in common. Their padding names one unused slot at every corner.
 *
 * <p>An element with the measure m (length, angle or volume) carries the force {@code (m − rest + dampingTime · dm/dt) /
 * compliance}.
 */
@ProviderType
public interface Elements {
    /** Returns the number of particles in an element. */
    int arity();

    /** Returns the number of elements, padding included: a multiple of 16. */
    int count();

    /** Returns the local slot of one corner of each element. */
    int[] corner(int corner);

    /** Returns the number of direct blocks. */
    int directBlocks();

    /** Returns, for each direct block, the local slot at which the run of one corner starts. */
    int[] runStart(int corner);

    /** Returns the first block of each colour of direct blocks, whose runs never overlap, and last {@link #directBlocks}. */
    int[] directColors();

    /** Returns the first block of each colour of gathered blocks, and last the number of all blocks. */
    int[] gatheredColors();

    /** Returns 1 for an element, and 0 for padding, an empty lane, or a spring of no stiffness. Inactive entries of other arrays are finite. */
    float[] active();

    /**
     * Returns the measure at rest: m for edges, m³ (m² in 2D) for cells, radians for dihedrals. The angle of the dihedral
     * (a, b, c, d) is that from the normal (b − a) × (c − a) to the normal (d − a) × (b − a), about b − a: 0 when flat.
     */
    float[] rest();

    /** Returns the inverse of the stiffness, 0 for the stiffest setting; for cells, that of {@link Feature#VOLUME_CELLS}. */
    float[] compliance();

    /** Returns the damping over the stiffness, in seconds. For elastic cells it multiplies the rate of strain. */
    float[] dampingTime();

    /** Returns, for structural edges, 1 where an edge carries no compression, else 0. */
    float[] tensionOnly();

    /**
     * Returns, under {@link Feature#FORCE_LIMITS}, the least force of each structural edge in N: 0 or below, perhaps minus
     * infinity. At a limit an edge gives way freely. The limits can change between substeps, and cover tension-only edges.
     */
    float[] minForce();

    /** Returns, under {@link Feature#FORCE_LIMITS}, the greatest force of each structural edge in N: 0 or above. */
    float[] maxForce();

    /**
     * Returns, for elastic cells, one entry of the inverse of the matrix whose columns are the rest edges from corner 0 to
     * corners 1, 2 and 3. The deformation gradient is the matrix of the current edges times this inverse.
     */
    float[] restInverse(int row, int column);

    /** Returns, for elastic cells, Lamé's μ in Pa. */
    float[] shearModulus();

    /** Returns, for elastic cells, Lamé's λ in Pa. */
    float[] lameLambda();
}
