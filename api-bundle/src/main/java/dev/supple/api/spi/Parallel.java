package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;

/** The threads of a world, for work inside a step. */
@ProviderType
public interface Parallel {
    /** Work in numbered parts. No result may depend on which worker does a part, or when. */
    @ConsumerType
    @FunctionalInterface
    interface Task {
        /** Does one part; {@code worker}, below {@link #workers}, can index scratch space. */
        void run(int part, int worker);
    }

    /** Returns the most parts that run at once. */
    int workers();

    /** Runs parts 0 to {@code parts} − 1 and returns when all are done. It must not be called from within a part. */
    void run(int parts, Task task);
}
