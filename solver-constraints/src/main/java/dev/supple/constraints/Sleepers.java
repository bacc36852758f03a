package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import java.util.Arrays;
import java.util.List;

/** Keeps the history of sleeping bodies as it was, although the kernels write to every lane of a shared batch. */
final class Sleepers {
    private final BatchBody[] bodies;
    private final float[][] history;
    private final float[][] saved;
    private boolean any;

    Sleepers(BodyBatch batch, List<float[]> arrays) {
        bodies = batch.bodies().toArray(BatchBody[]::new);
        history = batch.isShared() ? arrays.toArray(float[][]::new) : new float[0][];
        saved = Arrays.stream(history).map(float[]::clone).toArray(float[][]::new);
    }

    void save() {
        any = false;
        for (BatchBody body : bodies) {
            any |= body.isAsleep();
        }
        for (int i = 0; any && i < history.length; i++) {
            System.arraycopy(history[i], 0, saved[i], 0, saved[i].length);
        }
    }

    void restore() {
        for (BatchBody body : bodies) {
            for (int i = 0; any && body.isAsleep() && i < history.length; i++) {
                for (int at = body.lane(); at < saved[i].length; at += LANES) {
                    history[i][at] = saved[i][at];
                }
            }
        }
    }
}
