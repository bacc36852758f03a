package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;

/**
 * Turns the last velocities of a floating body by as much as they turned it, which is exact for a steady spin. Going on in
 * straight lines would stretch the body, and for a stiff one that is a far larger error than any other in a step.
 */
final class SpinGuess {
    private final StepProblem problem;
    private final Nodes nodes;
    private final RigidModes modes;
    private final double[] work = new double[9];

    SpinGuess(StepProblem problem) {
        this.problem = problem;
        nodes = problem.nodes;
        modes = new RigidModes(problem);
    }

    void extrapolate() {
        if (!nodes.isFloating()) {
            return;
        }
        double[] velocities = problem.velocities;
        for (int i = 0; i < problem.nodeSize; i++) {
            problem.endPositions[i] = nodes.positions[i] - 0.5 * problem.h * velocities[i];
            problem.residual[i] = problem.masses[i] * velocities[i];
        }
        modes.update(problem.endPositions, 0);
        modes.answer(problem.residual);
        for (int at = 0; at < 3 * nodes.particleCount; at += 3) {
            System.arraycopy(velocities, at, work, 0, 3);
            Matrices.addScaled(work, 0, -1, modes.motion, 0);
            addTurn(problem.h, at);
        }
        for (int at = 3 * nodes.particleCount; at < problem.nodeSize; at += 3) {
            System.arraycopy(nodes.positions, at, work, 0, 3);
            addTurn(1, at);
        }
    }

    /** Adds to a velocity a multiple of the rate at which the turn, by Cayley's formula, changes the first work vector. */
    private void addTurn(double factor, int at) {
        double h = problem.h;
        double scale = factor / (1 + 0.25 * h * h * Matrices.dot(modes.motion, 3, modes.motion, 3));
        Matrices.cross(modes.motion, 3, work, 0, work, 3);
        Matrices.cross(modes.motion, 3, work, 3, work, 6);
        Matrices.addScaled(problem.velocities, at, scale, work, 3);
        Matrices.addScaled(problem.velocities, at, 0.5 * h * scale, work, 6);
    }
}
