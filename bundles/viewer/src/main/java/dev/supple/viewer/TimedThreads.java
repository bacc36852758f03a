package dev.supple.viewer;

import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * A few daemon threads that interrupt any task which takes too long. That closes the socket of a page which has stopped
 * reading, and frees the frame that it was being sent.
 */
final class TimedThreads implements Executor, AutoCloseable {
    /** Two for each open page. This also bounds the frames in memory. */
    private static final int THREADS = 32;

    private final Duration limit;
    private final ScheduledThreadPoolExecutor alarms = new ScheduledThreadPoolExecutor(1, TimedThreads::daemon);
    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            THREADS, THREADS, 10, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), TimedThreads::daemon);

    TimedThreads(Duration limit) {
        this.limit = limit;
        alarms.setRemoveOnCancelPolicy(true);
        pool.allowCoreThreadTimeOut(true);
    }

    @Override
    public void execute(Runnable task) {
        pool.execute(() -> {
            FutureTask<Boolean> running = new FutureTask<>(task, true);
            Future<?> alarm = alarms.schedule(() -> running.cancel(true), limit.toMillis(), TimeUnit.MILLISECONDS);
            running.run();
            alarm.cancel(false);
        });
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "supple-viewer");
        thread.setDaemon(true);
        return thread;
    }

    @Override
    public void close() {
        pool.shutdownNow();
        alarms.shutdownNow();
    }
}
