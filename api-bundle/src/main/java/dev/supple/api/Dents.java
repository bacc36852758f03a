package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** The permanent deformation of one soft body. */
@ProviderType
public interface Dents {
    /** Returns how far the particle that has moved most rests from its first place, in metres, rigid motion aside. */
    double depth();

    /**
     * Returns the permanent strain of an element: the relative change of an edge's length, the change of a dihedral's
     * angle in radians, or for a cell the measure of {@link CellPlasticity#max}.
     */
    double permanentStrain(ElementKind kind, int element);

    /**
     * Returns where each particle would rest with no load, laid over the {@link SoftBody#lattice}. After a flow this takes a
     * sparse solve, since elements that flowed apart fit no shape exactly.
     */
    double[] restPositions();

    /**
     * Gives every element the rest shape that these positions give it, and has shape matching and volume preservation follow
     * them. Positions that flatten or invert a cell are refused. Those that {@link #restPositions} now gives change nothing.
     */
    void setRestPositions(double[] positions);

    /** Gives every element its first rest shape again; the body springs back from where it is. */
    void reset();

    /** Resets, and puts the body back in its first shape where it stands, moving on as a whole. Tears stay. */
    void repair();
}
