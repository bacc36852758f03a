package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.greatest;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.mean;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.strains;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.ElementKind;
import dev.supple.api.Hit;
import dev.supple.api.Material;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttachmentsTest {
    @ParameterizedTest
    @CsvSource({"2, constraints, 5", "3, constraints, 5", "2, fem, 5", "3, fem, 5", "3, constraints, 50", "3, fem, 50"})
    void aHangingJellyStretchesUnderALoadOnItsFace(int dimension, String solver, double load) {
        try (World world = world(dimension)) {
            SoftBody bar = world.add(jelly(world, solver).gravityScale(0));
            Attachment top = bar.attachments().attach(Region.of(layer(bar, 1, 0.1)), anchor(world, 0, 0.1));
            RigidBody weight = world.add(ball(world, load, 0, -0.1).linearDamping(10));
            Attachment bottom = bar.attachments().attach(Region.of(layer(bar, 1, -0.1)), weight);
            run(world, 3);
            // F L / E A, with E A = 4,000 N.
            assertThat(-0.1 - weight.position().y()).isCloseTo(load * GRAVITY * 0.2 / 4000, withinPercentage(3));
            assertNear(bottom.force(), vec(world, 0, -load * GRAVITY), 0.01 * load * GRAVITY);
            assertNear(top.force(), vec(world, 0, load * GRAVITY), 0.02 * load * GRAVITY);

            bottom.detach();
            run(world, 1);
            assertThat(weight.velocity().y()).isCloseTo(-GRAVITY / 10, withinPercentage(3));
            assertThat(bar.attachments().all()).containsExactly(top);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTiedPairKeepsBothMomenta(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody soft = world.add(jelly(world, "constraints"));
            RigidBody rigid = world.add(ball(world, 1, 0.2, 0.1).velocity(vec(world, 0, 1)));
            soft.attachments().attach(Region.nearest(vec(world, 0.1, 0.1)), rigid);
            run(world, 2);
            assertNear(soft.momentum().plus(rigid.momentum()), vec(world, 0, 1), 1e-4);
            Function<Body, Vec> spin =
                    body -> body.angularMomentum().plus(body.centerOfMass().cross(body.momentum()));
            assertNear(spin.apply(soft).plus(spin.apply(rigid)), Vec.of(0, 0, 0.2), 0.004);
            assertThat(soft.momentum().length()).isGreaterThan(0.1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRegionOnALongArmGainsNoEnergy(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody soft = world.add(
                    box(dimension, Vec.of(0.3, 0.2, 0.2), 3, 2, 2).mass(1).material(Material.JELLY.youngModulus(1e4)));
            RigidBody rigid = world.add(ball(world, 1, 1.5, 0).velocity(Vec.in(dimension, 0, 3, 1)));
            double energy = rigid.kineticEnergy();
            soft.attachments().attach(Region.nearest(Vec.in(dimension, 0.1, 0.1, 0.1), 4), rigid);
            run(world, 3);
            assertThat(soft.kineticEnergy() + rigid.kineticEnergy()).isBetween(0.9 * energy, energy);
        }
    }

    @Test
    void aCapeKeepsUpWithItsWearer() {
        try (World world = world(3)) {
            SoftBody cape =
                    world.add(SoftBodySpec.cloth(Vec.of(0, 0, -0.3), Vec.of(0, 0, 0.05), Vec.of(0, -0.05, 0), 13, 21)
                            .mass(0.3)
                            .material(Material.CLOTH.selfContacts(false).edgeSoftness(Softness.RIGID)));
            RigidBody wearer = world.add(RigidBodySpec.kinematic());
            int[] collar = layer(cape, 1, 0);
            cape.attachments().attach(Region.of(collar), wearer);
            for (int step = 1; step <= 150; step++) {
                double speed = 10 * Math.max(0, Math.min(1, Math.min(step / 12.0, (78 - step) / 6.0)));
                wearer.setVelocity(Vec.of(speed, 0, 0));
                world.step(STEP);
                for (int particle : collar) {
                    assertNear(
                            cape.position(particle),
                            wearer.pose().apply(cape.lattice().position(particle)),
                            1e-4);
                }
                assertThat(greatest(strains(cape, ElementKind.EDGE)))
                        .as("strain at step %d", step)
                        .isLessThan(0.05);
            }
        }
    }

    @Test
    void aPickedPointFollowsTheHandAndDropsOnRelease() {
        try (World world = world(3)) {
            SoftBody cloth = world.add(SoftBodySpec.cloth(1, 1, 16, 16)
                    .mass(0.2)
                    .linearDamping(2)
                    .particleRadius(0.005)
                    .material(Material.DEFAULT
                            .edgeSoftness(Softness.stiffness(20, 1))
                            .bendSoftness(Softness.NONE))
                    .pinned(0, 15, 240, 255));
            run(world, 3);
            Hit hit = world.queries()
                    .castRay(Vec.of(0.013, 1, 0.021), Vec.of(0, -1, 0), 5)
                    .orElseThrow();
            assertThat(hit.body()).isSameAs(cloth);
            assertThat(hit.point().y()).isLessThan(-0.05);
            MaterialPoint picked = hit.materialPoint();
            Vec start = picked.positionIn(cloth);
            assertNear(start, hit.point(), 0.01);

            RigidBody hand = world.add(RigidBodySpec.kinematic().at(start).velocity(Vec.of(0, 1, 0)));
            Attachment grip = cloth.attachments().attach(picked, hand);
            for (int step = 0; step < 30; step++) {
                world.step(STEP);
                assertNear(picked.positionIn(cloth), hand.position(), 1e-3);
            }
            assertThat(grip.force().y()).isPositive();
            grip.detach();
            run(world, 3);
            assertThat(picked.positionIn(cloth).y()).isCloseTo(start.y(), within(0.03));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, constraints, constraints",
        "3, constraints, constraints",
        "3, fem, constraints",
        "2, fem, fem",
        "3, fem, fem"
    })
    void oneJellyHangsFromAnother(int dimension, String upperSolver, String lowerSolver) {
        try (World world = world(dimension)) {
            SoftBody upper = world.add(jelly(world, upperSolver).linearDamping(5));
            upper.particles().pin(layer(upper, 1, 0.1));
            SoftBody lower =
                    world.add(jelly(world, lowerSolver).linearDamping(5).at(vec(world, 0, -0.2)));
            Attachment seam = lower.attachments().attach(Region.of(layer(lower, 1, -0.1)), upper);
            run(world, 3);
            assertNear(seam.force(), vec(world, 0, 2 * GRAVITY), 0.2);
            // The two stretch as one bar, by W L / 2 E A.
            assertThat(-0.3 - mean(lower, layer(lower, 1, -0.3), 1))
                    .isCloseTo(4 * GRAVITY * 0.4 / 8000, withinPercentage(5));
            world.remove(upper);
            assertThat(seam.exists()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void ropeEndsThatAreApartAreDrawnTogether(int dimension) {
        try (World world = world(dimension)) {
            SoftBody upper = world.add(SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0, -1), 11)
                    .mass(1)
                    .pinned(0)
                    .linearDamping(5));
            SoftBody lower = world.add(SoftBodySpec.rope(vec(world, 0, -1.2), vec(world, 0, -2.2), 11)
                    .mass(2)
                    .linearDamping(5));
            Attachment knot = lower.attachments().attach(0, upper, 10);
            run(world, 4);
            assertNear(lower.position(0), upper.position(10), 1e-4);
            assertNear(knot.force(), vec(world, 0, 2 * GRAVITY), 0.2);
            upper.attachments().detach(10);
            assertThatThrownBy(knot::force).isInstanceOf(StaleHandleException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTieFollowsItsBodysTypeAndWakesWithIt(int dimension) {
        try (World world = world(dimension)) {
            SoftBody rope = world.add(SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0, -1), 5)
                    .mass(1)
                    .linearDamping(5));
            RigidBody hook = world.add(RigidBodySpec.kinematic().mass(1).linearDamping(5));
            rope.attachments().attach(0, hook);
            run(world, 3);
            assertThat(rope.isAsleep()).isTrue();
            hook.setKinematicTarget(vec(world, 0, 0.01));
            world.step(STEP);
            assertNear(rope.position(0), hook.position(), 1e-6);

            hook.setType(RigidBodyType.DYNAMIC);
            run(world, 2);
            assertThat(rope.velocity(4).y()).isCloseTo(-GRAVITY / 5, withinPercentage(2));
            assertNear(rope.position(0), hook.position(), 1e-4);
        }
    }

    @Test
    void regionsAreChosenInRestOrWorldSpace() {
        try (World world = world(2)) {
            SoftBody rope =
                    world.add(SoftBodySpec.rope(Vec.of(0, 0), Vec.of(4, 0), 5).name("rope"));
            rope.teleport(Pose.at(Vec.of(2, 0)));
            Region.Box box = Region.box(Vec.of(1.5, -1), Vec.of(3.5, 1));
            assertThat(rope.particles().select(box)).containsExactly(0, 1);
            assertThat(rope.particles().select(box.atRest())).containsExactly(2, 3);
            assertThat(rope.particles().select(Region.nearest(Vec.of(3.9, 0), 2)))
                    .containsExactly(1, 2);
            assertThat(rope.particles().select(Region.nearest(Vec.of(3.9, 0)).atRest()))
                    .containsExactly(4);
            RigidBody wall = anchor(world, 0, 0);
            assertThatThrownBy(() -> rope.attachments().attach(Region.of(), wall))
                    .hasMessageContaining("'rope' has no particle in");
            assertThatThrownBy(() -> rope.attachments().attach(5, wall)).hasMessageContaining("no particle 5");
            assertThat(rope.attachments().all()).isEmpty();
        }
    }
}
