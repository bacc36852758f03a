package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The forces and strains in one soft body after the last step. They are worked out when first read, so a program that
 * reads none pays nothing. Forces are zero under a solver that publishes none.
 */
@ProviderType
public interface SoftLoads {
    /**
     * Returns the force in an element, positive when it resists stretching: N for an edge or bending edge, N·m for a
     * dihedral, and for a cell the mean normal stress in Pa.
     */
    double force(ElementKind kind, int element);

    /** Writes {@link #force} of every element of a kind to the start of an array. */
    void copyForces(ElementKind kind, double[] target);

    /** Returns the relative change of an element's length, area or volume; for a dihedral, the change of angle in radians. */
    double strain(ElementKind kind, int element);

    /** Writes {@link #strain} of every element of a kind to the start of an array. */
    void copyStrains(ElementKind kind, double[] target);

    /** Returns the Cauchy stress in a cell, in Pa, in world axes. */
    Tensor stress(int cell);

    /** Returns the strain in a cell, the stretch tensor less the identity, in world axes. */
    Tensor strainTensor(int cell);

    /** Writes the von Mises stress of every cell, in Pa, to the start of an array. */
    void copyVonMises(double[] target);

    /** Returns the force, in N, with which a pin holds its particle against elements, gravity and added forces; zero for a free one. */
    Vec reaction(int particle);

    /** Returns the sum of all reactions, in N. */
    Vec totalReaction();

    /** Returns the torque of all reactions about a point, in N·m: a 3D vector, along z in a 2D world. */
    Vec reactionTorque(Vec about);

    /** Returns the energy stored in the elements, in J. */
    double elasticEnergy();
}
