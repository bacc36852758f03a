package dev.supple.engine.step;

import dev.supple.api.StepReport;
import java.util.Arrays;

/** Times the phases of a step, and notes its effort. */
final class StepTimings implements StepReport {
    private static final double NANOS_PER_MILLI = 1e6;

    private final long[] nanos = new long[Phase.values().length];
    private long lapStart;
    private int islands;
    private int substeps;
    private int iterations;

    void start() {
        Arrays.fill(nanos, 0);
        lapStart = System.nanoTime();
    }

    /** Adds the time since the last lap to a phase. */
    void lap(Phase phase) {
        long now = System.nanoTime();
        nanos[phase.ordinal()] += now - lapStart;
        lapStart = now;
    }

    void noteEffort(Islands solved) {
        islands = solved.islandCount();
        substeps = 0;
        iterations = 0;
        for (int i = 0; i < solved.groupCount(); i++) {
            substeps = Math.max(substeps, solved.group(i).substeps);
            iterations = Math.max(iterations, solved.group(i).iterations);
        }
    }

    @Override
    public double millis(Phase phase) {
        return nanos[phase.ordinal()] / NANOS_PER_MILLI;
    }

    @Override
    public double totalMillis() {
        long total = 0;
        for (long phase : nanos) {
            total += phase;
        }
        return total / NANOS_PER_MILLI;
    }

    @Override
    public int islands() {
        return islands;
    }

    @Override
    public int substeps() {
        return substeps;
    }

    @Override
    public int iterations() {
        return iterations;
    }
}
