package dev.supple.constraints;

import dev.supple.api.spi.Elements;
import java.util.Arrays;

/**
 * A path along the edges from each particle to a pin: the shortest of those with fewest edges, which takes linear time to
 * find. All goes by local slot.
 */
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
        Arrays.fill(pin, pins[0]);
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
        int[] queue = Arrays.copyOf(pins, length.length);
        int[] depth = new int[length.length];
        Arrays.fill(depth, -1);
        for (int slot : pins) {
            pin[slot] = slot;
            length[slot] = 0;
            depth[slot] = 0;
        }
        int count = pins.length;
        for (int head = 0; head < count; head++) {
            int slot = queue[head];
            for (int link = first[slot]; link >= 0; link = next[link]) {
                int other = ends[1 - link % 2][link / 2];
                if (depth[other] < 0) {
                    depth[other] = depth[slot] + 1;
                    queue[count++] = other;
                }
                float through = length[slot] + rest[link / 2];
                if (depth[other] > depth[slot] && through < length[other]) {
                    length[other] = through;
                    parent[other] = slot;
                    edge[other] = link / 2;
                    pin[other] = pin[slot];
                }
            }
        }
        return Arrays.copyOfRange(queue, pins.length, count);
    }
}
