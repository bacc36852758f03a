package dev.supple.collision.pipeline;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes near a box, among boxes that all move and so are indexed afresh for each use. It is a tree with 64
 * children a node. A node cuts its bounds into slabs along each axis and keeps, for each slab, one word of the children
 * that start in or below it and one of those that end in or above it. A query is then six loads and five ANDs a node, with
 * no branch to mispredict. Boxes that are neighbours in space should be neighbours in number.
 *
 * <p>A box is six floats: the least x, y and z, then the greatest.
 */
final class BoxIndex {
    static final int FAN_OUT = Long.SIZE;
    private static final int SLABS = 32;

    /** The boxes, filled by the owner before {@link #build}. */
    final float[] boxes;

    private final float[] nodeBoxes;
    private final float[] slabsPerMetre;
    private final long[] words;
    private final @Nullable BoxIndex parent;
    private int nodes;

    BoxIndex(int capacity) {
        int mostNodes = nodesFor(capacity);
        boxes = new float[6 * capacity];
        parent = mostNodes > 1 ? new BoxIndex(mostNodes) : null;
        nodeBoxes = parent != null ? parent.boxes : new float[6];
        slabsPerMetre = new float[3 * mostNodes];
        words = new long[6 * SLABS * mostNodes];
    }

    private static int nodesFor(int count) {
        return (count + FAN_OUT - 1) / FAN_OUT;
    }

    /** Indexes the first so many boxes. */
    void build(int count) {
        nodes = nodesFor(count);
        Arrays.fill(words, 0, 6 * SLABS * nodes, 0);
        for (int node = 0; node < nodes; node++) {
            int first = node * FAN_OUT;
            for (int axis = 0; axis < 3; axis++) {
                buildAxis(node, axis, first, Math.min(count, first + FAN_OUT));
            }
        }
        if (parent != null) {
            parent.build(nodes);
        }
    }

    private void buildAxis(int node, int axis, int first, int end) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int at = 6 * first + axis; at < 6 * end; at += 6) {
            low = boxes[at] < low ? boxes[at] : low;
            high = boxes[at + 3] > high ? boxes[at + 3] : high;
        }
        float scale = SLABS / Math.max(high - low, 1e-9f);
        nodeBoxes[6 * node + axis] = low;
        nodeBoxes[6 * node + 3 + axis] = high;
        slabsPerMetre[3 * node + axis] = scale;
        int starts = (3 * node + axis) * 2 * SLABS;
        int ends = starts + SLABS;
        for (int child = first; child < end; child++) {
            long bit = 1L << (child - first);
            words[starts + slab((boxes[6 * child + axis] - low) * scale)] |= bit;
            words[ends + slab((boxes[6 * child + 3 + axis] - low) * scale)] |= bit;
        }
        long started = 0;
        long unended = 0;
        for (int slab = 0; slab < SLABS; slab++) {
            started |= words[starts + slab];
            words[starts + slab] = started;
            unended |= words[ends + SLABS - 1 - slab];
            words[ends + SLABS - 1 - slab] = unended;
        }
    }

    private static int slab(float coordinate) {
        return Math.max(0, Math.min(SLABS - 1, (int) coordinate));
    }

    /** Pushes, in rising order, all boxes that overlap the given one, and some that miss it by less than a slab. */
    void query(float[] box, IntStack found) {
        if (parent == null || nodes == 1) {
            if (nodes == 1) {
                queryNode(0, box, found);
            }
            return;
        }
        int start = found.size;
        parent.query(box, found);
        int end = found.size;
        for (int i = start; i < end; i++) {
            queryNode(found.items[i], box, found);
        }
        found.cut(start, end);
    }

    private void queryNode(int node, float[] box, IntStack found) {
        long children = -1;
        for (int axis = 0; axis < 3; axis++) {
            float low = nodeBoxes[6 * node + axis];
            if (box[3 + axis] < low || box[axis] > nodeBoxes[6 * node + 3 + axis]) {
                return;
            }
            float scale = slabsPerMetre[3 * node + axis];
            int starts = (3 * node + axis) * 2 * SLABS;
            children &= words[starts + slab((box[3 + axis] - low) * scale)]
                    & words[starts + SLABS + slab((box[axis] - low) * scale)];
        }
        for (; children != 0; children &= children - 1) {
            found.push(node * FAN_OUT + Long.numberOfTrailingZeros(children));
        }
    }
}
