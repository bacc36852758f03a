package dev.supple.numerics.kernel;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs vector kernels on made-up data, on a thread of its own, until the JIT has compiled them. Before that they are
 * some fifty times slower than scalar code and allocate every vector, so a kernel is ready once it allocates nothing.
 * The thread ends when it has no work, and so keeps no plug-in's class loader alive.
 */
final class Warmer {
    /** Rounds that run without a pause: enough calls to make the JIT queue a method for its last tier. */
    private static final int EAGER_ROUNDS = 100;

    private static final long PAUSE_NANOS = 4_000_000;
    /** With the pauses, about half a minute: after that this JVM is taken to be unable to compile the kernel. */
    private static final int MOST_ROUNDS = 6_000;

    private record Job(KernelFamily family, int kernel) {}

    private static final Object LOCK = new Object();
    private static final Queue<Job> JOBS = new ArrayDeque<>();
    private static final Set<String> FAILURES = new TreeSet<>();
    private static int compiled;

    private Warmer() {}

    static void submit(KernelFamily family, int kernel) {
        synchronized (LOCK) {
            JOBS.add(new Job(family, kernel));
            if (JOBS.size() == 1) {
                Thread thread = new Thread(null, Warmer::work, "supple-kernel-warmer", 0, false);
                thread.setDaemon(true);
                thread.setContextClassLoader(null);
                thread.start();
            }
        }
    }

    static void awaitIdle() {
        synchronized (LOCK) {
            try {
                while (!JOBS.isEmpty()) {
                    LOCK.wait();
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    static String progress() {
        synchronized (LOCK) {
            return compiled + " kernels compiled, " + JOBS.size() + " waiting"
                    + (FAILURES.isEmpty() ? "" : "; left scalar: " + String.join(", ", FAILURES));
        }
    }

    private static void work() {
        Job job;
        synchronized (LOCK) {
            job = JOBS.peek();
        }
        while (job != null) {
            String failure;
            try {
                failure = compile(job.family, job.kernel) ? null : "the JIT did not compile it";
            } catch (RuntimeException | LinkageError | OutOfMemoryError error) {
                // A container may hide the vector package from a bundle; the scalar form still serves.
                failure = error.toString();
            }
            job = finish(job, failure);
        }
    }

    private static @Nullable Job finish(Job job, @Nullable String failure) {
        synchronized (LOCK) {
            if (failure == null) {
                job.family.markCompiled(job.kernel);
                compiled++;
            } else {
                FAILURES.add(job.family.names.get(job.kernel) + " (" + failure + ")");
            }
            JOBS.remove();
            LOCK.notifyAll();
            return JOBS.peek();
        }
    }

    private static boolean compile(KernelFamily family, int kernel) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        float[][] floats = family.rehearsal.floats(0);
        int[] table = family.rehearsal.table(0);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            // Empty, short and long loops: a case that the JIT has not seen would later throw its code away.
            for (int call = 0; call < 12; call++) {
                family.runner.run(kernel, true, 0, call == 0 ? family.rehearsal.blocks() : call % 4, floats, table);
            }
            if (threads.getCurrentThreadAllocatedBytes() == before) {
                return true;
            }
            if (round >= EAGER_ROUNDS) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
        return false;
    }
}
