package dev.supple.fem.elements;

import dev.supple.api.SolveReport;
import java.util.Arrays;

/** Sums up solves in an array, which may be history. */
final class SolveLog {
    static final int LENGTH = 7;

    private static final int ITERATIONS = 0;
    private static final int LINEAR_ITERATIONS = 1;
    private static final int FACTORISATIONS = 2;
    private static final int RESIDUAL = 3;
    private static final int FALLBACKS = 4;
    private static final int FAILURES = 5;
    private static final int RESULTS = 6;

    private final double[] sums;

    SolveLog(double[] sums) {
        this.sums = sums;
    }

    void clear() {
        Arrays.fill(sums, 0);
    }

    /** Takes over the work that Newton's method has counted. */
    void addWork(Newton newton, boolean fellBack) {
        sums[ITERATIONS] += newton.iterations;
        sums[LINEAR_ITERATIONS] += newton.linearIterations;
        sums[FACTORISATIONS] += newton.factorisations;
        sums[FALLBACKS] += fellBack ? 1 : 0;
        newton.clearCounts();
    }

    void addResult(double residual, boolean converged) {
        sums[RESIDUAL] = Math.max(sums[RESIDUAL], Double.isNaN(residual) ? Double.POSITIVE_INFINITY : residual);
        sums[FAILURES] += converged ? 0 : 1;
        sums[RESULTS]++;
    }

    boolean isEmpty() {
        return sums[RESULTS] == 0;
    }

    SolveReport report() {
        return new SolveReport(
                (int) sums[ITERATIONS],
                (int) sums[LINEAR_ITERATIONS],
                (int) sums[FACTORISATIONS],
                sums[RESIDUAL],
                sums[FALLBACKS] > 0,
                sums[FAILURES] == 0);
    }
}
