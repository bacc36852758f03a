package dev.supple.acceptance;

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

import dev.supple.api.Axis;
import dev.supple.api.Collider;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RigidBodiesTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void massAndInertiaComeFromTheColliders(int dimension) {
        try (World world = weightless(dimension)) {
            ColliderSpec block = ColliderSpec.of(Shape.cuboid(Vec.in(dimension, 0.5, 0.25, 0.5)))
                    .density(2);
            RigidBody body = world.add(RigidBodySpec.dynamic().collider(block).angularVelocity(3));
            double own = (1 + 0.25) / 12;
            assertThat(body.mass()).isCloseTo(1, within(1e-12));
            assertThat(body.inertiaAbout(Vec.of(0, 0, 1))).isCloseTo(own, within(1e-12));

            Collider second = body.addCollider(block.at(vec(world, 2, 0)));
            body.addCollider(block.sensor(true));
            assertThat(body.mass()).isCloseTo(2, within(1e-12));
            assertNear(body.centerOfMass(), vec(world, 1, 0), 1e-12);
            assertNear(body.velocityAt(body.position()), vec(world, 0, 0), 1e-12);
            assertThat(body.inertiaAbout(Vec.of(0, 0, 1))).isCloseTo(2 * own + 2, within(1e-12));

            body.setMass(10);
            second.remove();
            assertThat(body.inertiaAbout(Vec.of(0, 0, 1))).isCloseTo(10 * own, within(1e-12));
            assertThatThrownBy(second::pose).isInstanceOf(StaleHandleException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void forcesLastUntilResetAndImpulsesActAtOnce(int dimension) {
        try (World world = world(dimension)) {
            RigidBody body = world.add(ball(world, 2, 0, 0).gravityScale(0.5));
            body.addForce(vec(world, 4, 0), vec(world, 0, -0.01));
            run(world, 1);
            assertNear(body.velocity(), vec(world, 2, -GRAVITY / 2), 1e-9);
            assertNear(body.angularVelocity(), Vec.of(0, 0, 0.04 / 0.008), 1e-9);

            body.resetForces();
            body.setGravityScale(0);
            body.applyImpulse(vec(world, 0, GRAVITY), body.position().plus(vec(world, -0.04 / GRAVITY, 0)));
            run(world, 1);
            assertNear(body.momentum(), vec(world, 4, 0), 1e-9);
            assertThat(body.kineticEnergy()).isCloseTo(4, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void dampingDecaysExponentially(int dimension) {
        try (World world = weightless(dimension)) {
            RigidBody body = world.add(ball(world, 1, 0, 0)
                    .velocity(vec(world, 1, 0))
                    .angularVelocity(1)
                    .linearDamping(2)
                    .angularDamping(3));
            run(world, 1);
            assertThat(body.velocity().x()).isCloseTo(Math.exp(-2), within(1e-6));
            assertThat(body.angularVelocity().z()).isCloseTo(Math.exp(-3), within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 200})
    void aTumblingBodyKeepsItsAngularMomentumAndEnergy(double rate) {
        try (World world = weightless(3)) {
            RigidBody body = world.add(RigidBodySpec.dynamic()
                    .collider(Shape.cuboid(0.02, 0.2, 0.5))
                    .angularVelocity(Vec.of(0.01, rate, 0.01)));
            Vec momentum = body.angularMomentum();
            double energy = body.kineticEnergy();
            double lowest = 1;
            for (int step = 0; step < 600; step++) {
                world.step(STEP);
                lowest = Math.min(lowest, body.rotation().apply(Vec.of(0, 1, 0)).y());
            }
            assertThat(lowest).as("a spin about the middle axis flips over").isLessThan(-0.9);
            assertNear(body.angularMomentum(), momentum, 1e-9 * momentum.length());
            assertThat(body.kineticEnergy()).isCloseTo(energy, within(1e-9 * energy));
        }
    }

    @Test
    void aSymmetricTopPrecessesAtItsMomentumOverItsCrossInertia() {
        try (World world = weightless(3)) {
            RigidBody top = world.add(RigidBodySpec.dynamic().inertia(1, 1, 2).angularVelocity(Vec.of(3, 0, 2)));
            run(world, 1);
            Vec expected = Rotation.axisAngle(Vec.of(3, 0, 4), 5).apply(Vec.of(0, 0, 1));
            assertNear(top.rotation().apply(Vec.of(0, 0, 1)), expected, 1e-3);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void lockedAxesDoNotMove(int dimension) {
        try (World world = world(dimension)) {
            RigidBody body =
                    world.add(ball(world, 1, 0, 0).lock(Axis.Y).lockRotations().velocity(vec(world, 0, 5)));
            body.applyImpulse(vec(world, 1, 1), vec(world, 0, 1));
            run(world, 1);
            assertNear(body.position(), vec(world, 1, 0), 1e-12);
            assertThat(body.rotation().angle()).isZero();
            body.setLockedAxes(Set.of());
            run(world, 1);
            assertThat(body.velocity().y()).isCloseTo(-GRAVITY, within(1e-9));
        }
    }

    @Test
    void aTiltedRodThatMayOnlyTurnAboutYShowsItsInertiaAboutY() {
        try (World world = weightless(3)) {
            RigidBody rod = world.add(RigidBodySpec.dynamic()
                    .inertia(1, 9, 9)
                    .rotation(turn(world, Math.PI / 4))
                    .lock(Axis.ROTATION_X, Axis.ROTATION_Z));
            rod.applyAngularImpulse(Vec.of(7, 10, 7));
            run(world, 1);
            assertNear(rod.angularVelocity(), Vec.of(0, 2, 0), 1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aKinematicBodyReachesItsTargetAndStays(int dimension) {
        try (World world = world(dimension)) {
            RigidBody body = world.add(RigidBodySpec.kinematic());
            Pose target = new Pose(vec(world, 1, 2), turn(world, 2));
            body.setKinematicTarget(target);
            world.step(0.5);
            assertNear(body.velocity(), vec(world, 2, 4), 1e-12);
            assertNear(body.angularVelocity(), Vec.of(0, 0, 4), 1e-12);
            run(world, 0.1);
            assertThat(body.pose()).isEqualTo(target);

            body.setAngularVelocity(-50);
            run(world, 1);
            assertNear(body.rotation().apply(vec(world, 1, 0)), vec(world, Math.cos(-48), Math.sin(-48)), 1e-10);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSleeperWakesWhenItsFloorChanges(int dimension) {
        List<Consumer<RigidBody>> changes = List.of(
                floor -> floor.colliders().get(0).remove(),
                floor -> floor.setType(RigidBodyType.DYNAMIC),
                floor -> floor.setEnabled(false),
                floor -> floor.setPosition(Vec.in(dimension, 0, -5, 0)));
        for (Consumer<RigidBody> change : changes) {
            try (World world = world(dimension)) {
                RigidBody floor = world.add(RigidBodySpec.fixed().collider(Shape.cuboid(Vec.in(dimension, 1, 0.1, 1))));
                RigidBody body = world.add(
                        RigidBodySpec.dynamic().collider(Shape.ball(0.1)).at(vec(world, 0, 0.2)));
                run(world, 2);
                assertThat(body.isAsleep()).isTrue();
                change.accept(floor);
                run(world, 0.5);
                assertThat(0.2 - body.position().y()).isCloseTo(GRAVITY / 8, withinPercentage(2));
            }
        }
    }

    @Test
    void misuseIsRefusedByName() {
        try (World world = world(2)) {
            assertThatThrownBy(() -> world.add(RigidBodySpec.dynamic().at(0, 0, 0)))
                    .hasMessageContaining("position is 3D");
            assertThatThrownBy(() -> world.add(RigidBodySpec.dynamic().collider(Shape.cone(1, 1))))
                    .isInstanceOf(IllegalArgumentException.class);
            assertThat(world.rigidBodies()).isEmpty();
            RigidBody wall = world.add(RigidBodySpec.fixed().name("wall"));
            assertThat(wall.id()).isZero();
            assertThatThrownBy(() -> wall.setVelocity(Vec.of(1, 0))).hasMessageContaining("'wall' is fixed");
            assertThatThrownBy(() -> wall.setKinematicTarget(Vec.of(1, 0)))
                    .hasMessageContaining("only a kinematic body");
            assertThatThrownBy(() -> wall.addTorque(Vec.of(1, 0, 0))).hasMessageContaining("along z");
            world.remove(wall);
            assertThatThrownBy(wall::pose).isInstanceOf(StaleHandleException.class);
        }
    }
}
