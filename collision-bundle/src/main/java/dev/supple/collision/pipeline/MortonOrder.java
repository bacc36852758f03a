package dev.supple.collision.pipeline;

/** Orders facets along a Z-shaped curve through space, on which neighbours in number are neighbours in place. */
final class MortonOrder {
    private static final int CELLS = 256;

    private MortonOrder() {}

    /** Returns the facets in order, given three corners for each and x, y and z for each corner. */
    static int[] of(int[] corners, int count, double[] positions) {
        double[] low = {positions[0], positions[1], positions[2]};
        double extent = Double.MIN_NORMAL;
        for (int axis = 0; axis < 3; axis++) {
            double high = low[axis];
            for (int at = axis; at < positions.length; at += 3) {
                low[axis] = Math.min(low[axis], positions[at]);
                high = Math.max(high, positions[at]);
            }
            extent = Math.max(extent, high - low[axis]);
        }
        int[] codes = new int[count];
        int[] order = new int[count];
        for (int facet = 0; facet < count; facet++) {
            order[facet] = facet;
            codes[facet] = code(corners, 3 * facet, positions, low, extent);
        }
        for (int shift = 0; shift < 24; shift += 8) {
            order = sortByByte(order, codes, shift);
        }
        return order;
    }

    private static int code(int[] corners, int at, double[] positions, double[] low, double extent) {
        int code = 0;
        for (int axis = 0; axis < 3; axis++) {
            double sum = positions[3 * corners[at] + axis]
                    + positions[3 * corners[at + 1] + axis]
                    + positions[3 * corners[at + 2] + axis];
            int cell = Math.min(CELLS - 1, (int) ((sum / 3 - low[axis]) / extent * CELLS));
            // Spreads eight bits to every third place.
            cell = (cell | cell << 8) & 0x00F00F;
            cell = (cell | cell << 4) & 0x0C30C3;
            cell = (cell | cell << 2) & 0x249249;
            code |= cell << axis;
        }
        return code;
    }

    private static int[] sortByByte(int[] order, int[] codes, int shift) {
        int[] next = new int[CELLS + 1];
        for (int code : codes) {
            next[(code >> shift & 0xFF) + 1]++;
        }
        for (int value = 0; value < CELLS; value++) {
            next[value + 1] += next[value];
        }
        int[] sorted = new int[order.length];
        for (int facet : order) {
            sorted[next[codes[facet] >> shift & 0xFF]++] = facet;
        }
        return sorted;
    }
}
