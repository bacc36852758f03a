package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.CellModel;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.Settings;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.StaleHandleException;
import dev.supple.api.StepHook;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.lang.management.ManagementFactory;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game does to a running body: moving, stopping, waking and removing it. */
class ControlTest {
    private static RigidBody floor(World world) {
        Vec half = Vec.in(world.dimension(), 50, 0.5, 50);
        return world.add(RigidBodySpec.fixed().collider(Shape.cuboid(half)).at(Vec.in(world.dimension(), 0, -0.5, 0)));
    }

    private static SoftBodySpec jelly(int dimension, double x) {
        return box(dimension, Vec.of(0.2, 0.2, 0.2), 3, 3, 3)
                .friction(0.5)
                .canSleep(true)
                .material(Material.JELLY.elasticDampingRatio(1))
                .at(Vec.in(dimension, x, 0.11, 0));
    }

    private static void runUntilAsleep(World world, SoftBody body) {
        while (!body.isAsleep() && world.time() < 20) {
            world.step(STEP);
        }
        assertThat(body.isAsleep()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"flag,constraints", "jelly,constraints", "jelly,fem", "jelly,shape-matching"})
    void aTeleportedBodyGoesOnAsItsTwinDoes(String kind, String solver) {
        try (World world = world(3)) {
            SoftBodySpec spec = kind.equals("flag")
                    ? SoftBodySpec.cloth(1, 1, 21, 21)
                            .pinned(IntStream.range(0, 21).toArray())
                    : box(3, Vec.of(0.6, 0.2, 0.2), 5, 3, 3)
                            .material(Material.JELLY)
                            .pinned(0, 1, 2, 3, 4, 5, 6, 7, 8);
            spec = solver.equals("shape-matching")
                    ? spec.cellModel(CellModel.VOLUME)
                            .material(Material.uniform(Softness.NONE).shapeMatchingSoftness(Softness.hertz(3, 0.2)))
                    : spec;
            SoftBody twin = world.add(spec.noSurface().solver(solver));
            SoftBody moved = world.add(spec.noSurface().solver(solver));
            run(world, 0.25);
            Pose motion = new Pose(Vec.of(1000, 0, 0), Rotation.axisAngle(Vec.of(0, 1, 0), Math.PI / 2));
            double speed = Trials.greatestSpeed(moved);
            moved.teleport(motion);
            assertThat(Trials.greatestSpeed(moved)).isCloseTo(speed, withinPercentage(1e-3));
            for (int step = 0; step < 30; step++) {
                world.step(STEP);
                assertThat(IntStream.range(0, twin.particleCount())
                                .mapToDouble(p -> motion.apply(twin.position(p)).distanceTo(moved.position(p)))
                                .max()
                                .orElseThrow())
                        .isLessThan(1e-3);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2,pin",
        "3,pin",
        "2,pressure",
        "3,pressure",
        "2,stiffness",
        "3,stiffness",
        "2,gravity",
        "3,gravity",
        "2,floor",
        "3,floor"
    })
    void aSleepingBodyRespondsInTheNextStep(int dimension, String change) {
        try (World world = world(dimension)) {
            RigidBody floor = floor(world);
            SoftBody body = world.add(jelly(dimension, 0));
            runUntilAsleep(world, body);
            Vec centre = body.centerOfMass();
            switch (change) {
                case "pin" ->
                    body.particles().setKinematicTarget(0, body.position(0).plus(Vec.in(dimension, 0, 0.01, 0)));
                case "pressure" -> body.reconfigure(body.spec().pressure(5000));
                case "stiffness" -> body.setMaterial(body.material().youngModulus(1e4));
                case "gravity" -> world.setGravity(world.gravity().times(3));
                default -> world.remove(floor);
            }
            world.step(STEP);
            assertThat(Trials.greatestSpeed(body)).isGreaterThan(0.02);
            if (change.equals("floor")) {
                run(world, 0.5 - STEP);
                assertThat(centre.y() - body.centerOfMass().y()).isCloseTo(1.226, withinPercentage(4));
            }
        }
    }

    @Test
    void bodiesThatShareLanesSleepWakeAndLeaveEachOnTheirOwn() {
        try (World world = world(3)) {
            floor(world);
            List<SoftBody> row =
                    IntStream.range(0, 20).mapToObj(i -> world.add(jelly(3, i))).toList();
            row.forEach(body -> runUntilAsleep(world, body));
            double[] resting = row.get(4).positions();
            row.get(3).particles().addVelocity(Vec.of(0, 2, 0));
            row.get(5).particles().addVelocity(Vec.of(0, 2, 0));
            row.get(5).setEnabled(false);
            world.remove(row.get(6));
            IntStream.range(0, 12).forEach(step -> world.step(STEP));
            assertThat(row.get(4).isAsleep()).isTrue();
            assertThat(row.get(4).positions()).isEqualTo(resting);
            assertThat(world.lastStep().islands()).isEqualTo(1);
            double flown = row.get(3).centerOfMass().y();
            assertThat(flown).isGreaterThan(0.28);
            row.get(5).setEnabled(true);
            row.get(4).wake();
            run(world, 0.2);
            assertThat(row.get(5).centerOfMass().y()).isCloseTo(flown, within(0.002));
            assertThat(Trials.greatestSpeed(row.get(4))).isLessThan(0.01);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBodyThatLandsOnASleeperWakesIt(int dimension) {
        try (World world = world(dimension)) {
            floor(world);
            SoftBody lower = world.add(jelly(dimension, 0));
            runUntilAsleep(world, lower);
            SoftBody upper = world.add(jelly(dimension, 0).at(Vec.in(dimension, 0, 0.25, 0)));
            run(world, 0.3);
            assertThat(lower.isAsleep()).isFalse();
            runUntilAsleep(world, upper);
            assertThat(lower.isAsleep()).isTrue();
            world.remove(lower);
            run(world, 1);
            assertThat(upper.bounds().min().y()).isLessThan(0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void newSettingsKeepTheMotion(String solver) {
        try (World world = weightless(3)) {
            SoftBody body = world.add(jelly(3, 0).velocity(Vec.of(1, 2, 3)).solver(solver));
            world.step(STEP);
            body.reconfigure(body.spec()
                    .mass(2)
                    .cellModel(CellModel.NEO_HOOKEAN)
                    .selfContacts(true)
                    .oriented(false)
                    .extraSubsteps(3));
            world.setSettings(Settings.DEFAULT.substeps(2));
            world.step(STEP);
            assertThat(body.momentum().distanceTo(Vec.of(2, 4, 6))).isLessThan(1e-4);
            assertThat(world.lastStep().substeps()).isEqualTo(5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void deformationDampingLeavesTheRigidMotionAlone(int dimension) {
        try (World world = weightless(dimension)) {
            Material limp = Material.uniform(Softness.NONE).deformationDamping(3);
            SoftBody body =
                    world.add(box(dimension, Vec.of(1, 1, 1), 3, 3, 3).mass(1).material(limp));
            Vec drift = Vec.in(dimension, 1, 0, 0);
            IntStream.range(0, body.particleCount())
                    .forEach(p -> body.particles().setVelocity(p, drift.plus(body.position(p))));
            run(world, 0.5);
            assertThat(body.momentum().distanceTo(drift)).isLessThan(1e-5);
            assertThat(body.velocity(0).distanceTo(drift)
                            / body.lattice().position(0).length())
                    .isCloseTo(Math.exp(-1.5), withinPercentage(0.1));
        }
    }

    @Test
    void hooksRunAroundTheStepAndMayNotStep() {
        try (World world = world(2)) {
            List<Long> seen = new ArrayList<>();
            world.addHook(new StepHook() {
                @Override
                public void beforeStep(World stepping, double seconds) {
                    seen.add(stepping.stepCount());
                    stepping.add(jelly(2, 0)).setUserData("spawned");
                }

                @Override
                public void afterStep(World stepping, double seconds) {
                    seen.add(stepping.stepCount());
                    assertThatThrownBy(() -> stepping.step(seconds)).hasMessageContaining("may not step");
                }
            });
            world.step(STEP);
            SoftBody spawned = world.softBodies().get(0);
            assertThat(seen).containsExactly(0L, 1L);
            assertThat(spawned.userData()).isEqualTo("spawned");
            assertThat(spawned.momentum().y() / spawned.mass()).isCloseTo(-GRAVITY * STEP, withinPercentage(0.1));
        }
    }

    @Test
    void bulkReadsAgreeWithSingleOnes() {
        try (World world = world(3)) {
            SoftBody ball = world.add(SoftBodySpec.sphere(1, 2).at(5, 0, 0));
            world.step(STEP);
            FloatBuffer buffer =
                    FloatBuffer.allocate(3 * ball.particleCount() + 2).position(2);
            ball.copyPositions(buffer);
            assertThat(buffer.position()).isEqualTo(2);
            assertThat(buffer.get(2 + 3 * 7)).isEqualTo((float) ball.position(7).x());
            ball.particles().copyNormals(buffer);
            Vec normal = Vec.of(buffer.get(23), buffer.get(24), buffer.get(25));
            assertThat(normal.dot(ball.position(7).minus(ball.centerOfMass()))).isCloseTo(1, within(0.01));
            assertThatThrownBy(() -> ball.copyPositions(new float[3])).hasMessageContaining("needs room for 486");
        }
    }

    @Test
    void misuseIsNamedAndTheWorldStillSteps() {
        try (World world = world(3)) {
            SoftBody gone = world.add(jelly(3, 0).name("gone"));
            SoftBody body = world.add(jelly(3, 1));
            world.remove(gone);
            assertThatThrownBy(gone::volume)
                    .isInstanceOf(StaleHandleException.class)
                    .hasMessageContaining("'gone' is no longer in its world");
            assertThatThrownBy(() -> body.position(27)).hasMessageContaining("no particle 27");
            double[] positions = body.positions();
            positions[4] = Double.NaN;
            assertThatThrownBy(() -> body.particles().setPositions(positions))
                    .hasMessageContaining("position of particle 1");
            assertThatThrownBy(() -> body.setSolver("none")).hasMessageContaining("no cohesion model named 'none'");
            assertThatThrownBy(() -> body.setSolver("shape-matching"))
                    .hasMessageContaining("does not honour [corotational cells]");
            run(world, 0.5);
            assertThat(body.momentum().y() / body.mass()).isCloseTo(-GRAVITY / 2, withinPercentage(0.1));
        }
    }

    private static long retainedBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @Test
    void tenThousandBodiesLeaveNothingBehind() {
        try (World world = world(3)) {
            floor(world);
            churn(world, 100);
            long before = retainedBytes();
            churn(world, 10_000);
            assertThat(retainedBytes() - before).isLessThan(5_000_000);
        }
    }

    private static void churn(World world, int count) {
        SoftBodySpec small = SoftBodySpec.cuboid(Vec.of(0.1, 0.1, 0.1), 2, 2, 2);
        IntStream.range(0, count).forEach(i -> world.add(small.at(i % 100 - 50, 0.11, Math.floorDiv(i, 100) - 50)));
        world.step(STEP);
        world.softBodies().forEach(world::remove);
        run(world, 2 * STEP);
    }
}
