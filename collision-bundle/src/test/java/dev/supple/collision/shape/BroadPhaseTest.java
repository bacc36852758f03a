package dev.supple.collision.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.Boxes;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The broad phase finds exactly the pairs that trying all of them finds, in the same order, as boxes move. */
class BroadPhaseTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 7, 300})
    void agreesWithTryingEveryPair(int count) {
        Samples samples = new Samples(3);
        BroadPhase broad = new BroadPhase();
        Geometry ball = Geometry.of(Shape.ball(0.5), 3);
        Geometry floor = Geometry.of(Shape.halfSpace(Vec.of(0, 1, 0)), 3);
        double[] boxes = new double[6 * count];
        boolean[] awake = new boolean[count];
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < count; i++) {
                (i % 100 == 5 ? floor : ball).bounds(samples.frame(2), boxes, 6 * i);
                awake[i] = samples.random.nextBoolean();
            }
            List<Integer> expected = IntStream.range(0, count * count)
                    .filter(at -> at / count < at % count && (awake[at / count] || awake[at % count]))
                    .filter(at -> Boxes.overlap(boxes, 6 * (at / count), boxes, 6 * (at % count)))
                    .boxed()
                    .toList();
            assertThat(IntStream.range(0, broad.find(boxes, awake, count))
                            .mapToObj(pair -> broad.first(pair) * count + broad.second(pair))
                            .toList())
                    .isEqualTo(expected);
        }
    }
}
