package dev.supple.engine.layout;

import java.util.stream.IntStream;

/**
 * Reorders coloured blocks for the caches. Blocks that share a row keep their order, so no result changes.
 *
 * <p>Each colour goes by rising row, so a thread that takes the same part of every loop keeps the same particles. A large
 * body is swept in waves, each of which takes all colours over a band of rows while that is in the cache.
 */
final class Waves {
    /** The particles of so many rows take 2 MB. */
    static final int BAND_ROWS = 4096;

    /** The place of each block. */
    final int[] place;

    /** The first place of each colour of each wave, and last the end. */
    final int[] colourStart;

    /** Takes {@code width} rows below {@code rowCount} for each block of an unpadded colouring. */
    Waves(Colouring colouring, int[] rows, int width, int rowCount) {
        int count = colouring.place.length;
        int colours = colouring.colourStart.length - 1;
        int[] byColour = new int[count];
        int[] lastRow = new int[count];
        for (int block = 0; block < count; block++) {
            byColour[colouring.place[block]] = block;
            for (int i = width * block; i < width * (block + 1); i++) {
                lastRow[block] = Math.max(lastRow[block], rows[i]);
            }
        }
        int bands = Math.max(1, rowCount / BAND_ROWS);
        int[] turn = new int[count];
        int[] waveOfRow = new int[count == 0 ? 0 : rowCount];
        for (int colour = 0; colour < colours; colour++) {
            for (int at = colouring.colourStart[colour]; at < colouring.colourStart[colour + 1]; at++) {
                int block = byColour[at];
                int wave = (int) ((long) lastRow[block] * bands / rowCount);
                for (int i = width * block; i < width * (block + 1); i++) {
                    wave = Math.max(wave, waveOfRow[rows[i]]);
                }
                for (int i = width * block; i < width * (block + 1); i++) {
                    waveOfRow[rows[i]] = wave;
                }
                turn[block] = wave * colours + colour;
            }
        }
        int[] order = sorted(sorted(byColour, lastRow, waveOfRow.length), turn, bands * colours);
        place = new int[count];
        for (int at = 0; at < count; at++) {
            place[order[at]] = at;
        }
        colourStart = IntStream.rangeClosed(0, count)
                .filter(at -> at == 0 || at == count || turn[order[at]] != turn[order[at - 1]])
                .toArray();
    }

    /** A stable counting sort. */
    private static int[] sorted(int[] items, int[] keyOf, int keyCount) {
        int[] next = new int[keyCount + 1];
        for (int item : items) {
            next[keyOf[item] + 1]++;
        }
        for (int key = 1; key < keyCount; key++) {
            next[key] += next[key - 1];
        }
        int[] result = new int[items.length];
        for (int item : items) {
            result[next[keyOf[item]]++] = item;
        }
        return result;
    }
}
