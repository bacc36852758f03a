package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Rigs.turn;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.greatest;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.strains;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Pose;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkeletonTest {
    /** Two bones, at the origin and 1 m along x; a particle blends from the first to the second between 0.5 and 1.5 m. */
    private static SkeletonSpec arm(World world, SoftBody body, double slack) {
        int count = body.particleCount();
        int[] bones = new int[4 * count];
        double[] weights = new double[4 * count];
        double[] distances = new double[count];
        for (int particle = 0; particle < count; particle++) {
            double x = body.lattice().position(particle).x();
            bones[4 * particle + 1] = 1;
            weights[4 * particle + 1] = Math.max(0, Math.min(1, x - 0.5));
            weights[4 * particle] = 1 - weights[4 * particle + 1];
            distances[particle] = particle == 0 ? 0 : slack;
        }
        return SkeletonSpec.of(
                new int[] {-1, 0},
                List.of(Pose.at(vec(world, 0, 0)), new Pose(vec(world, 1, 0), turn(world, 0.7))),
                bones,
                weights,
                distances);
    }

    private static SoftBodySpec sleeve(World world) {
        return SoftBodySpec.rope(vec(world, 0, 0), vec(world, 2, 0), 9)
                .particleRadius(0.02)
                .linearDamping(5);
    }

    private static double stray(SoftBody body, Skeleton skeleton) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(particle -> body.position(particle).distanceTo(skeleton.skinnedPosition(particle)))
                .max()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void localRotationsAndWorldTransformsBlendAlike(int dimension) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(sleeve(world));
            Skeleton skeleton = body.bindSkeleton(arm(world, body, 0.1));
            Rotation quarter = turn(world, Math.PI / 2);
            skeleton.setRotations(List.of(quarter, quarter), vec(world, 5, 0));
            assertNear(skeleton.skinnedPosition(8), vec(world, 4, 1), 1e-12);
            // A quarter of the way up the first bone's line, and three quarters along the second's.
            assertNear(skeleton.skinnedPosition(5), vec(world, 5 - 0.75 * 0.25, 1 + 0.25 * 0.25), 1e-12);

            double[] before = new double[9 * dimension];
            skeleton.copySkinnedPositions(before);
            skeleton.setPoses(List.of(
                    new Pose(vec(world, 5, 0), quarter), new Pose(vec(world, 5, 1), turn(world, Math.PI + 0.7))));
            skeleton.teleport();
            assertThat(body.positions()).containsExactly(before, within(1e-6));
            assertThat(body.kineticEnergy()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void theMaximumDistanceHoldsEvenAgainstContacts(int dimension, String solver) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed()
                    .collider(Shape.halfSpace(vec(world, 0, 1)))
                    .at(vec(world, 0, -0.3)));
            SoftBody body =
                    world.add(jelly(world, solver).surface(Surface.DEFAULT).particleRadius(0.01));
            Skeleton skeleton = body.bindSkeleton(arm(world, body, 0.03));
            for (int step = 1; step <= 60; step++) {
                skeleton.setRotations(
                        List.of(turn(world, step / 30.0), turn(world, 0)), vec(world, step / 20.0, -step / 200.0));
                world.step(STEP);
                assertThat(stray(body, skeleton)).isLessThan(0.03 + 1e-5);
                assertNear(body.position(0), skeleton.skinnedPosition(0), 1e-6);
            }
            assertThat(body.bounds().min().y()).isLessThan(-0.35);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBodySleepsUntilItsPoseChangesAndFallsOnceFreed(int dimension) {
        try (World world = world(dimension)) {
            SoftBody body = world.add(sleeve(world));
            Skeleton skeleton = body.bindSkeleton(arm(world, body, 0.05));
            List<Rotation> straight = Collections.nCopies(2, turn(world, 0));
            for (int step = 0; step < 300; step++) {
                skeleton.setRotations(straight, vec(world, 0, 0));
                world.step(STEP);
            }
            assertThat(body.isAsleep()).isTrue();
            assertThat(body.position(8).y()).isCloseTo(-0.05, within(1e-3));

            body.teleport(Pose.at(vec(world, 100, 0)));
            run(world, 0.1);
            assertThat(body.position(8).x()).isCloseTo(102, within(0.05));
            skeleton.remove();
            run(world, 2);
            assertThat(body.velocity(0).y()).isCloseTo(-GRAVITY / 5, withinPercentage(2));
            assertThatThrownBy(skeleton::teleport).isInstanceOf(StaleHandleException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void backStopsHoldOnOneSideOnly(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody body = world.add((dimension == 2
                            ? SoftBodySpec.rope(Vec.of(-1, 0), Vec.of(0, 0), 5)
                            : SoftBodySpec.cloth(1, 1, 5, 5))
                    .linearDamping(5));
            int count = body.particleCount();
            double[] weights = IntStream.range(0, 4 * count)
                    .mapToDouble(i -> i % 4 == 0 ? 1 : 0)
                    .toArray();
            body.bindSkeleton(SkeletonSpec.of(
                            new int[] {-1},
                            List.of(Pose.identity(dimension)),
                            new int[4 * count],
                            weights,
                            filled(count, 0.1))
                    .backStops(filled(count, 0.02), filled(count, 1)));
            float[] normals = new float[dimension * count];
            body.particles().copyNormals(normals);
            double outward = Math.signum(normals[1]);
            assertThat(outward).isNotZero();
            world.setGravity(vec(world, 0, -outward * GRAVITY));
            run(world, 0.5);
            assertThat(outward * body.centerOfMass().y()).isCloseTo(-0.02, within(1e-4));
            world.setGravity(vec(world, 0, outward * GRAVITY));
            run(world, 0.5);
            assertThat(outward * body.centerOfMass().y()).isCloseTo(0.1, within(1e-4));
        }
    }

    @Test
    void aRunnersCapeStretchesUnderFivePercent() {
        try (World world = world(3)) {
            SoftBody cape = world.add(
                    SoftBodySpec.cloth(Vec.of(0, 0, -0.3), Vec.of(0, 0, 0.6 / 19), Vec.of(0, -1.0 / 29, 0), 20, 30));
            double[] slack = IntStream.range(0, 600)
                    .mapToDouble(particle -> 0.002 * (particle % 30))
                    .toArray();
            Skeleton skeleton = cape.bindSkeleton(
                    SkeletonSpec.of(new int[] {-1}, List.of(Pose.identity(3)), new int[2400], filled(2400, 1), slack));
            for (int step = 1; step <= 240; step++) {
                double time = step * STEP;
                double pace = Math.min(1, time);
                Rotation twist = Rotation.axisAngle(Vec.of(0, 1, 0), 0.15 * pace * Math.sin(6 * time));
                skeleton.setRotations(
                        List.of(twist), Vec.of(4 * pace * (time - pace / 2), 0.025 * pace * Math.sin(12 * time), 0));
                world.step(STEP);
                assertThat(greatest(strains(cape, ElementKind.EDGE))).isLessThan(0.05);
            }
        }
    }

    private static double[] filled(int count, double value) {
        double[] values = new double[count];
        Arrays.fill(values, value);
        return values;
    }

    @Test
    void badSkeletonsAndPosesAreRefusedByName() {
        try (World world = world(3)) {
            SoftBody body = world.add(sleeve(world));
            List<Pose> one = List.of(Pose.identity(3));
            assertThatThrownBy(() -> SkeletonSpec.of(new int[] {0}, one, new int[4], filled(4, 1), new double[1]))
                    .hasMessageContaining("parent of bone 0");
            assertThatThrownBy(() -> SkeletonSpec.of(new int[] {-1}, one, new int[4], new double[4], new double[1]))
                    .hasMessageContaining("weights of particle 0");
            assertThatThrownBy(() -> body.bindSkeleton(
                            SkeletonSpec.of(new int[] {-1}, one, new int[4], filled(4, 1), new double[1])))
                    .hasMessageContaining("has 9");
            assertThatThrownBy(() -> body.bindSkeleton(arm(world, body, 1).backStops(filled(9, 0), filled(9, 1))))
                    .hasMessageContaining("no surface");
            Skeleton skeleton = body.bindSkeleton(arm(world, body, 1));
            assertThatThrownBy(() -> skeleton.setPoses(new double[14])).hasMessageContaining("bone 0");
            assertNear(skeleton.skinnedPosition(8), Vec.of(2, 0, 0), 1e-12);
        }
    }
}
