package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.greatestSpeed;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.where;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Engine;
import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.RigidBody;
import dev.supple.api.Settings;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.ForceField;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ForcesTest {
    private static SoftBodySpec sheet(int count) {
        double spacing = 1.0 / (count - 1);
        return SoftBodySpec.cloth(Vec.of(0, 0, 0), Vec.of(spacing, 0, 0), Vec.of(0, spacing, 0), count, count)
                .mass(0.2)
                .noSurface();
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aForceOrImpulseOnABodyIsATotal(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add(jelly(world, solver));
            body.forces().applyImpulse(vec(world, 4, 0));
            assertNear(body.velocity(0), vec(world, 2, 0), 1e-6);
            body.forces().add(vec(world, 0, 1));
            body.forces().add(3, vec(world, 0, 0.1));
            body.forces().add(vec(world, -0.5, 0), vec(world, 0, 0), 0.1);
            assertNear(body.forces().total(), vec(world, -0.5, 1.1), 1e-12);
            run(world, 1);
            body.forces().reset();
            run(world, 1);
            assertNear(body.momentum(), vec(world, 3.5, 1.1), 2e-3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void impulsesFallOffLinearlyAndPinsIgnoreThem(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody rope = world.add(SoftBodySpec.rope(vec(world, -2, 0), vec(world, 2, 0), 5)
                    .particleMass(1)
                    .pinned(4));
            rope.forces().applyImpulse(vec(world, 0, 8), vec(world, 0, 0), 2);
            rope.forces().applyRadialImpulse(vec(world, 0, 0), 20, 4);
            rope.forces().applyImpulse(0, vec(world, 0, 1));
            double[][] expected = {{-2, 1}, {-3, 2}, {0, 4}, {3, 2}, {0, 0}};
            for (int particle = 0; particle < expected.length; particle++) {
                assertNear(rope.velocity(particle), vec(world, expected[particle][0], expected[particle][1]), 1e-6);
            }
            rope.forces().addRadial(vec(world, 0, 0), -20, 4);
            assertNear(rope.forces().on(3), vec(world, -3, 0), 1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 41})
    void thePinsOfATautSheetCarryTheWindsDrag(int count) {
        try (World world = weightless(3)) {
            SoftBody sheet = world.add(sheet(count));
            sheet.particles()
                    .pin(where(sheet, point -> Math.max(Math.abs(point.x() - 0.5), Math.abs(point.y() - 0.5)) > 0.499));
            Field wind = world.add(
                    FieldSpec.wind(Vec.of(0, 0, 5)).with("airDensity", 1.2).with("dragCoefficient", 1.2));
            run(world, 1.5);
            assertNear(sheet.loads().totalReaction(), Vec.of(0, 0, -18), 0.9);

            wind.setSpec(wind.spec().with("velocity", Vec.of(0, 0, -5)));
            world.step(STEP);
            assertThat(sheet.forces().total().z()).isCloseTo(-18, withinPercentage(5));

            wind.setSpec(wind.spec().with("velocity", Vec.of(5, 0, 0)));
            run(world, 1.5);
            assertThat(sheet.loads().totalReaction().length()).isLessThan(1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void anInclinedPlateHasDragAlongItsNormalAndLiftAcrossTheWind(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody plate = world.add(
                    dimension == 2 ? SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 3) : SoftBodySpec.cloth(1, 1, 3, 3));
            plate.clusters().root().setPinned(true);
            world.add(FieldSpec.wind(vec(world, 8, 6)).with("liftCoefficient", 0.5));
            world.step(STEP);
            Vec drag = vec(world, 0, 0.6 * 1.2 * 36);
            Vec lift = vec(world, -0.6, 0.8).times(0.6 * 0.5 * 100 * 0.6 * 0.8);
            assertNear(plate.forces().total(), drag.plus(lift), 1e-4);
        }
    }

    @Test
    void aClosedBodyFeelsTheWindOnOneSideAndAWireAcrossItself() {
        try (World world = weightless(3)) {
            SoftBody cube = world.add(jelly(world, "constraints"));
            SoftBody rope = world.add(
                    SoftBodySpec.rope(Vec.of(5, 0, 0), Vec.of(5, 2, 0), 9).particleRadius(0.01));
            world.add(FieldSpec.wind(Vec.of(10, 0, 0)));
            world.step(STEP);
            assertNear(cube.forces().total(), Vec.of(72 * 0.04, 0, 0), 1e-4);
            assertNear(rope.forces().total(), Vec.of(72 * 2 * 0.02, 0, 0), 1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.2, 0.002})
    void aSheetFallsFlatAtItsTerminalVelocity(double mass) {
        try (World world = world(3)) {
            SoftBody sheet =
                    world.add(SoftBodySpec.cloth(1, 1, 5, 5).density(mass).noSurface());
            world.add(FieldSpec.wind(Vec.zero(3)));
            run(world, 1);
            assertThat(sheet.momentum().y() / sheet.mass())
                    .isCloseTo(-Math.sqrt(sheet.mass() * GRAVITY / 0.72), withinPercentage(2));
        }
    }

    @Test
    void aGaleNeverBlowsTheLightestClothFasterThanItself() {
        try (World world = weightless(3)) {
            SoftBody sheet = world.add(sheet(5).mass(0.001));
            world.add(FieldSpec.wind(Vec.of(0, 0, 40)));
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                assertThat(greatestSpeed(sheet)).isLessThan(41);
            }
            assertThat(sheet.velocity(12).z()).isGreaterThan(39);
        }
    }

    /** Pulls everything to the origin, as a spring of 1 Hz. */
    private static final class Well implements ForceField {
        @Override
        public String name() {
            return "well";
        }

        @Override
        public Source configure(FieldSpec spec, int dimension) {
            return body -> {
                double[] at = body.positions();
                for (int particle = 0; particle < body.particleCount(); particle++) {
                    double stiffness = -4 * Math.PI * Math.PI * body.mass(particle);
                    body.addForce(
                            particle,
                            stiffness * at[3 * particle],
                            stiffness * at[3 * particle + 1],
                            stiffness * at[3 * particle + 2]);
                }
            };
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aUsersFieldActsOnSoftAndRigidBodiesUntilItsProviderLeaves(int dimension) {
        Engine engine = Supple.newEngine();
        Well provider = new Well();
        engine.services().add(provider, "wells", "1");
        try (World world = engine.newWorld(WorldSpec.of(dimension))) {
            world.setSettings(Settings.DEFAULT.providerTimeout(Duration.ZERO));
            SoftBody soft = world.add(jelly(world, "constraints").linearDamping(12));
            RigidBody rigid = world.add(ball(world, 3, 1, 0).linearDamping(12));
            Field well = world.add(FieldSpec.of("well"));
            run(world, 3);
            Vec rest = vec(world, 0, -GRAVITY / (4 * Math.PI * Math.PI));
            assertNear(soft.centerOfMass(), rest, 1e-3);
            assertNear(rigid.position(), rest, 1e-3);

            engine.services().remove(provider);
            assertThat(world.tryStep(STEP)).isFalse();
            run(world, 1);
            assertThat(well.isProvided()).isFalse();
            assertThat(rigid.velocity().y()).isCloseTo(-GRAVITY / 12, withinPercentage(3));
        }
    }

    @Test
    void badFieldsAreRefusedByName() {
        try (World world = world(2)) {
            FieldSpec wind = FieldSpec.wind(Vec.of(1, 0));
            assertThatThrownBy(() -> world.add(FieldSpec.of("gale")))
                    .hasMessageContaining("gale")
                    .hasMessageContaining("wind");
            assertThatThrownBy(() -> world.add(wind.with("drag", 1))).hasMessageContaining("dragCoefficient");
            assertThatThrownBy(() -> world.add(wind.with("airDensity", -1))).hasMessageContaining("airDensity");
            assertThatThrownBy(() -> world.add(FieldSpec.wind(Vec.of(1, 0, 0)))).hasMessageContaining("3D");
            assertThat(world.fields()).isEmpty();
        }
    }
}
