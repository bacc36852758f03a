package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.anchor;
import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.where;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Attachment;
import dev.supple.api.Cluster;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Material;
import dev.supple.api.Plane;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.TearEvent;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What hangs on a body goes with the piece that it hung on. */
class TornCouplingsTest {
    private static SoftBody bar(World world, String solver) {
        return world.add(box(world.dimension(), Vec.of(0.1, 0.6, 0.1), 2, 7, 2)
                .solver(solver)
                .material(Material.JELLY.youngModulus(1e6))
                .linearDamping(5));
    }

    private static SoftBody cutOffTheBottom(World world, SoftBody bar) {
        TearEvent event = bar.tears()
                .cut(new Plane(vec(world, 0, -0.1), vec(world, 0, 1)))
                .orElseThrow();
        assertThat(event.pieces()).hasSize(2);
        return event.pieces().get(1).body();
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "3, fem"})
    void attachmentsAndForcesGoWithTheirParticles(int dimension, String solver) {
        try (World world = world(dimension)) {
            SoftBody bar = bar(world, solver);
            double mass = bar.mass();
            Attachment top = bar.attachments().attach(Region.of(layer(bar, 1, 0.3)), anchor(world, 0, 0));
            RigidBody weight = world.add(ball(world, 1, 0, -0.3).linearDamping(5));
            Attachment bottom = bar.attachments().attach(Region.of(layer(bar, 1, -0.3)), weight);
            bar.forces().add(vec(world, 0, -mass));
            run(world, 0.5);
            Snapshot whole = world.save();
            SoftBody piece = cutOffTheBottom(world, bar);
            run(world, 2);
            assertThat(bottom.body()).isSameAs(piece);
            assertThat(piece.forces().total().y() + bar.forces().total().y()).isCloseTo(-mass, within(1e-9));
            assertThat(top.force().y()).isCloseTo(bar.mass() * (GRAVITY + 1), withinPercentage(2));
            assertThat(weight.position().y())
                    .isLessThan(-3)
                    .isCloseTo(piece.bounds().min().y(), within(0.02));

            world.restore(whole);
            run(world, 1);
            assertThat(bottom.body()).isSameAs(bar);
            assertThat(weight.position().y()).isCloseTo(-0.3, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFrameKeepsItsPlaceItsJointAndItsSettings(int dimension) {
        try (World world = world(dimension)) {
            SoftBody bar = bar(world, "constraints");
            Cluster lower = bar.clusters().add(Region.of(where(bar, point -> point.y() < 0.01)));
            lower.setStiffnessScale(3);
            Pose before = lower.frame().pose();
            Joint weld = world.join(anchor(world, 0, 0), lower.frame(), JointSpec.fixed());
            SoftBody piece = cutOffTheBottom(world, bar);
            assertThat(lower.body()).isSameAs(piece);
            assertNear(lower.frame().position(), before.position(), 1e-6);
            assertThat(bar.clusters().all()).singleElement().matches(rest -> rest.stiffnessScale() == 3);
            run(world, 1);
            assertNear(lower.frame().position(), before.position(), 1e-4);
            assertThat(weld.force().y()).isCloseTo(piece.mass() * GRAVITY, withinPercentage(1));
            assertThat(bar.centerOfMass().y()).isLessThan(-1);
        }
    }

    @Test
    void allPiecesFollowTheSkeleton() {
        try (World world = world(3)) {
            SoftBody bar = bar(world, "constraints");
            int count = bar.particleCount();
            double[] ones = IntStream.range(0, 4 * count).mapToDouble(i -> 1).toArray();
            double[] slack = IntStream.range(0, count)
                    .mapToDouble(particle -> particle == 0 ? 0 : 0.01)
                    .toArray();
            Skeleton skeleton = bar.bindSkeleton(
                    SkeletonSpec.of(new int[] {-1}, List.of(Pose.identity(3)), new int[4 * count], ones, slack));
            SoftBody piece = cutOffTheBottom(world, bar);
            skeleton.setPoses(List.of(Pose.at(Vec.of(0.1, 0, 0))));
            run(world, 0.5);
            assertThat(List.of(bar, piece))
                    .allSatisfy(part -> assertThat(part.centerOfMass().x()).isCloseTo(0.1, within(0.011)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRopeTearsAtItsWeakCluster(int dimension) {
        try (World world = world(dimension)) {
            SoftBody rope = world.add(SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0, -1), 11)
                    .particleMass(1)
                    .pinned(0)
                    .material(Material.ROPE.tearing(Tearing.atForce(1000))));
            rope.clusters().add(Region.of(5, 6)).setTearResistance(0.02);
            run(world, 1);
            assertThat(world.softBodies()).map(SoftBody::mass).hasSize(2).allMatch(mass -> mass > 4.4);
        }
    }
}
