package dev.supple.api;

import org.osgi.annotation.versioning.ConsumerType;

/** Code that runs around each step, on the thread that steps. It may read and change the world, but not step it. */
@ConsumerType
public interface StepHook {
    /** Runs before the world advances by {@code seconds}. */
    default void beforeStep(World world, double seconds) {}

    /** Runs after the world has advanced by {@code seconds}. */
    default void afterStep(World world, double seconds) {}
}
