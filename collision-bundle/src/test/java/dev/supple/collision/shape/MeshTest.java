package dev.supple.collision.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A surface of facets behaves as the smooth shape that it tiles: inner edges and corners cannot be felt. */
class MeshTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTiledFloorOnlyEverPushesUp(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        Geometry floor = Geometry.of(Samples.tiledFloor(dimension), dimension);
        for (int trial = 0; trial < 2000; trial++) {
            Convex shape = samples.convex();
            Frame frame = samples.frame(0.2);
            double gap = samples.random.nextDouble(-0.004, 0.02);
            frame.origin.y += gap + Samples.extent(shape, frame, Vector3.of(0, -1, 0));
            if (shape instanceof Simplex) {
                continue;
            }
            boolean floorFirst = trial % 2 == 0;
            Touches touches = floorFirst
                    ? narrow.shapes(floor, Samples.WORLD, shape, frame, 0.05)
                    : narrow.shapes(shape, frame, floor, Samples.WORLD, 0.05);
            assertThat(Samples.list(touches))
                    .as("%d: %s", trial, shape)
                    .hasSizeBetween(1, 4)
                    .allMatch(touch -> touch.normal.y * (floorFirst ? 1 : -1) > 0.999_999);
            assertThat(touches.deepest(0)).as("%d: %s", trial, shape).isCloseTo(gap, within(2e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aClosedMeshIsTheSolidThatItBounds(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        Geometry mesh = Geometry.of(Samples.boxMesh(dimension, 1), dimension);
        Convex box = (Convex) Geometry.of(Shape.cuboid(Vec.in(dimension, 1, 1, 1)), dimension);
        for (int trial = 0; trial < 3000; trial++) {
            Vector3 point = samples.frame(1).origin;
            assertThat(narrow.point(mesh, Samples.WORLD, point, 10).deepest(0))
                    .as("%s", point)
                    .isCloseTo(Samples.distance(box, Samples.WORLD, point), within(1e-9));
            Convex shape = samples.convex();
            Frame frame = samples.frame(1.3);
            double expected =
                    narrow.shapes(box, Samples.WORLD, shape, frame, 10).deepest(0);
            double found = narrow.shapes(mesh, Samples.WORLD, shape, frame, 10).deepest(0);
            if (expected > -0.01) {
                assertThat(found).as("%d: %s", trial, shape).isCloseTo(expected, within(0.012));
            } else if (!(shape instanceof Simplex)) {
                assertThat(found).as("%d: %s", trial, shape).isNegative();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aPointMeetsRoughGroundWhereTheGeneralSearchSays(int dimension) {
        Samples samples = new Samples(dimension);
        double[] heights =
                samples.random.doubles(dimension == 2 ? 80 : 80 * 80, 0, 0.02).toArray();
        Geometry ground = Geometry.of(
                dimension == 2 ? Shape.heightField(heights, 4) : Shape.heightField(heights, 80, 80, 4, 4), dimension);
        NarrowPhase quick = new NarrowPhase(dimension);
        NarrowPhase general = new NarrowPhase(dimension);
        for (int trial = 0; trial < 1000; trial++) {
            Vector3 point = samples.vector(1);
            point.y *= 0.05;
            Simplex probe = new Simplex(dimension).set(1, point, point, point, 0);
            List<Touch> expected = Samples.list(general.shapes(ground, Samples.WORLD, probe, Samples.WORLD, 0.08));
            List<Touch> found = Samples.list(quick.point(ground, Samples.WORLD, point, 0.08));
            assertThat(expected)
                    .as("%s", point)
                    .allMatch(touch -> found.stream()
                            .anyMatch(other -> other.point.distanceSquared(touch.point) < 1e-12
                                    && other.normal.dot(touch.normal) > 0.999));
            assertThat(found.isEmpty()).as("%s", point).isEqualTo(expected.isEmpty());
        }
    }

    @Test
    void aPointInAValleyTouchesBothSlopes() {
        Geometry valley = Geometry.of(Shape.polyline(List.of(Vec.of(-1, 1), Vec.of(0, 0), Vec.of(1, 1))), 2);
        List<Touch> touches = Samples.list(new NarrowPhase(2).point(valley, Samples.WORLD, Vector3.of(0, 0.1, 0), 0.1));
        assertThat(touches).hasSize(2).allMatch(touch -> Math.abs(touch.separation - 0.1 / Math.sqrt(2)) < 1e-12);
        assertThat(touches.get(0).normal.x).isEqualTo(-touches.get(1).normal.x);
    }

    @Test
    void aHollowMeshHoldsThingsInside() {
        Geometry room = Geometry.of(((Shape.TriangleMesh) Samples.boxMesh(3, 1)).hollow(true), 3);
        Geometry ball = Geometry.of(Shape.ball(0.2), 3);
        List<Touch> touches =
                Samples.list(new NarrowPhase(3).shapes(room, Samples.WORLD, ball, Samples.at(0, -0.81, 0), 0.1));
        assertThat(touches).hasSize(1).allMatch(touch -> touch.normal.y == 1);
        assertThat(touches.get(0).separation).isCloseTo(-0.01, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aWarmNarrowPhaseAllocatesNothing(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        Geometry[] shapes = Stream.generate(samples::convex).limit(30).toArray(Geometry[]::new);
        shapes[0] = Geometry.of(
                Shape.compound(
                        Samples.boxMesh(dimension, 1).at(samples.vec(1)),
                        Shape.ball(1).at(samples.vec(1))),
                dimension);
        Frame[] frames = Stream.generate(() -> samples.frame(1)).limit(30).toArray(Frame[]::new);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 900; i++) {
                narrow.shapes(shapes[i / 30], frames[i / 30], shapes[i % 30], frames[i % 30], 0.1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
