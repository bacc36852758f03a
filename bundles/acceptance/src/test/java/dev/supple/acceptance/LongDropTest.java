package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.Bounds;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Things that fall 20 m arrive at 19.8 m/s, a third of a metre a step, and the thinnest floor still stops them. */
class LongDropTest {
    private static final double RADIUS = 0.01;

    static Stream<Arguments> cases() {
        return Stream.of("half-space", "box", "mesh")
                .flatMap(floor -> Stream.of("jelly", "cloth", "2D jelly")
                        .flatMap(body -> Stream.of(1.0 / 60, 0.03).map(step -> Arguments.of(floor, body, step))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aFloorStopsIt(String floor, String kind, double step) {
        int dimension = kind.startsWith("2D") ? 2 : 3;
        try (World world = Supple.newWorld(WorldSpec.of(dimension).threads(1))) {
            world.add(RigidBodySpec.fixed().collider(floor(floor, dimension)));
            SoftBody body = world.add(
                    body(kind).particleRadius(RADIUS).at(Vec.in(dimension, 0, kind.equals("cloth") ? 20 : 20.1, 0)));
            boolean landed = false;
            while (world.time() < 4.5) {
                world.step(step);
                Bounds bounds = body.bounds();
                assertThat(bounds.min().y()).as("at %.2f s", world.time()).isGreaterThan(-RADIUS);
                assertThat(landed ? bounds.max().y() : 0).isLessThan(20);
                landed |= world.time() > 2;
            }
        }
    }

    private static SoftBodySpec body(String kind) {
        if (kind.equals("cloth")) {
            return SoftBodySpec.cloth(1, 1, 21, 21);
        }
        return (kind.equals("jelly")
                        ? SoftBodySpec.cuboid(Vec.of(0.1, 0.1, 0.1), 5, 5, 5)
                        : SoftBodySpec.grid(Vec.of(0.1, 0.1), 5, 5))
                .material(Material.JELLY.youngModulus(1e5))
                .density(1000);
    }

    private static ColliderSpec floor(String kind, int dimension) {
        return switch (kind) {
            case "half-space" -> ColliderSpec.of(Shape.halfSpace(Vec.in(dimension, 0, 1, 0)));
            case "box" ->
                ColliderSpec.of(Shape.cuboid(Vec.in(dimension, 50, 0.005, 50))).at(Vec.in(dimension, 0, -0.005, 0));
            default ->
                ColliderSpec.of(
                        dimension == 2
                                ? Shape.polyline(List.of(Vec.of(-50, 0), Vec.of(0, 0), Vec.of(50, 0)))
                                : Shape.triangleMesh(
                                        new double[] {-50, 0, -50, -50, 0, 50, 50, 0, 50, 50, 0, -50},
                                        new int[] {0, 1, 2, 0, 2, 3}));
        };
    }
}
