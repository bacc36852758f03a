package dev.supple.constraints.wire;

import dev.supple.api.spi.Flexure;
import dev.supple.numerics.sparse.BlockPattern;
import java.util.Arrays;

/** The flexural rigidity of a wire at one particle: a linear spring on a weighted sum of three positions. */
final class Bend {
    final int lane;

    /** Its three nodes, and the weight of each in the sum, in 1/m. */
    private final int[] nodes;

    private final double[] weights;
    private final double stiffness;

    /** Where the block of each pair of nodes starts, or −1 for one that is stored the other way round. */
    private final int[] blocks = new int[9];

    /** The impulse that it has given in this substep, before the weights. */
    private final double[] given = new double[3];

    private double seconds;
    private double lookAhead;

    Bend(Flexure flexure, int[] nodes, int lane, BlockPattern pattern) {
        this.nodes = nodes;
        this.lane = lane;
        weights = new double[] {
            1 / flexure.lengthA(), -1 / flexure.lengthA() - 1 / flexure.lengthB(), 1 / flexure.lengthB()
        };
        stiffness = flexure.stiffness();
        Arrays.setAll(
                blocks,
                pair -> pattern.stores(nodes[pair / 3], nodes[pair % 3])
                        ? pattern.offset(nodes[pair / 3], nodes[pair % 3])
                        : -1);
    }

    /** Starts a step; the spring is as implicit as its stiffness needs, as a {@link Link}'s is. */
    void prepare(double h, Wires wires) {
        double phase = 0;
        for (int i = 0; i < 3; i++) {
            phase += h * h * stiffness * weights[i] * weights[i] * wires.inverseMassOf(nodes[i]);
        }
        seconds = h;
        lookAhead = h * phase / (1 + phase);
    }

    void begin() {
        Arrays.fill(given, 0);
    }

    void addTo(double[] matrix) {
        for (int pair = 0; pair < 9; pair++) {
            for (int axis = 0; blocks[pair] >= 0 && axis < 3; axis++) {
                matrix[blocks[pair] + 4 * axis] +=
                        seconds * stiffness * lookAhead * weights[pair / 3] * weights[pair % 3];
            }
        }
    }

    private double sum(double[] vector, int axis) {
        return weights[0] * vector[3 * nodes[0] + axis]
                + weights[1] * vector[3 * nodes[1] + axis]
                + weights[2] * vector[3 * nodes[2] + axis];
    }

    private double impulse(double[] position, double[] velocity, int axis) {
        return -seconds * stiffness * (sum(position, axis) + lookAhead * sum(velocity, axis));
    }

    /** Adds what it has not yet given of its impulse at these velocities. */
    void owe(double[] position, double[] velocity, double[] unbalanced) {
        for (int axis = 0; axis < 3; axis++) {
            spread(unbalanced, axis, impulse(position, velocity, axis) - given[axis]);
        }
    }

    /** Takes its impulse at these velocities as given. */
    void settle(double[] position, double[] velocity) {
        for (int axis = 0; axis < 3; axis++) {
            given[axis] = impulse(position, velocity, axis);
        }
    }

    /** Adds its forces on the nodes, and returns its energy. */
    double addForces(double[] position, double[] forces) {
        double energy = 0;
        for (int axis = 0; axis < 3; axis++) {
            double turn = sum(position, axis);
            spread(forces, axis, -stiffness * turn);
            energy += stiffness * turn * turn / 2;
        }
        return energy;
    }

    private void spread(double[] vector, int axis, double value) {
        for (int i = 0; i < 3; i++) {
            vector[3 * nodes[i] + axis] += weights[i] * value;
        }
    }
}
