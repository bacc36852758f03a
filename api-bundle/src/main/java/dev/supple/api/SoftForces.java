package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/**
 * Forces and impulses on one soft body. A force, in N, acts in every step until {@link #reset}, on the particles that it
 * was put on. An impulse, in N·s, acts at once. Both are totals, spread by mass, so a finer mesh moves alike. A pinned
 * particle does not move: its share of a force goes into its {@linkplain SoftLoads#reaction reaction}.
 */
@ProviderType
public interface SoftForces {
    /** Adds a force on the whole body. */
    void add(Vec force);

    /** Adds a force on one particle. */
    void add(int particle, Vec force);

    /** Adds a force on the particles within a radius of a point, with shares that fall linearly to nothing at the radius. */
    void add(Vec force, Vec point, double radius);

    /**
     * Adds a force away from a centre, or toward it if negative. Each particle takes its share of the body's mass times
     * {@code strength}, scaled from 1 at the centre linearly to 0 at the radius.
     */
    void addRadial(Vec center, double strength, double radius);

    /** Removes all added forces. Those on the body's frames, and force fields, stay. */
    void reset();

    /** Returns the added force on a particle, with what force fields put on it in the last step. */
    Vec on(int particle);

    /** Returns the sum of {@link #on} over all particles. */
    Vec total();

    /** Applies an impulse to the whole body, which does not deform it. */
    void applyImpulse(Vec impulse);

    /** Applies an impulse to one particle. */
    void applyImpulse(int particle, Vec impulse);

    /** Applies an impulse, spread as by {@link #add(Vec, Vec, double)}. */
    void applyImpulse(Vec impulse, Vec point, double radius);

    /** Applies a blast, spread as by {@link #addRadial}. */
    void applyRadialImpulse(Vec center, double strength, double radius);
}
