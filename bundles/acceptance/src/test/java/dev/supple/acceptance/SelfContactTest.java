package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.ColliderSpec;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A body does not pass through itself, and is left alone where it does not touch itself. */
class SelfContactTest {
    private static void stepWithoutCrossing(World world, SoftBody sheet) {
        world.step(STEP);
        assertThat(Props.selfCrossings(sheet))
                .as("crossings after step %d", world.stepCount())
                .isZero();
    }

    @Test
    void aSheetDroppedOnItsEdgeFoldsAndComesToRest() {
        try (World world = Trials.world(3)) {
            Props.floor(world);
            double lean = Math.toRadians(5);
            Vec up = Vec.of(StrictMath.sin(lean), StrictMath.cos(lean), 0).times(1.0 / 63);
            SoftBody sheet = world.add(SoftBodySpec.cloth(Vec.of(0, 0.1, 0), up, Vec.of(0, 0, 1.0 / 63), 64, 64)
                    .mass(0.2)
                    .particleRadius(0.004)
                    .linearDamping(2)
                    .selfContacts(true));
            boolean folded = false;
            for (int step = 0; step < 480 && !sheet.isAsleep(); step++) {
                stepWithoutCrossing(world, sheet);
                folded = folded || world.contacts().of(sheet).size() == 2;
            }
            assertThat(folded).isTrue();
            assertThat(Trials.greatestSpeed(sheet)).isLessThan(0.01);
        }
    }

    @Test
    void aClothTwistedTwoFullTurnsHasNoCrossing() {
        try (World world = Trials.world(3)) {
            int across = 7;
            int along = 26;
            SoftBody cloth = world.add(
                    SoftBodySpec.cloth(Vec.of(-0.5, 0, -0.12), Vec.of(0.04, 0, 0), Vec.of(0, 0, 0.04), along, across)
                            .material(Material.CLOTH)
                            .linearDamping(1));
            for (int step = 1; step <= 150; step++) {
                double share = Math.min(1, step / 120.0);
                for (int j = 0; j < across; j++) {
                    double z = 0.04 * j - 0.12;
                    double angle = 2 * Math.PI * share;
                    // The hands come nearer as they wring, as the cloth makes them.
                    double x = 0.5 - 0.12 * share;
                    cloth.particles()
                            .setKinematicTarget(j, Vec.of(-x, z * StrictMath.sin(angle), z * StrictMath.cos(angle)));
                    cloth.particles()
                            .setKinematicTarget(
                                    (along - 1) * across + j,
                                    Vec.of(x, -z * StrictMath.sin(angle), z * StrictMath.cos(angle)));
                }
                stepWithoutCrossing(world, cloth);
            }
            assertThat(world.contacts().of(cloth).get(0).points()).hasSizeGreaterThan(20);
        }
    }

    @Test
    void aClothOnASpinningBallStaysFreeOfCrossings() {
        try (World world = Trials.world(3)) {
            Props.floor(world);
            world.add(RigidBodySpec.kinematic()
                    .collider(ColliderSpec.of(Shape.ball(0.25)).friction(2))
                    .at(0, 0.3, 0)
                    .angularVelocity(Vec.of(0, 4, 0)));
            SoftBody cloth = world.add(SoftBodySpec.cloth(1.4, 1.4, 24, 24)
                    .material(Material.CLOTH)
                    .linearDamping(1)
                    .at(0.01, 0.6, 0));
            double mostSpin = 0;
            for (int step = 0; step < 180; step++) {
                stepWithoutCrossing(world, cloth);
                mostSpin = Math.max(mostSpin, cloth.angularMomentum().y());
            }
            assertThat(mostSpin).as("the ball drags the cloth round").isGreaterThan(0.02);
        }
    }

    @Test
    void anOverhandKnotPulledTightHolds() {
        try (World world = Trials.weightless(3)) {
            List<Vec> curve = openTrefoil(0.02);
            int last = curve.size() - 1;
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.zero(3), Vec.of(0.02 * last, 0, 0), curve.size())
                    .particleRadius(0.01)
                    .linearDamping(3)
                    .selfContacts(true));
            IntStream.rangeClosed(0, last)
                    .forEach(particle -> rope.particles().setPosition(particle, curve.get(particle)));
            rope.particles().pin(0);
            Vec away = curve.get(last).minus(curve.get(0)).normalized();
            var weight = world.add(RigidBodySpec.dynamic()
                    .mass(2)
                    .inertia(1, 1, 1)
                    .linearDamping(30)
                    .at(curve.get(last)));
            rope.attachments().attach(last, weight);
            weight.addForce(away.times(30));
            run(world, 3);
            double span = rope.position(0).distanceTo(rope.position(last));
            run(world, 2);
            // A tight overhand knot takes up about 10 diameters of rope, and fewer as its skin is squeezed.
            assertThat(0.02 * last - rope.position(0).distanceTo(rope.position(last)))
                    .isBetween(5 * 0.02, 14 * 0.02);
            assertThat(rope.position(0).distanceTo(rope.position(last)) - span).isLessThan(0.005);
        }
    }

    /** Points at this spacing on a trefoil that is cut open at an outer lobe, with a straight tail at each end. */
    private static List<Vec> openTrefoil(double spacing) {
        List<Vec> fine = IntStream.rangeClosed(0, 20_000)
                .mapToObj(i -> Math.PI + 0.35 + (2 * Math.PI - 0.7) * i / 20_000)
                .map(t -> Vec.of(
                                StrictMath.sin(t) + 2 * StrictMath.sin(2 * t),
                                StrictMath.cos(t) - 2 * StrictMath.cos(2 * t),
                                -StrictMath.sin(3 * t))
                        .times(0.035))
                .toList();
        List<Vec> points = new ArrayList<>(List.of(fine.get(0)));
        for (Vec point : fine) {
            if (point.distanceTo(points.get(points.size() - 1)) >= spacing) {
                points.add(point);
            }
        }
        for (int i = 0; i < 10; i++) {
            points.add(
                    0,
                    points.get(0)
                            .plus(Vec.of(Math.signum(fine.get(0).x()), -1, 0)
                                    .normalized()
                                    .times(spacing)));
            points.add(points.get(points.size() - 1)
                    .plus(Vec.of(-Math.signum(fine.get(0).x()), -1, 0)
                            .normalized()
                            .times(spacing)));
        }
        return points;
    }

    @Test
    void neighboursAreLeftAloneHoweverThickTheSkin() {
        Material limp = Material.uniform(Softness.hertz(5, 1));
        for (SoftBodySpec spec : List.of(
                SoftBodySpec.rope(Vec.of(0, 0, 0), Vec.of(1, 0, 0), 51),
                SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 51),
                SoftBodySpec.clothTube(Vec.of(0, 0, 0), Vec.of(0.2, 0, 0), 0.1, 11, 30),
                SoftBodySpec.cuboid(Vec.of(0.1, 0.02, 0.1), 6, 2, 6),
                SoftBodySpec.disk(0.2, 60))) {
            try (World world = Trials.weightless(spec.shape().dimension())) {
                SoftBody body = world.add(spec.material(limp)
                        .particleRadius(0.05)
                        .selfContacts(true)
                        .canSleep(false));
                run(world, 0.5);
                assertThat(Trials.greatestSpeed(body)).isLessThan(1e-4);
                assertThat(world.contacts().all()).isEmpty();
            }
        }
    }

    @Test
    void aRopeIn2dPilesUpOnItself() {
        try (World world = Trials.world(2)) {
            Props.floor(world);
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.of(0, 0.05), Vec.of(0.1, 2.05), 81)
                    .particleRadius(0.01)
                    .linearDamping(2)
                    .selfContacts(true));
            for (int step = 0; step < 240; step++) {
                world.step(STEP);
                assertThat(crossings(rope.positions())).isZero();
            }
            assertThat(Props.top(rope)).isBetween(0.025, 0.5);
        }
    }

    private static int crossings(double[] p) {
        int count = 0;
        for (int i = 0; i < p.length - 2; i += 2) {
            for (int j = i + 4; j < p.length - 2; j += 2) {
                count += side(p, i, j) * side(p, i, j + 2) < -1e-14 && side(p, j, i) * side(p, j, i + 2) < -1e-14
                        ? 1
                        : 0;
            }
        }
        return count;
    }

    private static double side(double[] p, int segment, int point) {
        return (p[segment + 2] - p[segment]) * (p[point + 1] - p[segment + 1])
                - (p[segment + 3] - p[segment + 1]) * (p[point] - p[segment]);
    }
}
