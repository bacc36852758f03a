package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Material;
import dev.supple.api.Motor;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Joints, attachments and contacts that act on the same particles. */
class RivalCouplingsTest {
    private static Region all(SoftBody body) {
        return Region.of(IntStream.range(0, body.particleCount()).toArray());
    }

    @ParameterizedTest
    @CsvSource({"2, constraints, 6, 0", "2, constraints, 600, 0.3", "3, constraints, 60, 0.3", "2, fem, 600, 0.3"})
    void aJointOnAFrameCarriesWhatIsTiedToItsParticles(int dimension, String solver, double mass, double arm) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, solver));
            Joint joint = world.join(anchor(world, 0, 0), body.frame(), JointSpec.fixed());
            RigidBody load = world.add(ball(world, mass, arm, 0));
            body.attachments().attach(all(body), load);
            run(world, 0.5);
            assertNear(load.position(), vec(world, arm, 0), 1e-4);
            assertNear(load.velocity(), vec(world, 0, 0), 1e-3);
            assertThat(joint.force().length()).isCloseTo((mass + 2) * GRAVITY, withinPercentage(2));
            assertThat(joint.torque().z()).isCloseTo(mass * GRAVITY * arm, within(0.01 * mass));
        }
    }

    @Test
    void aBrakeOnAFrameSlipsUnderATiedLoadUntilItsLimit() {
        try (World world = world(2)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            Joint slide = world.join(
                    anchor(world, 0, 0),
                    body.frame(),
                    JointSpec.prismatic(vec(world, 0, 1))
                            .motor(Motor.velocity(0, 100 * GRAVITY))
                            .limits(-0.5, 0));
            RigidBody load = world.add(ball(world, 198, 0.1, 0));
            body.attachments().attach(all(body), load);
            run(world, 0.3);
            assertThat(load.velocity().y()).isCloseTo(-GRAVITY / 2 * 0.3, withinPercentage(1));
            run(world, 0.5);
            assertNear(load.position(), vec(world, 0.1, -0.5), 1e-3);
            assertThat(slide.force().length()).isCloseTo(200 * GRAVITY, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aJellySwingsFromALightHookAndKeepsItsEnergy(int dimension) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody hook = world.add(ball(world, 0.01, 0, 0.1));
            world.join(anchor(world, -0.3, 0.1), hook, JointSpec.revolute().at(vec(world, -0.3, 0.1)));
            body.attachments().attach(Region.of(layer(body, 1, 0.1)), hook);
            for (int step = 0; step < 40; step++) {
                world.step(STEP);
                double height = body.mass() * body.centerOfMass().y()
                        + hook.mass() * (hook.position().y() - 0.1);
                // The swing turns over 4.3 J.
                assertThat(body.kineticEnergy() + hook.kineticEnergy()).isCloseTo(-GRAVITY * height, within(0.1));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aHeavyBodyThatLandsOnItsTiedParticlesGainsNoEnergy(int dimension) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(vec(world, 0, 1))));
            SoftBody runner = world.add(SoftBodySpec.rope(vec(world, -0.25, 0.5), vec(world, 0.25, 0.6), 5)
                    .mass(0.5));
            RigidBody load = world.add(ball(world, 5, 0, 0.7));
            runner.attachments().attach(all(runner), load);
            double fall = (runner.mass() + load.mass()) * GRAVITY * 0.7;
            for (int step = 0; step < 120; step++) {
                world.step(STEP);
                assertThat(runner.kineticEnergy() + load.kineticEnergy()).isLessThan(fall);
            }
            assertThat(world.faults()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0.21, 2, 4, false", "2, 4.9, 6.5, 2, false", "3, 3.1, 2, 3, false", "3, 2, 3.4, 4, true"})
    void aRopeTiedToASmallBodyFarAwayLandsWithIt(int dimension, double mass, double arm, int tied, boolean rigid) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().at(vec(world, 0, -0.6)).collider(Shape.halfSpace(vec(world, 0, 1))));
            SoftBodySpec spec =
                    SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0.5, 0.1), 5).mass(0.5);
            SoftBody rope = world.add(rigid ? spec.material(Material.DEFAULT.edgeSoftness(Softness.RIGID)) : spec);
            RigidBody ball = world.add(RigidBodySpec.dynamic()
                    .mass(mass)
                    .collider(Shape.ball(0.04))
                    .at(Vec.in(dimension, arm, 1, 0.3))
                    .velocity(Vec.in(dimension, 2, 5, 3)));
            rope.attachments().attach(Region.nearest(vec(world, 0.5, 0.1), tied), ball);
            Vec anchor = ball.pose().inverse().apply(rope.position(4));
            DoubleSupplier energy = () -> Stream.of(rope, ball)
                    .mapToDouble(body -> body.kineticEnergy()
                            + body.mass() * GRAVITY * body.centerOfMass().y())
                    .sum();
            double start = energy.getAsDouble();
            for (int step = 0; step < 150; step++) {
                world.step(STEP);
                assertThat(energy.getAsDouble()).isLessThan(start);
                // One substep's travel at the speed of the fall.
                assertNear(rope.position(4), ball.pose().apply(anchor), 0.05);
            }
            assertThat(world.faults()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void tiesThatJointsPullApartGiveWay(String solver) {
        try (World world = world(2)) {
            SoftBody body = world.add(jelly(world, solver));
            for (double side : new double[] {-0.3, 0.3}) {
                RigidBody hook = world.add(ball(world, 1, side, 0));
                world.join(world.add(RigidBodySpec.kinematic().velocity(vec(world, side, 0))), hook, JointSpec.fixed());
                body.attachments().attach(Region.of(0, 1), hook);
            }
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                // The whole body at the 3 m/s with which a tie closes a gap.
                assertThat(body.kineticEnergy()).isLessThan(9);
            }
            assertThat(world.faults()).isEmpty();
        }
    }

    @Test
    void aParticleIsNotTiedToAFrameThatFollowsIt() {
        try (World world = world(3)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody corner = body.clusters().add(Region.of(0, 1, 4)).frame();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> body.attachments().attach(Region.of(4, 5), corner))
                    .withMessageContaining("follows those same particles");
            assertThat(body.attachments().all()).isEmpty();
            assertThat(body.attachments().attach(5, corner).exists()).isTrue();
        }
    }
}
