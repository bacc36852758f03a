package dev.supple.constraints;

import dev.supple.api.spi.Elements;
import java.util.Arrays;
import java.util.PriorityQueue;

/** The shortest path along the edges from each particle to a pin, by Dijkstra's algorithm. All goes by local slot. */
final class PinForest {
    /** The free particles that have a path, each after its parent. */
    final int[] order;

    /** The next particle on the path, and the edge that leads to it. */
    final int[] parent;

    final int[] edge;

    /** The pin at which the path ends, and the path's length at rest. */
    final int[] pin;

    final float[] length;

    PinForest(Elements edges, int[] pins, int slots) {
        parent = new int[slots];
        edge = new int[slots];
        pin = new int[slots];
        length = new float[slots];
        Arrays.fill(length, Float.POSITIVE_INFINITY);
        order = grow(edges, pins);
    }

    private int[] grow(Elements edges, int[] pins) {
        int[][] ends = {edges.corner(0), edges.corner(1)};
        float[] active = edges.active();
        float[] rest = edges.rest();
        // Each slot's edges form a linked list of the numbers 2 * edge + end.
        int[] first = new int[length.length];
        int[] next = new int[2 * active.length];
        Arrays.fill(first, -1);
        for (int link = 0; link < next.length; link++) {
            if (active[link / 2] != 0) {
                next[link] = first[ends[link % 2][link / 2]];
                first[ends[link % 2][link / 2]] = link;
            }
        }
        PriorityQueue<Long> queue = new PriorityQueue<>();
        for (int slot : pins) {
            pin[slot] = slot;
            length[slot] = 0;
            queue.add(key(slot));
        }
        int[] reached = new int[length.length];
        int count = 0;
        while (!queue.isEmpty()) {
            long key = queue.remove();
            int slot = (int) key;
            if (key != key(slot)) {
                continue;
            }
            if (pin[slot] != slot) {
                reached[count++] = slot;
            }
            for (int link = first[slot]; link >= 0; link = next[link]) {
                int other = ends[1 - link % 2][link / 2];
                float through = length[slot] + rest[link / 2];
                if (through < length[other]) {
                    length[other] = through;
                    parent[other] = slot;
                    edge[other] = link / 2;
                    pin[other] = pin[slot];
                    queue.add(key(other));
                }
            }
        }
        return Arrays.copyOf(reached, count);
    }

    /** Sorts by length, since the bits of floats that are not negative do, and then by slot. */
    private long key(int slot) {
        return (long) Float.floatToIntBits(length[slot]) << Integer.SIZE | slot;
    }
}
