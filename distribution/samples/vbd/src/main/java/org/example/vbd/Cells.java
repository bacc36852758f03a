package org.example.vbd;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import java.util.Arrays;

/**
 * Stable Neo-Hookean cells (Smith, de Goes and Kim, 2018), with the energy density
 * {@code μ/2 (|F|² − d) − μ (J − 1) + (λ + μ)/2 (J − 1)²}. J is linear in any one corner, so a corner's Hessian is
 * positive definite even in an inverted cell. Damping acts on the rate of Green's strain, which a rigid turn leaves at
 * zero. A triangle is taken as a prism whose third axis never changes. Matrices are stored by columns.
 */
final class Cells extends Term {
    private final int dimension;

    /** The gradient of each corner's shape function at rest, in 1/m: by cell, corner and axis. */
    private final double[][][] gradients;

    private final double[][] deformation = new double[3][3];
    private final double[][] rate = new double[3][3];
    private final double[][] cofactors = new double[3][3];
    private final double[] stretched = new double[3];
    private final double[] volumeGradient = new double[3];

    Cells(BodyBatch batch) {
        super(batch, ElementKind.CELL);
        dimension = batch.dimension();
        gradients = new double[elements.count()][dimension + 1][3];
        for (int cell = 0; cell < elements.count(); cell++) {
            for (int edge = 0; edge < dimension; edge++) {
                for (int axis = 0; axis < dimension; axis++) {
                    gradients[cell][edge + 1][axis] = elements.restInverse(edge, axis)[cell];
                    gradients[cell][0][axis] -= elements.restInverse(edge, axis)[cell];
                }
            }
        }
    }

    @Override
    double stiffness(int cell, int corner) {
        double modulus = 2.0 * elements.shearModulus()[cell] + elements.lameLambda()[cell];
        return elements.rest()[cell] * modulus * dot(gradients[cell][corner], gradients[cell][corner]) / dimension;
    }

    @Override
    void add(Block block, int cell, int corner, Motion motion) {
        measure(cell, motion);
        double[] gradient = gradients[cell][corner];
        double mu = (double) elements.rest()[cell] * elements.shearModulus()[cell];
        double lambda = (double) elements.rest()[cell] * elements.lameLambda()[cell];
        double pressure = (lambda + mu) * (dot(deformation[0], cofactors[0]) - 1) - mu;
        multiply(deformation, gradient, stretched);
        multiply(cofactors, gradient, volumeGradient);
        for (int axis = 0; axis < 3; axis++) {
            block.force[axis] -= mu * stretched[axis] + pressure * volumeGradient[axis];
        }
        block.addIdentity(mu * dot(gradient, gradient));
        block.addOuterProduct(lambda + mu, volumeGradient);

        double dampingTime = elements.dampingTime()[cell];
        damp(block, gradient, dampingTime * mu, dampingTime * lambda, motion.seconds);
    }

    private void damp(Block block, double[] gradient, double mu, double lambda, double seconds) {
        double dilation = strainRate(0, 0, seconds) + strainRate(1, 1, seconds) + strainRate(2, 2, seconds);
        for (int row = 0; row < dimension; row++) {
            double traction = lambda * dilation * gradient[row];
            for (int column = 0; column < dimension; column++) {
                traction += 2 * mu * strainRate(row, column, seconds) * gradient[column];
            }
            for (int axis = 0; axis < 3; axis++) {
                block.force[axis] -= traction * deformation[row][axis];
            }
            block.addOuterProduct(mu * dot(gradient, gradient) / seconds, deformation[row]);
        }
        block.addOuterProduct((mu + lambda) / seconds, stretched);
    }

    /** Returns one entry of the change of Green's strain over the substep, per second. */
    private double strainRate(int row, int column, double seconds) {
        return (dot(deformation[row], rate[column])
                        + dot(rate[row], deformation[column])
                        - seconds * dot(rate[row], rate[column]))
                / 2;
    }

    private void measure(int cell, Motion motion) {
        for (int column = 0; column < 3; column++) {
            Arrays.fill(deformation[column], 0);
            Arrays.fill(rate[column], 0);
        }
        deformation[2][2] = dimension == 2 ? 1 : 0;
        int base = elements.corner(0)[cell];
        for (int corner = 1; corner <= dimension; corner++) {
            int tip = elements.corner(corner)[cell];
            for (int axis = 0; axis < dimension; axis++) {
                double edge = motion.separation(base, tip, axis);
                double speed = motion.relativeVelocity(base, tip, axis);
                for (int column = 0; column < dimension; column++) {
                    deformation[column][axis] += edge * gradients[cell][corner][column];
                    rate[column][axis] += speed * gradients[cell][corner][column];
                }
            }
        }
        cross(deformation[1], deformation[2], cofactors[0]);
        cross(deformation[2], deformation[0], cofactors[1]);
        cross(deformation[0], deformation[1], cofactors[2]);
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static void cross(double[] a, double[] b, double[] product) {
        product[0] = a[1] * b[2] - a[2] * b[1];
        product[1] = a[2] * b[0] - a[0] * b[2];
        product[2] = a[0] * b[1] - a[1] * b[0];
    }

    private static void multiply(double[][] columns, double[] vector, double[] product) {
        for (int axis = 0; axis < 3; axis++) {
            product[axis] = columns[0][axis] * vector[0] + columns[1][axis] * vector[1] + columns[2][axis] * vector[2];
        }
    }
}
