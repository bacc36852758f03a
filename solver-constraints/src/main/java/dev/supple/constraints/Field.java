package dev.supple.constraints;

import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Particles;
import java.util.function.IntFunction;

/** The particle arrays that a kernel works on: the world's, a gathered copy of a few, or the rest shape. */
final class Field {
    float[] x;
    float[] y;
    float[] z;
    float[] vx;
    float[] vy;
    float[] vz;
    float[] inverseMass;

    /** Where local slot 0 is in the positions and inverse masses. */
    int base;

    /** Where it is in the velocities. */
    int velocityBase;

    Field(int slots) {
        x = new float[slots];
        y = new float[slots];
        z = new float[slots];
        vx = new float[slots];
        vy = new float[slots];
        vz = new float[slots];
        inverseMass = new float[slots];
    }

    /** A field of velocities alone, until it {@linkplain #sharePositions shares positions}. */
    static Field ofVelocities(IntFunction<float[]> alongAxis) {
        Field field = new Field(0);
        field.vx = alongAxis.apply(0);
        field.vy = alongAxis.apply(1);
        field.vz = alongAxis.apply(2);
        return field;
    }

    /** The bodies of a batch awake and in their rest shapes, so that what is derived from them does not depend on the moment. */
    static Field atRest(BodyBatch batch) {
        Field field = new Field(batch.slotCount());

        for (BatchBody body : batch.bodies()) {
            var lattice = body.lattice();
            for (int particle = 0; particle < lattice.particleCount(); particle++) {
                field.inverseMass[body.localSlot(particle)] = (float) body.inverseMass(particle);
                for (int axis = 0; axis < batch.dimension(); axis++) {
                    field.position(axis)[body.localSlot(particle)] =
                            (float) (lattice.coordinate(particle, axis) - lattice.coordinate(0, axis));
                }
            }
        }

        return field;
    }

    float[] position(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    float[] velocity(int axis) {
        return axis == 0 ? vx : axis == 1 ? vy : vz;
    }

    /** Takes the positions and masses of another field. */
    void sharePositions(Field other) {
        x = other.x;
        y = other.y;
        z = other.z;
        inverseMass = other.inverseMass;
        base = other.base;
    }

    /** Points at the world's arrays, which are replaced when the world grows. */
    void fetch(BodyBatch batch) {
        Particles particles = batch.particles();
        x = particles.position(0);
        y = particles.position(1);
        z = particles.position(2);
        vx = particles.velocity(0);
        vy = particles.velocity(1);
        vz = particles.velocity(2);
        inverseMass = particles.inverseMass();
        base = batch.firstSlot();
        velocityBase = base;
    }
}
