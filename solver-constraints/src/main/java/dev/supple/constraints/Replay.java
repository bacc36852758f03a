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
    private final Mixer mixer;
    /** The positions, with velocities of its own. Between a sweep and the end of its substep they are the sweep's. */
    private final Field field;
    /** By axis and local slot, the acceleration that followed the first sweep of the last substep. */
    private final float[][] late = new float[3][];

    private final Field lateField;
    private boolean cleared;

    Replay(BodyBatch batch) {
        dimension = batch.dimension();
        mixer = new Mixer(batch);
        field = Field.ofVelocities(axis -> new float[batch.slotCount()]);
        Arrays.setAll(late, axis -> axis < dimension ? batch.history("constraints.late" + axis) : new float[0]);
        lateField = Field.ofVelocities(axis -> late[axis]);
    }

    List<float[]> history() {
        return List.of(late);
    }

    /** The field on which to replay the elements' forces, for substeps of length {@code h}. */
    Field start(Field particles, float h) {
        field.sharePositions(particles);
        mixer.set(field, h, lateField);
        return field;
    }

    /** Notes the velocities after the first sweep of the last substep. */
    void swept(Field particles) {
        mixer.set(field, 1, particles);
    }

    /** Called with −1 before a further sweep and 1 after it, which makes that sweep count with the first. */
    void addToSwept(Field particles, float sign) {
        mixer.add(field, sign, particles);
    }

    /** Keeps what has happened to them by the end of that substep. */
    void finish(Field particles, float h) {
        cleared = false;
        mixer.add(field, -1, particles);
        mixer.set(lateField, -1 / h, field);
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
        for (int axis = 0; !cleared && axis < dimension; axis++) {
            Arrays.fill(late[axis], 0);
        }
        cleared = true;
    }

    /** Takes note that the engine has changed the history. */
    void resync() {
        cleared = false;
    }
}
