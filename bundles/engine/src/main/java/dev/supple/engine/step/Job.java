package dev.supple.engine.step;

import dev.supple.api.spi.Parallel;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;
import org.jspecify.annotations.Nullable;

/** A loop on offer to all workers, in shares that each is claimed once. Its owner uses it again and again. */
final class Job {
    static final int MOST_SHARES = Long.SIZE;

    // Fields rather than atomic objects, so that a worker gets the whole job with one miss of its cache.
    private static final AtomicLongFieldUpdater<Job> UNCLAIMED =
            AtomicLongFieldUpdater.newUpdater(Job.class, "unclaimed");
    private static final AtomicIntegerFieldUpdater<Job> UNFINISHED =
            AtomicIntegerFieldUpdater.newUpdater(Job.class, "unfinished");

    /** One bit for each share. */
    private volatile long unclaimed;

    private volatile int unfinished;
    private volatile @Nullable Throwable failure;

    // Published by the write to unclaimed, and stable until unfinished reaches 0.
    private Parallel.@Nullable Task task;
    private Parallel.@Nullable Loop loop;
    private int from;
    private int count;
    private int shares;

    /** Offers the items of a task or of a loop. The first share is left to the owner, which must {@link #perform} it. */
    void open(int first, int items, int shareCount, Parallel.@Nullable Task parts, Parallel.@Nullable Loop ranges) {
        task = parts;
        loop = ranges;
        from = first;
        count = items;
        shares = shareCount;
        UNFINISHED.lazySet(this, shareCount);
        unclaimed = -1L >>> (MOST_SHARES - shareCount) & ~1L;
    }

    /** Claims a share and returns it, or −1 if none is left. Of {@code places} workers, each looks in its own place first. */
    int claim(int place, int places) {
        for (long left = unclaimed; left != 0; left = unclaimed) {
            int preferred = shares > places ? place * shares / places : place;
            int share = (preferred + Long.numberOfTrailingZeros(Long.rotateRight(left, preferred))) % MOST_SHARES;
            if (UNCLAIMED.compareAndSet(this, left, left & ~(1L << share))) {
                return share;
            }
        }
        return -1;
    }

    void perform(int share, int worker) {
        int start = from + (int) ((long) count * share / shares);
        int end = from + (int) ((long) count * (share + 1) / shares);
        try {
            if (loop != null) {
                loop.run(start, end, worker);
            }
            for (int part = start; task != null && part < end; part++) {
                task.run(part, worker);
            }
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
        } finally {
            UNFINISHED.decrementAndGet(this);
        }
    }

    boolean isDone() {
        return unfinished == 0;
    }

    /** Throws what a share threw, and lets go of the work, which may belong to a plug-in that is about to leave. */
    void close() {
        task = null;
        loop = null;
        Throwable thrown = failure;
        if (thrown != null) {
            failure = null;
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) thrown;
        }
    }
}
