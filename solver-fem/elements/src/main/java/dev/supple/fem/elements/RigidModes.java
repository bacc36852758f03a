package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.JacobiEigen;
import java.util.Arrays;

/**
 * A step restricted to the six rigid motions of a floating body. No element resists those, so the matrix is that of the
 * masses and the rows alone, and solving with it costs next to nothing.
 */
final class RigidModes {
    /** The velocity of the centre, and the angular velocity, that {@link #answer} found. */
    final double[] motion = new double[6];

    private final StepProblem problem;
    private final Nodes nodes;
    private final double[] centre = new double[3];
    private final double[] arms;
    private final double[] matrix = new double[36];
    private final double[] vectors = new double[36];
    private final double[] current = new double[6];
    private final double[] previous = new double[6];
    /** The reciprocal of the radius of gyration. With arms in that unit, all six modes have a mass. */
    private double perRadius;

    RigidModes(StepProblem problem) {
        this.problem = problem;
        nodes = problem.nodes;
        arms = new double[3 * nodes.particleCount];
    }

    /** Projects the masses at some positions, and the first {@code rowCount} rows. */
    void update(double[] positions, int rowCount) {
        nodes.mean(positions, centre);
        Arrays.fill(matrix, 0);
        double xx = 0;
        double yy = 0;
        double zz = 0;
        double xy = 0;
        double yz = 0;
        double zx = 0;
        for (int at = 0; at < arms.length; at += 3) {
            double mass = problem.masses[at];
            double x = positions[at] - centre[0];
            double y = positions[at + 1] - centre[1];
            double z = positions[at + 2] - centre[2];
            arms[at] = x;
            arms[at + 1] = y;
            arms[at + 2] = z;
            xx += mass * x * x;
            yy += mass * y * y;
            zz += mass * z * z;
            xy += mass * x * y;
            yz += mass * y * z;
            zx += mass * z * x;
        }
        perRadius = xx + yy + zz > 0 ? Math.sqrt(nodes.totalMass / (xx + yy + zz)) : 1;
        setInertia(0, yy + zz, xy);
        setInertia(1, zz + xx, yz);
        setInertia(2, xx + yy, zx);
        for (int row = 0; row < rowCount; row++) {
            if (problem.rows.stiffness[row] > 0) {
                addRow(problem.rows, row);
            }
        }
        JacobiEigen.diagonalise(matrix, 6, vectors);
    }

    private void setInertia(int axis, double moment, double productWithNext) {
        int next = 3 + (axis + 1) % 3;
        matrix[7 * axis] = nodes.totalMass;
        matrix[7 * (3 + axis)] = moment * perRadius * perRadius;
        matrix[6 * (3 + axis) + next] = -productWithNext * perRadius * perRadius;
        matrix[6 * next + 3 + axis] = matrix[6 * (3 + axis) + next];
    }

    private void addRow(RowPenalty rows, int row) {
        System.arraycopy(current, 0, previous, 0, 6);
        Arrays.fill(current, 0);
        for (int term = rows.start[row]; term < rows.start[row + 1]; term++) {
            int index = rows.index[term];
            if (index < arms.length) {
                int axis = index % 3;
                double leverage = rows.coefficient[term] * perRadius;
                current[axis] += rows.coefficient[term];
                current[3 + (axis + 1) % 3] += leverage * arms[index - axis + (axis + 2) % 3];
                current[3 + (axis + 2) % 3] -= leverage * arms[index - axis + (axis + 1) % 3];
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

    /** Finds the rigid motion that answers some impulses. */
    void answer(double[] impulses) {
        double x = 0;
        double y = 0;
        double z = 0;
        double aboutX = 0;
        double aboutY = 0;
        double aboutZ = 0;
        for (int at = 0; at < arms.length; at += 3) {
            x += impulses[at];
            y += impulses[at + 1];
            z += impulses[at + 2];
            aboutX += arms[at + 1] * impulses[at + 2] - arms[at + 2] * impulses[at + 1];
            aboutY += arms[at + 2] * impulses[at] - arms[at] * impulses[at + 2];
            aboutZ += arms[at] * impulses[at + 1] - arms[at + 1] * impulses[at];
        }
        Arrays.fill(motion, 0);
        for (int mode = 0; mode < 6; mode++) {
            double torque = vectors[18 + mode] * aboutX + vectors[24 + mode] * aboutY + vectors[30 + mode] * aboutZ;
            double load = vectors[mode] * x + vectors[6 + mode] * y + vectors[12 + mode] * z + torque * perRadius;
            // A straight rope has no mass about its own axis.
            double amount = matrix[7 * mode] > 1e-6 * nodes.totalMass ? load / matrix[7 * mode] : 0;
            for (int i = 0; i < 6; i++) {
                motion[i] += vectors[6 * i + mode] * amount;
            }
        }
        Matrices.scale(motion, 3, perRadius);
        if (nodes.dimension == 2) {
            Arrays.fill(motion, 2, 5, 0);
        }
    }

    /** Adds the velocities of that motion to a vector. */
    void addTo(double[] vector) {
        for (int at = 0; at < arms.length; at += 3) {
            vector[at] += motion[0] + motion[4] * arms[at + 2] - motion[5] * arms[at + 1];
            vector[at + 1] += motion[1] + motion[5] * arms[at] - motion[3] * arms[at + 2];
            vector[at + 2] += motion[2] + motion[3] * arms[at + 1] - motion[4] * arms[at];
        }
    }
}
