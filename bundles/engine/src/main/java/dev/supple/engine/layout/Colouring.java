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
        long[] taken = new long[resources.length == 0 ? 0 : resourceCount];
        int[] colour = colours(resources, width, taken);
        int colourCount = Arrays.stream(colour).max().orElse(-1) + 1;
        int[] next = new int[colourCount];
        for (int c : colour) {
            next[c]++;
        }
        if (alignment > 1 && colourCount <= Long.SIZE) {
            fillPadding(resources, width, taken, colour, next, alignment);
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

    /** Moves what the first colours have beyond a multiple of the alignment into the padding of the last. */
    private static void fillPadding(
            int[] resources, int width, long[] taken, int[] colour, int[] sizes, int alignment) {
        long open = 0;
        int room = 0;
        for (int c = 0; c < sizes.length; c++) {
            open |= sizes[c] % alignment == 0 ? 0 : 1L << c;
            room += Math.floorMod(-sizes[c], alignment);
        }
        // Each colour that gives saves a whole alignment of padding.
        int givers = room / alignment;
        long giving = 0;
        for (int i = 0; i < givers; i++) {
            giving |= Long.lowestOneBit(open & ~giving);
        }
        open &= ~giving;
        for (int item = 0; giving != 0 && item < colour.length; item++) {
            int from = colour[item];
            long free = (giving >>> from & 1) == 0 ? 0 : open;
            for (int i = width * item; free != 0 && i < width * (item + 1); i++) {
                free &= ~taken[resources[i]];
            }
            if (free != 0) {
                int to = Long.numberOfTrailingZeros(free);
                colour[item] = to;
                for (int i = width * item; i < width * (item + 1); i++) {
                    taken[resources[i]] |= 1L << to;
                }
                giving &= --sizes[from] % alignment == 0 ? ~(1L << from) : -1;
                open &= ++sizes[to] % alignment == 0 ? ~(1L << to) : -1;
            }
        }
    }

    /**
     * Gives each item the first of 64 colours that its resources have not had. Beyond those, as at the hub of a fan, it
     * takes the colour after the last of any of its resources, which keeps the time linear.
     */
    private static int[] colours(int[] resources, int width, long[] taken) {
        int[] colour = new int[resources.length / width];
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
