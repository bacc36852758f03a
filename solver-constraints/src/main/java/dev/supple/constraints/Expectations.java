package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import java.util.Arrays;
import java.util.List;

/** What the warm sweeps of some elements count on, and the copy of it that the engine keeps from one step to the next. */
final class Expectations {
    /** For each block, rows of the measures expected after the substep, and last a row of how far to trust them. */
    final float[] rows;

    private final int rowCount;
    /** Each of the rows as history; empty if they are rebuilt in every step. */
    private float[][] kept = {};

    private int materialHash;

    Expectations(int elementCount, int rowCount) {
        this.rowCount = rowCount;
        rows = new float[rowCount * elementCount];
    }

    /** Has the engine keep them; they are void once the elements' {@code coefficients} change. */
    void keepIn(BodyBatch batch, ElementKind kind, float[] coefficients) {
        kept = new float[rowCount][];
        Arrays.setAll(kept, row -> batch.history("constraints.expected" + row + "of" + rowCount, kind));
        for (float coefficient : coefficients) {
            materialHash = Continuity.mix(materialHash, coefficient);
        }
    }

    boolean areKept() {
        return kept.length > 0;
    }

    int materialHash() {
        return materialHash;
    }

    List<float[]> history() {
        return List.of(kept);
    }

    /** The trust changes only in a step that began by rebuilding them. */
    void save(boolean rebuilt) {
        for (int row = 0; row < (rebuilt ? kept.length : kept.length - 1); row++) {
            float[] target = kept[row];
            for (int first = 0; first < target.length; first += LANES) {
                System.arraycopy(rows, rowCount * first + row * LANES, target, first, LANES);
            }
        }
    }

    void load() {
        for (int row = 0; row < kept.length; row++) {
            for (int first = 0; first < kept[row].length; first += LANES) {
                System.arraycopy(kept[row], first, rows, rowCount * first + row * LANES, LANES);
            }
        }
    }
}
