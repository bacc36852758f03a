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

    /** The share of its loads that must be left over for a floating body to be refused at once. */
    private static final double NET_FORCE = 1e-4;

    private static final double LEAST_RATIO = 1e-4;
    private static final double FASTEST_GROWTH = 100;
    private static final int MAX_STEPS = 400;
    private static final int ITERATIONS_A_STEP = 12;

    private final StepProblem problem;
    private final Nodes nodes;
    private final Newton newton;
    private final double tolerance;
    private final SolveLog log = new SolveLog(new double[SolveLog.LENGTH]);

    StaticSolve(StepProblem problem, Preconditioner preconditioner, double tolerance) {
        this.problem = problem;
        this.tolerance = tolerance;
        nodes = problem.nodes;
        newton = new Newton(problem, preconditioner, Tolerances.of(Math.max(tolerance, 1e-5)), ITERATIONS_A_STEP);
    }

    /** Moves the nodes' positions to where they balance forces on the particles. */
    SolveReport run(double[] forces) {
        if (nodes.isFloating() && netShare(forces) > NET_FORCE) {
            log.addResult(netShare(forces), false);
            return log.report();
        }
        problem.beginUndamped(1);
        double fastest = problem.fastestRate();
        double longest = nodes.isFloating() ? LAST_FLOATING_RATIO : LAST_RATIO;
        double ratio = FIRST_RATIO;
        double growth = FASTEST_GROWTH;
        double residual = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MAX_STEPS && residual > tolerance && ratio > LEAST_RATIO; step++) {
            pose(Math.sqrt(ratio / fastest), forces);
            boolean converged = newton.solve(0) && !newton.endedOnNegativeCurvature();
            if (!converged && ratio <= FIRST_RATIO) {
                converged = newton.descend();
            }
            log.addWork(newton, false);
            if (converged) {
                residual = imbalance();
                System.arraycopy(problem.endPositions, 0, nodes.positions, 0, problem.nodeSize);
            }
            // The longest step that is still stable leaves an unstable shape fastest, so close in on it.
            ratio = Math.min(longest, converged ? ratio * growth : ratio / Math.max(2, growth));
            growth = converged ? Math.min(FASTEST_GROWTH, 1.2 * growth) : Math.sqrt(growth);
        }
        log.addResult(residual, residual <= tolerance);
        return log.report();
    }

    private static double netShare(double[] forces) {
        double[] net = new double[3];
        for (int i = 0; i < forces.length; i++) {
            net[i % 3] += forces[i];
        }
        return Arrays.stream(net).map(Math::abs).sum()
                / Arrays.stream(forces).map(Math::abs).sum();
    }

    private void pose(double h, double[] forces) {
        problem.beginUndamped(h);
        Arrays.fill(problem.velocities, 0);
        for (int i = 0; i < forces.length; i++) {
            problem.pastForces[i] = -forces[i];
        }
    }

    /** Returns the force that inertia still carries, as a share of that in the elements. */
    private double imbalance() {
        double inertial = 0;
        double elastic = 0;
        for (int i = 0; i < problem.nodeSize; i++) {
            inertial += Math.abs(problem.masses[i] * problem.velocities[i] / problem.h);
            elastic += Math.abs(problem.gradient[i]);
        }
        return inertial == 0 ? 0 : inertial / elastic;
    }
}
