package dev.supple.cli;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The JIT's threads, which work in the background and tell nobody when they are done. */
final class Compilers {
    private static final Duration LOOK = Duration.ofMillis(40);
    private static final int MOST_LOOKS = 75;

    private Compilers() {}

    /** Waits, for three seconds at most, until the process uses next to no processor time. */
    static void awaitRest() {
        for (int look = 0; look < MOST_LOOKS; look++) {
            Duration before = processorTime();
            LockSupport.parkNanos(LOOK.toNanos());
            if (processorTime().minus(before).compareTo(LOOK.dividedBy(4)) <= 0) {
                return;
            }
        }
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
