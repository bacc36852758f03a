package dev.supple.fem.elements;

import dev.supple.api.SolveReport;
import dev.supple.api.spi.ImplicitSolver.StaticLoads;
import java.util.Arrays;

/**
 * Finds an equilibrium by pseudo-transient continuation: backward Euler steps from rest, ever longer until inertia no longer
 * counts. Unlike Newton's method alone, that follows a buckling column to its stable shape, and needs no pins where the
 * loads balance. Loads that depend on the shape are held through each step, which is shortened if it overshoots them.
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

    /** The share of the force that drove a step which the loads may take back by its end. */
    private static final double OVERSHOOT = 1;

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
    SolveReport run(StaticLoads loads) {
        double[] start = Arrays.copyOf(nodes.positions, 3 * nodes.particleCount);
        double[] displacements = new double[start.length];
        double[] forces = loads.at(displacements);
        if (nodes.isFloating() && loads.isConstant() && netShare(forces) > NET_FORCE) {
            log.addResult(netShare(forces), false);
            return log.report();
        }
        problem.beginUndamped(1);
        problem.evaluate(false);
        double[] gradient = problem.gradient.clone();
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
                Arrays.setAll(displacements, i -> problem.endPositions[i] - start[i]);
                double[] later = loads.at(displacements);
                converged = !overshoots(gradient, forces, later);
                if (converged) {
                    residual = imbalance(forces, later);
                    forces = later;
                    System.arraycopy(problem.gradient, 0, gradient, 0, problem.nodeSize);
                    System.arraycopy(problem.endPositions, 0, nodes.positions, 0, problem.nodeSize);
                }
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

    private boolean overshoots(double[] startGradient, double[] forces, double[] later) {
        double driving = 0;
        double opposing = 0;
        for (int i = 0; i < forces.length; i++) {
            driving += (forces[i] - startGradient[i]) * problem.velocities[i];
            opposing += (forces[i] - later[i]) * problem.velocities[i];
        }
        return opposing > OVERSHOOT * Math.abs(driving);
    }

    /** Returns the force that inertia still carries, and the change in the loads, as a share of that in the elements. */
    private double imbalance(double[] forces, double[] later) {
        double inertial = 0;
        double elastic = 0;
        for (int i = 0; i < problem.nodeSize; i++) {
            inertial += Math.abs(problem.masses[i] * problem.velocities[i] / problem.h);
            inertial += i < forces.length && !nodes.held[i / 3] ? Math.abs(later[i] - forces[i]) : 0;
            elastic += Math.abs(problem.gradient[i]);
        }
        return inertial == 0 ? 0 : inertial / elastic;
    }
}
