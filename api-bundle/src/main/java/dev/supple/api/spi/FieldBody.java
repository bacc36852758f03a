package dev.supple.api.spi;

import org.osgi.annotation.versioning.ProviderType;

/**
 * One body as a force field sees it, for the length of one call. A dynamic rigid body is a single particle at its centre
 * of mass. Arrays are read only, in the user's numbering, and may be longer than needed. Vectors take three numbers a
 * particle in world coordinates, in 2D too.
 */
@ProviderType
public interface FieldBody {
    /** Returns the body's {@linkplain dev.supple.api.Body#name name}. */
    String name();

    /** Returns the simulated time at the start of the step, in seconds. */
    double time();

    /** Returns the number of particles. */
    int particleCount();

    /** Returns the positions in metres. */
    double[] positions();

    /** Returns the velocities in m/s. */
    double[] velocities();

    /** Returns the mass of a particle in kg. */
    double mass(int particle);

    /** Returns the particle radius in metres; 0 for a rigid body. */
    double radius();

    /** Returns the corners of the surface's triangles, or in 2D the ends of its segments, with nothing to spare. */
    int[] surface();

    /** Returns whether the surface is closed and wound one way. */
    boolean isClosed();

    /** Returns the ends of the wires, with nothing to spare. */
    int[] wires();

    /** Adds a force in N on a particle, which acts throughout the step. */
    void addForce(int particle, double x, double y, double z);

    /**
     * Says that the force on a particle falls by {@code resistance} N for each m/s that it gains along a unit direction. The
     * engine follows that through the substeps, which keeps drag stable on the lightest cloth.
     */
    void addResistance(int particle, double x, double y, double z, double resistance);
}
