package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Loads;
import dev.supple.api.spi.Parallel;
import java.util.Arrays;

/**
 * Gives a pinned sheet the stiffness that its sweeps lack. A sweep carries a load only a few particles far, so each
 * particle also gets a cord straight to its nearest pin, as long as its path along the edges.
 *
 * <p>The cord of a particle of mass m stands for the compliance {@code Σ compliance · M / m} over the edges of its path,
 * where M is the mass that hangs from an edge. Under an even load such cords stretch just as the paths would, and by the
 * Cauchy-Schwarz inequality they are stiffer under no load. Of that stiffness they supply only the part that the sweeps
 * lose at the present substep, which is nothing once the edges are resolved. A taut cord means a straight path, so its
 * force is published as tension in the path's edges.
 */
final class Tethers {
    private static final int BLOCK_NANOS = 8;

    private final Parallel parallel;
    private final Parallel.Loop pullBlocks = this::pullBlocks;
    private final int dimension;
    private final PinForest forest;
    private final float[] forces;
    /** For each block of slots, rows of the path's weighted sums of compliance and of inverse mass, and the particle's inverse mass. */
    private final float[] paths;
    /** For each block of slots, rows of the cord's length and of its force for a unit of stretch. */
    private final float[] cords;

    private final PinRows pinRows;
    private double[] tensions = {};

    private Field field = new Field(0);
    private float elapsed;
    private boolean moving;
    private float h;
    private float warmLimit;

    Tethers(BodyBatch batch, int[] pins, float[] inverseMasses, float[] forces) {
        this.forces = forces;
        parallel = batch.parallel();
        dimension = batch.dimension();
        int slots = batch.slotCount();
        forest = new PinForest(batch.elements(ElementKind.EDGE), pins, slots);
        paths = new float[3 * slots];
        cords = new float[2 * slots];
        pinRows = new PinRows(pins, forest.pin);
        sumAlongPaths(batch.elements(ElementKind.EDGE).compliance(), inverseMasses);
    }

    /** Starts a step in which the edges have {@code warmLimit} as in {@link Pace}, or 0 if they start cold. */
    void prepare(Field field, float h, float warmLimit) {
        if (h != this.h || warmLimit != this.warmLimit) {
            this.h = h;
            this.warmLimit = warmLimit;
            TetherKernels.tune(
                    0, forces.length / LANES, paths, cords, h, h * h / (2 + warmLimit), warmLimit / (2 + warmLimit));
        }
        moving = pinRows.read(field);
    }

    void pull(Field particles, int substep) {
        field = particles;
        elapsed = substep * h;
        parallel.split(0, forces.length / LANES, BLOCK_NANOS, pullBlocks);
    }

    private void pullBlocks(int from, int to, int worker) {
        TetherKernels.pull(
                from,
                to,
                dimension,
                moving,
                field.base,
                field.x,
                field.y,
                field.z,
                field.vx,
                field.vy,
                field.vz,
                field.inverseMass,
                pinRows.stateOf,
                pinRows.states,
                cords,
                forces,
                h,
                elapsed);
    }

    void publish(Field field, Loads loads) {
        tensions = tensions.length == 0 ? new double[forces.length] : tensions;
        Arrays.fill(tensions, 0);
        for (int i = forest.order.length - 1; i >= 0; i--) {
            int slot = forest.order[i];
            tensions[slot] += forces[slot];
            tensions[forest.parent[slot]] += tensions[slot];
            loads.force(ElementKind.EDGE)[forest.edge[slot]] += (float) tensions[slot];
            if (forces[slot] > 0) {
                publishPull(field, slot, loads);
            }
        }
    }

    private void publishPull(Field field, int slot, Loads loads) {
        double squared = Float.MIN_NORMAL;
        for (int axis = 0; axis < dimension; axis++) {
            squared += Pace.square(arm(field, slot, axis));
        }
        double length = Math.sqrt(squared);
        for (int axis = 0; axis < dimension; axis++) {
            double pull = forces[slot] * arm(field, slot, axis) / length;
            loads.particleForce(axis)[slot] -= pull;
            loads.particleForce(axis)[forest.pin[slot]] += pull;
        }
    }

    private double arm(Field field, int slot, int axis) {
        return field.position(axis)[field.base + slot] - field.position(axis)[field.base + forest.pin[slot]];
    }

    private void sumAlongPaths(float[] compliances, float[] inverseMasses) {
        double[] hanging = new double[forces.length];
        for (int i = forest.order.length - 1; i >= 0; i--) {
            int slot = forest.order[i];
            hanging[slot] += 1.0 / inverseMasses[slot];
            hanging[forest.parent[slot]] += hanging[slot];
        }
        double[] compliance = new double[forces.length];
        double[] inverseMass = new double[forces.length];
        for (int slot : forest.order) {
            int parent = forest.parent[slot];
            compliance[slot] = compliance[parent] + hanging[slot] * compliances[forest.edge[slot]];
            inverseMass[slot] = inverseMass[parent] + hanging[slot] * (inverseMasses[slot] + inverseMasses[parent]);
            cords[BlockSet.at(slot, 0, 2)] = forest.length[slot];
            paths[BlockSet.at(slot, 0, 3)] = (float) (compliance[slot] * inverseMasses[slot]);
            paths[BlockSet.at(slot, 1, 3)] = (float) (inverseMass[slot] * inverseMasses[slot]);
            paths[BlockSet.at(slot, 2, 3)] = inverseMasses[slot];
        }
    }
}
