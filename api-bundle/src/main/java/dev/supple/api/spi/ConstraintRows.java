package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The contact, attachment and joint rows that touch a batch, for a solver that puts them in its matrix. Row r asks that
 * {@code J v + compliance[r] · impulse[r] = target[r]}, with the impulse within its bounds, where J is sparse over
 * <i>degrees of freedom</i>. One of 0 or more is the batch's own: {@code 3 · localSlot + axis}. A negative one, d, is number
 * {@code ~d} outside the batch: an axis of a rigid body or of another body's particle, with a mass of its own.
 *
 * <p>On entry, all velocities already hold the impulses as they stand. The solver leaves the new impulses, and adds the
 * effect of their change to its own and to the outside velocities. The engine does not solve these rows again. Arrays
 * may be longer than needed, and are replaced as they grow.
 */
@ProviderType
public interface ConstraintRows {
    /** Returns the number of rows. */
    int count();

    /** Returns where the terms of each row start, and last where they end. */
    int[] start();

    /** Returns the degree of freedom of each term. What cannot move has no term, and counts in the target. */
    int[] degreeOfFreedom();

    /** Returns the entry of J for each term. */
    double[] coefficient();

    /** Returns the velocity that each row asks for, in m/s or rad/s. */
    double[] target();

    /** Returns how far each row yields, in velocity per impulse; 0 is hard. */
    double[] compliance();

    /** Returns the least impulse of each row: 0 for a contact, minus infinity for none. */
    double[] lower();

    /** Returns the greatest impulse of each row. */
    double[] upper();

    /**
     * Returns for a friction row the row of its contact's normal, else −1. The one or two friction rows of a contact follow
     * its normal row. The length of their impulse is at most {@link #friction} times the normal's.
     */
    int[] normalRow();

    /** Returns the coefficient of each friction row. */
    double[] friction();

    /** Returns the impulse of each row over this substep, in N·s or N·m·s. Written by the solver. */
    double[] impulse();

    /** Returns the number of degrees of freedom outside the batch. */
    int outsideCount();

    /** Returns the inverse mass or inertia of each, above 0. */
    double[] outsideInverseMass();

    /** Returns the velocity of each. Written by the solver. */
    double[] outsideVelocity();
}
