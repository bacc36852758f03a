package dev.supple.fem.elements;

/**
 * The residuals at which a solve ends.
 *
 * @param free for a body that no contact pushes, where Newton's method converges fast
 * @param inContact for one that is pushed, where it converges only linearly
 */
public record Tolerances(double free, double inContact) {
    static Tolerances of(double tolerance) {
        return new Tolerances(tolerance, tolerance);
    }
}
