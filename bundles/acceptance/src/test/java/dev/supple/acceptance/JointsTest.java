package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.turn;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Joint;
import dev.supple.api.JointAxis;
import dev.supple.api.JointSpec;
import dev.supple.api.Motor;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JointsTest {
    private static final int LINKS = 20;

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aWeldCarriesTheWeightAndItsMoment(int dimension) {
        try (World world = world(dimension)) {
            RigidBody load = world.add(ball(world, 10, 2, 0));
            Joint weld = world.join(anchor(world, 0, 0), load, JointSpec.fixed().at(vec(world, 0, 0)));
            run(world, 1);
            assertNear(load.position(), vec(world, 2, 0), 1e-5);
            assertNear(weld.force(), vec(world, 0, 10 * GRAVITY), 1e-3);
            assertNear(weld.torque(), Vec.of(0, 0, 20 * GRAVITY), 1e-3);
        }
    }

    /** The period is 4 √(I/mgL) K(sin 30°), with K = 1.685750. */
    @ParameterizedTest
    @CsvSource({"2, REVOLUTE", "3, REVOLUTE", "3, SPHERICAL", "2, ROPE", "3, ROPE"})
    void aPendulumKeepsItsPeriodAndItsSwing(int dimension, JointSpec.Kind kind) {
        try (World world = world(dimension)) {
            Vec start = vec(world, Math.sqrt(0.75), -0.5);
            RigidBody bob = world.add(ball(world, 1, 0, 0).at(start));
            boolean rope = kind == JointSpec.Kind.ROPE;
            JointSpec pivot = (kind == JointSpec.Kind.REVOLUTE ? JointSpec.revolute() : JointSpec.spherical())
                    .at(vec(world, 0, 0));
            world.join(anchor(world, 0, 0), bob, rope ? JointSpec.rope(1) : pivot);
            double period = 4 * Math.sqrt((rope ? 1 : 1.004) / GRAVITY) * 1.685750;
            for (int step = 0; step < 130 * 5; step++) {
                world.step(period / 130);
            }
            assertNear(bob.position(), start, 0.005);
            assertThat(bob.velocity().length()).isLessThan(0.1);
        }
    }

    @Test
    void aTiltedHingeTurnsOnlyAboutItsAxisAndAGyroscopePrecesses() {
        try (World world = world(3)) {
            Vec axis = Vec.of(1, 1, 0).normalized();
            RigidBody door = world.add(ball(world, 1, 0, 0).at(0, 0, 1));
            Joint hinge = world.join(
                    anchor(world, 0, 0), door, JointSpec.revolute().at(0, 0, 0).axis(axis));
            RigidBody wheel = world.add(RigidBodySpec.dynamic()
                    .at(5.1, 0, 0)
                    .inertia(0.02, 0.01, 0.01)
                    .angularVelocity(Vec.of(100, 0, 0)));
            world.join(anchor(world, 5, 0), wheel, JointSpec.spherical().at(5, 0, 0));
            run(world, 2);
            assertNear(
                    door.position(), Rotation.axisAngle(axis, hinge.position()).apply(Vec.of(0, 0, 1)), 1e-4);
            double precession = 2 * GRAVITY * 0.1 / (0.02 * 100);
            assertNear(wheel.position(), Vec.of(5 + 0.1 * Math.cos(precession), 0, -0.1 * Math.sin(precession)), 0.005);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSliderRunsDownItsSlopeToItsLimit(int dimension) {
        try (World world = world(dimension)) {
            RigidBody cart = world.add(ball(world, 2, 0, 0));
            Joint rail = world.join(
                    anchor(world, 0, 0),
                    cart,
                    JointSpec.prismatic(vec(world, 0.8, -0.6)).limits(-1, 2));
            run(world, 0.5);
            assertThat(rail.velocity()).isCloseTo(0.3 * GRAVITY, within(1e-4));
            assertThat(rail.force().length()).isCloseTo(1.6 * GRAVITY, within(1e-3));
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                assertThat(rail.position()).isLessThan(2 + 1e-5);
            }
            assertNear(cart.position(), vec(world, 1.6, -1.2), 1e-5);
            assertNear(rail.force(), vec(world, 0, 2 * GRAVITY), 1e-3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aMotorGivesItsGreatestTorqueUntilItHasItsSpeed(int dimension) {
        try (World world = world(dimension)) {
            RigidBody wheel = world.add(ball(world, 1, 0, 0).inertia(0.5));
            Joint axle =
                    world.join(anchor(world, 0, 0), wheel, JointSpec.revolute().motor(Motor.velocity(10, 5)));
            run(world, 0.5);
            assertThat(axle.velocity()).isCloseTo(5, within(1e-6));
            assertThat(axle.motorForce()).isEqualTo(5);
            run(world, 2.5);
            assertThat(axle.velocity()).isCloseTo(10, within(1e-6));
            assertThat(axle.position()).as("whole turns count").isCloseTo(25, within(0.05));

            axle.setMotor(Motor.position(20, 50, 10));
            wheel.addTorque(5);
            run(world, 3);
            assertThat(axle.position()).isCloseTo(20.1, within(1e-4));
            axle.setLimits(0, 19);
            run(world, 1);
            assertThat(axle.position()).isCloseTo(19, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSpringRingsOnAtItsFrequencyAndAStiffOneIsStable(int dimension) {
        try (World world = world(dimension)) {
            double stiffness = 4 * Math.PI * Math.PI;
            RigidBody soft = world.add(ball(world, 1, 0, -1));
            world.join(anchor(world, 0, 0), soft, JointSpec.spring(1, stiffness, 0));
            RigidBody stiff = world.add(ball(world, 1, 1, -1));
            Joint rod = world.join(anchor(world, 1, 0), stiff, JointSpec.spring(1, 1e7, 0));
            run(world, 5.5);
            assertThat(soft.position().y()).isCloseTo(-1 - 2 * GRAVITY / stiffness, within(0.003));
            assertThat(rod.position() - 1).isCloseTo(GRAVITY / 1e7, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRopeIsSlackUntilItIsTaut(int dimension) {
        try (World world = world(dimension)) {
            RigidBody load = world.add(ball(world, 3, 0, 0.5));
            Joint rope = world.join(anchor(world, 0, 0), load, JointSpec.rope(2));
            run(world, 0.5);
            assertThat(load.velocity().y()).isCloseTo(-GRAVITY / 2, within(1e-9));
            run(world, 1);
            assertNear(load.position(), vec(world, 0, -2), 1e-5);
            assertNear(rope.force(), vec(world, 0, 3 * GRAVITY), 1e-3);
        }
    }

    @Test
    void aConeAndATwistLimitHoldABallJoint() {
        try (World world = weightless(3)) {
            RigidBody arm = world.add(ball(world, 1, 0, 0).inertia(1).angularDamping(2));
            Joint shoulder = world.join(
                    anchor(world, 0, 0), arm, JointSpec.spherical().cone(1).limits(-0.3, 0.3));
            arm.addTorque(Vec.of(3, 4, 5));
            run(world, 10);
            assertThat(Math.acos(arm.rotation().apply(Vec.of(0, 0, 1)).z())).isCloseTo(1, within(1e-3));
            assertThat(shoulder.position()).isCloseTo(0.3, within(1e-3));
            assertNear(shoulder.torque(), Vec.of(-3, -4, -5), 0.05);
        }
    }

    @Test
    void aGenericJointDrivesAndMeasuresEveryAxis() {
        try (World world = weightless(3)) {
            RigidBody body = world.add(ball(world, 1, 0, 0).inertia(1));
            List<JointAxis> six = List.of(JointAxis.values()).subList(0, 6);
            Joint joint = world.join(anchor(world, 0, 0), body, JointSpec.generic());
            six.forEach(axis -> joint.setMotor(axis, Motor.position(0.2 * (1 + axis.ordinal()), 100, 20)));
            run(world, 0.2);
            for (JointAxis axis : JointAxis.values()) {
                double before = joint.position(axis);
                double rate = joint.velocity(axis);
                world.step(1e-6);
                assertThat((joint.position(axis) - before) / 1e-6)
                        .as("the rate of %s", axis)
                        .isCloseTo(rate, within(1e-3));
            }
            run(world, 4);
            assertNear(body.position(), Vec.of(0.2, 0.4, 0.6), 1e-4);
            Rotation expected =
                    Rotation.axisAngle(Vec.of(0.8, 1, 0), Math.sqrt(1.64)).times(turn(world, 1.2));
            assertThat(expected.inverse().times(body.rotation()).angle()).isLessThan(1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aChainHoldsAHundredTimesALinksMassAndGainsNoEnergy(int dimension) {
        try (World world = world(dimension)) {
            RigidBody last = anchor(world, 0, 0);
            for (int link = 0; link <= LINKS; link++) {
                RigidBodySpec spec = link == LINKS
                        ? ball(world, 20, 0.1 * LINKS + 0.1, 0)
                        : ball(world, 0.2, 0.1 * link + 0.05, 0).inertia(4e-5, 1.5e-4, 1.5e-4);
                RigidBody next = world.add(spec.velocity(Vec.in(dimension, 0, 0, link == LINKS ? 0.3 : 0)));
                world.join(last, next, JointSpec.spherical().at(vec(world, 0.1 * link, 0)));
                last = next;
            }
            double scale = 20 * GRAVITY * 2.1;
            for (int step = 0; step < 900; step++) {
                world.step(STEP);
                double gaps = world.joints().stream()
                        .mapToDouble(joint -> joint.position(JointAxis.DISTANCE))
                        .sum();
                assertThat(gaps / 2).as("stretch at step %d", step).isLessThan(0.01);
                // Two swings are smooth; then the chain goes slack, and its jerks are inelastic.
                assertThat(energy(world) / scale)
                        .as("energy at step %d", step)
                        .isBetween(step < 120 ? -0.02 : -1, 0.01);
            }
        }
    }

    private static double energy(World world) {
        return world.rigidBodies().stream()
                .mapToDouble(body -> body.kineticEnergy()
                        + GRAVITY * body.mass() * body.centerOfMass().y())
                .sum();
    }

    /** In 3D, three of its rows are redundant. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aClosedLinkageStaysAParallelogram(int dimension) {
        try (World world = world(dimension)) {
            RigidBody base = world.add(ball(world, 5, 1, 0));
            world.join(anchor(world, 0, 0), base, JointSpec.fixed());
            RigidBody bar = world.add(ball(world, 50, 1.6, -0.8));
            for (int side = 0; side < 2; side++) {
                RigidBody crank = world.add(ball(world, 1, 2 * side + 0.3, -0.4).inertia(0.08));
                world.join(base, crank, JointSpec.revolute().at(vec(world, 2 * side, 0)));
                world.join(crank, bar, JointSpec.revolute().at(vec(world, 2 * side + 0.6, -0.8)));
            }
            double start = energy(world);
            run(world, 5);
            assertThat(Math.abs(bar.rotation().angle())).isLessThan(1e-4);
            assertThat(bar.position().distanceTo(vec(world, 1, 0))).isCloseTo(1, within(1e-4));
            assertThat(energy(world)).isCloseTo(start, within(2.0));
        }
    }

    @Test
    void aNetWithTooManyLoopsForOneSolveStillHoldsItsWeight() {
        try (World world = world(2)) {
            int side = 30;
            RigidBody[] knots = new RigidBody[side * side];
            for (int i = 0; i < knots.length; i++) {
                int row = i / side;
                knots[i] =
                        row == 0 ? anchor(world, 0.1 * i, 0) : world.add(ball(world, 1, 0.1 * (i % side), -0.1 * row));
                if (row > 0) {
                    world.join(knots[i - side], knots[i], JointSpec.spherical().at(knots[i - side].position()));
                }
                if (row > 0 && i % side > 0) {
                    world.join(knots[i - 1], knots[i], JointSpec.spherical());
                }
            }
            run(world, 1);
            double carried = world.joints().stream()
                    .filter(joint -> joint.first().type() == RigidBodyType.FIXED)
                    .mapToDouble(joint -> joint.force().y())
                    .sum();
            assertThat(carried).isCloseTo(side * (side - 1) * GRAVITY, withinPercentage(2));
            assertThat(knots[knots.length - 1].position().y()).isCloseTo(-2.9, within(0.003));
        }
    }

    @Test
    void freeJoinedBodiesKeepBothMomenta() {
        try (World world = weightless(3)) {
            RigidBody first =
                    world.add(ball(world, 1, 0, 0).inertia(0.1, 0.2, 0.25).angularVelocity(Vec.of(1, 2, 3)));
            RigidBody second = world.add(ball(world, 3, 1, 0).inertia(0.3).velocity(Vec.of(0, 1, 1)));
            world.join(
                    first,
                    second,
                    JointSpec.prismatic(Vec.of(1, 1, 0)).limits(-0.2, 0.2).motor(Motor.velocity(1, 2)));
            Function<RigidBody, Vec> spin =
                    body -> body.angularMomentum().plus(body.centerOfMass().cross(body.momentum()));
            Vec before = spin.apply(first).plus(spin.apply(second));
            run(world, 3);
            assertNear(first.momentum().plus(second.momentum()), Vec.of(0, 3, 3), 1e-9);
            assertNear(spin.apply(first).plus(spin.apply(second)), before, 1e-4);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aJointToAKinematicBodyDoesNotLag(int dimension) {
        try (World world = world(dimension)) {
            RigidBody hand = world.add(RigidBodySpec.kinematic());
            RigidBody tool = world.add(ball(world, 1, 1, 0).canSleep(true));
            world.join(hand, tool, JointSpec.fixed());
            run(world, 2);
            assertThat(tool.isAsleep()).isTrue();
            hand.setVelocity(vec(world, 10, 0));
            hand.setAngularVelocity(5);
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                assertNear(tool.position(), hand.pose().apply(vec(world, 1, 0)), 1e-4);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void joinedBodiesPassThroughEachOtherUntilTheJointGoes(int dimension) {
        try (World world = weightless(dimension)) {
            RigidBodySpec ball = RigidBodySpec.dynamic().collider(Shape.ball(0.5));
            RigidBody first = world.add(ball);
            RigidBody second = world.add(ball.at(vec(world, 0.5, 0)));
            Joint joint = world.join(first, second, JointSpec.generic());
            run(world, 2);
            assertNear(second.position(), vec(world, 0.5, 0), 0);
            joint.remove();
            run(world, 2);
            assertThat(second.position().distanceTo(first.position())).isGreaterThan(0.99);
            assertThatThrownBy(joint::force).isInstanceOf(StaleHandleException.class);

            Joint again = world.join(first, second, JointSpec.fixed());
            world.remove(first);
            assertThat(again.exists()).isFalse();
            assertThatThrownBy(() -> world.join(second, second, JointSpec.fixed()))
                    .hasMessageContaining("two bodies");
        }
    }
}
