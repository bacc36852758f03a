package org.example.vbd;

import dev.supple.api.spi.BodyBatch;

/** The batch's particles by local slot, as they will be at the end of the substep if their velocities stay. */
final class Motion {
    private final BodyBatch batch;
    private final float[][] positions = new float[3][];
    private final float[][] velocities = new float[3][];
    private final int first;
    double seconds;

    Motion(BodyBatch batch) {
        this.batch = batch;
        first = batch.firstSlot();
    }

    /** The engine replaces its arrays as the world grows, so they are fetched in each step. */
    void prepare(double substepSeconds) {
        seconds = substepSeconds;
        for (int axis = 0; axis < 3; axis++) {
            positions[axis] = batch.particles().position(axis);
            velocities[axis] = batch.particles().velocity(axis);
        }
    }

    double mass(int slot) {
        return batch.particles().mass()[first + slot];
    }

    boolean isFree(int slot) {
        return batch.particles().inverseMass()[first + slot] > 0;
    }

    double relativeVelocity(int from, int to, int axis) {
        return (double) velocities[axis][first + to] - velocities[axis][first + from];
    }

    double separation(int from, int to, int axis) {
        return (double) positions[axis][first + to]
                - positions[axis][first + from]
                + seconds * relativeVelocity(from, to, axis);
    }

    void accelerate(int slot, int axis, double acceleration) {
        velocities[axis][first + slot] += (float) (seconds * acceleration);
    }
}
