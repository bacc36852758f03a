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
    private static final int BLOCK_NANOS = 14;

    private final Parallel parallel;
    private final Parallel.Loop pullBlocks = this::pullBlocks;
    private final int dimension;
    private final int[] pins;
    private final PinForest forest;
    private final float[] forces;
    /** For each block of slots, rows of the path's length, and its weighted sums of compliance and of inverse mass. */
    private final float[] paths;
    /** For each block of slots, three rows of its pins' coordinates at the start of the step. */
    private final float[] pinPositions;

    private final float[] pinVelocities;
    /** The position and velocity of each pin as they were last copied to the rows. */
    private final float[] copied;

    private final double[] tensions;

    private Field field = new Field(0);
    private float elapsed;
    private boolean moving;
    private float h;
    private float perInverseMass;
    private float perCompliance;

    Tethers(BodyBatch batch, int[] pins, float[] inverseMasses, float[] forces) {
        this.pins = pins;
        this.forces = forces;
        parallel = batch.parallel();
        dimension = batch.dimension();
        int slots = batch.slotCount();
        forest = new PinForest(batch.elements(ElementKind.EDGE), pins, slots);
        paths = new float[3 * slots];
        pinPositions = new float[3 * slots];
        pinVelocities = new float[3 * slots];
        copied = new float[6 * pins.length];
        tensions = new double[slots];
        sumAlongPaths(batch.elements(ElementKind.EDGE).compliance(), inverseMasses);
    }

    /** Starts a step in which the edges have {@code warmLimit} as in {@link Pace}, or 0 if they start cold. */
    void prepare(Field field, float h, float warmLimit) {
        this.h = h;
        perInverseMass = h * h / (2 + warmLimit);
        perCompliance = warmLimit / (2 + warmLimit);
        boolean changed = false;
        moving = false;
        for (int i = 0; i < pins.length; i++) {
            for (int axis = 0; axis < dimension; axis++) {
                float position = field.position(axis)[field.base + pins[i]];
                float velocity = field.velocity(axis)[field.base + pins[i]];
                changed |= copied[6 * i + axis] != position || copied[6 * i + 3 + axis] != velocity;
                moving |= velocity != 0;
                copied[6 * i + axis] = position;
                copied[6 * i + 3 + axis] = velocity;
            }
        }
        if (changed) {
            copyFromPins(field.x, field.y, field.z, field.base, pinPositions);
            copyFromPins(field.vx, field.vy, field.vz, field.base, pinVelocities);
        }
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
                pinPositions,
                pinVelocities,
                paths,
                forces,
                h,
                elapsed,
                perInverseMass,
                perCompliance);
    }

    void publish(Field field, Loads loads) {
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

    private void copyFromPins(float[] x, float[] y, float[] z, int base, float[] rows) {
        int[] pin = forest.pin;
        for (int slot = 0; slot < pin.length; slot++) {
            int from = base + pin[slot];
            int to = at(slot, 0);
            rows[to] = x[from];
            rows[to + LANES] = y[from];
            rows[to + 2 * LANES] = z[from];
        }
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
            paths[at(slot, 0)] = forest.length[slot];
            paths[at(slot, 1)] = (float) (compliance[slot] * inverseMasses[slot]);
            paths[at(slot, 2)] = (float) (inverseMass[slot] * inverseMasses[slot]);
        }
    }

    private static int at(int slot, int row) {
        return slot + 2 * (slot & -LANES) + row * LANES;
    }
}
