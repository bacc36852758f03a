package dev.supple.api;

/**
 * How an implicit solver fared in one step, or in one static solve.
 *
 * @param iterations the Newton iterations, over all substeps
 * @param linearIterations the conjugate gradient iterations within them
 * @param factorizations how often the matrix was factorised
 * @param residual the largest error left in a substep: the square root of its energy over that of the body's motion, strain
 *     and load
 * @param fellBack whether full Newton steps missed the tolerance, so that the solve was finished another way
 * @param converged whether the residual is within the tolerance
 */
public record SolveReport(
        int iterations,
        int linearIterations,
        int factorizations,
        double residual,
        boolean fellBack,
        boolean converged) {}
