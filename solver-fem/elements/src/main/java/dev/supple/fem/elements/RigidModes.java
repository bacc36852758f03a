package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.JacobiEigen;
import java.util.Arrays;

/**
 * The exact answer of a floating body to the total force and torque of a residual. A factor that still holds contacts
 * which have since opened takes the body for all but fixed, and would hide that part of the error.
 */
final class RigidModes {
    private final StepProblem problem;
    private final double[] centre = new double[3];
    private final double[] arm = new double[3];
    private final double[] matrix = new double[36];
    private final double[] vectors = new double[36];
    private final double[] current = new double[6];
    private final double[] previous = new double[6];
    private final double[] motion = new double[6];
    private double radius;

    RigidModes(StepProblem problem) {
        this.problem = problem;
    }

    /** Projects the matrix on the six rigid motions, which no element resists. */
    void update() {
        Nodes nodes = problem.nodes;
        RowPenalty rows = problem.rows;
        nodes.mean(problem.endPositions, centre);
        Arrays.fill(matrix, 0);
        double spread = 0;
        for (int particle = 0; particle < nodes.particleCount; particle++) {
            findArm(particle, 1);
            spread += nodes.masses[particle] * Matrices.dot(arm, 0, arm, 0);
            for (int axis = 0; axis < 3; axis++) {
                Matrices.addScaled(matrix, 6 * (3 + axis) + 3, -nodes.masses[particle] * arm[axis], arm, 0);
            }
        }
        // Arms are in units of the radius of gyration, so that all six modes have a mass.
        radius = spread > 0 ? Math.sqrt(spread / nodes.totalMass) : 1;
        for (int axis = 0; axis < 3; axis++) {
            matrix[7 * axis] = nodes.totalMass;
            matrix[7 * (3 + axis)] += spread;
            Matrices.scale(matrix, 6 * (3 + axis) + 3, 1 / (radius * radius));
        }
        for (int row = 0; row < rows.count; row++) {
            if (rows.stiffness[row] > 0) {
                addRow(rows, row);
            }
        }
        JacobiEigen.diagonalise(matrix, 6, vectors);
    }

    private void addRow(RowPenalty rows, int row) {
        System.arraycopy(current, 0, previous, 0, 6);
        Arrays.fill(current, 0);
        for (int term = rows.start[row]; term < rows.start[row + 1]; term++) {
            if (rows.index[term] < problem.nodeSize) {
                int axis = rows.index[term] % 3;
                findArm(rows.index[term] / 3, radius);
                current[axis] += rows.coefficient[term];
                current[3 + (axis + 1) % 3] += rows.coefficient[term] * arm[(axis + 2) % 3];
                current[3 + (axis + 2) % 3] -= rows.coefficient[term] * arm[(axis + 1) % 3];
            }
        }
        double coupling = row > 0 && rows.stiffness[row - 1] > 0 ? rows.coupling(row - 1) : 0;
        for (int i = 0; i < 6; i++) {
            for (int j = 0; j < 6; j++) {
                matrix[6 * i + j] += rows.stiffness[row] * (current[i] * current[j])
                        + coupling * (current[i] * previous[j] + previous[i] * current[j]);
            }
        }
    }

    private void findArm(int particle, double unit) {
        double scale = 1 / unit;
        for (int axis = 0; axis < 3; axis++) {
            arm[axis] = scale * (problem.endPositions[3 * particle + axis] - centre[axis]);
        }
    }

    /** Finds the rigid motion that answers a residual. */
    void answer(double[] residual) {
        Arrays.fill(current, 0);
        for (int particle = 0; particle < problem.nodes.particleCount; particle++) {
            findArm(particle, radius);
            Matrices.addScaled(current, 0, 1, residual, 3 * particle);
            Matrices.cross(arm, 0, residual, 3 * particle, previous, 0);
            Matrices.addScaled(current, 3, 1, previous, 0);
        }
        Arrays.fill(motion, 0);
        for (int mode = 0; mode < 6; mode++) {
            double load = 0;
            for (int i = 0; i < 6; i++) {
                load += vectors[6 * i + mode] * current[i];
            }
            // A straight rope has no mass about its own axis.
            for (int i = 0; matrix[7 * mode] > 1e-6 * problem.nodes.totalMass && i < 6; i++) {
                motion[i] += vectors[6 * i + mode] * load / matrix[7 * mode];
            }
        }
    }

    /** Adds that motion to a vector. */
    void addTo(double[] vector) {
        for (int particle = 0; particle < problem.nodes.particleCount; particle++) {
            findArm(particle, radius);
            Matrices.cross(motion, 3, arm, 0, previous, 0);
            for (int axis = 0; axis < problem.nodes.dimension; axis++) {
                vector[3 * particle + axis] += motion[axis] + previous[axis];
            }
        }
    }
}
