package dev.supple.api;

import java.nio.FloatBuffer;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/** The particles of one soft body. Bulk calls take {@link World#dimension} numbers a particle, in world coordinates. */
@ProviderType
public interface SoftParticles {
    /** Returns the mass of a particle in kg, pinned or not. */
    double mass(int particle);

    /** Writes all velocities, in m/s, to the start of an array. */
    void copyVelocities(float[] target);

    /** Writes all velocities, in m/s, to the start of an array. */
    void copyVelocities(double[] target);

    /** Writes the unit normal of the surface at each particle, zero off the surface, to the start of an array. */
    void copyNormals(float[] target);

    /** Writes the normals at the buffer's position, which stays where it is. */
    void copyNormals(FloatBuffer target);

    /** Puts a particle somewhere at once, with no contact on the way. */
    void setPosition(int particle, Vec position);

    /**
     * Puts all particles somewhere at once. If any number is not finite, none is moved. The body forgets the forces of its
     * last step, so the same positions and velocities always have the same future, whatever came before.
     */
    void setPositions(double[] positions);

    /** Sets the velocity of a particle. A pinned one keeps that velocity. */
    void setVelocity(int particle, Vec velocity);

    /** Sets all velocities. If any number is not finite, none is changed. */
    void setVelocities(double[] velocities);

    /** Adds a velocity to every free particle. */
    void addVelocity(Vec change);

    /** Returns whether a particle is pinned. */
    boolean isPinned(int particle);

    /** Stops particles and holds them: no force or contact moves them. */
    void pin(int... particles);

    /** Frees particles, which keep their velocity. */
    void release(int... particles);

    /**
     * Pins a particle and moves it in a straight line to the target during the next step, at a velocity that contacts and
     * friction see. It stays there until it gets another target.
     */
    void setKinematicTarget(int particle, Vec target);

    /** Returns the particles that are now in a box, in rising order. For a box at rest, {@link #select} a region. */
    int[] within(Bounds box);

    /** Returns the particle that is now nearest to a point. */
    int nearest(Vec point);

    /** Returns the particles of a region, in rising order. */
    int[] select(Region region);

    /**
     * Takes a region out of the body at once, to burn a hole or bite a piece off. The elements that touch it go too, with
     * their mass, and so do the particles that were only in those, and all attachments and clusters that hung on them alone.
     * The rest is as after a {@linkplain Tears tear}, and tear listeners hear of it.
     *
     * @return what became of the body, or nothing if none of it is left: it has then been removed from its world
     */
    Optional<TearEvent> remove(Region region);
}
