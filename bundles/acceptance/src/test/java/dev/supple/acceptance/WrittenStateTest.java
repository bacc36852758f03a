package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.CellPlasticity;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.Region;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Positions, velocities and rest positions that a program writes into a running body. */
class WrittenStateTest {
    private static double[] stretchedAlongX(SoftBody body, double factor) {
        double[] positions = body.lattice().positions();
        Arrays.setAll(positions, i -> positions[i] * (i % body.lattice().dimension() == 0 ? factor : 1));
        return positions;
    }

    private static void assertHasShape(SoftBody body, double[] positions) {
        Lattice shape = Lattice.of(body.lattice().dimension(), positions);
        for (int particle = 1; particle < body.particleCount(); particle++) {
            assertThat(body.position(particle).distanceTo(body.position(0)))
                    .isCloseTo(shape.position(particle).distanceTo(shape.position(0)), within(2e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,shape-matching", "3,shape-matching", "2,constraints", "3,constraints", "3,fem"})
    void shapeMatchingFollowsRestPositionsThroughSnapshotsAndRemovals(int dimension, String solver) throws IOException {
        try (World world = weightless(dimension);
                World copy = weightless(dimension)) {
            SoftBodySpec spec = solver.equals("fem")
                    ? SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 3, 3, 3)
                            .material(Material.JELLY)
                            .linearDamping(10)
                    : SoftBodySpec.of(Lattice.of(
                            dimension, new Random(1).doubles(10L * dimension).toArray()));
            SoftBody body = world.add(spec.solver(solver).shapeMatching(true));
            run(world, 0.1);
            Snapshot asBuilt = world.save();
            double[] written = stretchedAlongX(body, 1.3);
            body.dents().setRestPositions(written);
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            world.save(saved);
            copy.load(new ByteArrayInputStream(saved.toByteArray()));
            run(world, 2);
            run(copy, 2);
            assertHasShape(body, written);
            assertThat(copy.stateHash()).isEqualTo(world.stateHash());

            body.particles().remove(Region.of(0));
            run(world, 1);
            assertThat(body.dents().restPositions()).containsExactly(stretchedAlongX(body, 1.3));
            assertHasShape(body, stretchedAlongX(body, 1.3));
            body.dents().reset();
            run(world, 2);
            assertHasShape(body, body.lattice().positions());

            world.restore(asBuilt);
            run(world, 1);
            assertHasShape(body, body.lattice().positions());
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aBalloonKeepsTheVolumeOfItsRestPositions(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            SoftBody balloon = world.add((dimension == 2 ? SoftBodySpec.disk(0.5, 16) : SoftBodySpec.sphere(0.5, 1))
                    .solver(solver)
                    .linearDamping(5));
            double volume = balloon.volume();
            balloon.dents().setRestPositions(stretchedAlongX(balloon, 1.3));
            run(world, 2);
            assertThat(balloon.restVolume()).isCloseTo(1.3 * volume, withinPercentage(1e-3));
            assertThat(balloon.volume()).isCloseTo(1.3 * volume, withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void restPositionsWrittenBackLeaveACrumpleAsItIs(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody clay = world.add(Trials.box(dimension, Vec.of(0.3, 0.3, 0.3), 4, 4, 4)
                    .material(Material.JELLY.cellPlasticity(
                            CellPlasticity.beyond(0.01).creep(100))));
            clay.particles().setVelocity(0, Vec.in(dimension, 20, 20, 0));
            run(world, 0.5);
            double strain = clay.dents().permanentStrain(ElementKind.CELL, 0);
            clay.dents().setRestPositions(clay.dents().restPositions());
            assertThat(clay.dents().permanentStrain(ElementKind.CELL, 0))
                    .isPositive()
                    .isEqualTo(strain);
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void twoRewindsToBeforeACrashFallTheSameWay(int dimension, String solver) {
        try (World world = Trials.world(dimension)) {
            Props.floor(world);
            SoftBodySpec cube = Props.cube(world, 4, 1e5);
            SoftBody jelly = world.add(cube.material(cube.material()
                            .orElseThrow()
                            .cellPlasticity(CellPlasticity.beyond(0.02).creep(50)))
                    .solver(solver)
                    .rotated(Rigs.turn(world, 0.6))
                    .at(Props.vec(world, 0, 0.3, 0)));
            run(world, 0.1);
            double[] rest = jelly.dents().restPositions();
            double[] positions = jelly.positions();
            double[] velocities = new double[positions.length];
            jelly.particles().copyVelocities(velocities);
            double[][] ends = new double[2][];
            for (int rewind = 0; rewind < 2; rewind++) {
                run(world, 0.2 + 0.2 * rewind);
                assertThat(jelly.dents().depth()).isPositive();
                jelly.dents().setRestPositions(rest);
                jelly.particles().setPositions(positions);
                jelly.particles().setVelocities(velocities);
                run(world, 0.5);
                ends[rewind] = jelly.positions();
            }
            assertThat(ends[1]).isEqualTo(ends[0]);
        }
    }
}
