package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.turn;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Cluster;
import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.ContactEvent;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Material;
import dev.supple.api.Motor;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramesTest {
    private static Cluster face(SoftBody body, double y) {
        return body.clusters().add(Region.of(layer(body, 1, y)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theRootFrameFollowsTheBody(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody frame = body.frame();
            Pose motion = new Pose(
                    vec(world, 3, 4), dimension == 2 ? Rotation.angle(3) : Rotation.axisAngle(Vec.of(1, 2, 3), 3));
            body.teleport(motion);
            assertNear(frame.position(), motion.position(), 1e-6);
            assertThat(Math.abs(
                            motion.rotation().inverse().times(frame.rotation()).angle()))
                    .isLessThan(1e-5);
            assertThat(frame.mass()).isCloseTo(2, within(1e-9));

            frame.applyImpulse(vec(world, 1, 0), frame.position().plus(vec(world, 0, 0.01)));
            frame.addForce(vec(world, 0, 2));
            frame.addTorque(0.03);
            run(world, 1);
            assertNear(body.momentum(), vec(world, 1, 2), 1e-3);
            assertNear(body.angularMomentum(), Vec.of(0, 0, 0.02), 4e-4);
            assertNear(frame.angularMomentum(), body.angularMomentum(), 1e-6);
            assertThatThrownBy(() -> frame.setPosition(vec(world, 0, 0))).hasMessageContaining("soft frame");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aSpringOnTheRootFrameCarriesTheWholeBody(int dimension, String solver) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, solver));
            Joint spring = world.join(anchor(world, 0, 1), body.frame(), JointSpec.spring(1, 200, 30));
            run(world, 3);
            assertNear(body.centerOfMass(), vec(world, 0, -2 * GRAVITY / 200), 1e-3);
            assertNear(spring.force(), vec(world, 0, 2 * GRAVITY), 0.1);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints, 5", "3, constraints, 5", "2, fem, 5", "3, fem, 5", "3, constraints, 30", "3, fem, 30"})
    void aJellyCarriesAWeldedPlateAndAStifferOneSinksLess(int dimension, String solver, double load) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, solver).gravityScale(0));
            // A frame spreads its load by mass; with masses that go by area, that is an even pressure.
            body.reconfigure(body.spec()
                    .masses(IntStream.range(0, body.particleCount())
                            .mapToDouble(particle -> Arrays.stream(
                                            body.position(particle).toArray())
                                    .reduce(0.1, (mass, at) -> Math.abs(at) > 0.09 ? mass / 2 : mass))
                            .toArray()));
            face(body, -0.1).setPinned(true);
            RigidBody plate =
                    world.add(ball(world, load, 0, 0.1).linearDamping(10).angularDamping(10));
            Joint weld = world.join(face(body, 0.1).frame(), plate, JointSpec.fixed());
            run(world, 3);
            double sink = load * GRAVITY * 0.2 / 4000;
            assertThat(0.1 - plate.position().y()).isCloseTo(sink, withinPercentage(4));
            assertNear(weld.force(), vec(world, 0, load * GRAVITY), 0.01 * load * GRAVITY);

            body.clusters().root().setStiffnessScale(2);
            run(world, 3);
            assertThat(0.1 - plate.position().y()).isCloseTo(sink / 2, withinPercentage(4));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aMotorTurnsASoftWheelByItsHub(int dimension, String solver) {
        try (World world = world(dimension)) {
            SoftBody wheel = world.add(jelly(world, solver));
            Cluster hub = wheel.clusters()
                    .add(Region.box(Vec.in(dimension, -0.05, -0.05, -1), Vec.in(dimension, 0.05, 0.05, 1)));
            Joint axle = world.join(
                    anchor(world, 0, 0), hub.frame(), JointSpec.revolute().motor(Motor.velocity(6, 0.05)));
            run(world, 0.5);
            assertThat(wheel.angularMomentum().z()).isCloseTo(0.025, withinPercentage(3));
            run(world, 3);
            assertNear(wheel.frame().angularVelocity(), Vec.of(0, 0, 6), 0.06);
            assertNear(hub.frame().position(), vec(world, 0, 0), 1e-4);
            assertNear(axle.force(), vec(world, 0, 2 * GRAVITY), 0.4);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void aBodyStandsOnAColliderOfItsClusterAndFallsAsleep(int dimension, String solver) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed()
                    .collider(Shape.halfSpace(vec(world, 0, 1)))
                    .at(vec(world, 0, -0.2)));
            SoftBody body = world.add(jelly(world, solver).canSleep(true));
            RigidBody foot = face(body, -0.1).frame();
            foot.addCollider(Shape.cuboid(Vec.in(dimension, 0.15, 0.05, 0.15)));
            run(world, 5);
            assertThat(foot.position().y()).isCloseTo(-0.15, within(3e-3));
            assertThat(body.isAsleep() && foot.isAsleep()).isTrue();
            foot.applyImpulse(vec(world, 0, 1));
            assertThat(body.isAsleep()).isFalse();
        }
    }

    @Test
    void aSensorOnAFrameGoesWithTheBody() {
        try (World world = world(3)) {
            SoftBody body = world.add(jelly(world, "constraints").surface(Surface.DEFAULT));
            Collider sensor =
                    body.frame().addCollider(ColliderSpec.of(Shape.ball(0.5)).sensor(true));
            RigidBody target =
                    world.add(RigidBodySpec.fixed().collider(Shape.ball(0.1)).at(0.4, -2, 0));
            List<ContactEvent> events = new ArrayList<>();
            for (int step = 0; step < 60; step++) {
                world.step(STEP);
                events.addAll(world.contacts().events());
            }
            assertNear(sensor.pose().position(), body.centerOfMass(), 1e-6);
            assertThat(events)
                    .hasSize(2)
                    .allMatch(event -> Set.of(
                                    event.contact().first(), event.contact().second())
                            .equals(Set.of(body.frame(), target)));
        }
    }

    @Test
    void aPointOrALineHasNoAngularResponse() {
        try (World world = world(3)) {
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.of(0, 0, 0), Vec.of(0, -1, 0), 5)
                    .mass(1)
                    .pinned(0)
                    .linearDamping(2));
            rope.frame().applyAngularImpulse(Vec.of(1, 1, 1));
            assertThat(rope.kineticEnergy()).isZero();
            RigidBody weight = world.add(ball(world, 1, 0, -1).angularVelocity(3));
            Joint weld = world.join(rope.clusters().add(Region.of(4)).frame(), weight, JointSpec.fixed());
            run(world, 3);
            assertNear(weight.angularVelocity(), Vec.of(0, 0, 3), 1e-9);
            assertNear(weld.force(), Vec.of(0, GRAVITY, 0), 0.1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void overlappingFramesShareALoad(int dimension) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody wall = anchor(world, 0, 0);
            for (int i = 0; i < 3; i++) {
                world.join(
                        wall,
                        body.clusters()
                                .add(Region.nearest(vec(world, 0, 0), 1000))
                                .frame(),
                        JointSpec.fixed());
            }
            run(world, 1);
            assertNear(body.centerOfMass(), vec(world, 0, 0), 1e-4);
            world.joints().forEach(joint -> assertNear(joint.force(), vec(world, 0, 2 * GRAVITY / 3), 0.05));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "3, fem"})
    void aKinematicClusterDragsTheRest(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add(jelly(world, solver).linearDamping(10));
            Cluster top = face(body, 0.1);
            Vec offset = body.centerOfMass().minus(top.frame().position());
            Pose target = Pose.identity(dimension);
            for (int step = 1; step <= 60; step++) {
                target = new Pose(vec(world, step / 60.0, 0.1), turn(world, step / 60.0));
                top.setKinematicTarget(target);
                world.step(STEP);
                assertNear(top.frame().position(), target.position(), 1e-6);
            }
            assertNear(top.frame().angularVelocity(), Vec.of(0, 0, 1), 0.01);
            run(world, 2);
            assertNear(body.centerOfMass(), target.apply(offset), 1e-3);
            top.remove();
            assertThat(IntStream.range(0, body.particleCount())).noneMatch(body.particles()::isPinned);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aClustersEdgesTakeItsSoftness(int dimension) {
        try (World world = world(dimension)) {
            SoftBody rope = world.add(SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0, -2), 3)
                    .particleMass(1)
                    .pinned(0)
                    .material(Material.DEFAULT
                            .edgeSoftness(Softness.stiffness(1000, 1))
                            .bendSoftness(Softness.NONE)));
            Cluster end = rope.clusters().add(Region.of(1, 2));
            end.setEdgeSoftness(Softness.stiffness(100, 1));
            run(world, 4);
            assertThat(rope.position(2).y()).isCloseTo(-2 - 2 * GRAVITY / 1000 - GRAVITY / 100, within(1e-3));
            end.remove();
            run(world, 4);
            assertThat(rope.position(2).y()).isCloseTo(-2 - 3 * GRAVITY / 1000, within(1e-3));
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "3, fem"})
    void shapeMatchingPullsAClusterToItsTarget(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add(jelly(world, solver).linearDamping(5));
            Cluster top = face(body, 0.1);
            top.setShapeMatching(true);
            Pose target = new Pose(vec(world, 0.1, 0.2), turn(world, 0.5));
            top.setShapeTarget(target);
            run(world, 4);
            assertNear(top.frame().position(), target.position(), 1e-3);
            assertThat(top.frame().rotation().angle()).isCloseTo(0.5, within(0.01));
        }
    }

    @Test
    void removalTakesAllThatHangsOnAFrame() {
        try (World world = world(3)) {
            SoftBody body = world.add(jelly(world, "constraints"));
            RigidBody wall = anchor(world, 0, 0);
            Cluster top = face(body, 0.1);
            Joint first = world.join(wall, top.frame(), JointSpec.fixed());
            Collider collider = top.frame().addCollider(Shape.ball(0.1));
            Joint second = world.join(wall, face(body, -0.1).frame(), JointSpec.fixed());
            run(world, 0.1);
            world.remove(top.frame());
            assertThat(List.of(top.exists(), first.exists(), collider.exists())).containsOnly(false);
            assertThat(second.exists()).isTrue();
            run(world, 0.1);
            world.remove(body.frame());
            assertThat(body.exists()).isFalse();
            assertThat(world.rigidBodies()).containsExactly(wall);
            assertThat(world.joints()).isEmpty();
            run(world, 0.1);
        }
    }
}
