package dev.supple.viewer;

import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Carries requests from the server's threads to the thread that steps, and the answers back. The stepping thread never
 * waits for a page. Each server thread has one request here at most, and takes it back when it gives up.
 */
final class Mailbox {
    final Tray<FrameRequest, Frame> frames = new Tray<>(1_000);

    /** The answer to a command is the reason for refusing it, or empty. */
    final Tray<Message, String> commands = new Tray<>(10_000);

    private final Semaphore bell = new Semaphore(0);

    /** Sleeps until a request arrives or the time is up. */
    void await(long nanos) {
        try {
            if (bell.tryAcquire(nanos, TimeUnit.NANOSECONDS)) {
                bell.drainPermits();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private record Letter<Q, A>(Q request, CompletableFuture<A> answer) {}

    final class Tray<Q, A> {
        private final Queue<Letter<Q, A>> letters = new ConcurrentLinkedQueue<>();
        private final long patienceMillis;

        private Tray(long patienceMillis) {
            this.patienceMillis = patienceMillis;
        }

        /** Waits for the answer, which is absent if none came in time. */
        Optional<A> ask(Q request) throws InterruptedException, ExecutionException {
            Letter<Q, A> letter = new Letter<>(request, new CompletableFuture<>());
            letters.add(letter);
            if (bell.availablePermits() == 0) {
                bell.release();
            }
            try {
                return Optional.of(letter.answer().get(patienceMillis, TimeUnit.MILLISECONDS));
            } catch (TimeoutException late) {
                return Optional.empty();
            } finally {
                letters.remove(letter);
            }
        }

        boolean isEmpty() {
            return letters.isEmpty();
        }

        /** Answers those of the waiting requests that are ready. A failure goes to the page, not into the step. */
        void answer(Predicate<Q> ready, Function<Q, A> answer) {
            for (Letter<Q, A> letter : letters.stream().toList()) {
                if (ready.test(letter.request()) && letters.remove(letter)) {
                    try {
                        letter.answer().complete(answer.apply(letter.request()));
                    } catch (RuntimeException | LinkageError failure) {
                        letter.answer().completeExceptionally(failure);
                    }
                }
            }
        }
    }
}
