package dev.supple.fem.elements;

/**
 * The residuals at which a solve ends.
 *
 * @param free in general
 * @param inContact for a body whose contacts are all with what it cannot move; among contacts Newton's method converges only linearly
 */
public record Tolerances(double free, double inContact) {
    static Tolerances of(double tolerance) {
        return new Tolerances(tolerance, tolerance);
    }
}
