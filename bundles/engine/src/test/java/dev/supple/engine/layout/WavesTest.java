package dev.supple.engine.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WavesTest {
    @ParameterizedTest
    @ValueSource(ints = {200, 3 * Waves.BAND_ROWS + 7})
    void blocksThatShareARowKeepTheirOrderAndNeverAColour(int rowCount) {
        // Two blocks start in each row, and the last ones wrap round, as those of a folded grid do.
        int[] rows = new int[4 * rowCount];
        Arrays.setAll(rows, i -> (i / 4 + new int[] {0, 1, 0, 61}[i % 4]) % rowCount);
        Colouring colouring = new Colouring(rows, 2, rowCount, 1);

        Waves waves = new Waves(colouring, rows, 2, rowCount);

        assertThat(IntStream.of(waves.place).sorted().toArray())
                .isEqualTo(IntStream.range(0, 2 * rowCount).toArray());
        assertThat(waves.colourStart.length > colouring.colourStart.length).isEqualTo(rowCount > Waves.BAND_ROWS);
        int[] lastColour = new int[rowCount];
        Arrays.fill(lastColour, -1);
        IntStream.range(0, 2 * rowCount)
                .boxed()
                .sorted(Comparator.comparingInt(block -> colouring.place[block]))
                .forEach(block -> {
                    int found = Arrays.binarySearch(waves.colourStart, waves.place[block]);
                    int colour = found >= 0 ? found : -found - 2;
                    for (int row : new int[] {rows[2 * block], rows[2 * block + 1]}) {
                        assertThat(colour).isGreaterThan(lastColour[row]);
                        lastColour[row] = colour;
                    }
                });
    }
}
