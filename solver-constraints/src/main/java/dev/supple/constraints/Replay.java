package dev.supple.constraints;

import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Parallel;
import java.util.Arrays;
import java.util.List;

/**
 * What a warm sweep counts on at the start of a step. It is rebuilt from forces, which stay true when the substep changes
 * or a user moves particles: first what contacts, joints and other sets added after the last sweep, and then the
 * elements' own forces, last first.
 */
final class Replay {
    private final int dimension;
    private final int slots;
    /** The positions, with velocities of its own. Between a sweep and the end of its substep they are the sweep's. */
    private final Field field;
    /** By axis and local slot, the acceleration that followed the first sweep of the last substep. */
    private final float[][] late = new float[3][];

    private final Parallel parallel;
    private final Parallel.Loop start = this::start;
    private final Parallel.Loop noteSwept = this::noteSwept;
    private final Parallel.Loop addToSwept = this::addToSwept;
    private final Parallel.Loop finish = this::finish;

    // The arguments of the loop under way.
    private Field world;
    private float factor;

    Replay(BodyBatch batch) {
        parallel = batch.parallel();
        dimension = batch.dimension();
        slots = batch.slotCount();
        field = new Field(slots);
        world = field;
        Arrays.setAll(late, axis -> axis < dimension ? batch.history("constraints.late" + axis) : new float[0]);
    }

    List<float[]> history() {
        return List.of(late);
    }

    /** The field on which to replay the elements' forces, for substeps of length {@code h}. */
    Field start(Field particles, float h) {
        field.sharePositions(particles);
        forAllSlots(start, particles, h);
        return field;
    }

    /** Notes the velocities after the first sweep of the last substep. */
    void swept(Field particles) {
        forAllSlots(noteSwept, particles, 1);
    }

    /** Called with −1 before a further sweep and 1 after it, which makes that sweep count with the first. */
    void addToSwept(Field particles, float sign) {
        forAllSlots(addToSwept, particles, sign);
    }

    /** Keeps what has happened to them by the end of that substep. */
    void finish(Field particles, float h) {
        forAllSlots(finish, particles, 1 / h);
    }

    private void forAllSlots(Parallel.Loop loop, Field particles, float scale) {
        world = particles;
        factor = scale;
        parallel.split(0, slots, 1, loop);
    }

    private void start(int from, int to, int worker) {
        float h = factor;
        for (int axis = 0; axis < dimension; axis++) {
            float[] velocity = field.velocity(axis);
            float[] acceleration = late[axis];
            for (int slot = from; slot < to; slot++) {
                velocity[slot] = h * acceleration[slot];
            }
        }
    }

    private void noteSwept(int from, int to, int worker) {
        for (int axis = 0; axis < dimension; axis++) {
            System.arraycopy(world.velocity(axis), world.base + from, field.velocity(axis), from, to - from);
        }
    }

    private void addToSwept(int from, int to, int worker) {
        float sign = factor;
        for (int axis = 0; axis < dimension; axis++) {
            float[] swept = field.velocity(axis);
            float[] velocity = world.velocity(axis);
            for (int slot = from; slot < to; slot++) {
                swept[slot] += sign * velocity[world.base + slot];
            }
        }
    }

    private void finish(int from, int to, int worker) {
        float perSecond = factor;
        for (int axis = 0; axis < dimension; axis++) {
            float[] swept = field.velocity(axis);
            float[] acceleration = late[axis];
            System.arraycopy(world.velocity(axis), world.base + from, acceleration, from, to - from);
            for (int slot = from; slot < to; slot++) {
                acceleration[slot] = (acceleration[slot] - swept[slot]) * perSecond;
            }
        }
    }

    /** Turns the accelerations of a body that has been teleported. */
    void turn(BatchBody body, Rotation rotation) {
        for (int particle = 0; particle < body.lattice().particleCount(); particle++) {
            int slot = body.localSlot(particle);
            double z = dimension == 3 ? late[2][slot] : 0;
            Vec turned = rotation.apply(Vec.in(dimension, late[0][slot], late[1][slot], z));
            for (int axis = 0; axis < dimension; axis++) {
                late[axis][slot] = (float) turned.get(axis);
            }
        }
    }

    void clear() {
        for (float[] acceleration : late) {
            Arrays.fill(acceleration, 0);
        }
    }
}
