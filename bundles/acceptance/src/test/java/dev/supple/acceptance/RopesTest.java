package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Settings;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ropes, chains and trusses against statics and the pendulum's formula, at default settings. */
class RopesTest {
    private static final Material STIFFEST =
            Material.DEFAULT.edgeSoftness(Softness.RIGID).bendSoftness(Softness.NONE);

    /** Returns the time from the first to the third crossing of zero. */
    private static double period(World world, DoubleSupplier offset) {
        List<Double> crossings = new ArrayList<>();
        while (crossings.size() < 3 && world.time() < 60) {
            double before = offset.getAsDouble();
            world.step(STEP);
            double after = offset.getAsDouble();
            if (before * after < 0) {
                crossings.add(world.time() - STEP * after / (after - before));
            }
        }
        return crossings.get(2) - crossings.get(0);
    }

    private static double length(SoftBody rope) {
        double length = 0;
        for (int particle = 1; particle < rope.particleCount(); particle++) {
            length += rope.position(particle).distanceTo(rope.position(particle - 1));
        }
        return length;
    }

    private static SoftBodySpec hanging(int dimension, double length, double degrees, int count) {
        double angle = Math.toRadians(degrees);
        Vec end = Vec.in(dimension, length * Math.sin(angle), -length * Math.cos(angle), 0);
        return SoftBodySpec.rope(Vec.zero(dimension), end, count).pinned(0);
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,4", "1,20", "4,1", "4,4", "4,20", "50,1", "50,4", "50,20"})
    void solverEffortIsNoMaterialConstant(int iterations, int substeps) {
        try (World world = world(3)) {
            world.setSettings(Settings.DEFAULT.iterations(iterations).substeps(substeps));
            SoftBody spring = world.add(
                    hanging(3, 1, 0, 2).particleMass(1).material(Material.DEFAULT.edgeSoftness(Softness.hertz(2, 1))));
            run(world, 4);
            assertThat(-spring.position(1).y() - 1).isCloseTo(0.0621, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSoftChainStretchesByTheWeightBelowEachEdge(int dimension) {
        try (World world = world(dimension)) {
            Material soft = STIFFEST.edgeSoftness(Softness.stiffness(1000, 1));
            SoftBody chain = world.add(hanging(dimension, 1, 0, 21)
                    .particleMass(0.05)
                    .material(soft)
                    .linearDamping(5));
            run(world, 5);
            assertThat(length(chain) - 1).isCloseTo(0.1030, withinPercentage(2));
            assertThat(chain.loads().force(ElementKind.EDGE, 0)).isCloseTo(9.81, withinPercentage(1));
            // Σ f²/2k with f = i m g.
            assertThat(chain.loads().elasticEnergy()).isCloseTo(2870 * 0.4905 * 0.4905 / 2000, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,0", "2,5", "3,0", "3,5"})
    void aLightRopeCarriesAndSwingsAHeavyBall(int dimension, double degrees) {
        try (World world = world(dimension)) {
            SoftBody rope = world.add(hanging(dimension, 2, degrees, 41)
                    .mass(0.2)
                    .material(STIFFEST.bendSoftness(Material.DEFAULT.bendSoftness())));
            RigidBody ball = world.add(
                    RigidBodySpec.dynamic().collider(Shape.ball(0.1)).mass(100).at(rope.position(40)));
            rope.attachments().attach(40, ball);
            if (degrees == 0) {
                run(world, 2);
            } else {
                assertThat(period(world, () -> ball.centerOfMass().x())).isCloseTo(2.838, withinPercentage(1));
            }
            assertThat(length(rope)).isCloseTo(2, withinPercentage(1));
            assertThat(ball.centerOfMass().length()).isCloseTo(2, withinPercentage(1));
            assertThat(rope.loads().reaction(0).length()).isCloseTo(983, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSlackRopeSettlesInACatenary(int dimension) {
        try (World world = world(dimension)) {
            Vec start = Vec.in(dimension, -1, 0, 0);
            SoftBody rope = world.add(SoftBodySpec.rope(start, Vec.in(dimension, 1.5, 0, 0), 101)
                    .density(0.4)
                    .material(STIFFEST)
                    .linearDamping(3)
                    .pinned(0));
            for (int step = 1; step <= 60; step++) {
                rope.particles().setKinematicTarget(100, Vec.in(dimension, 1.5 - 0.5 * step / 60, 0, 0));
                world.step(STEP);
            }
            run(world, 6);
            assertThat(-rope.position(50).y()).isCloseTo(0.66359, withinPercentage(1));
            assertThat(rope.loads().reaction(0).x()).isCloseTo(-3.3178, withinPercentage(1));
            assertThat(rope.loads().reaction(100).x()).isCloseTo(3.3178, withinPercentage(1));
            assertThat(rope.loads().reaction(0).y()).isCloseTo(4.905, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,5,2.00702", "2,60,2.15287", "3,5,2.00702", "3,60,2.15287"})
    void aPendulumKeepsItsPeriod(int dimension, double degrees, double expected) {
        try (World world = world(dimension)) {
            SoftBody pendulum =
                    world.add(hanging(dimension, 1, degrees, 2).particleMass(1).material(STIFFEST));
            assertThat(period(world, () -> pendulum.position(1).x())).isCloseTo(expected, withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aTrussCarriesItsLoadAsStaticsSays(String solver) {
        try (World world = world(2)) {
            Lattice truss = Lattice.of(2, 0, 0.6, 0, 0, 0.8, 0).with(ElementKind.EDGE, 0, 2, 1, 2);
            SoftBody body = world.add(SoftBodySpec.of(truss)
                    .particleMass(10)
                    .material(STIFFEST)
                    .pinned(0, 1)
                    .solver(solver));
            run(world, 1);
            assertThat(body.loads().force(ElementKind.EDGE, 0)).isCloseTo(163.5, withinPercentage(0.5));
            assertThat(body.loads().force(ElementKind.EDGE, 1)).isCloseTo(-130.8, withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTensionOnlyEdgeLetsItsWeightFallFreelyUntilItIsTaut(int dimension) {
        try (World world = world(dimension)) {
            SoftBody cord = world.add(hanging(dimension, 1, 0, 2)
                    .particleMass(1)
                    .material(STIFFEST)
                    .tensionOnly(true));
            cord.particles().setPosition(1, Vec.in(dimension, 0, -0.2, 0));
            run(world, 0.3);
            assertThat(cord.velocity(1).y()).isCloseTo(-9.81 * 0.3, withinPercentage(0.1));
            run(world, 1);
            assertThat(cord.position(1).y()).isCloseTo(-1, withinPercentage(0.1));
        }
    }

    @ParameterizedTest
    @CsvSource({"0,1", "0,100", "1,100", "4,100"})
    void aLevelRopeWhipsDownWithoutGainingEnergy(int substeps, double endMass) {
        try (World world = world(3)) {
            world.setSettings(substeps == 0 ? Settings.DEFAULT : Settings.DEFAULT.substeps(substeps));
            double[] masses = new double[50];
            Arrays.fill(masses, 0.01);
            masses[49] *= endMass;
            SoftBody rope = world.add(hanging(3, 2, 90, 50).masses(masses).material(STIFFEST));
            for (int step = 0; step < 360; step++) {
                world.step(STEP);
                assertThat(rope.energy()).isLessThan(0.05 * rope.mass() * 9.81 * 2);
                assertThat(length(rope)).isCloseTo(2, withinPercentage(2));
            }
        }
    }
}
