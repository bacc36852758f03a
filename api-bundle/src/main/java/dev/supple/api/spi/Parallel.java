package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The threads of a world, for work inside a step. The caller does whatever no idle thread takes, so a call never waits
 * for a thread to become free. Calls allocate nothing, and may be nested; while one waits, its thread may do other work,
 * so scratch space that is indexed by worker must not be held across it. What the work throws, the call throws.
 *
 * <p>No result may depend on which worker does an item, on when, or on where a loop is cut.
 */
@ProviderType
public interface Parallel {
    /** Work in numbered parts. */
    @ConsumerType
    @FunctionalInterface
    interface Task {
        /** Does one part; {@code worker}, below {@link #workers}, can index scratch space. */
        void run(int part, int worker);
    }

    /** A loop over items that do not depend on each other. Keep it in a field: a lambda that captures allocates. */
    @ConsumerType
    @FunctionalInterface
    interface Loop {
        /** Does items {@code from} to {@code to} − 1; {@code worker}, below {@link #workers}, can index scratch space. */
        void run(int from, int to, int worker);
    }

    /** Returns the most parts that run at once. */
    int workers();

    /** Runs parts 0 to {@code parts} − 1, which may differ in size and are each worth a thread, until all are done. */
    void run(int parts, Task task);

    /**
     * Runs a loop over items {@code from} to {@code to} − 1 of about equal cost, cut into as many ranges as pays. Loops of
     * one length give each thread the same range when they can, so its data stay in that thread's cache.
     *
     * @param nanosEach a rough, constant guess at the time of one item, in nanoseconds
     */
    void split(int from, int to, int nanosEach, Loop loop);

    /** Returns whether {@link #split} would offer other threads a share of so many items. */
    boolean pays(int items, int nanosEach);
}
