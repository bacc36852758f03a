package dev.supple.numerics.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The closed forms and the sums over facets are independent, so each checks the other. */
class MassPropertiesTest {
    @Test
    void aCuboidHasTheTextbookInertia() {
        assertClose(
                MassProperties.of(Shape.cuboid(0.5, 1, 1.5), 3),
                new MassProperties(6, Vec.zero(3), 6.5, 5, 2.5, 0, 0, 0),
                1e-12);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theHullOfATurnedGridAndACompoundOfHalvesWeighAsTheCuboid(int dimension) {
        Pose pose = new Pose(
                Vec.in(dimension, 5, -2, 1),
                dimension == 2 ? Rotation.angle(1) : Rotation.axisAngle(Vec.of(1, 2, 3), 1));
        MassProperties expected = MassProperties.of(Shape.cuboid(Vec.in(dimension, 2, 4, 6)), dimension)
                .at(pose);
        List<Vec> grid = IntStream.range(0, 125)
                .mapToObj(i -> pose.apply(Vec.in(dimension, i % 5 - 2, 2 * (i / 5 % 5 - 2), 3 * (i / 25 - 2))))
                .toList();
        assertClose(MassProperties.of(Shape.convexHull(grid), dimension), expected, 1e-9);
        Shape half = Shape.cuboid(Vec.in(dimension, 1, 4, 6));
        Shape halves = Shape.compound(half.at(Vec.in(dimension, 1, 0, 0)), half.at(Vec.in(dimension, -1, 0, 0)));
        assertClose(MassProperties.of(Shape.compound(halves.at(pose)), dimension), expected, 1e-9);
    }

    @Test
    void roundShapesWeighAsTheirFineHulls() {
        List<Vec> capsule = IntStream.range(0, 400)
                .mapToObj(i -> Rotation.angle((i + 0.5) * Math.PI / 200)
                        .apply(Vec.of(0.5, 0))
                        .plus(Vec.of(0, i < 200 ? 1 : -1)))
                .toList();
        assertClose(MassProperties.of(Shape.capsule(0.5, 1), 2), MassProperties.of(Shape.convexHull(capsule), 2), 1e-3);
        assertClose(
                MassProperties.of(Shape.capsule(0.5, 1), 3),
                turned(capsule.stream().filter(p -> p.x() > 0).toList()),
                3e-3);
        assertClose(
                MassProperties.of(Shape.cylinder(0.5, 1), 3), turned(List.of(Vec.of(0.5, -1), Vec.of(0.5, 1))), 3e-3);
        assertClose(MassProperties.of(Shape.cone(0.5, 1), 3), turned(List.of(Vec.of(0.5, -1), Vec.of(0, 1))), 3e-3);
    }

    @Test
    void aLoopIsSolidEitherWayRoundAndAChainIsAThinRod() {
        List<Vec> clockwise = List.of(Vec.of(-1, -2), Vec.of(-1, 2), Vec.of(1, 2), Vec.of(1, -2));
        assertClose(MassProperties.of(Shape.polygon(clockwise), 2), MassProperties.of(Shape.cuboid(1, 2), 2), 1e-12);
        MassProperties rod = MassProperties.of(Shape.polyline(clockwise.subList(0, 2)), 2);
        assertThat(rod.volume()).isCloseTo(0.04, within(1e-12));
        assertThat(rod.zz()).isCloseTo(0.04 * 16 / 12, within(1e-12));
    }

    private static MassProperties turned(List<Vec> profile) {
        List<Vec> points = IntStream.range(0, 100)
                .mapToObj(i -> Rotation.axisAngle(Vec.of(0, 1, 0), i * Math.PI / 50))
                .flatMap(turn -> profile.stream().map(point -> turn.apply(Vec.of(point.x(), point.y(), 0))))
                .toList();
        return MassProperties.of(Shape.convexHull(points), 3);
    }

    private static void assertClose(MassProperties actual, MassProperties expected, double tolerance) {
        assertThat(actual.volume()).isCloseTo(expected.volume(), within(tolerance * expected.volume()));
        assertThat(actual.center().distanceTo(expected.center())).isLessThan(tolerance);
        assertThat(tensor(actual)).containsExactly(tensor(expected), within(tolerance * expected.zz()));
    }

    private static double[] tensor(MassProperties mass) {
        return new double[] {mass.xx(), mass.yy(), mass.zz(), mass.xy(), mass.xz(), mass.yz()};
    }
}
