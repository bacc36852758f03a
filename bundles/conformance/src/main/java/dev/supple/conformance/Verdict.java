package dev.supple.conformance;

import java.util.Locale;

/**
 * The outcome of one check.
 *
 * @param passed whether the figure is within its limit
 * @param detail the figure and the limit, or why there is no figure
 */
public record Verdict(boolean passed, String detail) {
    /** A figure that is not a number fails. */
    static Verdict atMost(String quantity, double measured, double limit, String unit) {
        return new Verdict(
                measured <= limit,
                String.format(Locale.ROOT, "%s %.3g %s, limit %.3g %s", quantity, measured, unit, limit, unit));
    }

    static Verdict atLeast(String quantity, double measured, double limit, String unit) {
        return new Verdict(
                measured >= limit,
                String.format(Locale.ROOT, "%s %.3g %s, at least %.3g %s", quantity, measured, unit, limit, unit));
    }

    static Verdict near(String quantity, double measured, double expected, String unit, double percent) {
        String figures =
                String.format(Locale.ROOT, "%s %.4g %s for %.4g %s: off by", quantity, measured, unit, expected, unit);
        return atMost(figures, 100 * Math.abs(measured / expected - 1), percent, "%");
    }

    Verdict and(Verdict other) {
        if (passed != other.passed) {
            return passed ? other : this;
        }
        return new Verdict(passed, detail + "; " + other.detail);
    }
}
