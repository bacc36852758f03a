package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** The state of a world at one moment, in memory. It can be restored any number of times, into that world only. */
@ProviderType
public interface Snapshot {
    /** Returns the simulated time at which it was saved, in seconds. */
    double time();

    /** Returns the number of steps that the world had taken. */
    long stepCount();
}
