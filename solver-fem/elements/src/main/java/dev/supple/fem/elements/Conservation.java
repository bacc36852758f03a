package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.ConjugateGradient;
import java.util.Arrays;

/** Holds the force of a solved step, as a gradient, to the conservation of momentum and energy. */
final class Conservation {
    /** How much more work than they have stored the elements may do in any second-order step. */
    private static final double WORK_OVER_STORED = 1.5;
    /** The share of the stored energy by which the balance may be off in a step that is far from linear. */
    private static final double GAIN_OVER_STORED = 0.01;
    /** The allowance beyond both, as a share of the kinetic energy. */
    private static final double GAIN_OVER_KINETIC = 0.005;
    /** The most kinetic energy, as a share, that a correction may have while rows act on the body. */
    private static final double SMALL_CORRECTION = 1e-2;
    /** The same where the rows all end on what cannot move, and so keep no momentum anyway. */
    private static final double TINY_CORRECTION = 1e-4;

    private final StepProblem problem;
    private final Nodes nodes;
    private final RigidModes modes;
    private final double[] correction;
    private final double[] excess = new double[3];

    Conservation(StepProblem problem) {
        this.problem = problem;
        nodes = problem.nodes;
        modes = new RigidModes(problem);
        correction = new double[3 * nodes.particleCount];
    }

    /** Elements cannot push or turn their own body, so any total is error: of the motion, or else of the pins' share. */
    void keepMomentum(double[] force) {
        if (nodes.isFloating()) {
            correctMotion(force);
        }
        Arrays.fill(excess, 0);
        double share = 0;
        for (int particle = 0; particle < nodes.particleCount; particle++) {
            Matrices.addScaled(excess, 0, 1, force, 3 * particle);
            share += nodes.isFloating() || nodes.held[particle] ? nodes.masses[particle] : 0;
        }
        for (int particle = 0; particle < nodes.particleCount; particle++) {
            if (nodes.isFloating() || nodes.held[particle]) {
                Matrices.addScaled(force, 3 * particle, -nodes.masses[particle] / share, excess, 0);
            }
        }
    }

    private void correctMotion(double[] force) {
        modes.update(nodes.positions, 0);
        modes.answer(force);
        double h = problem.h;
        // In a stiff body at rest, the correction would be all the motion there is, and would rattle its contacts.
        double share = problem.size > problem.nodeSize ? SMALL_CORRECTION : TINY_CORRECTION;
        double allowed = share * kineticEnergy();
        if (problem.rows.isPushing() && h * h * workOfMotion(force) > allowed) {
            Arrays.fill(modes.motion, 3, 6, 0);
            if (h * h * workOfMotion(force) > allowed) {
                return;
            }
        }
        workOfMotion(force);
        for (int i = 0; i < correction.length; i++) {
            problem.velocities[i] += h * correction[i];
            force[i] -= problem.masses[i] * correction[i];
        }
    }

    /** Makes the rigid motion the correction, and returns the work of the force on it. */
    private double workOfMotion(double[] force) {
        Arrays.fill(correction, 0);
        modes.addTo(correction);
        return ConjugateGradient.dot(correction, force, correction.length);
    }

    private double kineticEnergy() {
        double energy = 0;
        for (int i = 0; i < problem.size; i++) {
            energy += problem.masses[i] * problem.velocities[i] * problem.velocities[i];
        }
        return 0.5 * energy;
    }

    /**
     * Returns whether a second-order step has made energy. Past forces do that once they no longer fit the shape: when a rope
     * has snapped taut and gone slack, or a crushed body springs back. The strict balance is kept for {@code hard} steps,
     * since a vibration of few steps a period breaks it harmlessly.
     */
    boolean createsEnergy(double[] force, double[] startVelocities, double earlierEnergy, boolean hard) {
        double work = -0.5
                * problem.h
                * (ConjugateGradient.dot(force, problem.velocities, force.length)
                        + ConjugateGradient.dot(force, startVelocities, force.length));
        double gain = work + 0.5 * (problem.structure.storedEnergy() - earlierEnergy);
        double stored = Math.max(problem.startEnergy, earlierEnergy);
        double allowance = GAIN_OVER_KINETIC * kineticEnergy() + problem.roundingEnergy();
        return work > WORK_OVER_STORED * stored + allowance || (hard && gain > GAIN_OVER_STORED * stored + allowance);
    }
}
