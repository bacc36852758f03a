package dev.supple.engine.soft;

import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import dev.supple.meshing.Snapping;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Moves particles to other points of their body's material, which keeps its mass, momentum and strain. */
public final class Remeshing {
    private Remeshing() {}

    /** Returns whether nothing of a body is tied to where its particles rest. */
    public static boolean isPossible(SoftState body) {
        return body.frames.isEmpty()
                && body.skeleton == null
                && body.spec().links().isEmpty()
                && !body.materials().hasDensities()
                && (body.rest == null || !body.rest.isDented());
    }

    /** Returns a value of each particle after the moves, from the values before. */
    public static Vec[] carry(Snapping snapping, int count, IntFunction<Vec> value) {
        Vec[] carried = IntStream.range(0, count).mapToObj(value).toArray(Vec[]::new);
        snapping.moves().forEach((particle, place) -> carried[particle] = blend(place, value));
        return carried;
    }

    private static Vec blend(MaterialPoint place, IntFunction<Vec> value) {
        int[] particles = place.particles();
        double[] weights = place.weights();
        return IntStream.range(0, particles.length)
                .mapToObj(i -> value.apply(particles[i]).times(weights[i]))
                .reduce(Vec::plus)
                .orElseThrow();
    }

    /** Makes the moves. The body must be split at once, which tells all that depends on its lattice. */
    public static void apply(SoftState body, Snapping snapping) {
        SoftDefinition old = body.definition;
        double[] growth = snapping.growth();
        int[] affected = IntStream.range(0, growth.length)
                .filter(particle -> growth[particle] != 1 || snapping.moves().containsKey(particle))
                .toArray();
        double scale = Arrays.stream(affected).mapToDouble(body::mass).sum()
                / Arrays.stream(affected)
                        .mapToDouble(particle -> growth[particle] * body.mass(particle))
                        .sum();
        double[] masses = old.masses.clone();
        Arrays.stream(affected).forEach(particle -> masses[particle] *= growth[particle] * scale);
        Vec[] positions = carry(snapping, growth.length, body::position);
        for (int particle : snapping.moves().keySet()) {
            for (int axis = 0; axis < body.world.dimension; axis++) {
                body.setCoordinate(particle, axis, positions[particle].get(axis));
            }
        }
        carryMomentum(body, carry(snapping, growth.length, body.handle()::velocity), affected, masses);
        Lattice lattice = snapping.lattice();
        body.definition = new SoftDefinition(
                body.world,
                old.spec.shape(new SoftShape.Raw(lattice)).masses(masses),
                lattice,
                old.regions,
                old.heritage);
        body.rest = null;
        body.equip();
    }

    /** Interpolating loses a little momentum, which the free particles about the moves make up evenly. */
    private static void carryMomentum(SoftState body, Vec[] velocities, int[] affected, double[] masses) {
        int[] free = Arrays.stream(affected)
                .filter(particle -> !body.pins.isFixed(particle))
                .toArray();
        double freeMass =
                Arrays.stream(free).mapToDouble(particle -> masses[particle]).sum();
        for (int axis = 0; axis < body.world.dimension; axis++) {
            float[] velocity = body.world.particles.velocity(axis);
            double lost = 0;
            for (int particle : affected) {
                lost += body.mass(particle) * velocity[body.slots[particle]]
                        - masses[particle] * velocities[particle].get(axis);
            }
            for (int particle : free) {
                velocity[body.slots[particle]] = (float) (velocities[particle].get(axis) + lost / freeMass);
            }
        }
    }
}
