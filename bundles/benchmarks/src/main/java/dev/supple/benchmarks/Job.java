package dev.supple.benchmarks;

import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Work that changes a world, and so is timed once on each new one. */
interface Job {
    /** The part that is timed. */
    interface Work {
        void run() throws IOException;
    }

    /** Sets up an empty 3D world, and returns the work. Files go in the folder. */
    Work prepare(World world, int size, Path folder) throws IOException;

    /** Stops a benchmark whose call found nothing, and so did not do the work that it is named for. */
    static void found(Optional<?> result) {
        if (result.isEmpty()) {
            throw new IllegalStateException("the benchmark's call found nothing");
        }
    }
}
