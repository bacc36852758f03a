package dev.supple.fem.elements;

import dev.supple.api.SolveReport;
import java.util.Arrays;

/**
 * Finds an equilibrium by pseudo-transient continuation: backward Euler steps from rest, ever longer until inertia no longer
 * counts. Unlike Newton's method alone, that follows a buckling column to its stable shape, and needs no pins where the
 * loads balance.
 */
final class StaticSolve {
    static final double TOLERANCE = 1e-6;

    /** The first and the longest step, as the largest ratio of a node's stiffness to its inertia. */
    private static final double FIRST_RATIO = 1e4;

    private static final double LAST_RATIO = 1e12;
    /** A floating body keeps more inertia, or the rounding in its loads would carry it off. */
    private static final double LAST_FLOATING_RATIO = 1e8;

    private static final int MAX_STEPS = 400;
    private static final int ITERATIONS_A_STEP = 12;
    private static final int FEW_ITERATIONS = 6;

    private final StepProblem problem;
    private final Nodes nodes;
    private final Newton newton;
    private final double tolerance;
    private final SolveLog log = new SolveLog(new double[SolveLog.LENGTH]);

    StaticSolve(StepProblem problem, Preconditioner preconditioner, double tolerance) {
        this.problem = problem;
        this.tolerance = tolerance;
        nodes = problem.nodes;
        newton = new Newton(problem, preconditioner, Math.max(tolerance, 1e-4), ITERATIONS_A_STEP);
    }

    /** Moves the nodes' positions to where they balance forces on the particles. */
    SolveReport run(double[] forces) {
        problem.begin(1, 1, Double.POSITIVE_INFINITY);
        double fastest = problem.fastestRate();
        double longest = (nodes.isFloating() ? LAST_FLOATING_RATIO : LAST_RATIO) / fastest;
        double squaredStep = FIRST_RATIO / fastest;
        double residual = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MAX_STEPS && residual > tolerance && squaredStep * fastest > 1e-4; step++) {
            pose(Math.sqrt(squaredStep), forces);
            boolean converged = newton.solve(0) && !newton.metNegativeCurvature();
            boolean easy = newton.iterations <= FEW_ITERATIONS;
            if (!converged && squaredStep * fastest <= FIRST_RATIO) {
                converged = newton.descend();
            }
            log.addWork(newton, false);
            if (converged) {
                residual = squaredStep == longest ? relativeChange() : residual;
                System.arraycopy(problem.endPositions, 0, nodes.positions, 0, problem.nodeSize);
            }
            squaredStep = Math.min(longest, squaredStep * (!converged ? 1.0 / 8 : easy ? 10 : 1));
        }
        log.addResult(residual, residual <= tolerance);
        return log.report();
    }

    private void pose(double h, double[] forces) {
        problem.begin(h, 1, Double.POSITIVE_INFINITY);
        Arrays.fill(problem.velocities, 0);
        for (int i = 0; i < forces.length; i++) {
            problem.pastForces[i] = -forces[i];
        }
    }

    /** Returns the square root of the work of the force that was out of balance before the step, over the strain energy. */
    private double relativeChange() {
        double[] product = new double[problem.size];
        double work = 0;
        if (Arrays.stream(problem.velocities).anyMatch(velocity -> velocity != 0)) {
            problem.multiply(problem.velocities, product);
            for (int i = 0; i < problem.size; i++) {
                work += product[i] * problem.velocities[i];
            }
        }
        double scale = 2 * problem.structure.storedEnergy() + problem.roundingEnergy() / (tolerance * tolerance);
        return work <= 0 ? 0 : Math.sqrt(work / scale);
    }
}
