package dev.supple.api.spi;

import dev.supple.api.ElementKind;
import org.osgi.annotation.versioning.ProviderType;

/** The sheet to which the solvers of a batch add their loads. Element arrays are in the order of {@link BodyBatch#elements}. */
@ProviderType
public interface Loads {
    /** Returns the force in each edge or bending edge (N), or dihedral (N·m), positive when it resists growth of the measure. */
    float[] force(ElementKind kind);

    /** Returns one component of each cell's Cauchy stress in Pa, in world axes, in the order xx, yy, zz, xy, yz, zx. */
    float[] stress(int component);

    /** Returns one coordinate of the force that the elements put on each particle, in N, by local slot; pinned ones too. */
    double[] particleForce(int axis);

    /** Returns the energy stored in the elements of the body in each lane, in J. */
    double[] energy();
}
