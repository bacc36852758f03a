package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Axis;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Hit;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.QueryFilter;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every shape rests on every other, and on and under soft bodies; tiled ground is as smooth as a plane. */
class RigidShapesTest {
    private static final double STEP = 1.0 / 60;
    private static final List<String> MOVABLE =
            List.of("ball", "cuboid", "capsule", "cylinder", "cone", "hull", "compound", "mesh");

    /** Returns a shape that reaches from y = -size to size, with its highest and lowest points on the axis. */
    private static Shape shape(String kind, int dimension, double size) {
        List<Vec> corners = Stream.of(
                        Vec.of(-1, -1, -1),
                        Vec.of(1, -1, -1),
                        Vec.of(1, -1, 1),
                        Vec.of(-1, -1, 1),
                        Vec.of(0.6, 1, 0.6),
                        Vec.of(-0.6, 1, 0.6),
                        Vec.of(-0.6, 1, -0.6),
                        Vec.of(0.6, 1, -0.6))
                .map(corner ->
                        Vec.in(dimension, corner.x(), corner.y(), corner.z()).times(size))
                .toList();
        Shape slab = Shape.cuboid(Vec.in(dimension, size, size / 2, size));
        return switch (kind) {
            case "ball" -> Shape.ball(size);
            case "cuboid" -> Shape.cuboid(Vec.in(dimension, size, size, size));
            case "capsule" -> Shape.capsule(0.7 * size, 0.3 * size);
            case "cylinder" -> Shape.cylinder(size, size);
            case "cone" -> Shape.cone(size, size);
            case "hull" -> Shape.convexHull(corners);
            case "compound" -> Shape.compound(slab.at(up(dimension, size / 2)), slab.at(up(dimension, -size / 2)));
            case "mesh" ->
                dimension == 2
                        ? Shape.polygon(List.of(corners.get(0), corners.get(1), corners.get(4), corners.get(5)))
                        : new Shape.TriangleMesh(
                                corners,
                                List.of(
                                        0, 1, 2, 0, 2, 3, 6, 5, 4, 6, 4, 7, 0, 6, 7, 0, 7, 1, 1, 7, 4, 1, 4, 2, 2, 4, 5,
                                        2, 5, 3, 3, 5, 6, 3, 6, 0),
                                false);
            case "half-space" ->
                Shape.compound(Shape.halfSpace(up(dimension, 1)).at(up(dimension, size)));
            default -> Shape.compound(tiles(dimension).at(up(dimension, size)));
        };
    }

    private static Shape tiles(int dimension) {
        return dimension == 2
                ? Shape.heightField(new double[41], 10)
                : Shape.heightField(new double[41 * 41], 41, 41, 10, 10);
    }

    private static Vec up(int dimension, double y) {
        return Vec.in(dimension, 0, y, 0);
    }

    private static Stream<String> kinds(int dimension, String... more) {
        return Stream.concat(MOVABLE.stream(), Stream.of(more))
                .filter(kind -> dimension == 3 || !(kind.equals("cylinder") || kind.equals("cone")));
    }

    static Stream<Arguments> grounds() {
        return Stream.of(2, 3)
                .flatMap(dimension ->
                        kinds(dimension, "half-space", "terrain").map(kind -> Arguments.of(dimension, kind)));
    }

    static Stream<Arguments> movables() {
        return Stream.of(2, 3).flatMap(dimension -> kinds(dimension).map(kind -> Arguments.of(dimension, kind)));
    }

    private static World world(int dimension) {
        return Supple.newWorld(WorldSpec.of(dimension).threads(1));
    }

    private static void run(World world, int steps) {
        IntStream.range(0, steps).forEach(step -> world.step(STEP));
    }

    @ParameterizedTest
    @MethodSource("grounds")
    void everyShapeDroppedOnAnotherStopsAtItsTop(int dimension, String ground) {
        kinds(dimension).forEach(kind -> {
            try (World world = world(dimension)) {
                world.add(RigidBodySpec.fixed().collider(shape(ground, dimension, 0.5)));
                // Round things on round or pointed ones would roll off.
                RigidBody body = world.add(RigidBodySpec.dynamic()
                        .collider(shape(kind, dimension, 0.2))
                        .at(up(dimension, 1.2))
                        .lock(dimension == 2 ? new Axis[] {Axis.X} : new Axis[] {Axis.X, Axis.Z})
                        .lockRotations());
                run(world, 60);
                assertThat(body.pose().position().y()).as(kind).isCloseTo(0.7, within(0.005));
            }
        });
    }

    @ParameterizedTest
    @MethodSource("movables")
    void aShapeThrownOnTerrainComesToRestOnIt(int dimension, String kind) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(tiles(dimension)));
            Shape shape = shape(kind, dimension, 0.2);
            RigidBody body = world.add(RigidBodySpec.dynamic()
                    .collider(shape)
                    .at(up(dimension, 1))
                    .angularDamping(3)
                    .angularVelocity(Vec.of(dimension == 2 ? 0 : 5, 0, 7)));
            run(world, 400);
            assertThat(body.velocity().length()).isLessThan(0.02);
            Pose lifted = Pose.at(up(dimension, 1)).times(body.pose());
            Hit ground = world.queries()
                    .with(QueryFilter.DEFAULT.excluding(body))
                    .castShape(shape, lifted, up(dimension, -1), 2)
                    .orElseThrow();
            assertThat(ground.distance()).isCloseTo(1, within(0.003));
        }
    }

    @ParameterizedTest
    @MethodSource("movables")
    void aShapeSlidesOverTilesWithoutSnagging(int dimension, String kind) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed()
                    .collider(ColliderSpec.of(tiles(dimension)).friction(0)));
            Vec velocity = Vec.in(dimension, 3, 0, 1);
            RigidBody body = world.add(RigidBodySpec.dynamic()
                    .collider(ColliderSpec.of(shape(kind, dimension, 0.2)).friction(0))
                    .at(Vec.in(dimension, -3, 0.2, -1))
                    .velocity(velocity));
            run(world, 120);
            assertThat(body.velocity().distanceTo(velocity)).isLessThan(0.01);
            assertThat(body.pose().position().y()).isCloseTo(0.2, within(0.003));
        }
    }

    @ParameterizedTest
    @MethodSource("grounds")
    void aSoftBodyLandsOnEveryShape(int dimension, String ground) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(shape(ground, dimension, 0.5)));
            SoftBody jelly = world.add(jelly(dimension).at(up(dimension, 0.7)));
            run(world, 20);
            Hit underside = world.queries()
                    .with(QueryFilter.DEFAULT.only(jelly::equals))
                    .castRay(up(dimension, 0), up(dimension, 1), 1)
                    .orElseThrow();
            assertThat(underside.point().y()).isCloseTo(0.5, within(0.01));
        }
    }

    @ParameterizedTest
    @MethodSource("movables")
    void aSoftBodyCarriesEveryShape(int dimension, String kind) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(up(dimension, 1))));
            SoftBody jelly = world.add(jelly(dimension).at(up(dimension, 0.11)));
            RigidBody body = world.add(RigidBodySpec.dynamic()
                    .collider(shape(kind, dimension, 0.04))
                    .mass(1)
                    .at(up(dimension, 0.3))
                    .lockRotations()
                    .canSleep(false));
            run(world, 120);
            assertThat(body.pose().position().y()).isCloseTo(0.26, within(0.01));
            assertThat(world.contacts().force(body, jelly).y()).isCloseTo(9.81, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aPyramidOf210BoxesStandsAndFallsAsleep(int dimension) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(up(dimension, 1))));
            RigidBodySpec box = RigidBodySpec.dynamic().collider(shape("cuboid", dimension, 0.5));
            for (int row = 0; row < 19; row++) {
                for (int place = 0; place < 20 - row; place++) {
                    world.add(box.at(Vec.in(dimension, place + row / 2.0 - 9.5, row + 0.5, 0)));
                }
            }
            RigidBody top = world.add(box.at(up(dimension, 19.5)));
            run(world, 60 * 60);
            assertThat(top.pose().position().distanceTo(up(dimension, 19.5))).isLessThan(0.03);
            assertThat(top.isAsleep()).isTrue();
        }
    }

    /** Its particles are 13 cm apart with none on the axis, so small shapes meet only its faces. */
    private static SoftBodySpec jelly(int dimension) {
        return (dimension == 2
                        ? SoftBodySpec.grid(Vec.of(0.2, 0.1), 4, 3)
                        : SoftBodySpec.cuboid(Vec.of(0.2, 0.1, 0.2), 4, 3, 4))
                .material(Material.RUBBER)
                .density(1000)
                .particleRadius(0.01);
    }
}
