package dev.supple.fem.elements;

import dev.supple.api.spi.BodyBatch;
import java.util.ArrayList;
import java.util.List;

/** The arrays that the engine keeps for a FEM body. All providers use the same names, so a swap carries them over. */
final class History {
    private final BodyBatch batch;
    private final List<String> names = new ArrayList<>();
    private final List<double[]> arrays = new ArrayList<>();

    History(BodyBatch batch) {
        this.batch = batch;
    }

    double[] array(String name, int length) {
        names.add("fem." + name);
        arrays.add(batch.bodyHistory("fem." + name, length));
        return arrays.get(arrays.size() - 1);
    }

    /** Returns whether the engine still keeps its values in the arrays that were handed out. */
    boolean isCurrent() {
        for (int i = 0; i < arrays.size(); i++) {
            if (batch.bodyHistory(names.get(i), arrays.get(i).length) != arrays.get(i)) {
                return false;
            }
        }
        return true;
    }

    /** Folds a number into a fingerprint that a double holds exactly. */
    static long mix(long fingerprint, double value) {
        long mixed = (fingerprint ^ Double.doubleToLongBits(value)) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 32) & (1L << 52) - 1;
    }
}
