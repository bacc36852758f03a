package dev.supple.collision.index;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoxIndexTest {
    @ParameterizedTest
    @CsvSource({"2, 1", "3, 64", "2, 65", "3, 4096", "3, 4500"})
    void findsEveryOverlapOnceAndInOrder(int dimension, int count) {
        Random random = new Random(count);
        BoxIndex index = new BoxIndex(5000, dimension);
        for (int box = 0; box < count; box++) {
            System.arraycopy(box(random, dimension), 0, index.boxes, 6 * box, 6);
        }
        index.build(count);
        for (int trial = 0; trial < 30; trial++) {
            int[] query = box(random, dimension);
            Candidates found = new Candidates();
            index.query(query, trial, found);
            int[] items = Arrays.stream(found.entries, 0, found.size)
                    .mapToInt(Candidates::item)
                    .toArray();
            assertThat(items).isSorted();
            assertThat(Arrays.stream(items)
                            .filter(box -> overlap(query, index.boxes, box))
                            .toArray())
                    .isEqualTo(IntStream.range(0, count)
                            .filter(box -> overlap(query, index.boxes, box))
                            .toArray());
        }
    }

    private static int[] box(Random random, int dimension) {
        int[] box = new int[6];
        for (int axis = 0; axis < dimension; axis++) {
            box[axis] = random.nextInt(800_000);
            box[3 + axis] = box[axis] + random.nextInt(200_000);
        }
        return box;
    }

    private static boolean overlap(int[] query, int[] boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            if (query[axis] > boxes[6 * box + 3 + axis] || query[3 + axis] < boxes[6 * box + axis]) {
                return false;
            }
        }
        return true;
    }
}
