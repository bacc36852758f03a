package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Body;
import dev.supple.api.ColliderSpec;
import dev.supple.api.ContactSettings;
import dev.supple.api.ElementKind;
import dev.supple.api.Hit;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.Queries;
import dev.supple.api.QueryFilter;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Supple;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries see rigid shapes and soft surfaces where they are now, name what they meet, and change nothing. */
class QueriesTest {
    /** A filter with a test of its own is answered by trying every box; the default one soon gets a tree. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void manyQueriesOfOneStateAgreeWithTryingEveryBody(int dimension) {
        Random random = new Random(dimension);
        Supplier<Vec> anywhere =
                () -> Vec.in(dimension, random.nextDouble(-2, 2), random.nextDouble(-2, 2), random.nextDouble(-2, 2));
        try (World world = Trials.world(dimension)) {
            world.add(
                    RigidBodySpec.fixed().at(Rigs.vec(world, 0, -2)).collider(Shape.halfSpace(Rigs.vec(world, 0, 1))));
            for (int i = 0; i < 10; i++) {
                world.add(RigidBodySpec.dynamic().collider(Shape.ball(0.3)).at(anywhere.get()));
                world.add(Trials.box(dimension, Vec.of(0.5, 0.5, 0.5), 2, 2, 2).at(anywhere.get()));
            }
            for (int round = 0; round < 3; round++) {
                List<Vec> points = Stream.generate(anywhere).limit(30).toList();
                Function<Queries, List<?>> answers = queries -> points.stream()
                        .flatMap(point -> Stream.of(
                                        queries.castRayThrough(point, points.get(0), Double.POSITIVE_INFINITY).stream(),
                                        queries.overlapping(Shape.ball(0.5), Pose.at(point)).stream(),
                                        queries.containing(point).stream(),
                                        queries.closestPoint(point, 1).stream())
                                .flatMap(hits -> hits.map(hit -> List.of(hit.body(), hit.distance()))))
                        .toList();
                List<?> byTrying = answers.apply(world.queries().with(QueryFilter.DEFAULT.only(body -> true)));
                assertThat(answers.apply(world.queries()))
                        .hasSizeGreaterThan(20)
                        .isEqualTo(byTrying);
                world.rigidBodies().get(1).setPose(Pose.at(points.get(1)));
                assertThat(world.queries().containing(points.get(1)))
                        .map(Hit::body)
                        .contains(world.rigidBodies().get(1));
            }
        }
    }

    private static final double ANY = Double.POSITIVE_INFINITY;

    private static World world(int dimension) {
        return Supple.newWorld(WorldSpec.of(dimension).threads(1));
    }

    private static Vec up(int dimension, double y) {
        return Vec.in(dimension, 0, y, 0);
    }

    private static SoftBodySpec jelly(int dimension) {
        return (dimension == 2
                        ? SoftBodySpec.grid(Vec.of(0.5, 0.5), 4, 4)
                        : SoftBodySpec.cuboid(Vec.of(0.5, 0.5, 0.5), 4, 4, 4))
                .particleRadius(0.01);
    }

    @Test
    void aRayBetweenParticlesNamesTheTriangleOfASaggingCloth() {
        try (World world = world(3)) {
            SoftBody cloth = world.add(SoftBodySpec.cloth(1, 1, 9, 9)
                    .material(Material.uniform(Softness.hertz(8, 1)))
                    .particleRadius(0.004)
                    .pinned(0, 8, 72, 80));
            Vec origin = Vec.of(0.04, 1, 0.07);
            assertThat(world.queries()
                            .castRay(origin, up(3, -2), ANY)
                            .orElseThrow()
                            .distance())
                    .isCloseTo(0.996, within(1e-6));
            IntStream.range(0, 60).forEach(step -> world.step(1.0 / 60));
            Hit hit = world.queries().castRay(origin, up(3, -2), ANY).orElseThrow();
            assertThat(hit.body()).isSameAs(cloth);
            assertThat(hit.point().y()).isLessThan(-0.05).isCloseTo(1 - hit.distance(), within(1e-6));
            assertThat(hit.particles())
                    .isEqualTo(IntStream.range(0, 3)
                            .mapToObj(k -> cloth.lattice().corner(ElementKind.SURFACE, hit.face(), k))
                            .toList());
            assertThat(hit.materialPoint()
                            .positionIn(cloth)
                            .plus(hit.normal().times(0.004))
                            .distanceTo(hit.point()))
                    .isLessThan(1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRayHitsARopeAsACapsule(int dimension) {
        try (World world = world(dimension)) {
            world.add(SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 1, 0, 0), 5)
                    .particleRadius(0.05));
            Hit hit = world.queries()
                    .castRay(Vec.in(dimension, 0.3, 1, 0.03), up(dimension, -1), 2)
                    .orElseThrow();
            assertThat(hit.distance()).isCloseTo(dimension == 2 ? 0.95 : 0.96, within(1e-6));
            assertThat(hit.particles()).containsExactly(1, 2);
            assertThat(hit.weights().get(1)).isCloseTo(0.2, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void hitsComeNearestFirstAndFiltersChooseAmongThem(int dimension) {
        try (World world = world(dimension)) {
            RigidBody floor = world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(up(dimension, 1))));
            SoftBody jelly = world.add(jelly(dimension).at(up(dimension, 2)).surface(Surface.DEFAULT.groups(2)));
            RigidBody ball = world.add(RigidBodySpec.dynamic()
                    .collider(ColliderSpec.of(Shape.ball(0.5)).surface(Surface.DEFAULT.groups(1)))
                    .at(up(dimension, 4)));
            RigidBody sensor = world.add(RigidBodySpec.fixed()
                    .collider(ColliderSpec.of(Shape.ball(0.5)).sensor(true))
                    .at(up(dimension, 6)));
            Function<QueryFilter, List<Body>> met = filter ->
                    world.queries().with(filter).castRayThrough(up(dimension, 10), up(dimension, -1), ANY).stream()
                            .map(Hit::body)
                            .toList();
            assertThat(met.apply(QueryFilter.DEFAULT)).containsExactly(ball, jelly, floor);
            assertThat(met.apply(QueryFilter.DEFAULT.sensors(true))).containsExactly(sensor, ball, jelly, floor);
            assertThat(met.apply(QueryFilter.DEFAULT.mask(2))).containsExactly(jelly, floor);
            assertThat(met.apply(QueryFilter.DEFAULT.excluding(ball).only(RigidBody.class::isInstance)))
                    .containsExactly(floor);
            assertThat(world.queries().castRay(up(dimension, 10), up(dimension, -1), 5.49))
                    .isEmpty();
            assertThat(world.queries()
                            .castRay(up(dimension, 10), up(dimension, -1), 5.51)
                            .orElseThrow()
                            .collider())
                    .isSameAs(ball.colliders().get(0));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void shapesAndPointsMeetASoftSolidAtItsSkin(int dimension) {
        try (World world = world(dimension)) {
            SoftBody jelly = world.add(jelly(dimension));
            Queries queries = world.queries();
            Shape plate = Shape.cuboid(Vec.in(dimension, 0.05, 0.1, 0.05));
            Hit cast = queries.castShape(plate, Pose.at(up(dimension, 2)), up(dimension, -1), ANY)
                    .orElseThrow();
            assertThat(cast.distance()).isCloseTo(1.39, within(1e-6));
            assertThat(cast.normal().y()).isCloseTo(1, within(1e-6));
            Hit closest =
                    queries.closestPoint(Vec.in(dimension, 0.1, 1, 0.05), ANY).orElseThrow();
            assertThat(closest.distance()).isCloseTo(0.49, within(1e-6));
            assertThat(closest.materialPoint().positionIn(jelly).distanceTo(Vec.in(dimension, 0.1, 0.5, 0.05)))
                    .isLessThan(1e-6);
            assertThat(queries.closestPoint(up(dimension, 1), 0.4)).isEmpty();
            assertThat(queries.containing(up(dimension, 0.2)))
                    .singleElement()
                    .satisfies(hit -> assertThat(hit.distance()).isCloseTo(-0.31, within(1e-6)));
            assertThat(queries.containing(up(dimension, 0.52))).isEmpty();
            assertThat(queries.castRay(up(dimension, 0), up(dimension, 1), ANY)
                            .orElseThrow()
                            .distance())
                    .isZero();
            assertThat(DoubleStream.of(0, 0.6, 0.62)
                            .mapToObj(y -> queries.overlapping(plate, Pose.at(up(dimension, y)))
                                    .size()))
                    .containsExactly(1, 1, 0);
        }
    }

    @Test
    void aRigidHitNamesThePartAndTheTriangle() {
        try (World world = world(3)) {
            Shape terrain = Shape.heightField(new double[] {0, 0, 1, 1}, 2, 2, 2, 2);
            world.add(RigidBodySpec.fixed()
                    .collider(Shape.compound(Shape.ball(1).at(up(3, -5)), terrain.at(up(3, 1)))));
            Hit hit = world.queries()
                    .castRay(Vec.of(0.5, 5, -0.5), up(3, -1), ANY)
                    .orElseThrow();
            assertThat(hit.point().y()).isCloseTo(1.75, within(1e-6));
            assertThat(List.of(hit.part(), hit.face())).containsExactly(1, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"surface", "particles"})
    void queriesFollowEveryChangeAndMakeNone(String pipeline) {
        try (World world = world(3)) {
            world.contacts().setSettings(ContactSettings.DEFAULT.pipeline(pipeline));
            SoftBody jelly = world.add(jelly(3));
            RigidBody ball =
                    world.add(RigidBodySpec.fixed().collider(Shape.ball(1)).at(0, -5, 0));
            DoubleSupplier top = () -> world.queries()
                    .castRay(Vec.of(0, 10, 0), up(3, -1), ANY)
                    .orElseThrow()
                    .point()
                    .y();
            Snapshot start = world.save();
            String hash = world.stateHash();
            assertThat(top.getAsDouble()).isCloseTo(0.51, within(1e-6));
            assertThat(world.stateHash()).isEqualTo(hash);
            jelly.teleport(Pose.at(up(3, 1)));
            assertThat(top.getAsDouble()).isCloseTo(1.51, within(1e-6));
            jelly.setEnabled(false);
            assertThat(top.getAsDouble()).isCloseTo(-4, within(1e-6));
            ball.setPose(Pose.at(up(3, 3)));
            assertThat(top.getAsDouble()).isCloseTo(4, within(1e-6));
            world.restore(start);
            assertThat(top.getAsDouble()).isCloseTo(0.51, within(1e-6));
            world.remove(jelly);
            assertThat(top.getAsDouble()).isCloseTo(-4, within(1e-6));
        }
    }

    @Test
    void badArgumentsAreRefusedByName() {
        try (World world = world(2)) {
            Queries queries = world.queries();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> queries.containing(up(3, 0)))
                    .withMessageContaining("the world is 2D");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> queries.castRay(up(2, 0), up(2, 0), 1))
                    .withMessageContaining("direction");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> queries.closestPoint(up(2, 0), Double.NaN))
                    .withMessageContaining("maxDistance");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> queries.overlapping(Shape.cone(1, 1), Pose.identity(2)))
                    .withMessageContaining("Cone");
        }
    }
}
