package dev.supple.numerics.kernel;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs vector kernels on made-up data, on a thread of its own, until the JIT has compiled them. Before that they are
 * some fifty times slower than scalar code and allocate every vector, so a kernel is ready once it allocates nothing.
 * The thread ends when it has no work, and so keeps no plug-in's class loader alive.
 */
final class Warmer {
    /** Rounds that follow each other closely: enough calls to make the JIT queue a method for its last tier. */
    private static final int EAGER_ROUNDS = 50;

    /** How often {@link KernelFamily#EVERY_OPERATION} runs: throughout the time in which the JIT watches the Vector API. */
    private static final int MIXTURES = 2_000;

    private static final int MIXTURES_A_ROUND = 50;

    /** After these, about a tenth of a second, a kernel no longer holds up the next. */
    private static final int EXCLUSIVE_ROUNDS = 70;

    /** After these, some ten seconds, nobody waits for the kernel any longer, and the pauses grow tenfold. */
    private static final int AWAITED_ROUNDS = 2_000;

    /** After these, another half minute, this JVM is taken to be unable to compile the kernel. */
    private static final int MOST_ROUNDS = 2_750;

    /** The JIT's time for the scalar forms, which serve meanwhile, before the vector forms take it up for seconds. */
    private static final long HEAD_START_MILLIS = 500;

    private static final long EAGER_PAUSE_NANOS = 500_000;
    private static final long PAUSE_NANOS = 4_000_000;

    private static final Object LOCK = new Object();
    private static final List<Job> JOBS = new ArrayList<>();
    private static final Set<String> FAILURES = new TreeSet<>();
    private static boolean running;
    private static int waiters;
    private static int compiled;

    /** Only the warmer's thread uses this. */
    private static int mixtures;

    private static final class Job {
        /** Weak, so that the kernels of a plug-in that has left are dropped with it. */
        final WeakReference<KernelFamily> family;

        final int kernel;
        float[][] floats = {};
        int[] table = {};
        int rounds;

        Job(KernelFamily family, int kernel) {
            this.family = new WeakReference<>(family);
            this.kernel = kernel;
        }

        /** Runs a round, and returns whether it allocated nothing. */
        boolean rehearse(KernelFamily family) {
            if (floats.length == 0) {
                floats = family.rehearsal.floats(0);
                table = family.rehearsal.table(0);
            }
            for (int i = 0; i < MIXTURES_A_ROUND && mixtures < MIXTURES; i++, mixtures++) {
                family.runner.run(KernelFamily.EVERY_OPERATION, true, 0, 0, floats, table);
            }
            long before = Allocation.THREADS.getCurrentThreadAllocatedBytes();
            // Short and longer loops: a case that the JIT has not seen would later throw its code away.
            for (int blocks = 1; blocks <= (rounds < EAGER_ROUNDS ? 4 : 1); blocks++) {
                family.runner.run(kernel, true, 0, blocks, floats, table);
            }
            return Allocation.THREADS.getCurrentThreadAllocatedBytes() == before;
        }
    }

    /** Loaded by the warmer's thread, since finding the bean takes tens of milliseconds. */
    private static final class Allocation {
        static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    private Warmer() {}

    static void submit(KernelFamily family, int kernel) {
        synchronized (LOCK) {
            JOBS.add(new Job(family, kernel));
            if (!running) {
                Daemons.start("supple-kernel-warmer", Warmer::work);
                running = true;
            }
        }
    }

    static void awaitIdle() {
        synchronized (LOCK) {
            waiters++;
            LOCK.notifyAll();
            try {
                while (fewestRounds() < AWAITED_ROUNDS) {
                    LOCK.wait();
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            } finally {
                waiters--;
            }
        }
    }

    static String progress() {
        synchronized (LOCK) {
            return compiled + " kernels compiled, " + JOBS.size() + " waiting"
                    + (FAILURES.isEmpty() ? "" : "; left scalar: " + String.join(", ", FAILURES));
        }
    }

    /** Starts one kernel at a time, so that the JIT's two compilers do not both take a core from the program. */
    private static void work() {
        giveHeadStart();
        while (true) {
            List<Job> turn;
            synchronized (LOCK) {
                turn = List.copyOf(JOBS);
                running = !turn.isEmpty();
                if (!running) {
                    return;
                }
            }
            int rounds = MOST_ROUNDS;
            for (int i = 0; i < turn.size() && rounds >= EXCLUSIVE_ROUNDS; i++) {
                advance(turn.get(i));
                rounds = Math.min(rounds, turn.get(i).rounds);
            }
            LockSupport.parkNanos(
                    rounds < EAGER_ROUNDS
                            ? EAGER_PAUSE_NANOS
                            : rounds < AWAITED_ROUNDS ? PAUSE_NANOS : 10 * PAUSE_NANOS);
        }
    }

    @SuppressWarnings("WaitNotInLoop") // To wake early does no harm.
    private static void giveHeadStart() {
        synchronized (LOCK) {
            try {
                if (waiters == 0) {
                    LOCK.wait(HEAD_START_MILLIS);
                }
            } catch (InterruptedException ignored) {
                // The thread is the warmer's own, and ends by itself.
            }
        }
    }

    private static void advance(Job job) {
        KernelFamily family = job.family.get();
        if (family == null) {
            synchronized (LOCK) {
                JOBS.remove(job);
                LOCK.notifyAll();
            }
            return;
        }
        boolean ready = false;
        String failure = job.rounds < MOST_ROUNDS ? "" : "the JIT did not compile it";
        try {
            ready = job.rehearse(family);
        } catch (RuntimeException | LinkageError | OutOfMemoryError error) {
            // A container may hide the vector package from a bundle; the scalar form still serves.
            failure = error.toString();
        }
        synchronized (LOCK) {
            job.rounds++;
            if (ready) {
                family.markCompiled(job.kernel);
                compiled++;
                JOBS.remove(job);
            } else if (!failure.isEmpty()) {
                FAILURES.add(family.names.get(job.kernel) + " (" + failure + ")");
                JOBS.remove(job);
            }
            LOCK.notifyAll();
        }
    }

    private static int fewestRounds() {
        return JOBS.stream().mapToInt(job -> job.rounds).min().orElse(Integer.MAX_VALUE);
    }
}
