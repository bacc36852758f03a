package dev.supple.fem.elements;

import dev.supple.api.spi.ConstraintRows;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.ConjugateGradient;
import java.util.Arrays;

/**
 * One implicit step, as the velocities v that minimise ½ |v − v̂|²_M + θ W(x + h v) + h s · v and the energy of the rows. W
 * is the structure's potential, v̂ the velocities that outside forces alone would give, and s the share of past elastic
 * forces. Vectors hold the nodes, and then the degrees of freedom outside the body that the rows touch.
 */
final class StepProblem {
    /** The error, as a share of the body's size, below which positions are only rounding. */
    private static final double ROUNDING = 1e-12;

    final Structure structure;
    final Nodes nodes;
    final RowPenalty rows;
    final int nodeSize;
    final double[] pastForces;
    /** The gradient of the potential at the velocities last evaluated. */
    final double[] gradient;
    /** The positions that those lead to. */
    final double[] endPositions;

    final double[] nodeStiffness;
    int size;
    double[] masses;
    double[] velocities;
    double[] freeVelocities;
    /** The impulse that is out of balance: minus the gradient of the objective. */
    double[] residual;

    double h;
    double theta;
    /** The θ that later steps are expected to have. */
    double usualTheta = 1;

    double startEnergy;

    private final double[] nodePenalties;
    private final double[] mean = new double[3];
    private double roundingEnergy;

    StepProblem(Structure structure) {
        this.structure = structure;
        nodes = structure.nodes;
        rows = new RowPenalty(nodes);
        nodeSize = 3 * nodes.count;
        size = nodeSize;
        pastForces = new double[nodeSize];
        gradient = new double[nodeSize];
        endPositions = new double[nodeSize];
        nodeStiffness = new double[nodes.count];
        nodePenalties = new double[nodes.count];
        masses = new double[nodeSize];
        Arrays.setAll(masses, i -> nodes.masses[i / 3]);
        velocities = new double[nodeSize];
        freeVelocities = new double[nodeSize];
        residual = new double[nodeSize];
    }

    /** Starts from the nodes' positions, for a step of no damping and of first order. */
    void beginUndamped(double seconds) {
        structure.begin(nodes.positions, Double.POSITIVE_INFINITY);
        begin(seconds, 1);
    }

    /** Starts from where the structure has begun. */
    void begin(double seconds, double implicitShare) {
        h = seconds;
        theta = implicitShare;
        startEnergy = structure.storedEnergy();
        Arrays.fill(nodeStiffness, 0);
        structure.addNodeStiffness(nodeStiffness);
        roundingEnergy = 0;
        for (int node = 0; node < nodes.count; node++) {
            double stiffness = weight() * nodeStiffness[node];
            nodePenalties[node] = RowPenalty.OVER_MASS * nodes.masses[node] + RowPenalty.OVER_STIFFNESS * stiffness;
            roundingEnergy += (nodes.masses[node] + stiffness)
                    * Matrices.dot(nodes.positions, 3 * node, nodes.positions, 3 * node);
        }
        roundingEnergy *= ROUNDING * ROUNDING / (h * h);
    }

    /** Takes the rows, and the masses and velocities outside the body. */
    void load(ConstraintRows source) {
        size = nodeSize + source.outsideCount();
        if (masses.length < size) {
            int capacity = size + source.outsideCount();
            masses = Arrays.copyOf(masses, capacity);
            velocities = Arrays.copyOf(velocities, capacity);
            freeVelocities = Arrays.copyOf(freeVelocities, capacity);
            residual = new double[capacity];
        }
        for (int i = nodeSize; i < size; i++) {
            masses[i] = 1 / source.outsideInverseMass()[i - nodeSize];
            velocities[i] = source.outsideVelocity()[i - nodeSize];
        }
        rows.load(source, nodePenalties);
    }

    /** Returns the factor on the stiffness in the matrix. */
    double weight() {
        return theta * h * h;
    }

    /** Returns the largest ratio of a particle's stiffness to its mass, about the square of the highest frequency. */
    double fastestRate() {
        double fastest = 1e-6;
        for (int particle = 0; particle < nodes.particleCount; particle++) {
            fastest = Math.max(fastest, nodeStiffness[particle] / nodes.masses[particle]);
        }
        return fastest;
    }

    /** Returns the objective at the velocities, and sets the residual. */
    double evaluate(boolean catching) {
        System.arraycopy(nodes.positions, 0, endPositions, 0, nodeSize);
        ConjugateGradient.addScaled(endPositions, h, velocities, nodeSize);
        Arrays.fill(gradient, 0);
        double objective = theta
                * (catching
                        ? structure.evaluateCatching(endPositions, gradient)
                        : structure.evaluate(endPositions, gradient));
        objective += evaluateInertia();
        ConjugateGradient.addScaled(residual, -h * theta, gradient, nodeSize);
        ConjugateGradient.addScaled(residual, -h, pastForces, nodeSize);
        objective += h * ConjugateGradient.dot(pastForces, velocities, nodeSize);
        objective += rows.evaluate(velocities, residual, catching);
        nodes.clearHeld(residual);
        return objective;
    }

    private double evaluateInertia() {
        double work = 0;
        for (int i = 0; i < size; i++) {
            double change = velocities[i] - freeVelocities[i];
            residual[i] = -masses[i] * change;
            work -= residual[i] * change;
        }
        return 0.5 * work;
    }

    /** Returns twice the energy that errors are measured against: of strain, of motion about the centre, and of rows. */
    double energyScale() {
        nodes.mean(velocities, mean);
        double energy = 2 * theta * startEnergy;
        for (int at = 0; at < 3 * nodes.particleCount; at += 3) {
            double x = velocities[at] - mean[0];
            double y = velocities[at + 1] - mean[1];
            double z = velocities[at + 2] - mean[2];
            energy += masses[at] * (x * x + y * y + z * z);
        }
        for (int i = nodeSize; i < size; i++) {
            energy += masses[i] * (velocities[i] - freeVelocities[i]) * (velocities[i] - freeVelocities[i]);
        }
        return energy;
    }

    /** Returns the error that rounding alone can leave. */
    double roundingEnergy() {
        return roundingEnergy;
    }

    void multiply(double[] vector, double[] product) {
        Arrays.fill(product, 0, size, 0);
        structure.multiply(vector, product);
        weighAndAddInertia(weight(), vector, product);
        rows.multiply(vector, product);
        nodes.clearHeld(product);
    }

    private void weighAndAddInertia(double weight, double[] vector, double[] product) {
        for (int i = 0; i < size; i++) {
            product[i] = weight * product[i] + masses[i] * vector[i];
        }
    }

    /** Subtracts the matrix without the elements times a vector. */
    void subtractInertiaAndRows(double[] vector, double[] scratch, double[] target) {
        for (int i = 0; i < size; i++) {
            scratch[i] = masses[i] * vector[i];
        }
        rows.multiply(vector, scratch);
        ConjugateGradient.addScaled(target, -1, scratch, size);
    }

    /**
     * Writes the matrix over the nodes for a {@link #weight}, with its diagonal raised by a share. Returns whether rows have
     * a part in it.
     */
    boolean assemble(double[] values, double weight, double shift) {
        BlockPattern pattern = structure.pattern;
        Arrays.fill(values, 0);
        structure.assemble(pattern, values);
        for (int i = 0; i < values.length; i++) {
            values[i] *= weight;
        }
        for (int node = 0; node < nodes.count; node++) {
            for (int axis = 0; axis < 3; axis++) {
                values[pattern.diagonal(node) + 4 * axis] += nodes.masses[node] + shift * weight * nodeStiffness[node];
            }
        }
        boolean constrained = rows.assemble(pattern, values);
        pattern.hold(nodes.held, values);
        return constrained;
    }
}
