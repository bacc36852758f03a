package dev.supple.viewer;

/** Spaces out a recurring job, so that it takes a fixed share of the time however long it is. */
final class Budget {
    private final double share;
    private final long longestWaitNanos;
    private long dueAt = System.nanoTime();

    Budget(double share, long longestWaitNanos) {
        this.share = share;
        this.longestWaitNanos = longestWaitNanos;
    }

    boolean isDue() {
        return System.nanoTime() - dueAt >= 0;
    }

    void spend(Runnable job) {
        long start = System.nanoTime();
        job.run();
        long end = System.nanoTime();
        dueAt = end + Math.min((long) ((end - start) * (1 / share - 1)), longestWaitNanos);
    }
}
