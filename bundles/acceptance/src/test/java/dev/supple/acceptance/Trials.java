package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.ElementKind;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Setting up and measuring material tests. */
final class Trials {
    static final double STEP = 1.0 / 60;
    static final double GRAVITY = 9.81;

    private Trials() {}

    static World world(int dimension) {
        return Supple.newWorld(WorldSpec.of(dimension));
    }

    static World weightless(int dimension) {
        World world = world(dimension);
        world.setGravity(Vec.zero(dimension));
        return world;
    }

    /** A box about the origin, of water's density, that touches nothing. In 2D its depth is left out. */
    static SoftBodySpec box(int dimension, Vec size, int countX, int countY, int countZ) {
        Vec half = Vec.in(dimension, size.x() / 2, size.y() / 2, dimension == 2 ? 0 : size.z() / 2);
        SoftBodySpec box = dimension == 2
                ? SoftBodySpec.grid(half, countX, countY)
                : SoftBodySpec.cuboid(half, countX, countY, countZ);
        return box.density(1000).noSurface().canSleep(false);
    }

    /** Steps at 60 Hz, and checks that all stays finite. */
    static void run(World world, double seconds) {
        for (long i = Math.round(seconds / STEP); i > 0; i--) {
            world.step(STEP);
        }
        assertThat(world.faults()).isEmpty();
        for (SoftBody body : world.softBodies()) {
            assertThat(body.isEnabled() && Arrays.stream(body.positions()).allMatch(Double::isFinite))
                    .as("%s is finite", body.name())
                    .isTrue();
        }
    }

    /** The particles whose rest positions pass a test. */
    static int[] where(SoftBody body, Predicate<Vec> test) {
        return IntStream.range(0, body.particleCount())
                .filter(particle -> test.test(body.lattice().position(particle)))
                .toArray();
    }

    /** The particles that rest at the given coordinate. */
    static int[] layer(SoftBody body, int axis, double coordinate) {
        return where(body, point -> Math.abs(point.get(axis) - coordinate) < 1e-9);
    }

    static double mean(SoftBody body, int[] particles, int axis) {
        return Arrays.stream(particles)
                .mapToDouble(particle -> body.position(particle).get(axis))
                .average()
                .orElseThrow();
    }

    /** Puts every particle where a map takes its rest position. */
    static void deform(SoftBody body, UnaryOperator<Vec> map) {
        for (int particle = 0; particle < body.particleCount(); particle++) {
            body.particles().setPosition(particle, map.apply(body.lattice().position(particle)));
        }
    }

    static double[] strains(SoftBody body, ElementKind kind) {
        double[] strains = new double[body.lattice().count(kind)];
        body.loads().copyStrains(kind, strains);
        return strains;
    }

    static double greatest(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }

    static double greatestMagnitude(double[] values) {
        return Arrays.stream(values).map(Math::abs).max().orElseThrow();
    }

    static double greatestSpeed(SoftBody body) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(particle -> body.velocity(particle).length())
                .max()
                .orElseThrow();
    }
}
