package dev.supple.constraints;

import dev.supple.api.Rotation;
import dev.supple.api.Vec;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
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

    Replay(BodyBatch batch) {
        dimension = batch.dimension();
        slots = batch.slotCount();
        field = new Field(slots);
        Arrays.setAll(late, axis -> axis < dimension ? batch.history("constraints.late" + axis) : new float[0]);
    }

    List<float[]> history() {
        return List.of(late);
    }

    /** The field on which to replay the elements' forces, for substeps of length {@code h}. */
    Field start(Field world, float h) {
        field.sharePositions(world);
        for (int axis = 0; axis < dimension; axis++) {
            float[] velocity = field.velocity(axis);
            float[] acceleration = late[axis];
            for (int slot = 0; slot < slots; slot++) {
                velocity[slot] = h * acceleration[slot];
            }
        }
        return field;
    }

    /** Notes the velocities after the first sweep of the last substep. */
    void swept(Field world) {
        for (int axis = 0; axis < dimension; axis++) {
            System.arraycopy(world.velocity(axis), world.base, field.velocity(axis), 0, slots);
        }
    }

    /** Called with −1 before a further sweep and 1 after it, which makes that sweep count with the first. */
    void addToSwept(Field world, float sign) {
        for (int axis = 0; axis < dimension; axis++) {
            float[] swept = field.velocity(axis);
            float[] velocity = world.velocity(axis);
            for (int slot = 0; slot < slots; slot++) {
                swept[slot] += sign * velocity[world.base + slot];
            }
        }
    }

    /** Keeps what has happened to them by the end of that substep. */
    void finish(Field world, float h) {
        float perSecond = 1 / h;
        for (int axis = 0; axis < dimension; axis++) {
            float[] swept = field.velocity(axis);
            float[] acceleration = late[axis];
            System.arraycopy(world.velocity(axis), world.base, acceleration, 0, slots);
            for (int slot = 0; slot < slots; slot++) {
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
