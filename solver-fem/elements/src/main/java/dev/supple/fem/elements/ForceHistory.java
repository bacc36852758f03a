package dev.supple.fem.elements;

import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import java.util.Arrays;

/**
 * The past elastic forces that make a step second order.
 *
 * <p>The engine's velocities are those between two positions, as in the leapfrog scheme. In that form the generalised-α
 * method (Chung and Hulbert, 1993) is a filter on the elastic force f. For a spectral radius ρ, it applies
 * θ (f₊₁ + 3 ρ f₀ + 3 ρ² f₋₁ + ρ³ f₋₂) and a share of what it applied last, where f₊₁ is the force at the end of the step.
 * A mode of angular frequency ω then has a damping ratio of about (ω h)³ / 128 and a period that is (ω h)² / 9 too long,
 * while modes too fast for the step fade by ρ in each. All forces here are gradients.
 */
final class ForceHistory {
    private static final double RADIUS = 0.6;
    private static final double FEEDBACK = (1 - 2 * RADIUS) / (2 - RADIUS);
    static final double IMPLICIT_SHARE = 1 / ((2 - RADIUS) * (1 + RADIUS) * (1 + RADIUS));

    private static final int FINGERPRINT = 0;
    private static final int SECONDS = 1;
    private static final int ENERGY = 2;
    private static final int SHAPE = 3;

    /** The force that the last substep applied. */
    final double[] applied;

    private final Structure structure;
    private final Nodes nodes;
    private final double[] past;
    private final double[] notes;
    private final double[] shape = new double[4];

    ForceHistory(Structure structure, History history) {
        this.structure = structure;
        nodes = structure.nodes;
        applied = history.array("applied forces", 3 * nodes.count);
        past = history.array("past forces", 9 * nodes.count);
        notes = history.array("notes", 6);
    }

    /** Returns whether the forces lead up to the nodes' positions: not at first, after a tear, or once a user moved some. */
    boolean continues() {
        measureShape();
        double change = 0;
        for (int axis = 0; axis < 3; axis++) {
            change += Math.abs(shape[axis] - notes[SHAPE + axis]);
        }
        return notes[FINGERPRINT] == (double) structure.fingerprint && change <= 1e-9 * shape[3];
    }

    /** Sums the offsets from the first particle with uneven weights, so that any move but a shift shows. */
    private void measureShape() {
        Arrays.fill(shape, 0);
        for (int particle = 1; particle < nodes.particleCount; particle++) {
            double weight = 1 + ((particle * 0x9E3779B9) >>> 22) / 1024.0;
            for (int axis = 0; axis < 3; axis++) {
                double offset = weight * (nodes.positions[3 * particle + axis] - nodes.positions[axis]);
                shape[axis] += offset;
                shape[3] += Math.abs(offset);
            }
        }
    }

    /** Returns the length of the last substep; infinite after a static solve. */
    double seconds() {
        return notes[SECONDS];
    }

    /** Returns the elastic energy at the start of the last substep. */
    double energy() {
        return notes[ENERGY];
    }

    void writePastShare(double[] target) {
        int size = applied.length;
        for (int i = 0; i < size; i++) {
            double earlier = 3 * past[i] + RADIUS * (3 * past[size + i] + RADIUS * past[2 * size + i]);
            target[i] = IMPLICIT_SHARE * RADIUS * earlier + FEEDBACK * applied[i];
        }
    }

    /** Takes the force of a substep that has led to the nodes' positions. After a first-order one, the past is the same. */
    void record(double[] force, StepProblem problem, double dampedSeconds) {
        int size = applied.length;
        System.arraycopy(force, 0, applied, 0, size);
        if (problem.theta == 1) {
            for (int age = 0; age < 3; age++) {
                System.arraycopy(force, 0, past, age * size, size);
            }
        } else {
            System.arraycopy(past, 0, past, size, 2 * size);
            for (int i = 0; i < size; i++) {
                past[i] = (force[i] - problem.pastForces[i]) / IMPLICIT_SHARE;
            }
        }
        measureShape();
        System.arraycopy(shape, 0, notes, SHAPE, 3);
        notes[FINGERPRINT] = (double) structure.fingerprint;
        notes[SECONDS] = dampedSeconds;
        notes[ENERGY] = problem.startEnergy;
    }

    void turn(Rotation rotation) {
        turn(rotation, applied, 0);
        turn(rotation, past, 0);
        turn(rotation, notes, SHAPE);
        turn(rotation, nodes.hiddenPositions, 0);
    }

    private void turn(Rotation rotation, double[] vectors, int from) {
        for (int at = from; at < vectors.length; at += 3) {
            Vec turned = rotation.apply(new Vec(vectors[at], vectors[at + 1], vectors[at + 2], nodes.dimension));
            vectors[at] = turned.x();
            vectors[at + 1] = turned.y();
            vectors[at + 2] = turned.z();
        }
    }
}
