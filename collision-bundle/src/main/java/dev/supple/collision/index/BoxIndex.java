package dev.supple.collision.index;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes near a box, among boxes that all move and so are indexed afresh for each use. It is a tree with 64
 * children a node. A node cuts its bounds into slabs along each axis and keeps, for each slab, one word of the children
 * that start in or below it and one of those that end in or above it. A query is then six loads and five ANDs a node, with
 * no branch to mispredict. Boxes that are neighbours in space should be neighbours in number.
 *
 * <p>A box is six coordinates of a {@link Grid}: the least x, y and z, then the greatest.
 */
public final class BoxIndex {
    private static final int FAN_OUT = Long.SIZE;
    private static final int SLABS = 32;

    /** The binary places of {@link #slabsPerCell}. */
    private static final int FRACTION_BITS = 25;

    /** The boxes, filled by the owner before {@link #build}. */
    public final int[] boxes;

    private final int dimension;
    private final int[] nodeBoxes;
    private final int[] slabsPerCell;
    private final long[] words;
    private final @Nullable BoxIndex parent;
    private int nodes;

    public BoxIndex(int capacity, int dimension) {
        this.dimension = dimension;
        int mostNodes = nodesFor(capacity);
        boxes = new int[6 * capacity];
        parent = mostNodes > 1 ? new BoxIndex(mostNodes, dimension) : null;
        nodeBoxes = parent != null ? parent.boxes : new int[6];
        slabsPerCell = new int[3 * mostNodes];
        words = new long[2 * dimension * SLABS * mostNodes];
    }

    private static int nodesFor(int count) {
        return (count + FAN_OUT - 1) / FAN_OUT;
    }

    /** Indexes the first so many boxes. */
    public void build(int count) {
        nodes = nodesFor(count);
        Arrays.fill(words, 0, 2 * dimension * SLABS * nodes, 0);
        for (int node = 0; node < nodes; node++) {
            int first = node * FAN_OUT;
            for (int axis = 0; axis < dimension; axis++) {
                buildAxis(node, axis, first, Math.min(count, first + FAN_OUT));
            }
        }
        if (parent != null && nodes > 1) {
            parent.build(nodes);
        }
    }

    private void buildAxis(int node, int axis, int first, int end) {
        int low = Integer.MAX_VALUE;
        int high = 0;
        for (int child = first; child < end; child++) {
            low = Math.min(low, boxes[6 * child + axis]);
            high = Math.max(high, boxes[6 * child + 3 + axis]);
        }
        int scale = ((SLABS << FRACTION_BITS) - 1) / (high - low + 1);
        nodeBoxes[6 * node + axis] = low;
        nodeBoxes[6 * node + 3 + axis] = high;
        slabsPerCell[3 * node + axis] = scale;
        int starts = (dimension * node + axis) * 2 * SLABS;
        int ends = starts + SLABS;
        for (int child = first; child < end; child++) {
            long bit = 1L << (child - first);
            words[starts + slab(boxes[6 * child + axis] - low, scale)] |= bit;
            words[ends + slab(boxes[6 * child + 3 + axis] - low, scale)] |= bit;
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

    private static int slab(int cells, int scale) {
        return (cells * scale) >> FRACTION_BITS;
    }

    /**
     * Adds under a tag, in rising order, all boxes that overlap the given one, and some that miss it by less than a slab.
     */
    public void query(int[] box, int tag, Candidates found) {
        if (parent == null || nodes <= 1) {
            if (nodes == 1) {
                found.addBits(childrenNear(0, box), 0, tag);
            }
        } else if (parent.nodes == 1) {
            for (long near = parent.childrenNear(0, box); near != 0; near &= near - 1) {
                int node = Long.numberOfTrailingZeros(near);
                found.addBits(childrenNear(node, box), node * FAN_OUT, tag);
            }
        } else {
            int start = found.size;
            parent.query(box, tag, found);
            int end = found.size;
            for (int i = start; i < end; i++) {
                int node = Candidates.item(found.entries[i]);
                found.addBits(childrenNear(node, box), node * FAN_OUT, tag);
            }
            found.cut(start, end);
        }
    }

    /** Drops, of the entries that a query has added from {@code start} on, those that miss its box. */
    public void dropMisses(int[] box, int start, Candidates found) {
        int kept = start;
        for (int i = start; i < found.size; i++) {
            long entry = found.entries[i];
            int at = 6 * Candidates.item(entry);
            int room = 0;
            for (int axis = 0; axis < dimension; axis++) {
                room |= (box[3 + axis] - boxes[at + axis]) | (boxes[at + 3 + axis] - box[axis]);
            }
            found.entries[kept] = entry;
            kept += ~room >>> 31;
        }
        found.size = kept;
    }

    private long childrenNear(int node, int[] box) {
        long children = childrenNear(node, 0, box) & childrenNear(node, 1, box);
        return dimension == 2 ? children : children & childrenNear(node, 2, box);
    }

    private long childrenNear(int node, int axis, int[] box) {
        int low = nodeBoxes[6 * node + axis];
        int width = nodeBoxes[6 * node + 3 + axis] - low;
        int from = box[axis] - low;
        int to = box[3 + axis] - low;
        int scale = slabsPerCell[3 * node + axis];
        int starts = (dimension * node + axis) * 2 * SLABS;
        long missed = (to | (width - from)) >> 31;
        return words[starts + slab(Math.max(0, Math.min(width, to)), scale)]
                & words[starts + SLABS + slab(Math.max(0, Math.min(width, from)), scale)]
                & ~missed;
    }
}
