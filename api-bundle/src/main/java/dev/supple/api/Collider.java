package dev.supple.api;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A shape on a rigid body. Once it or its body is removed, every method but {@link #id}, {@link #body}, {@link #exists}
 * and those of user data throws {@link StaleHandleException}.
 */
@ProviderType
public interface Collider {
    /** Returns a number that no other collider of the world has. */
    int id();

    /** Returns whether the collider is in its world. */
    boolean exists();

    /** Returns the body that carries it. */
    RigidBody body();

    /** Returns its shape, place on the body, density, surface and whether it is a sensor. */
    ColliderSpec spec();

    /** Changes any of those, and with them the body's mass. */
    void setSpec(ColliderSpec spec);

    /** Returns where it is in the world. */
    Pose pose();

    /** Takes it off its body, whose mass changes to match. */
    void remove();

    /** Returns what {@link #setUserData} was last given. */
    @Nullable
    Object userData();

    /** Keeps any object with the collider. It is no part of a snapshot. */
    void setUserData(@Nullable Object userData);

    /** Returns its shape. */
    default Shape shape() {
        return spec().shape();
    }

    /** Changes its friction, restitution, groups and events. */
    default void setSurface(Surface surface) {
        setSpec(spec().surface(surface));
    }
}
