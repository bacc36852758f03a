package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Shape matching on point clouds, against the spring that it stands for. */
class ShapeMatchingTest {

    private static SoftBodySpec cloud(int dimension, Softness softness) {
        double[] positions = new Random(1).doubles(37L * dimension, -0.5, 0.5).toArray();
        return SoftBodySpec.of(Lattice.of(dimension, positions))
                .solver("shape-matching")
                .material(Material.DEFAULT.shapeMatchingSoftness(softness))
                .noSurface()
                .canSleep(false);
    }

    @ParameterizedTest
    @CsvSource({"2,1", "3,1", "2,19", "3,19"})
    void anUndampedCloudBreathesAtItsFrequency(int dimension, int copies) {
        try (World world = weightless(dimension)) {
            for (int copy = 0; copy < copies; copy++) {
                SoftBody body = world.add(cloud(dimension, Softness.hertz(1 + copy % 2, 0)));
                body.particles()
                        .setPositions(Arrays.stream(body.positions())
                                .map(x -> 1.2 * x)
                                .toArray());
            }
            run(world, 0.5);
            for (SoftBody body : world.softBodies()) {
                double scale = body.position(0).distanceTo(body.position(1))
                        / body.lattice().position(0).distanceTo(body.lattice().position(1));
                assertThat(scale).isCloseTo(body.id() % 2 == 0 ? 0.8 : 1.2, within(0.002));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,10", "3,10", "2,Infinity", "3,Infinity"})
    void aStirredCloudRegainsItsShapeAndKeepsItsMomenta(int dimension, double frequency) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add(cloud(dimension, Softness.hertz(frequency, 1))
                    .masses(new Random(2).doubles(37, 0.5, 3).toArray()));
            body.particles()
                    .setVelocities(new Random(3).doubles(37L * dimension, -2, 3).toArray());
            Vec momentum = body.momentum();
            Vec spin = body.angularMomentum();
            run(world, 2);
            assertThat(body.momentum().distanceTo(momentum)).isLessThan(1e-3 * momentum.length());
            assertThat(body.angularMomentum().distanceTo(spin)).isLessThan(0.01 * spin.length());
            for (int particle = 1; particle < 37; particle++) {
                double rest =
                        body.lattice().position(0).distanceTo(body.lattice().position(particle));
                assertThat(body.position(0).distanceTo(body.position(particle))).isCloseTo(rest, within(1e-3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void twoParticlesHangAsFromOneSpring(int dimension) {
        try (World world = world(dimension)) {
            double[] positions = new double[2 * dimension];
            positions[dimension + 1] = -1;
            SoftBody body = world.add(cloud(dimension, Softness.hertz(5, 1))
                    .shape(SoftBodySpec.of(Lattice.of(dimension, positions)).shape())
                    .pinned(0));
            run(world, 3);
            // Each end is g/ω² from its goal.
            double offset = 9.81 / Math.pow(2 * Math.PI * 5, 2);
            assertThat(-body.position(1).y() - 1).isCloseTo(2 * offset, withinPercentage(1));
            assertThat(body.loads().reaction(0).y()).isCloseTo(2 * 9.81, withinPercentage(1));
            assertThat(body.loads().elasticEnergy()).isCloseTo(9.81 * offset, withinPercentage(2));
        }
    }
}
