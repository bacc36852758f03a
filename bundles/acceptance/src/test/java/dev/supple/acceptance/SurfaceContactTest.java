package dev.supple.acceptance;

import static dev.supple.acceptance.Props.vec;
import static dev.supple.acceptance.Trials.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ColliderSpec;
import dev.supple.api.ContactSettings;
import dev.supple.api.Material;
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
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a soft body's vertices, edges and faces stop, and what they let through. */
class SurfaceContactTest {
    private static SoftBody pinAll(SoftBody body) {
        body.particles().pin(IntStream.range(0, body.particleCount()).toArray());
        return body;
    }

    /** A pinned sheet, or in 2D a string, at y = 0, with 0.25 m between its particles. */
    private static SoftBody net(World world) {
        SoftBodySpec spec = world.dimension() == 2
                ? SoftBodySpec.rope(Vec.of(-0.5, 0), Vec.of(0.5, 0), 5)
                : SoftBodySpec.cloth(1, 1, 5, 5);
        return pinAll(world.add(spec.particleRadius(0.01)));
    }

    private static RigidBody pellet(World world, double x, double y, double speed) {
        return world.add(RigidBodySpec.dynamic()
                .collider(Shape.ball(0.02))
                .at(vec(world, x, y, 0.08))
                .velocity(vec(world, 0, speed, 0)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFaceStopsAFastPelletFromEitherSide(int dimension) {
        try (World world = Trials.weightless(dimension)) {
            net(world);
            RigidBody above = pellet(world, 0.11, 2, -50);
            RigidBody below = pellet(world, -0.11, -2, 50);
            run(world, 0.25);
            assertThat(above.position().y()).isGreaterThan(0.02);
            assertThat(below.position().y()).isLessThan(-0.02);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void pipelinesCanBeSwappedBetweenSteps(int dimension) {
        try (World world = Trials.world(dimension)) {
            net(world);
            Props.floor(world).setPosition(vec(world, 0, -1.5, 0));
            SoftBody jelly = world.add(Props.cube(world, 3, 1e4).at(vec(world, 2, -0.89, 0)));
            RigidBody pellet = pellet(world, 0.11, 0.05, 0);
            run(world, 0.5);
            assertThat(pellet.position().y()).isGreaterThan(0.02);
            world.contacts().setSettings(ContactSettings.DEFAULT.pipeline("particles"));
            run(world, 1);
            assertThat(pellet.position().y())
                    .as("it fell between the particles")
                    .isCloseTo(-0.98, within(2e-3));
            assertThat(Props.bottom(jelly)).isCloseTo(-0.995, within(1e-4));
            world.contacts().setSettings(ContactSettings.DEFAULT);
            run(world, 0.2);
            assertThat(Props.bottom(jelly)).isCloseTo(-0.995, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theParticlesPipelineStacksSoftBodies(int dimension) {
        try (World world = Trials.world(dimension)) {
            world.contacts().setSettings(ContactSettings.DEFAULT.pipeline("particles"));
            Props.floor(world);
            SoftBodySpec cube = Props.cube(world, 4, 3e4).particleRadius(0.033).linearDamping(2);
            SoftBody lower = world.add(cube.at(vec(world, 0, 0.135, 0)));
            SoftBody upper = world.add(Props.jelly(world, Vec.of(0.133, 0.133, 0.133), 3, 3, 3e4)
                    .particleRadius(0.033)
                    .at(vec(world, 0, 0.4, 0)));
            run(world, 2);
            assertThat(Props.bottom(upper)).isGreaterThan(Props.top(lower));
            assertThat(world.contacts().force(upper, lower).y())
                    .isCloseTo(upper.mass() * Trials.GRAVITY, withinPercentage(2));
        }
    }

    @Test
    void aThinRodCannotSlipBetweenTheParticlesOfARopeOrACloth() {
        Vec across = Vec.of(0, 0, 0.2);
        for (SoftBodySpec spec : new SoftBodySpec[] {
            SoftBodySpec.rope(Vec.of(-0.7, 0.05, 0), Vec.of(0.7, 0.05, 0), 8),
            SoftBodySpec.cloth(Vec.of(-0.7, 0.05, -0.2), Vec.of(0.2, 0, 0), across, 8, 3)
        }) {
            try (World world = Trials.world(3)) {
                world.add(RigidBodySpec.fixed()
                        .collider(Shape.capsule(0.002, 1))
                        .rotation(Rotation.axisAngle(Vec.of(1, 0, 0), Math.PI / 2)));
                SoftBody body = world.add(spec.particleRadius(0.01).linearDamping(3));
                run(world, 2);
                assertThat(Props.top(body)).isBetween(0.0, 0.03);
                assertThat(Props.bottom(body)).isLessThan(-0.3);
            }
        }
    }

    @Test
    void twoRopesMeetAsCapsules() {
        try (World world = Trials.world(3)) {
            pinAll(world.add(
                    SoftBodySpec.rope(Vec.of(0, 0, -0.5), Vec.of(0, 0, 0.5), 2).particleRadius(0.02)));
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.of(-0.7, 0.3, 0), Vec.of(0.7, 0.3, 0), 8)
                    .particleRadius(0.02)
                    .linearDamping(3));
            run(world, 2.5);
            assertThat(Props.top(rope)).isBetween(0.02, 0.045);
        }
    }

    @ParameterizedTest
    @CsvSource({"2,true", "2,false", "3,true", "3,false"})
    void aShellHoldsThingsInsideAndAnOrientedSurfaceDoesNot(int dimension, boolean oriented) {
        try (World world = Trials.world(dimension)) {
            SoftBodySpec round = dimension == 2 ? SoftBodySpec.disk(0.5, 24) : SoftBodySpec.sphere(0.5, 1);
            pinAll(world.add(round.oriented(oriented)));
            RigidBody pellet = pellet(world, 0.2, 0, 0);
            SoftBody jelly = world.add(
                    Props.jelly(world, Vec.of(0.1, 0.1, 0.1), 2, 2, 3e4).at(vec(world, -0.1, 0, 0)));
            run(world, 1.5);
            assertThat(pellet.position().length() < 0.5).isEqualTo(!oriented);
            assertThat(jelly.centerOfMass().length() < 0.5).isEqualTo(!oriented);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBodyWithNoSurfaceFallsThroughTheFloor(int dimension) {
        try (World world = Trials.world(dimension)) {
            Props.floor(world);
            SoftBody ghost = world.add(Props.cube(world, 2, 1e4).noSurface().at(vec(world, 0, 0.2, 0)));
            run(world, 0.5);
            assertThat(ghost.momentum().y() / ghost.mass()).isCloseTo(-0.5 * Trials.GRAVITY, withinPercentage(0.1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFastJellyDoesNotPassThroughASheet(int dimension) {
        try (World world = Trials.weightless(dimension)) {
            net(world);
            SoftBody jelly = world.add(Props.cube(world, 3, 1e5)
                    .mass(0.2)
                    .at(vec(world, 0.02, 1, 0.03))
                    .velocity(vec(world, 0, -20, 0)));
            for (int step = 0; step < 20; step++) {
                world.step(Trials.STEP);
                assertThat(Props.bottom(jelly)).isPositive();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,0", "2,0.5", "3,0", "3,0.5", "3,1"})
    void aBounceGivesBackTheRestitutionsShareOfTheSpeed(int dimension, double restitution) {
        try (World world = Trials.weightless(dimension)) {
            Surface bouncy = Surface.DEFAULT.restitution(restitution);
            Props.floor(world).colliders().get(0).setSurface(bouncy);
            Vec down = vec(world, 0, -4, 0);
            RigidBody ball = world.add(RigidBodySpec.dynamic()
                    .collider(ColliderSpec.of(Shape.ball(0.1)).surface(bouncy))
                    .at(vec(world, 0, 0.5, 0))
                    .velocity(down));
            SoftBody rope = world.add(SoftBodySpec.rope(vec(world, 1, 0.5, 0), vec(world, 2, 0.5, 0), 5)
                    .material(Material.uniform(Softness.hertz(30, 1)))
                    .surface(bouncy)
                    .velocity(down));
            run(world, 0.3);
            assertThat(ball.velocity().y()).isCloseTo(4 * restitution, within(0.05));
            assertThat(rope.velocity(2).y()).isCloseTo(4 * restitution, within(0.05));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aMovingPlatformCarriesAJelly(int dimension) {
        try (World world = Trials.world(dimension)) {
            Vec velocity = vec(world, 0.5, 0.2, 0);
            world.add(RigidBodySpec.kinematic()
                    .collider(Props.box(world, 1, 0.1, 1))
                    .at(vec(world, 0, -0.1, 0))
                    .velocity(velocity));
            SoftBody jelly = world.add(Props.cube(world, 3, 1e5).at(vec(world, 0, 0.105, 0)));
            run(world, 1.5);
            assertThat(jelly.momentum().times(1 / jelly.mass()).distanceTo(velocity))
                    .isLessThan(5e-3);
            assertThat(Props.bottom(jelly)).isCloseTo(0.305, within(1e-3));
        }
    }
}
