package dev.supple.engine.step;

import dev.supple.api.spi.Parallel;
import dev.supple.numerics.kernel.Daemons;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a world. The caller is worker 0 and claims parts like the others, so a run ends even if no other
 * thread ever turns up. Nothing is allocated once the threads have started.
 */
public final class Workers implements Parallel, AutoCloseable {
    /** Long enough to bridge the serial phases of a step; waking a parked thread costs about as much. */
    private static final long SPIN_NANOS = 50_000;

    private static final Task NOTHING = (part, worker) -> {};

    private final Helper[] helpers;
    private final @Nullable Executor executor;
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();

    // Published by the write to unclaimed, and stable until unfinished reaches 0.
    private Task task = NOTHING;
    private int parts;

    private volatile boolean closed;
    private volatile @Nullable Throwable failure;

    public Workers(int threads, @Nullable Executor executor) {
        this.executor = executor;
        helpers = new Helper[threads - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Helper(i + 1);
        }
    }

    @Override
    public int workers() {
        return helpers.length + 1;
    }

    /** Returns whether a thread is one that works for this world. */
    public boolean isHelper(Thread thread) {
        for (Helper helper : helpers) {
            if (helper.runner == thread) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void run(int partCount, Task work) {
        if (helpers.length == 0 || partCount < 2) {
            for (int part = 0; part < partCount; part++) {
                work.run(part, 0);
            }
            return;
        }
        task = work;
        parts = partCount;
        unfinished.set(partCount);
        unclaimed.set(partCount);
        for (int i = 0; i < Math.min(helpers.length, partCount - 1); i++) {
            helpers[i].summon();
        }
        drain(0);
        long start = System.nanoTime();
        while (unfinished.get() > 0) {
            if (System.nanoTime() - start < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                giveWay();
            }
        }
        // The task may belong to a plug-in, whose class loader must not be kept.
        task = NOTHING;
        rethrowFailure();
    }

    @SuppressWarnings("ThreadPriorityCheck") // With more threads than cores, the one waited for needs this core.
    private static void giveWay() {
        Thread.yield();
    }

    private void drain(int worker) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (unclaimed.compareAndSet(left, left - 1)) {
                try {
                    task.run(parts - left, worker);
                } catch (RuntimeException | Error thrown) {
                    failure = thrown;
                } finally {
                    unfinished.decrementAndGet();
                }
            }
        }
    }

    private void rethrowFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Helper helper : helpers) {
            helper.join();
        }
    }

    private final class Helper implements Runnable {
        private final int worker;
        private final AtomicBoolean submitted = new AtomicBoolean();
        private @Nullable Thread thread;

        /** The thread, its own or an executor's, that does its work now. Only that thread can find itself here. */
        private @Nullable Thread runner;

        Helper(int worker) {
            this.worker = worker;
        }

        void summon() {
            if (executor != null) {
                submitTo(executor);
            } else if (thread != null) {
                LockSupport.unpark(thread);
            } else {
                thread = Daemons.start("supple-worker-" + worker, this::serve);
            }
        }

        private void submitTo(Executor host) {
            if (submitted.compareAndSet(false, true)) {
                try {
                    host.execute(this);
                } catch (RejectedExecutionException refused) {
                    // The caller does this helper's share.
                    submitted.set(false);
                }
            }
        }

        @Override
        public void run() {
            runner = Thread.currentThread();
            drain(worker);
            runner = null;
            submitted.set(false);
        }

        private void serve() {
            runner = Thread.currentThread();
            long idleSince = System.nanoTime();
            while (!closed) {
                if (unclaimed.get() > 0) {
                    drain(worker);
                    idleSince = System.nanoTime();
                } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.park();
                }
            }
        }

        void join() {
            if (thread != null) {
                LockSupport.unpark(thread);
                try {
                    thread.join();
                } catch (InterruptedException interruption) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }
}
