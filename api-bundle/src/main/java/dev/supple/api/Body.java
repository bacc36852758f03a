package dev.supple.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * What soft and rigid bodies have in common. Once a body is removed, every method but {@link #id}, {@link #name},
 * {@link #userData} and {@link #exists} throws {@link StaleHandleException}.
 */
@ProviderType
public interface Body {
    /** Returns a number that no other body of the world has; bodies count from 0 in the order added. */
    int id();

    /** Returns the name from its spec, or one made from its id. */
    String name();

    /** Returns whether the body is in its world. Restoring a snapshot can bring it back. */
    boolean exists();

    /** Returns the mass in kg. */
    double mass();

    /** Returns the centre of mass in metres. */
    Vec centerOfMass();

    /** Returns the linear momentum in kg·m/s. */
    Vec momentum();

    /** Returns the angular momentum about the centre of mass in kg·m²/s: a 3D vector, along z in a 2D world. */
    Vec angularMomentum();

    /** Returns the kinetic energy in J. */
    double kineticEnergy();

    /** Returns whether the body sleeps: it has been still for a while and costs nothing until something wakes it. */
    boolean isAsleep();

    /** Wakes the body, and in the next step all that touches it. Every change to a body does this by itself. */
    void wake();

    /** Returns whether the body takes part in the simulation. */
    boolean isEnabled();

    /** Takes the body out of the simulation, keeping its state, or puts it back. */
    void setEnabled(boolean enabled);

    /** Returns the fault for which the body is held still, if it is. Others meet it as they would a fixed one. */
    Optional<Fault> fault();

    /** Lets a body that a fault holds move again, from rest. Choosing a soft body's solver does so too. */
    void resume();

    /** Returns what {@link #setUserData} was last given. */
    @Nullable
    Object userData();

    /** Keeps any object with the body. It is no part of a snapshot. */
    void setUserData(@Nullable Object userData);
}
