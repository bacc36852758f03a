package dev.supple.shapematching;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Loads;
import dev.supple.api.spi.Particles;
import java.util.Arrays;
import java.util.List;

/** Runs the kernels for whole bodies where they lie, or for one cluster on a compact copy of its particles. */
final class Matcher {
    /** The most shapes that share one particle in the batch. */
    int overlap = 1;

    private final BodyBatch batch;
    private final Shape[] shapes;
    private final boolean gathers;
    private final int blocks;
    private final int dimension;

    /** Four rows a block: the masses, and the rest offsets on each axis. */
    private final float[] rows;

    private final float[] fit = new float[Shape.FIT_ROWS * LANES];
    private final float[] sums = new float[Shape.SUM_ROWS * LANES];
    private final float[][] position = new float[3][];
    private final float[][] velocity = new float[3][];
    private float[] inverseMass;
    private int first;

    private Matcher(BodyBatch batch, List<Shape> shapes, boolean gathers, int slots) {
        this.batch = batch;
        this.shapes = shapes.toArray(Shape[]::new);
        this.gathers = gathers;
        dimension = batch.dimension();
        blocks = (slots + LANES - 1) / LANES;
        rows = new float[4 * LANES * blocks];
        for (Shape shape : shapes) {
            for (int i = 0; i < shape.localSlots.length; i++) {
                int at = place(shape, i) / LANES * 4 * LANES + place(shape, i) % LANES;
                rows[at] = (float) shape.masses[i];
                for (int axis = 0; axis < 3; axis++) {
                    rows[at + LANES * (1 + axis)] = (float) shape.rest[3 * i + axis];
                }
            }
        }
        inverseMass = new float[gathers ? LANES * blocks : 0];
        Arrays.setAll(position, axis -> inverseMass.clone());
        Arrays.setAll(velocity, axis -> inverseMass.clone());
    }

    static Matcher inPlace(BodyBatch batch, List<Shape> wholeBodies) {
        return new Matcher(batch, wholeBodies, false, batch.slotCount());
    }

    static Matcher gathering(BodyBatch batch, Shape cluster) {
        return new Matcher(batch, List.of(cluster), true, cluster.localSlots.length);
    }

    private int place(Shape shape, int particle) {
        return gathers ? particle : shape.localSlots[particle];
    }

    /** Returns the substeps a second at which no spring has an implicit part, and so none is damped more than it says. */
    double resolvingRate() {
        double highest = Arrays.stream(shapes)
                .mapToDouble(shape -> shape.frequencySquared)
                .max()
                .orElse(0);
        return Math.sqrt(highest * overlap / Shape.EXPLICIT);
    }

    void prepare(double seconds) {
        for (Shape shape : shapes) {
            shape.setGains(fit, seconds, overlap);
        }
    }

    void fitAndPull() {
        fetch();
        fitPoses();
        pull(false);
    }

    void damp() {
        fetch();
        Arrays.fill(sums, 0);
        ShapeKernels.sumVelocities(
                0,
                blocks,
                dimension,
                first,
                position[0],
                position[1],
                position[2],
                rows,
                velocity[0],
                velocity[1],
                velocity[2],
                fit,
                sums);
        for (Shape shape : shapes) {
            shape.fitMotion(sums, fit);
        }
        pull(true);
    }

    private void fitPoses() {
        Arrays.fill(sums, 0);
        ShapeKernels.sumPositions(0, blocks, dimension, first, position[0], position[1], position[2], rows, sums);
        for (Shape shape : shapes) {
            shape.fitPose(sums, fit);
        }
    }

    private void pull(boolean damped) {
        ShapeKernels.pull(
                0,
                blocks,
                dimension,
                first,
                position[0],
                position[1],
                position[2],
                rows,
                velocity[0],
                velocity[1],
                velocity[2],
                inverseMass,
                fit,
                damped);
        for (int axis = 0; gathers && axis < dimension; axis++) {
            float[] target = batch.particles().velocity(axis);
            for (int i = 0; i < shapes[0].localSlots.length; i++) {
                target[batch.firstSlot() + shapes[0].localSlots[i]] = velocity[axis][i];
            }
        }
    }

    private void fetch() {
        Particles particles = batch.particles();
        first = gathers ? 0 : batch.firstSlot();
        inverseMass = fetched(particles.inverseMass(), inverseMass);
        for (int axis = 0; axis < 3; axis++) {
            position[axis] = fetched(particles.position(axis), position[axis]);
            velocity[axis] = fetched(particles.velocity(axis), velocity[axis]);
        }
    }

    private float[] fetched(float[] source, float[] copy) {
        for (int i = 0; gathers && i < shapes[0].localSlots.length; i++) {
            copy[i] = source[batch.firstSlot() + shapes[0].localSlots[i]];
        }
        return gathers ? copy : source;
    }

    /** Adds the springs' forces and energy. The stiffest setting has neither that positions could tell. */
    void publish(Loads loads) {
        fetch();
        fitPoses();
        for (Shape shape : shapes) {
            for (int i = 0; !shape.isRigid() && i < shape.localSlots.length; i++) {
                for (int axis = 0; axis < dimension; axis++) {
                    double offset = position[axis][first + place(shape, i)] - shape.goal(fit, i, axis);
                    double force = -shape.masses[i] * shape.frequencySquared * offset;
                    loads.particleForce(axis)[shape.localSlots[i]] += force;
                    loads.energy()[shape.lane] -= force * offset / 2;
                }
            }
        }
    }
}
