package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** What the last step cost. */
@ProviderType
public interface StepReport {
    /** The phases of a step, in order. */
    enum Phase {
        /** Finding services, and laying out new and changed bodies. */
        BIND,
        /** Finding contacts. */
        COLLIDE,
        /** Sorting bodies into islands. */
        ISLANDS,
        /** The substeps: elements, joints and contacts together. */
        SOLVE,
        /** Putting still islands to sleep. */
        SLEEP,
        /** Opening cracks, and making bodies of the pieces. */
        TEAR,
        /** Publishing events. */
        EVENTS
    }

    /** Returns the wall time of one phase, in milliseconds. */
    double millis(Phase phase);

    /** Returns the wall time of all phases, in milliseconds. */
    double totalMillis();

    /** Returns the number of islands that were awake. */
    int islands();

    /** Returns the most substeps that any island took. */
    int substeps();

    /** Returns the most iterations a substep that any island took. */
    int iterations();
}
