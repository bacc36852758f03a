package dev.supple.engine.step;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final int COSTLY = 1_000_000;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8})
    void nestedJobsDoEveryItemOnce(int threads) {
        try (Workers workers = new Workers(threads, null)) {
            assertEveryItemIsDoneOnce(workers);
        }
    }

    @Test
    void anyExecutorWillDo() {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.<Executor>of(pool, Runnable::run, task -> {}, refusing)) {
            try (Workers workers = new Workers(4, executor)) {
                assertEveryItemIsDoneOnce(workers);
            }
        }
        pool.shutdown();
    }

    @Test
    void aWorkerWithNothingLeftHelpsWithANestedLoop() {
        try (Workers workers = new Workers(2, null)) {
            for (int busyPart = 0; busyPart < 2; busyPart++) {
                int busy = busyPart;
                Phaser both = new Phaser(2);
                workers.run(2, (part, outer) -> {
                    both.arriveAndAwaitAdvance();
                    if (part == busy) {
                        workers.split(0, 2, COSTLY, (from, to, inner) -> both.arriveAndAwaitAdvance());
                    }
                });
                assertThat(both.getPhase()).isEqualTo(2);
            }
        }
    }

    @Test
    void aCheapLoopStaysWhole() {
        try (Workers workers = new Workers(2, null)) {
            List<List<Integer>> calls = new ArrayList<>();
            workers.split(5, 105, 1, (from, to, worker) -> calls.add(List.of(from, to, worker)));
            assertThat(calls).containsExactly(List.of(5, 105, 0));
        }
    }

    @Test
    void whatAShareThrowsReachesTheCallerAndHarmsNoLaterJob() {
        try (Workers workers = new Workers(3, null)) {
            assertThatThrownBy(() -> workers.split(0, 9, COSTLY, (from, to, worker) -> {
                        if (to == 9) {
                            throw new IllegalStateException("last");
                        }
                    }))
                    .hasMessage("last");
            assertEveryItemIsDoneOnce(workers);
        }
    }

    /** Nests deeper than jobs are shared, and checks that no worker's number is used by two threads at once. */
    private static void assertEveryItemIsDoneOnce(Workers workers) {
        AtomicIntegerArray done = new AtomicIntegerArray(70 * 3 * 2 * 5);
        AtomicReferenceArray<Thread> users = new AtomicReferenceArray<>(workers.workers());
        int rounds = 20;
        for (int round = 0; round < rounds; round++) {
            workers.run(
                    70,
                    (a, first) -> workers.run(
                            3,
                            (b, second) -> workers.run(2, (c, third) -> {
                                int start = 5 * (6 * a + 2 * b + c);
                                workers.split(start, start + 5, COSTLY, (from, to, worker) -> {
                                    assertThat(users.getAndSet(worker, Thread.currentThread()))
                                            .isNull();
                                    IntStream.range(from, to).forEach(done::incrementAndGet);
                                    users.set(worker, null);
                                });
                            })));
        }
        assertThat(IntStream.range(0, done.length()).map(done::get)).containsOnly(rounds);
    }
}
