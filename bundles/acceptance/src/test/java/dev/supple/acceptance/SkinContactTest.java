package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Body;
import dev.supple.api.Hit;
import dev.supple.api.Material;
import dev.supple.api.Mesh;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Skin;
import dev.supple.api.SkinSpec;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A skin with a surface collides or senses in place of the cage that carries it, and the cage takes the force. */
class SkinContactTest {
    private static Vec up(int dimension, double y) {
        return Vec.in(dimension, 0, y, 0);
    }

    /** Returns a closed box about the origin. */
    private static Mesh box(int dimension, double half) {
        List<Vec> corners = IntStream.range(0, dimension == 2 ? 4 : 8)
                .mapToObj(i -> Vec.in(dimension, i % 2 * 2 - 1, i / 2 % 2 * 2 - 1, i / 4 * 2 - 1)
                        .times(half))
                .toList();
        return Mesh.of(
                        dimension,
                        corners.stream()
                                .flatMapToDouble(corner -> Arrays.stream(corner.toArray()))
                                .toArray())
                .faces(
                        dimension == 2
                                ? new int[] {0, 1, 1, 3, 3, 2, 2, 0}
                                : new int[] {
                                    0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2,
                                    4, 6, 1, 3, 5, 3, 7, 5
                                });
    }

    /** Returns a cage of half-width 0.3 m. */
    private static SoftBodySpec cage(int dimension) {
        return (dimension == 2
                        ? SoftBodySpec.grid(Vec.of(0.3, 0.3), 3, 3)
                        : SoftBodySpec.cuboid(Vec.of(0.3, 0.3, 0.3), 3, 3, 3))
                .material(Material.RUBBER.youngModulus(1e5).elasticDampingRatio(1))
                .mass(2)
                .particleRadius(0.01)
                .canSleep(false);
    }

    private static SoftBodySpec skinned(int dimension) {
        return cage(dimension).skin(SkinSpec.embedded(box(dimension, 0.2))).skinCollision(true);
    }

    private static RigidBody floor(World world) {
        return world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(up(world.dimension(), 1))));
    }

    @ParameterizedTest
    @CsvSource({"2, constraints", "3, constraints", "2, fem", "3, fem"})
    void skinsStackWhileTheirCagesOverlap(int dimension, String solver) {
        try (World world = Trials.world(dimension)) {
            RigidBody floor = floor(world);
            SoftBody lower = world.add(skinned(dimension).solver(solver).at(up(dimension, 0.25)));
            SoftBody upper = world.add(skinned(dimension).solver(solver).at(Vec.in(dimension, 0.03, 0.7, 0.02)));
            RigidBody load = world.add(RigidBodySpec.dynamic()
                    .collider(Shape.cuboid(Vec.in(dimension, 0.1, 0.05, 0.1)))
                    .mass(1)
                    .at(up(dimension, 0.95)));
            Trials.run(world, 3);
            assertThat(lower.centerOfMass().y()).isCloseTo(0.21, within(0.01));
            assertThat(upper.centerOfMass().y()).isCloseTo(0.63, within(0.02));
            assertThat(load.pose().position().y()).isCloseTo(0.89, within(0.02));
            assertThat(world.contacts().force(lower, floor).y()).isCloseTo(5 * 9.81, withinPercentage(2));
            assertThat(world.contacts().of(load).get(0).secondSkin())
                    .isSameAs(upper.meshes().skins().get(0));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSkinAddedAndRemovedCollidesBesideTheBoundary(int dimension) {
        try (World world = Trials.world(dimension)) {
            floor(world);
            SoftBody body = world.add(cage(dimension));
            Skin bumper =
                    body.meshes().addSkin(SkinSpec.embedded(box(dimension, 0.4)).surface(Surface.DEFAULT));
            body.teleport(Pose.at(up(dimension, 0.45)));
            Trials.run(world, 1);
            assertThat(body.centerOfMass().y()).isCloseTo(0.41, within(0.01));
            Snapshot carried = world.save();
            Trials.run(world, 0.2);
            String hash = world.stateHash();
            bumper.remove();
            Trials.run(world, 1);
            assertThat(body.centerOfMass().y()).isCloseTo(0.31, within(0.01));
            world.restore(carried);
            Trials.run(world, 0.2);
            assertThat(world.stateHash()).isEqualTo(hash);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, false", "3, false", "2, true", "3, true"})
    void aSensorSkinReportsWhatPassesThroughItOnce(int dimension, boolean softVisitor) {
        try (World world = Trials.weightless(dimension)) {
            SoftBody body = world.add(cage(dimension).noSurface());
            body.meshes().addSkin(SkinSpec.embedded(box(dimension, 0.25)).sensor(true));
            Vec start = Vec.in(dimension, 0.03, 0.5, 0.07);
            Vec velocity = up(dimension, -0.6);
            Body visitor = softVisitor
                    ? world.add((dimension == 2 ? SoftBodySpec.disk(0.04, 12) : SoftBodySpec.sphere(0.04, 1))
                            .particleRadius(0.01)
                            .at(start)
                            .velocity(velocity))
                    : world.add(RigidBodySpec.dynamic()
                            .collider(Shape.ball(0.05))
                            .at(start)
                            .velocity(velocity));
            List<Double> heights = new ArrayList<>();
            world.contacts().addListener(event -> {
                assertThat(event.contact().isSensor()).isTrue();
                heights.add(visitor.centerOfMass().y());
            });
            Trials.run(world, 2);
            assertThat(heights).hasSize(2);
            assertThat(heights.get(0)).isCloseTo(0.3, within(0.025));
            assertThat(heights.get(1)).isCloseTo(-0.32, within(0.025));
            assertThat(body.kineticEnergy()).isLessThan(1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRayHitsTheSkinAndNamesThePointOfTheCage(int dimension) {
        try (World world = Trials.weightless(dimension)) {
            SoftBody body = world.add(skinned(dimension));
            Hit hit = world.queries()
                    .castRay(Vec.in(dimension, 0.05, 1, 0.1), up(dimension, -1), 2)
                    .orElseThrow();
            assertThat(hit.skin()).isSameAs(body.meshes().skins().get(0));
            assertThat(hit.distance()).isCloseTo(0.79, within(1e-5));
            assertThat(hit.materialPoint().positionIn(body).distanceTo(Vec.in(dimension, 0.05, 0.2, 0.1)))
                    .isLessThan(1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSkinRestsOnItsOwnRadius(int dimension) {
        try (World world = Trials.world(dimension)) {
            floor(world);
            SoftBody body = world.add(cage(dimension));
            body.meshes()
                    .addSkin(SkinSpec.embedded(box(dimension, 0.4))
                            .surface(Surface.DEFAULT)
                            .radius(0.06));
            body.teleport(Pose.at(up(dimension, 0.48)));
            Trials.run(world, 0.6);
            assertThat(body.centerOfMass().y()).isCloseTo(0.46, within(0.01));
        }
    }
}
