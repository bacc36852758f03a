package dev.supple.fem.elements;

import dev.supple.numerics.sparse.ConjugateGradient;
import dev.supple.numerics.sparse.ConjugateGradient.Outcome;
import java.util.Arrays;

/**
 * Minimises a {@link StepProblem}. It first takes full Newton steps, which may raise the energy on their way: a stiff body
 * cannot turn otherwise. If those miss the tolerance, it descends with a definite matrix and a line search.
 */
final class Newton {
    /** A guess is taken without an iteration only if the square of its error is this far within that of the tolerance. */
    private static final double FIRST_GUESS_MARGIN = 1e-4;
    /** And this far by the measure of the strain energy alone, which in a stiff body is a tiny part of the whole. */
    private static final double FIRST_GUESS_STRAIN_MARGIN = 0.1;
    /** How far a linear solve reduces the square of the error: with a factor made anew each time, and with a kept one. */
    private static final double EXACT_REDUCTION = 1e-10;

    private static final double REDUCTION = 1e-4;
    /** Nor does a linear solve with a kept factor go further than this share of the square of the tolerance. */
    private static final double LINEAR_SHARE = 0.05;
    /**
     * The reduction among contacts, where the next iteration has another matrix anyway. It is measured, and one more
     * iteration follows: with less, a stiff body at rest rattles.
     */
    private static final double CONTACT_REDUCTION = 0.03;

    private static final int MAX_LINEAR_ITERATIONS = 200;
    private static final int MAX_DESCENTS = 200;
    private static final int MAX_HALVINGS = 20;

    int iterations;
    int linearIterations;
    int factorisations;
    double residual;

    private final StepProblem problem;
    private final Preconditioner preconditioner;
    private final SpinGuess spin;
    private final ConjugateGradient linear;
    private final Tolerances tolerances;
    private final int maxIterations;
    private double[] step = {};
    private double[] guess = {};
    private Tangent tangent = Tangent.EXACT;
    private double tolerance;
    private double loadEnergy;
    private double firstError;
    private double error;
    private double target;
    private boolean factored;
    private boolean linearised;

    Newton(StepProblem problem, Preconditioner preconditioner, Tolerances tolerances, int maxIterations) {
        this.problem = problem;
        this.preconditioner = preconditioner;
        this.tolerances = tolerances;
        this.maxIterations = maxIterations;
        spin = new SpinGuess(problem);
        linear = new ConjugateGradient(preconditioner);
    }

    /** Takes the velocities of the last step as the start of the next solve. */
    void guessFrom(double[] velocities) {
        System.arraycopy(velocities, 0, problem.velocities, 0, problem.nodeSize);
        spin.extrapolate();
    }

    void clearCounts() {
        iterations = 0;
        linearIterations = 0;
        factorisations = 0;
    }

    /**
     * Takes full steps from the problem's velocities, and returns whether they converged.
     *
     * @param load twice the energy of the load in this step, which counts toward the scale of errors
     */
    boolean solve(double load) {
        if (step.length < problem.size) {
            step = new double[problem.masses.length];
            guess = new double[problem.masses.length];
        }
        System.arraycopy(problem.velocities, 0, guess, 0, problem.size);
        loadEnergy = load;
        tangent = Tangent.EXACT;
        factored = preconditioner.recall();
        double decrease = Double.POSITIVE_INFINITY;
        for (int iteration = 0; ; iteration++) {
            problem.evaluate(iteration > 0 && 2 * iteration < maxIterations);
            measureError(iteration > 0);
            firstError = iteration == 0 ? error : firstError;
            if (isConverged(iteration == 0 ? firstGuessTarget() : target, decrease)) {
                return true;
            }
            if (iteration == maxIterations || !Double.isFinite(error)) {
                return false;
            }
            tangent = preconditioner.keeps() ? tangent : Tangent.EXACT;
            // A guess within the tolerance is only polished, so that errors do not add up. That needs no second look.
            boolean polishes =
                    isConverged(target, decrease) && preconditioner.keeps() && problem.structure.isAllCells();
            decrease = findStep();
            ConjugateGradient.addScaled(problem.velocities, 1, step, problem.size);
            problem.rows.advance(step);
            if (polishes && decrease <= 4 * target) {
                return true;
            }
        }
    }

    /** Returns whether the last solve ended in an unstable state. */
    boolean endedOnNegativeCurvature() {
        return tangent != Tangent.EXACT;
    }

    /** Finishes a solve that did not converge, and returns whether it has now. */
    boolean descend() {
        if (!(error < firstError)) {
            System.arraycopy(guess, 0, problem.velocities, 0, problem.size);
            problem.rows.restart();
        }
        tangent = Tangent.CAUTIOUS;
        double decrease = Double.POSITIVE_INFINITY;
        boolean wholeStep = false;
        for (int descent = 0; ; descent++) {
            double objective = problem.evaluate(false);
            measureError(false);
            if (wholeStep && isConverged(target, decrease)) {
                return true;
            }
            if (descent == MAX_DESCENTS || !Double.isFinite(error)) {
                return false;
            }
            decrease = findStep();
            wholeStep = searchLine(objective, decrease) || error <= target;
            if (wholeStep) {
                Arrays.fill(step, 0);
                problem.rows.advance(step);
            }
        }
    }

    /** Halves the step until the objective falls enough (Armijo's rule), and returns whether it was taken whole. */
    private boolean searchLine(double objective, double decrease) {
        double length = 1;
        ConjugateGradient.addScaled(problem.velocities, 1, step, problem.size);
        for (int halving = 0; halving < MAX_HALVINGS; halving++) {
            double enough = objective - 0.1 * length * decrease + 1e-13 * Math.abs(objective);
            if (problem.evaluate(false) <= enough) {
                break;
            }
            length /= 2;
            ConjugateGradient.addScaled(problem.velocities, -length, step, problem.size);
        }
        return length == 1;
    }

    /** Also starts the linear solve, unless this is {@code likelyLast} and the error is within the target. */
    private void measureError(boolean likelyLast) {
        linearised = false;
        // What rests on the body would feel a loose tolerance as a force that never settles.
        boolean grounded = problem.rows.hasContacts() && problem.size == problem.nodeSize;
        tolerance = grounded ? tolerances.inContact() : tolerances.free();
        double scale = scale();
        target = tolerance * tolerance * scale;
        if (factored && preconditioner.hasSameEdges()) {
            preconditioner.follow();
            error = likelyLast && preconditioner.canMeasure()
                    ? preconditioner.measure(problem.residual)
                    : Double.POSITIVE_INFINITY;
            if (error > target) {
                error = linear.start(problem.residual, problem.size, step);
            }
        } else {
            refactor();
        }
        residual = error == 0 ? 0 : Math.sqrt(Math.abs(error) / scale);
    }

    private double firstGuessTarget() {
        return Math.min(
                FIRST_GUESS_MARGIN * target, FIRST_GUESS_STRAIN_MARGIN * tolerance * tolerance * problem.startEnergy);
    }

    private double scale() {
        return loadEnergy + problem.energyScale() + problem.roundingEnergy() / (tolerance * tolerance);
    }

    /** Without a factor, only the size of the last step tells how large the error in the slow modes was. */
    private boolean isConverged(double allowed, double lastDecrease) {
        return error <= problem.roundingEnergy()
                || (error <= allowed && (preconditioner.isTrusted() || lastDecrease <= target));
    }

    /** Solves for the step, and returns twice the fall in the objective that it foresees. */
    private double findStep() {
        iterations++;
        linearise();
        if (!preconditioner.keeps() && !preconditioner.isFresh()) {
            refactor();
        }
        while (factored) {
            Outcome outcome = solveLinear();
            if (outcome == Outcome.INDEFINITE && tangent == Tangent.EXACT) {
                dropNegativeCurvature();
                error = linear.start(problem.residual, problem.size, step);
            } else if (outcome != Outcome.CONVERGED && !preconditioner.isFresh()) {
                refactor();
            } else {
                preconditioner.book(linear.iterations());
                break;
            }
        }
        return ConjugateGradient.dot(step, problem.residual, problem.size);
    }

    private Outcome solveLinear() {
        int limit = preconditioner.isFresh() ? MAX_LINEAR_ITERATIONS : preconditioner.allowance();
        Outcome outcome;
        if (preconditioner.keeps()) {
            // The last iteration is not measured, which saves a solve with the factor.
            outcome = linear.run(step, errorBeforeLastIteration(), limit);
            preconditioner.bookContraction(linear.contraction());
            outcome = outcome == Outcome.CONVERGED ? linear.finish(step) : outcome;
        } else {
            outcome = linear.run(step, EXACT_REDUCTION * error, preconditioner.isTrusted() ? limit : 2 * problem.size);
        }
        linearIterations += linear.iterations();
        return outcome;
    }

    private double errorBeforeLastIteration() {
        if (problem.rows.hasContacts()) {
            return CONTACT_REDUCTION * error;
        }
        double enough = error <= target ? firstGuessTarget() : LINEAR_SHARE * target;
        return Math.max(REDUCTION * error, enough) / preconditioner.contraction();
    }

    private void linearise() {
        if (!linearised) {
            problem.structure.linearise(tangent);
            linearised = true;
        }
    }

    private void dropNegativeCurvature() {
        tangent = Tangent.DEFINITE;
        problem.structure.linearise(tangent);
    }

    private void refactor() {
        linearise();
        factorisations++;
        factored = preconditioner.renew(0);
        if (!factored && tangent == Tangent.EXACT) {
            dropNegativeCurvature();
            factored = preconditioner.renew(0);
        }
        // Now only rounding, or a number that is not finite, can make a pivot fail.
        for (double shift = 1e-12; !factored && shift < 1; shift *= 1e3) {
            factored = preconditioner.renew(shift);
        }
        error = factored ? linear.start(problem.residual, problem.size, step) : Double.NaN;
    }
}
