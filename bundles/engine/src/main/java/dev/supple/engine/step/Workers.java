package dev.supple.engine.step;

import dev.supple.api.spi.Parallel;
import dev.supple.numerics.kernel.Daemons;
import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads of a world. The one that steps is worker 0. A worker that offers a job claims its shares like the others,
 * so the job ends even if no other thread ever turns up. Nothing is allocated once the threads have started.
 */
public final class Workers implements Parallel, AutoCloseable {
    /** Groups, the packs of a group, and the blocks of a pack. Jobs nested deeper are not shared. */
    private static final int LEVELS = 3;

    /** The least work that repays handing it over, and moving its data to another core's cache. */
    private static final long LEAST_SHARE_NANOS = 6_000;

    /** After this a waiting thread yields, since with more threads than cores the one that it waits for needs its core. */
    private static final long SPIN_NANOS = 30_000;

    /** How long a helper stays awake within a step, to bridge its serial phases. Waking takes about 50 µs. */
    private static final long PATIENCE_NANOS = 1_000_000;

    private final Worker[] workers;
    private final @Nullable Executor executor;

    private volatile boolean stepping;
    private volatile boolean closed;

    public Workers(int threads, @Nullable Executor executor) {
        this.executor = executor;
        workers = new Worker[threads];
        Arrays.setAll(workers, Worker::new);
    }

    @Override
    public int workers() {
        return workers.length;
    }

    /** Returns whether a thread is one that works for this world. */
    public boolean isHelper(Thread thread) {
        return workerOf(thread).index > 0;
    }

    /** Says whether more work is about to come. Between steps the helpers go to sleep almost at once. */
    public void setStepping(boolean under) {
        stepping = under;
    }

    @Override
    public boolean pays(int items, int nanosEach) {
        return workers.length > 1 && items > 1 && (long) items * nanosEach >= 2 * LEAST_SHARE_NANOS;
    }

    @Override
    public void run(int parts, Task task) {
        Worker self = workerOf(Thread.currentThread());
        if (workers.length > 1 && parts > 1 && self.level < LEVELS) {
            self.offer(0, parts, parts, task, null);
            return;
        }
        for (int part = 0; part < parts; part++) {
            task.run(part, self.index);
        }
    }

    @Override
    public void split(int from, int to, int nanosEach, Loop loop) {
        Worker self = workerOf(Thread.currentThread());
        int items = to - from;
        if (pays(items, nanosEach) && self.level < LEVELS) {
            long worthwhile = (long) items * nanosEach / LEAST_SHARE_NANOS;
            self.offer(from, items, (int) Math.min(worthwhile, Math.min(items, workers.length)), null, loop);
        } else if (items > 0) {
            loop.run(from, to, self.index);
        }
    }

    private Worker workerOf(Thread thread) {
        for (int i = 1; i < workers.length; i++) {
            if (workers[i].runner == thread) {
                return workers[i];
            }
        }
        return workers[0];
    }

    @SuppressWarnings("ThreadPriorityCheck")
    private static void pause(long idleNanos) {
        if (idleNanos < SPIN_NANOS) {
            Thread.onSpinWait();
        } else {
            Thread.yield();
        }
    }

    @Override
    public void close() {
        closed = true;
        for (Worker worker : workers) {
            worker.join();
        }
    }

    private final class Worker implements Runnable {
        private final int index;
        private final Job[] jobs = new Job[LEVELS];
        private final AtomicBoolean awake = new AtomicBoolean();

        /** How many jobs enclose what it does now. */
        private int level;

        private volatile @Nullable Thread thread;
        private volatile @Nullable Thread summoner;

        /** The thread, its own or an executor's, that does its work now. Only that thread can find itself here. */
        private @Nullable Thread runner;

        Worker(int index) {
            this.index = index;
            Arrays.setAll(jobs, depth -> new Job());
        }

        void offer(int from, int items, int wanted, @Nullable Task task, @Nullable Loop loop) {
            int shares = Math.min(wanted, Job.MOST_SHARES);
            Job job = jobs[level];
            job.open(from, items, shares, task, loop);
            for (int place = 1; place < Math.min(shares, workers.length); place++) {
                workers[(index + place) % workers.length].summon();
            }
            for (int share = 0; share >= 0; share = job.claim(0, workers.length)) {
                perform(job, share, level);
            }
            long idleSince = job.isDone() ? 0 : System.nanoTime();
            while (!job.isDone()) {
                // Only deeper jobs: they are short, and cannot need the place that this one has in its list.
                if (helpOnce(level + 1)) {
                    idleSince = System.nanoTime();
                } else {
                    pause(System.nanoTime() - idleSince);
                }
            }
            job.close();
        }

        private void perform(Job job, int share, int jobLevel) {
            int before = level;
            level = jobLevel + 1;
            job.perform(share, index);
            level = before;
        }

        /** Does a share of another worker's job, of this level or deeper, and returns whether there was one. */
        private boolean helpOnce(int leastLevel) {
            for (int depth = leastLevel; depth < LEVELS; depth++) {
                for (int place = 1; place < workers.length; place++) {
                    Job job = workers[index < place ? index - place + workers.length : index - place].jobs[depth];
                    int share = job.claim(place, workers.length);
                    if (share >= 0) {
                        perform(job, share, depth);
                        return true;
                    }
                }
            }
            return false;
        }

        private void summon() {
            if (index == 0 || awake.get() || !awake.compareAndSet(false, true)) {
                return;
            }
            try {
                if (executor != null) {
                    summoner = Thread.currentThread();
                    executor.execute(this);
                } else if (thread != null) {
                    LockSupport.unpark(thread);
                } else {
                    thread = Daemons.start("supple-worker-" + index, this::live);
                }
            } catch (RejectedExecutionException refused) {
                // The others do this worker's share.
                awake.set(false);
            }
        }

        /** Serves on an executor's thread, unless the executor runs tasks on their caller's. */
        @Override
        public void run() {
            if (summoner != Thread.currentThread()) {
                runner = Thread.currentThread();
                serve();
                runner = null;
            }
            summoner = null;
            awake.set(false);
        }

        private void live() {
            // Its starter may not yet have noted it when it is next summoned.
            thread = Thread.currentThread();
            runner = thread;
            while (!closed) {
                serve();
                awake.set(false);
                // A job that came just before this woke nobody.
                if (!helpOnce(0)) {
                    LockSupport.park();
                }
                awake.set(true);
            }
        }

        /** Helps until nothing has come for a while. */
        private void serve() {
            long idleSince = System.nanoTime();
            for (long idle = 0; idle < (stepping ? PATIENCE_NANOS : SPIN_NANOS) && !closed; ) {
                if (helpOnce(0)) {
                    idleSince = System.nanoTime();
                    idle = 0;
                } else {
                    pause(idle);
                    idle = System.nanoTime() - idleSince;
                }
            }
        }

        void join() {
            Thread own = thread;
            if (own != null) {
                LockSupport.unpark(own);
                try {
                    own.join();
                } catch (InterruptedException interruption) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }
}
