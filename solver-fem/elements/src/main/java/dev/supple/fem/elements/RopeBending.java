package dev.supple.fem.elements;

import dev.supple.api.spi.Flexure;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.NodeGraph;
import java.util.Arrays;
import java.util.List;

/** The {@link Flexure}s of a rope. Their energy is quadratic in the positions, so one product serves for everything. */
final class RopeBending implements Potential {
    private final int[] nodes;
    /** The part of each node in its flexure's curvature, times the root of the stiffness. */
    private final double[] weights;

    private final double[] bend = new double[3];
    private double storedEnergy;

    RopeBending(List<Flexure> flexures) {
        nodes = new int[3 * flexures.size()];
        weights = new double[nodes.length];
        for (int first = 0; first < nodes.length; first += 3) {
            Flexure flexure = flexures.get(first / 3);
            nodes[first] = flexure.a();
            nodes[first + 1] = flexure.b();
            nodes[first + 2] = flexure.middle();
            weights[first] = Math.sqrt(flexure.stiffness()) / flexure.lengthA();
            weights[first + 1] = Math.sqrt(flexure.stiffness()) / flexure.lengthB();
            weights[first + 2] = -weights[first] - weights[first + 1];
        }
    }

    @Override
    public void couple(NodeGraph.Builder graph) {
        for (int first = 0; first < nodes.length; first += 3) {
            graph.couple(nodes, first, first + 3);
        }
    }

    private double measure(int first, double[] vector) {
        Arrays.fill(bend, 0);
        for (int i = first; i < first + 3; i++) {
            Matrices.addScaled(bend, 0, weights[i], vector, 3 * nodes[i]);
        }
        return 0.5 * Matrices.dot(bend, 0, bend, 0);
    }

    @Override
    public void begin(double[] x, double h) {
        storedEnergy = 0;
        for (int first = 0; first < nodes.length; first += 3) {
            storedEnergy += measure(first, x);
        }
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
        begin(x, Double.POSITIVE_INFINITY);
        multiply(x, gradient);
        return storedEnergy;
    }

    @Override
    public double storedEnergy() {
        return storedEnergy;
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        for (int first = 0; first < nodes.length; first += 3) {
            measure(first, vector);
            for (int i = first; i < first + 3; i++) {
                Matrices.addScaled(product, 3 * nodes[i], weights[i], bend, 0);
            }
        }
    }

    @Override
    public void assemble(BlockPattern pattern, double[] values) {
        for (int row = 0; row < nodes.length; row++) {
            for (int column = row - row % 3; column < row - row % 3 + 3; column++) {
                for (int axis = 0; axis < 3 && pattern.stores(nodes[row], nodes[column]); axis++) {
                    values[pattern.offset(nodes[row], nodes[column]) + 4 * axis] += weights[row] * weights[column];
                }
            }
        }
    }

    @Override
    public void addNodeStiffness(double[] stiffness) {
        for (int i = 0; i < nodes.length; i++) {
            stiffness[nodes[i]] += weights[i] * weights[i];
        }
    }
}
