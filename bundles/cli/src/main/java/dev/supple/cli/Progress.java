package dev.supple.cli;

import java.io.PrintWriter;

/** One line on a terminal that shows how far a run has come. Elsewhere it prints nothing, so logs stay clean. */
final class Progress implements AutoCloseable {
    /** The launcher sets it when standard error is a terminal, which Java cannot find out. */
    static final String TERMINAL_PROPERTY = "supple.terminal";

    private static final long REDRAW_NANOS = 100_000_000;
    private static final int BAR_WIDTH = 30;
    private static final String CLEAR_LINE = "\r\033[K";

    private final PrintWriter err;
    private final String label;
    private final int steps;
    private final boolean visible = Boolean.getBoolean(TERMINAL_PROPERTY);
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;

    Progress(PrintWriter err, String label, int steps) {
        this.err = err;
        this.label = label;
        this.steps = steps;
    }

    void reached(int step) {
        if (visible && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            drawnAt = System.nanoTime();
            int filled = (int) ((long) BAR_WIDTH * step / steps);
            err.print(CLEAR_LINE + label + " [" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + step
                    + "/" + steps);
            err.flush();
        }
    }

    @Override
    public void close() {
        if (visible) {
            err.print(CLEAR_LINE);
            err.flush();
        }
    }
}
