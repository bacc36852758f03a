package dev.supple.acceptance.fem;

import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Test pieces, and ways to load and measure them. */
final class Rigs {
    static final double STEP = 1.0 / 60;
    static final double GRAVITY = 9.81;
    static final List<String> PROVIDERS = List.of("fem", "fem-ejml", "fem-ojalgo");

    private Rigs() {}

    static World world(int dimension, double gravity) {
        World world = Supple.newWorld(WorldSpec.of(dimension));
        world.setGravity(Vec.in(dimension, 0, -gravity, 0));
        return world;
    }

    static Material elastic(double youngModulus, double poissonRatio) {
        return Material.DEFAULT.youngModulus(youngModulus).poissonRatio(poissonRatio);
    }

    /** A box of water's density about the origin, with this many particles along each axis. */
    static SoftBodySpec box(String solver, Material material, Vec size, int... counts) {
        SoftBodySpec box = size.dimension() == 2
                ? SoftBodySpec.grid(size.times(0.5), counts[0], counts[1])
                : SoftBodySpec.cuboid(size.times(0.5), counts[0], counts[1], counts[2]);
        return box.solver(solver).material(material).density(1000).canSleep(false);
    }

    /** The beam of 1 x 0.1 x 0.1 m with so many cubes across, clamped at its first face. */
    static SoftBody cantilever(World world, String solver, Material material, FemElement element, int across) {
        SoftBody beam = world.add(box(solver, material, Vec.of(1, 0.1, 0.1), 10 * across + 1, across + 1, across + 1)
                .fem(FemOptions.DEFAULT.element(element))
                .noSurface());
        beam.particles().pin(face(beam, 0, -1));
        return beam;
    }

    static void addGround(World world, double height) {
        int dimension = world.dimension();
        world.add(RigidBodySpec.fixed()
                .collider(new Shape.Cuboid(Vec.in(dimension, 20, 0.5, dimension == 2 ? 0 : 20)))
                .at(Vec.in(dimension, 0, height - 0.5, 0)));
    }

    /** The particles at the low (−1) or high (1) end of an axis, at rest. */
    static int[] face(SoftBody body, int axis, int end) {
        Lattice lattice = body.lattice();
        double extreme = IntStream.range(0, body.particleCount())
                .mapToDouble(particle -> end * lattice.coordinate(particle, axis))
                .max()
                .orElseThrow();
        return IntStream.range(0, body.particleCount())
                .filter(particle -> end * lattice.coordinate(particle, axis) > extreme - 1e-9)
                .toArray();
    }

    /** The mean displacement of some particles along an axis. */
    static double shift(SoftBody body, int[] particles, int axis) {
        return Arrays.stream(particles)
                .mapToDouble(p -> body.position(p).get(axis) - body.lattice().coordinate(p, axis))
                .average()
                .orElseThrow();
    }

    static double tipSag(SoftBody beam) {
        return -shift(beam, face(beam, 0, 1), 1);
    }

    /** Forces that spread a total evenly over the face at one end of x: half on its rim, and a quarter at its corners. */
    static double[] traction(SoftBody body, int end, Vec total) {
        int dimension = total.dimension();
        double[] shares = new double[body.particleCount()];
        Arrays.stream(face(body, 0, end)).forEach(particle -> shares[particle] = 1);
        for (int rim = 2; rim < 2 * dimension; rim++) {
            Arrays.stream(face(body, rim / 2, rim % 2 * 2 - 1)).forEach(particle -> shares[particle] /= 2);
        }
        double sum = Arrays.stream(shares).sum();
        double[] forces = new double[dimension * shares.length];
        Arrays.setAll(forces, i -> total.get(i % dimension) * shares[i / dimension] / sum);
        return forces;
    }

    static void run(World world, double seconds) {
        for (long step = Math.round(seconds / STEP); step > 0; step--) {
            world.step(STEP);
        }
    }

    static double greatestSpeed(SoftBody body) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(particle -> body.velocity(particle).length())
                .max()
                .orElseThrow();
    }

    /** The frequency and damping ratio of a signal that swings about zero. */
    record Ringing(double frequency, double dampingRatio) {
        /** Steps until the signal has risen through zero {@code cycles + 1} times. */
        static Ringing of(World world, double step, int cycles, DoubleSupplier signal) {
            List<Double> crossings = new ArrayList<>();
            double[] energies = new double[cycles + 2];
            double before = signal.getAsDouble();
            for (int i = 0; crossings.size() <= cycles && i < 20_000; i++) {
                world.step(step);
                double now = signal.getAsDouble();
                if (before < 0 && now >= 0) {
                    crossings.add((i + before / (before - now)) * step);
                }
                energies[crossings.size()] += now * now;
                before = now;
            }
            double decrement = 0.5 * Math.log(energies[1] / energies[cycles]) / Math.max(1, cycles - 1);
            return new Ringing(cycles / (crossings.get(cycles) - crossings.get(0)), decrement / (2 * Math.PI));
        }
    }
}
