package dev.supple.api;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** What is fixed for the life of a world. Immutable: each method that takes a value returns a changed copy. */
public final class WorldSpec {
    /** The most threads that a world can use. */
    public static final int MAX_THREADS = 1024;

    private final int dimension;
    private final int threads;
    private final @Nullable Executor executor;

    private WorldSpec(int dimension, int threads, @Nullable Executor executor) {
        this.dimension = Checks.dimension(dimension);
        this.threads = Checks.between("threads", threads, 1, MAX_THREADS);
        this.executor = executor;
    }

    /** Returns the spec of a world of 2 or 3 dimensions that runs on the calling thread. */
    public static WorldSpec of(int dimension) {
        return new WorldSpec(dimension, 1, null);
    }

    /** Returns 2 or 3. */
    public int dimension() {
        return dimension;
    }

    /** Returns the number of threads. */
    public int threads() {
        return threads;
    }

    /** Sets how many threads share a step, the caller's included. It changes no result. Default 1. */
    public WorldSpec threads(int threads) {
        return new WorldSpec(dimension, threads, executor);
    }

    /** Returns the host's executor, if one was given. */
    public Optional<Executor> executor() {
        return Optional.ofNullable(executor);
    }

    /** Borrows the other {@link #threads(int) threads} from the host's executor. A busy executor never stalls a step. */
    public WorldSpec executor(Executor executor) {
        return new WorldSpec(dimension, threads, Objects.requireNonNull(executor, "executor"));
    }
}
