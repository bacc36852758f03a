package dev.supple.numerics.shape;

/**
 * A balanced tree over numbered {@link Boxes}. Nodes lie in depth-first order, so a search needs no stack, and any
 * number of threads may search at once.
 */
public final class BoxTree {
    private double[] nodes = {};

    /** The number of the box of each leaf, and -1 for each other node. */
    private int[] items = {};

    /** The node that follows all of each node's descendants. */
    private int[] ends = {};

    private int[] order = {};
    private int nodeCount;

    /** Measures items for {@link #nearest}. */
    public interface Metric {
        /** Returns the squared distance of the point from an item: no less than that from the item's box. */
        double distanceSquared(int item, Vector3 point);

        /** Is told of each item that is nearer than all before it. */
        void accept(int item);
    }

    /** Sorts the first {@code count} boxes into a new tree. */
    public BoxTree build(double[] boxes, int count) {
        if (order.length < count) {
            order = new int[count + order.length / 2];
            items = new int[2 * order.length];
            ends = new int[2 * order.length];
            nodes = new double[12 * order.length];
        }
        for (int i = 0; i < count; i++) {
            order[i] = i;
        }
        nodeCount = 0;
        if (count > 0) {
            split(boxes, 0, count);
        }
        refit(boxes);
        return this;
    }

    /** Takes up the moved boxes without sorting them anew: searches stay right, and slow down as neighbours part. */
    public void refit(double[] boxes) {
        for (int node = nodeCount - 1; node >= 0; node--) {
            Boxes.clear(nodes, 6 * node);
            if (items[node] >= 0) {
                Boxes.include(nodes, 6 * node, boxes, 6 * items[node]);
            } else {
                Boxes.include(nodes, 6 * node, nodes, 6 * (node + 1));
                Boxes.include(nodes, 6 * node, nodes, 6 * ends[node + 1]);
            }
        }
    }

    /** Lists the items whose boxes overlap the one at an offset of an array. */
    public void query(double[] boxes, int at, Indices out) {
        out.clear();
        for (int node = 0; node < nodeCount; ) {
            node = visit(node, Boxes.overlap(boxes, at, nodes, 6 * node), out);
        }
    }

    /** Lists each two items whose boxes overlap, once. That is about twice as fast as a query for each. */
    public void pairs(Indices firsts, Indices seconds) {
        firsts.clear();
        seconds.clear();
        for (int leaf = 0; leaf < nodeCount; leaf++) {
            for (int node = leaf + 1; items[leaf] >= 0 && node < nodeCount; ) {
                node = visit(node, Boxes.overlap(nodes, 6 * leaf, nodes, 6 * node), seconds);
            }
            while (firsts.count() < seconds.count()) {
                firsts.add(items[leaf]);
            }
        }
    }

    /** Lists the items whose boxes a box meets as it moves. */
    public void sweep(double[] box, Vector3 travel, Indices out) {
        out.clear();
        for (int node = 0; node < nodeCount; ) {
            node = visit(node, Boxes.meets(box, travel, nodes, 6 * node), out);
        }
    }

    private int visit(int node, boolean met, Indices out) {
        if (met && items[node] >= 0) {
            out.add(items[node]);
        }
        return met ? node + 1 : ends[node];
    }

    /** Finds the item nearest to a point within a squared distance, and returns its own, or else the limit. */
    public double nearest(Vector3 point, double limit, Metric metric) {
        return nodeCount == 0 ? limit : nearest(0, point, limit, metric);
    }

    private double nearest(int node, Vector3 point, double limit, Metric metric) {
        if (Boxes.distanceSquared(nodes, 6 * node, point) >= limit) {
            return limit;
        } else if (items[node] >= 0) {
            double squared = metric.distanceSquared(items[node], point);
            if (squared < limit) {
                metric.accept(items[node]);
                return squared;
            }
            return limit;
        }
        int left = node + 1;
        int right = ends[left];
        int nearer = Boxes.distanceSquared(nodes, 6 * left, point) <= Boxes.distanceSquared(nodes, 6 * right, point)
                ? left
                : right;
        return nearest(left + right - nearer, point, nearest(nearer, point, limit, metric), metric);
    }

    private void split(double[] boxes, int from, int to) {
        int node = nodeCount++;
        items[node] = to - from == 1 ? order[from] : -1;
        if (to - from > 1) {
            // At a power of two, so that each aligned run of leaves is a subtree, and lies close together.
            int middle = from + Integer.highestOneBit(to - from - 1);
            select(boxes, widestAxis(boxes, from, to), from, to - 1, middle);
            split(boxes, from, middle);
            split(boxes, middle, to);
        }
        ends[node] = nodeCount;
    }

    private int widestAxis(double[] boxes, int from, int to) {
        int widest = 0;
        double most = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                double key = key(boxes, i, axis);
                // A half-space has no middle, and would claim every split on its path.
                boolean bounded = Math.abs(key) < Boxes.FAR / 2;
                low = bounded && key < low ? key : low;
                high = bounded && key > high ? key : high;
            }
            if (high - low > most) {
                most = high - low;
                widest = axis;
            }
        }
        return widest;
    }

    /** Hoare's selection: puts the item of a rank in its place, with no greater one before it. */
    private void select(double[] boxes, int axis, int first, int last, int rank) {
        while (first < last) {
            double pivot = key(boxes, rank, axis);
            int i = first;
            int j = last;
            while (i <= j) {
                while (key(boxes, i, axis) < pivot) {
                    i++;
                }
                while (key(boxes, j, axis) > pivot) {
                    j--;
                }
                if (i <= j) {
                    int held = order[i];
                    order[i++] = order[j];
                    order[j--] = held;
                }
            }
            first = j < rank ? i : first;
            last = rank < i ? j : last;
        }
    }

    private double key(double[] boxes, int index, int axis) {
        return boxes[6 * order[index] + axis] + boxes[6 * order[index] + 3 + axis];
    }
}
