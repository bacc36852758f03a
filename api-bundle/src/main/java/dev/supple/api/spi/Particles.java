package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * The particles of a whole world, as one array a coordinate, indexed by slot. A plug-in touches only the slots that it
 * was given. The arrays are replaced when the world grows, so fetch them in each step. In 2D the third axis holds zeros.
 * Unused slots hold finite values and have no mass.
 */
@ProviderType
public interface Particles {
    /** Returns one coordinate of the positions, in metres from the origin of each particle's body. Read only. */
    float[] position(int axis);

    /** Returns one coordinate of the velocities, in m/s. */
    float[] velocity(int axis);

    /** Returns the inverse masses in 1/kg: 0 for a pinned, sleeping or unused slot. Read only. */
    float[] inverseMass();

    /** Returns the masses in kg, pinned or not: 0 for an unused slot. Read only. */
    float[] mass();
}
