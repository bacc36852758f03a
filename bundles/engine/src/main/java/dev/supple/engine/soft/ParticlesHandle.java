package dev.supple.engine.soft;

import dev.supple.api.Bounds;
import dev.supple.api.Region;
import dev.supple.api.SoftParticles;
import dev.supple.api.TearEvent;
import dev.supple.api.Vec;
import dev.supple.engine.damage.Remover;
import java.nio.FloatBuffer;
import java.util.Optional;
import java.util.stream.IntStream;

/** The particles of a soft body as its user sees them. */
final class ParticlesHandle implements SoftParticles {
    /** Far beyond any use, and far enough below a float's range that solvers can square it. */
    private static final double LARGEST = 1e12;

    private final SoftState body;
    private final ParticleStore store;
    private final int dimension;
    private float[] staged = {};
    private double[] normals = {};

    ParticlesHandle(SoftState body) {
        this.body = body;
        store = body.world.particles;
        dimension = body.world.dimension;
    }

    /** Throws unless the body is live and a bulk read fits in so many numbers. */
    void requireRoom(int room) {
        body.requireLive();
        if (room < dimension * body.slots.length) {
            throw new IllegalArgumentException("body '" + body.name + "' needs room for "
                    + dimension * body.slots.length + " numbers, but there is room for " + room);
        }
    }

    /** Returns an array to collect a bulk read in, since a buffer is fastest filled in one call. */
    float[] staging(FloatBuffer target) {
        requireRoom(target.remaining());
        staged = staged.length == dimension * body.slots.length ? staged : new float[dimension * body.slots.length];
        return staged;
    }

    Vec velocity(int particle) {
        int slot = body.slots[particle];
        return Vec.in(dimension, store.vx[slot], store.vy[slot], store.vz[slot]);
    }

    @Override
    public double mass(int particle) {
        body.requireLive();
        return body.mass(body.requireParticle(particle));
    }

    @Override
    public void copyVelocities(float[] target) {
        requireRoom(target.length);
        for (int i = 0; i < dimension * body.slots.length; i++) {
            target[i] = store.velocity(i % dimension)[body.slots[i / dimension]];
        }
    }

    @Override
    public void copyVelocities(double[] target) {
        requireRoom(target.length);
        for (int i = 0; i < dimension * body.slots.length; i++) {
            target[i] = store.velocity(i % dimension)[body.slots[i / dimension]];
        }
    }

    @Override
    public void copyNormals(float[] target) {
        requireRoom(target.length);
        normals = normals.length == 3 * body.slots.length ? normals : new double[3 * body.slots.length];
        body.geometry().volumeGradient(normals);
        for (int particle = 0, at = 0; particle < body.slots.length; particle++, at += 3) {
            double length = Math.sqrt(
                    normals[at] * normals[at] + normals[at + 1] * normals[at + 1] + normals[at + 2] * normals[at + 2]);
            for (int axis = 0; axis < dimension; axis++) {
                target[dimension * particle + axis] = length > 0 ? (float) (normals[at + axis] / length) : 0;
            }
        }
    }

    @Override
    public void copyNormals(FloatBuffer target) {
        copyNormals(staging(target));
        target.put(target.position(), staged);
    }

    @Override
    public void setPosition(int particle, Vec position) {
        beginWrite(particle, "position", position);
        body.world.disturb(body);
        for (int axis = 0; axis < dimension; axis++) {
            place(particle, axis, position.get(axis));
        }
    }

    @Override
    public void setPositions(double[] positions) {
        beginWrite("position", positions);
        body.world.disturb(body);
        body.startAfresh();
        // The new positions may be far from the old, and are rounded from the origin that they are given.
        System.arraycopy(positions, 0, body.origin, 0, dimension);
        for (int i = 0; i < positions.length; i++) {
            place(i / dimension, i % dimension, positions[i]);
        }
    }

    private void place(int particle, int axis, double value) {
        body.setCoordinate(particle, axis, value);
        body.pins.dropTarget(particle);
    }

    @Override
    public void setVelocity(int particle, Vec velocity) {
        beginWrite(particle, "velocity", velocity);
        for (int axis = 0; axis < dimension; axis++) {
            launch(particle, axis, velocity.get(axis));
        }
    }

    @Override
    public void setVelocities(double[] velocities) {
        beginWrite("velocity", velocities);
        for (int i = 0; i < velocities.length; i++) {
            launch(i / dimension, i % dimension, velocities[i]);
        }
    }

    private void launch(int particle, int axis, double value) {
        store.velocity(axis)[body.slots[particle]] = (float) value;
        body.pins.dropTarget(particle);
    }

    @Override
    public void addVelocity(Vec change) {
        beginWrite(0, "change of velocity", change);
        for (int particle = 0; particle < body.slots.length; particle++) {
            for (int axis = 0; !body.pins.isFixed(particle) && axis < dimension; axis++) {
                store.velocity(axis)[body.slots[particle]] += (float) change.get(axis);
            }
        }
    }

    private void beginWrite(int particle, String what, Vec value) {
        body.requireLive();
        body.requireParticle(particle);
        body.world.requireDimension(what, value.dimension());
        for (int axis = 0; axis < dimension; axis++) {
            requireUsable(what, particle, value.get(axis));
        }
        body.beginChange();
        body.world.packs.positionsChanged();
    }

    private void beginWrite(String what, double[] values) {
        body.requireLive();
        if (values.length != dimension * body.slots.length) {
            throw new IllegalArgumentException("body '" + body.name + "' needs " + dimension * body.slots.length
                    + " numbers, but " + values.length + " were given");
        }
        for (int i = 0; i < values.length; i++) {
            requireUsable(what, i / dimension, values[i]);
        }
        body.beginChange();
        body.world.packs.positionsChanged();
    }

    private void requireUsable(String what, int particle, double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new IllegalArgumentException("the " + what + " of particle " + particle + " of body '" + body.name
                    + "' must be finite and at most " + LARGEST + " on each axis, but has " + value);
        }
    }

    @Override
    public boolean isPinned(int particle) {
        body.requireLive();
        return body.pins.isPinned(body.requireParticle(particle));
    }

    @Override
    public void pin(int... particles) {
        beginChange(particles);
        for (int particle : particles) {
            body.pins.pin(particle);
        }
    }

    @Override
    public void release(int... particles) {
        beginChange(particles);
        for (int particle : particles) {
            body.pins.release(particle);
        }
    }

    private void beginChange(int[] particles) {
        body.requireLive();
        for (int particle : particles) {
            body.requireParticle(particle);
        }
        body.beginChange();
    }

    @Override
    public void setKinematicTarget(int particle, Vec target) {
        beginWrite(particle, "target", target);
        body.pins.setTarget(particle, target.x(), target.y(), target.z());
    }

    @Override
    public int[] within(Bounds box) {
        body.requireLive();
        return IntStream.range(0, body.slots.length)
                .filter(particle -> box.contains(body.position(particle)))
                .toArray();
    }

    @Override
    public int[] select(Region region) {
        body.requireLive();
        return RegionPicker.pick(body, region);
    }

    @Override
    public Optional<TearEvent> remove(Region region) {
        body.requireLive();
        return Remover.remove(body, RegionPicker.pickSome(body, region));
    }

    @Override
    public int nearest(Vec point) {
        body.requireLive();
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int particle = 0; particle < body.slots.length; particle++) {
            double distance = body.position(particle).distanceTo(point);
            if (distance < least) {
                least = distance;
                nearest = particle;
            }
        }
        return nearest;
    }
}
