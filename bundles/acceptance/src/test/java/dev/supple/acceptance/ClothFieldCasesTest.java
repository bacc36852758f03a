package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.greatest;
import static dev.supple.acceptance.Trials.mean;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.strains;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Settings;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Things that go wrong with cloth, at default settings. */
class ClothFieldCasesTest {
    private static final Vec DOWN = Vec.of(0, -1, 0);
    private static final Vec LEVEL = Vec.of(0, 0, 1);

    @Test
    void softHang() {
        double converged = softStretch(Settings.DEFAULT.substeps(200));
        assertThat(converged).isBetween(0.07, 0.13);
        assertThat(softStretch(Settings.DEFAULT)).isCloseTo(converged, withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 128})
    void noMaterial(int count) {
        try (World world = world(3)) {
            SoftBody cloth = world.add(sheet(count, DOWN).selfContacts(false));
            SoftBody rope = world.add(
                    SoftBodySpec.rope(Vec.of(5, 0, 0), Vec.of(5, -1, 0), count).pinned(0));
            for (int step = 0; step < 45; step++) {
                world.step(STEP);
                assertThat(-mean(cloth, hem(count), 1)).isBetween(0.98, 1.02);
                assertThat(-rope.position(count - 1).y()).isBetween(0.98, 1.02);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {60, 1000})
    void lightCloth(double frequency) {
        double[] shape = swingDown(1, frequency, 5);
        assertThat(swingDown(0.01, frequency, 5)).containsExactly(shape, within(1e-3));
        assertThat(swingDown(100, frequency, 5)).containsExactly(shape, within(1e-3));
    }

    /** Where wrinkles form, rounding decides their side. Masses that differ by a power of two round alike. */
    @ParameterizedTest
    @ValueSource(doubles = {30, 300})
    void massCancelsToTheBitEvenWhereTheClothWrinkles(double frequency) {
        assertThat(swingDown(1.0 / 128, frequency, 0)).isEqualTo(swingDown(128, frequency, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void cape(int axis) {
        try (World world = world(3)) {
            RigidBody runner = world.add(RigidBodySpec.kinematic());
            SoftBody cape = world.add(SoftBodySpec.cloth(Vec.zero(3), DOWN.times(0.05), Vec.of(0.05, 0, 0), 21, 13)
                    .mass(0.3)
                    .material(Material.DEFAULT.edgeSoftness(Softness.RIGID)));
            for (int particle = 0; particle < 13; particle++) {
                cape.attachments().attach(particle, runner);
            }
            Vec heading = Vec.of(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
            for (int step = 1; step <= 150; step++) {
                double time = step * STEP;
                runner.setVelocity(heading.times(Math.max(0, Math.min(Math.min(50 * time, 10), 100 * (1.3 - time)))));
                world.step(STEP);
                for (int particle = 0; particle < 13; particle++) {
                    Vec target = runner.pose().position().plus(cape.lattice().position(particle));
                    assertThat(cape.position(particle).distanceTo(target)).isLessThan(1e-4);
                }
                assertThat(greatest(strains(cape, ElementKind.EDGE)))
                        .as("strain at step %d", step)
                        .isLessThan(0.05);
            }
        }
    }

    /** Tethers give the stretch that the stiff material should have, and their load shows in the edges. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4, 16})
    void fewSubstepsKeepTheStretchAndTheTensions(int substeps) {
        try (World world = world(3)) {
            world.setSettings(Settings.DEFAULT.substeps(substeps));
            Softness warp = Softness.stiffness(2000, 1);
            SoftBody cloth = world.add(SoftBodySpec.cloth(
                            Vec.zero(3),
                            DOWN.times(0.05),
                            Vec.of(0.05, 0, 0),
                            21,
                            21,
                            new SoftShape.Weave(warp, warp, Softness.NONE))
                    .material(Material.DEFAULT.bendSoftness(Softness.NONE))
                    .particleMass(0.002)
                    .pinned(IntStream.range(0, 21).toArray())
                    .linearDamping(10));
            run(world, 2);
            double weight = 0.002 * GRAVITY;
            assertThat(-mean(cloth, hem(21), 1) - 1).isCloseTo(210 * weight / 2000, withinPercentage(10));
            double topRow = IntStream.range(0, 21)
                    .mapToDouble(edge -> cloth.loads().force(ElementKind.EDGE, edge))
                    .sum();
            assertThat(topRow).isCloseTo(21 * 20 * weight, withinPercentage(1));
            assertThat(cloth.loads().totalReaction().y()).isCloseTo(21 * 21 * weight, withinPercentage(1));
        }
    }

    @Test
    void aSleepingClothKeepsItsLoadsWhileThoseInTheOtherLanesMove() {
        try (World world = world(3)) {
            SoftBodySpec stiff = sheet(5, DOWN)
                    .mass(1)
                    .material(Material.DEFAULT.edgeSoftness(Softness.RIGID))
                    .linearDamping(10)
                    .noSurface();
            SoftBody sleeper = world.add(stiff);
            for (int i = 1; i < 16; i++) {
                world.add(stiff.canSleep(false));
            }
            run(world, 3);
            assertThat(sleeper.isAsleep()).isTrue();
            assertThat(sleeper.loads().totalReaction().y()).isCloseTo(GRAVITY, withinPercentage(1));
            sleeper.wake();
            world.step(STEP);
            assertThat(Trials.greatestSpeed(sleeper)).isLessThan(1e-3);
        }
    }

    private static double softStretch(Settings settings) {
        try (World world = world(3)) {
            world.setSettings(settings);
            SoftBody cloth = world.add(sheet(21, DOWN)
                    .mass(1)
                    .material(Material.DEFAULT.edgeSoftness(Softness.hertz(22, 1)))
                    .linearDamping(8));
            run(world, 3);
            assertThat(cloth.loads().totalReaction().y()).isCloseTo(GRAVITY, withinPercentage(1));
            return -mean(cloth, hem(21), 1) - 1;
        }
    }

    private static double[] swingDown(double mass, double frequency, double settlingSeconds) {
        try (World world = world(3)) {
            SoftBody cloth = world.add(sheet(51, LEVEL)
                    .mass(mass)
                    .material(Material.DEFAULT.edgeSoftness(Softness.hertz(frequency, 1)))
                    .linearDamping(4)
                    .canSleep(false));
            double least = cloth.energy();
            for (int step = 0; step < 150; step++) {
                world.step(STEP);
                double energy = cloth.energy();
                assertThat(energy).isLessThan(least + 0.01 * mass * GRAVITY);
                least = Math.min(least, energy);
            }
            run(world, settlingSeconds);
            return cloth.positions();
        }
    }

    /** A square metre, pinned along the x axis, that reaches out in a direction. */
    private static SoftBodySpec sheet(int count, Vec direction) {
        double spacing = 1.0 / (count - 1);
        return SoftBodySpec.cloth(Vec.zero(3), direction.times(spacing), Vec.of(spacing, 0, 0), count, count)
                .pinned(IntStream.range(0, count).toArray());
    }

    private static int[] hem(int count) {
        return IntStream.range(count * (count - 1), count * count).toArray();
    }
}
