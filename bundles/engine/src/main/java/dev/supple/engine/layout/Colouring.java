package dev.supple.engine.layout;

import java.util.Arrays;

/** Orders items by colours, within which no two use a common resource. Greedy, in the order given. */
final class Colouring {
    /** The place of each item. */
    final int[] place;

    /** The first place of each colour, and last the end. */
    final int[] colourStart;

    /**
     * Colours the items.
     *
     * @param resources {@code width} numbers below {@code resourceCount} for each item
     * @param alignment what each colour is padded to a multiple of
     */
    Colouring(int[] resources, int width, int resourceCount, int alignment) {
        int[] colour = colours(resources, width, resourceCount);
        int colourCount = Arrays.stream(colour).max().orElse(-1) + 1;
        int[] next = new int[colourCount];
        for (int c : colour) {
            next[c]++;
        }
        colourStart = new int[colourCount + 1];
        for (int c = 0; c < colourCount; c++) {
            colourStart[c + 1] = colourStart[c] + (next[c] + alignment - 1) / alignment * alignment;
            next[c] = colourStart[c];
        }
        place = new int[colour.length];
        for (int item = 0; item < colour.length; item++) {
            place[item] = next[colour[item]]++;
        }
    }

    /**
     * Gives each item the first of 64 colours that its resources have not had. Beyond those, as at the hub of a fan, it
     * takes the colour after the last of any of its resources, which keeps the time linear.
     */
    private static int[] colours(int[] resources, int width, int resourceCount) {
        int[] colour = new int[resources.length / width];
        long[] taken = new long[colour.length == 0 ? 0 : resourceCount];
        int[] overflow = new int[taken.length];
        for (int item = 0; item < colour.length; item++) {
            long used = 0;
            int beyond = 0;
            for (int i = width * item; i < width * (item + 1); i++) {
                used |= taken[resources[i]];
                beyond = Math.max(beyond, overflow[resources[i]]);
            }
            colour[item] = used != -1 ? Long.numberOfTrailingZeros(~used) : Long.SIZE + beyond;
            for (int i = width * item; i < width * (item + 1); i++) {
                if (used != -1) {
                    taken[resources[i]] |= 1L << colour[item];
                } else {
                    overflow[resources[i]] = beyond + 1;
                }
            }
        }
        return colour;
    }
}
