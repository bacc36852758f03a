package dev.supple.api;

import org.osgi.annotation.versioning.ConsumerType;

/** A user's say in which bodies touch. */
@ConsumerType
@FunctionalInterface
public interface ContactFilter {
    /**
     * Returns whether two different bodies may touch in this step. It is asked about bodies that are near each other and
     * not both at rest, on the thread that steps, with the lower id first. It must not change the world.
     */
    boolean allows(Body first, Body second);
}
