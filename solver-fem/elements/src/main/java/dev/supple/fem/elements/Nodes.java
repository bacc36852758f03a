package dev.supple.fem.elements;

import dev.supple.api.Lattice;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.numerics.dense.Matrices;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The nodes of one body, and the way between them and the engine's slots. */
final class Nodes {
    final int dimension;
    final int particleCount;
    final int count;
    /** With a hidden node at the middle of its edge. */
    final double[] restPositions;
    /** Hidden nodes have none. */
    final double[] masses;
    /** Whether a node is pinned, or hidden between two that are. */
    final boolean[] held;
    /** The positions at the start of a substep. */
    final double[] positions;
    /** History: the positions of the hidden nodes. */
    final double[] hiddenPositions;

    final double totalMass;

    private final BodyBatch batch;
    private final int[] slots;
    private final int[] particleOfSlot;
    private final int[] hiddenNodeEnds;
    private int heldCount;

    Nodes(BodyBatch batch, int[] hiddenNodeEnds, History history) {
        this.batch = batch;
        this.hiddenNodeEnds = hiddenNodeEnds;
        BatchBody body = batch.bodies().get(0);
        dimension = batch.dimension();
        particleCount = body.lattice().particleCount();
        count = particleCount + hiddenNodeEnds.length / 2;
        slots = IntStream.range(0, particleCount).map(body::localSlot).toArray();
        particleOfSlot = new int[batch.slotCount()];
        masses = new double[count];
        for (int particle = 0; particle < particleCount; particle++) {
            particleOfSlot[slots[particle]] = particle;
            masses[particle] = batch.particles().mass()[batch.firstSlot() + slots[particle]];
        }
        totalMass = Arrays.stream(masses).sum();
        restPositions = Arrays.copyOf(restPositions(body.lattice()), 3 * count);
        for (int end = 0; end < hiddenNodeEnds.length; end++) {
            Matrices.addScaled(
                    restPositions, 3 * (particleCount + end / 2), 0.5, restPositions, 3 * hiddenNodeEnds[end]);
        }
        held = new boolean[count];
        positions = new double[3 * count];
        hiddenPositions = history.array("hidden nodes", 3 * (count - particleCount));
        for (int axis = 0; axis < dimension; axis++) {
            batch.precisePositions(axis);
        }
    }

    static double[] restPositions(Lattice lattice) {
        double[] positions = new double[3 * lattice.particleCount()];
        Arrays.setAll(positions, i -> lattice.coordinate(i / 3, i % 3));
        return positions;
    }

    int localSlot(int particle) {
        return slots[particle];
    }

    /** Returns the index in a vector of one of the engine's degrees of freedom; those outside come after the nodes. */
    int indexOf(int degreeOfFreedom) {
        return degreeOfFreedom < 0
                ? 3 * count + ~degreeOfFreedom
                : 3 * particleOfSlot[degreeOfFreedom / 3] + degreeOfFreedom % 3;
    }

    boolean isFloating() {
        return heldCount == 0;
    }

    void readPins() {
        float[] inverseMass = batch.particles().inverseMass();
        heldCount = 0;
        for (int node = 0; node < count; node++) {
            int end = 2 * (node - particleCount);
            held[node] = end < 0
                    ? inverseMass[batch.firstSlot() + slots[node]] == 0
                    : held[hiddenNodeEnds[end]] && held[hiddenNodeEnds[end + 1]];
            heldCount += held[node] ? 1 : 0;
        }
    }

    void readPositions() {
        for (int axis = 0; axis < dimension; axis++) {
            readPositions(batch.precisePositions(axis), axis);
        }
        System.arraycopy(hiddenPositions, 0, positions, 3 * particleCount, hiddenPositions.length);
    }

    private void readPositions(double[] source, int axis) {
        for (int particle = 0; particle < particleCount; particle++) {
            positions[3 * particle + axis] = source[slots[particle]];
        }
    }

    void keepHiddenPositions() {
        System.arraycopy(positions, 3 * particleCount, hiddenPositions, 0, hiddenPositions.length);
    }

    void readVelocities(double[] target) {
        int firstSlot = batch.firstSlot();
        for (int axis = 0; axis < dimension; axis++) {
            float[] source = batch.particles().velocity(axis);
            for (int particle = 0; particle < particleCount; particle++) {
                target[3 * particle + axis] = source[firstSlot + slots[particle]];
            }
        }
    }

    void writeVelocities(double[] source) {
        int firstSlot = batch.firstSlot();
        for (int axis = 0; axis < dimension; axis++) {
            float[] target = batch.particles().velocity(axis);
            for (int particle = 0; particle < particleCount; particle++) {
                if (!held[particle]) {
                    target[firstSlot + slots[particle]] = (float) source[3 * particle + axis];
                }
            }
        }
    }

    /** Zeroes a vector at the held nodes. */
    void clearHeld(double[] vector) {
        for (int node = 0; heldCount > 0 && node < count; node++) {
            if (held[node]) {
                vector[3 * node] = 0;
                vector[3 * node + 1] = 0;
                vector[3 * node + 2] = 0;
            }
        }
    }

    /** Writes the mean of a vector over the particles, by mass. */
    void mean(double[] vector, double[] result) {
        Arrays.fill(result, 0, 3, 0);
        for (int particle = 0; particle < particleCount; particle++) {
            Matrices.addScaled(result, 0, masses[particle], vector, 3 * particle);
        }
        Matrices.scale(result, 0, 1 / totalMass);
    }
}
