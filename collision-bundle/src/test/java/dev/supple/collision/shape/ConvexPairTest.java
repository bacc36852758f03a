package dev.supple.collision.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The signed distance of convex shapes is the greatest gap between their shadows on any direction. So an answer is right
 * if its own direction gives it, no other gives more, and its two points lie on the surfaces.
 */
class ConvexPairTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theDistanceOfAPointIsTheGreatestGapOverAllDirections(int dimension) {
        Samples samples = new Samples(dimension);
        Vector3 normal = new Vector3();
        for (int trial = 0; trial < 3000; trial++) {
            Convex shape = samples.convex();
            Vector3 point = samples.frame(0.7).origin;
            double distance = shape.distance(point.x, point.y, point.z, normal);
            assertThat(normal.dot(point) - Samples.extent(shape, Samples.WORLD, normal))
                    .as("%s %d", shape, trial)
                    .isCloseTo(distance, within(1e-5));
            double greatest = Stream.generate(() -> samples.vector(1).normalize())
                    .limit(50)
                    .mapToDouble(other -> other.dot(point) - Samples.extent(shape, Samples.WORLD, other))
                    .max()
                    .orElseThrow();
            assertThat(greatest).isLessThan(distance + 1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theDeepestTouchIsTheSignedDistanceAndEveryTouchJoinsTheSurfaces(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        for (int trial = 0; trial < 6000; trial++) {
            Convex a = samples.convex();
            Convex b = samples.convex();
            Frame frameA = samples.frame(0.6);
            Frame frameB = samples.frame(0.6);
            String name = trial + ": " + a + " and " + b;
            List<Touch> touches = Samples.list(narrow.shapes(a, frameA, b, frameB, 100));
            assertThat(touches).as(name).hasSizeBetween(1, 4);
            Touch deepest = Collections.min(touches, Comparator.comparingDouble(touch -> touch.separation));
            assertThat(gap(a, frameA, b, frameB, deepest.normal)).as(name).isCloseTo(deepest.separation, within(2e-3));
            double greatest = IntStream.range(0, 20)
                    .mapToObj(i -> samples.vector(i * 0.05).add(deepest.normal).normalize())
                    .mapToDouble(other -> gap(a, frameA, b, frameB, other))
                    .max()
                    .orElseThrow();
            // A shallow overlap may leave by a face although a pair of edges is a little nearer.
            assertThat(greatest).as(name).isLessThan(deepest.separation + 0.02);
            for (Touch touch : touches) {
                Vector3 onB = new Vector3().set(touch.point).addScaled(touch.normal, touch.separation);
                assertThat(Samples.distance(a, frameA, touch.point)).as(name).isLessThan(0.05);
                assertThat(Samples.distance(b, frameB, onB)).as(name).isLessThan(0.05);
            }
        }
    }

    private static double gap(Convex a, Frame frameA, Convex b, Frame frameB, Vector3 direction) {
        return -Samples.extent(b, frameB, new Vector3().set(direction).negate()) - Samples.extent(a, frameA, direction);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void stackedBoxesKeepTheirFeaturesWhileTheyTremble(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        Geometry box = Geometry.of(Shape.cuboid(Vec.in(dimension, 0.5, 0.5, 0.5)), dimension);
        for (double offset : new double[] {0, 0.5}) {
            Set<Long> features = new HashSet<>();
            for (int trial = 0; trial < 200; trial++) {
                Vec tilt = samples.vec(1e-5);
                Frame upper = new Frame().set(offset, 0.999, 0, tilt.z(), tilt.z(), tilt.x(), 1);
                upper.origin.add(samples.vector(1e-5));
                List<Touch> touches = Samples.list(narrow.shapes(box, Samples.WORLD, box, upper, 0.02));
                assertThat(touches).hasSize(2 * dimension - 2).allMatch(touch -> touch.normal.y == 1);
                touches.forEach(touch -> features.add(touch.feature));
            }
            assertThat(features).hasSize(2 * dimension - 2);
        }
    }

    @Test
    void aThinRodIsFoundBetweenTheCornersOfATriangle() {
        Geometry rod = Geometry.of(Shape.capsule(0.001, 1), 3);
        Vector3[] corners = {Vector3.of(0, 0.01, 0), Vector3.of(1, 0.01, 0), Vector3.of(0, 0.01, 1)};
        Touches touches =
                new NarrowPhase(3).facet(rod, Samples.at(0.2, -1, 0.3), corners, 3, Vector3.of(0.02, 0.02, 0.02), 0.02);
        assertThat(touches.count()).isEqualTo(1);
        assertThat(touches.get(0).separation).isCloseTo(0.009, within(1e-9));
        assertThat(touches.get(0).u).isCloseTo(0.2, within(1e-9));
        assertThat(touches.get(0).v).isCloseTo(0.3, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aHalfSpaceMeetsEveryShapeAtItsLowestPoint(int dimension) {
        Samples samples = new Samples(dimension);
        NarrowPhase narrow = new NarrowPhase(dimension);
        Geometry floor = Geometry.of(Shape.halfSpace(Vec.in(dimension, 0, 1, 0)), dimension);
        for (int trial = 0; trial < 2000; trial++) {
            Convex shape = samples.convex();
            Frame frame = samples.frame(1);
            double lowest = -Samples.extent(shape, frame, Vector3.of(0, -1, 0));
            assertThat(narrow.shapes(floor, Samples.WORLD, shape, frame, 100).deepest(0))
                    .isCloseTo(lowest, within(2e-3));
            assertThat(narrow.shapes(shape, frame, floor, Samples.WORLD, 100).deepest(0))
                    .isCloseTo(lowest, within(2e-3));
        }
        Geometry box = Geometry.of(Shape.cuboid(Vec.in(dimension, 1, 1, 1)), dimension);
        assertThat(narrow.shapes(floor, Samples.WORLD, box, Samples.at(3, 1, 0), 0.1)
                        .count())
                .isEqualTo(2 * dimension - 2);
        assertThat(narrow.shapes(box, Samples.at(3, 1, 0), floor, Samples.WORLD, 0.1)
                        .count())
                .isEqualTo(2 * dimension - 2);
        assertThat(narrow.shapes(floor, Samples.WORLD, floor, Samples.WORLD, 100)
                        .count())
                .isZero();
    }

    @Test
    void segmentsAreAsFarApartAsTheirNearestSamples() {
        Samples samples = new Samples(3);
        for (int trial = 0; trial < 300; trial++) {
            Vector3[] ends =
                    Stream.generate(() -> samples.frame(0.3).origin).limit(4).toArray(Vector3[]::new);
            double least = IntStream.range(0, 101 * 101)
                    .mapToDouble(i -> new Vector3()
                            .between(ends[0], ends[1], i % 101 / 100.0)
                            .distanceSquared(new Vector3().between(ends[2], ends[3], Math.floor(i / 101.0) / 100)))
                    .min()
                    .orElseThrow();
            assertThat(Closest.betweenSegments(ends[0], ends[1], ends[2], ends[3], new Vector3()))
                    .isBetween(least - 2e-4, least + 1e-12);
        }
    }
}
