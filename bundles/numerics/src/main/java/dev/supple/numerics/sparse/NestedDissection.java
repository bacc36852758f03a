package dev.supple.numerics.sparse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A fill-reducing order (George, 1973): cut the nodes in two by a plane, number both halves, then the nodes that
 * separate them. Of several planes it takes the one with the fewest separating nodes for its balance. A slender body
 * fills in less when it is numbered from one end to the other, and is not cut.
 */
final class NestedDissection {
    private static final int LEAF_SIZE = 4;
    /** A body is slender if a node's neighbours reach back this many places or fewer, on average. */
    private static final int NARROW_BAND = 32;
    /** And if it is this many times as long as it is thick. */
    private static final double SLENDERNESS = 3;

    private static final double[] CUT_FRACTIONS = {0.5, 0.42, 0.58, 0.34, 0.66};
    private static final double[][] NORMALS = {
        {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {1, -1, 0}, {0, 1, 1}, {0, 1, -1}, {1, 0, 1}, {1, 0, -1}
    };

    private final NodeGraph graph;
    private final double[] positions;
    /** The place of each node along the normal being tried, or -1 outside the part being cut. */
    private final int[] rank;

    private final List<int[]> groups = new ArrayList<>();

    private NestedDissection(NodeGraph graph, double[] positions) {
        this.graph = graph;
        this.positions = positions;
        rank = new int[graph.nodeCount()];
        Arrays.fill(rank, -1);
    }

    /** Returns the leaves and separators in the order of their elimination. */
    static List<int[]> groups(NodeGraph graph, double[] positions) {
        NestedDissection dissection = new NestedDissection(graph, positions);
        int[] all = IntStream.range(0, graph.nodeCount()).toArray();
        if (!dissection.sweep(all)) {
            dissection.dissect(all);
        }
        return dissection.groups;
    }

    /** Numbers the nodes along the body if it is slender, and returns whether it is. */
    private boolean sweep(int[] all) {
        int axis = all.length > LEAF_SIZE ? longAxis() : -1;
        if (axis < 0) {
            return false;
        }
        int[] sorted = sortedAlong(all, NORMALS[axis]);
        int[] lowest = new int[sorted.length];
        findReach(sorted, lowest, new int[sorted.length]);
        Arrays.fill(rank, -1);
        long envelope = 0;
        for (int i = 0; i < sorted.length; i++) {
            envelope += i - lowest[i];
        }
        if (envelope > (long) NARROW_BAND * sorted.length) {
            return false;
        }
        for (int first = 0; first < sorted.length; first += LEAF_SIZE) {
            groups.add(Arrays.copyOfRange(sorted, first, Math.min(sorted.length, first + LEAF_SIZE)));
        }
        return true;
    }

    /** Returns the axis along which the body is far longer than along the others, or −1. */
    private int longAxis() {
        double[] extents = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double least = positions[axis];
            double most = least;
            for (int at = axis; at < 3 * graph.nodeCount(); at += 3) {
                least = Math.min(least, positions[at]);
                most = Math.max(most, positions[at]);
            }
            extents[axis] = most - least;
        }
        for (int axis = 0; axis < 3; axis++) {
            if (extents[axis] > SLENDERNESS * Math.max(extents[(axis + 1) % 3], extents[(axis + 2) % 3])) {
                return axis;
            }
        }
        return -1;
    }

    private void dissect(int[] part) {
        int[] last = part;
        if (part.length > LEAF_SIZE) {
            int[][] pieces = bestCut(part);
            dissect(pieces[0]);
            dissect(pieces[1]);
            last = pieces[2];
        }
        if (last.length > 0) {
            groups.add(last);
        }
    }

    /** Returns the two halves and their separator. */
    private int[][] bestCut(int[] part) {
        int[][] best = {};
        double bestCost = Double.POSITIVE_INFINITY;
        int normals = part.length > 64 ? NORMALS.length : 3;
        for (int direction = 0; direction < normals; direction++) {
            int[] sorted = sortedAlong(part, NORMALS[direction]);
            int[] lowest = new int[sorted.length];
            int[] highest = new int[sorted.length];
            findReach(sorted, lowest, highest);
            for (double fraction : CUT_FRACTIONS) {
                int cut = (int) (fraction * sorted.length);
                int below = 0;
                int above = 0;
                for (int i = 0; i < sorted.length; i++) {
                    below += i < cut && highest[i] >= cut ? 1 : 0;
                    above += i >= cut && lowest[i] < cut ? 1 : 0;
                }
                double costBelow = (below + 0.1) / ((cut - below + 0.5) * (sorted.length - cut + 0.5));
                double costAbove = (above + 0.1) / ((cut + 0.5) * (sorted.length - cut - above + 0.5));
                if (Math.min(costBelow, costAbove) < bestCost) {
                    bestCost = Math.min(costBelow, costAbove);
                    best = split(sorted, cut, costBelow <= costAbove, costBelow <= costAbove ? highest : lowest);
                }
            }
        }
        for (int node : part) {
            rank[node] = -1;
        }
        return best;
    }

    private int[] sortedAlong(int[] part, double[] normal) {
        // A key holds the height, as an integer that sorts like it, and then the node.
        long[] keys = new long[part.length];
        for (int i = 0; i < part.length; i++) {
            int at = 3 * part[i];
            double height = normal[0] * (positions[at] - positions[3 * part[0]])
                    + normal[1] * (positions[at + 1] - positions[3 * part[0] + 1])
                    + normal[2] * (positions[at + 2] - positions[3 * part[0] + 2]);
            int bits = Float.floatToIntBits((float) height + 0f);
            keys[i] = (long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32 | part[i];
        }
        Arrays.sort(keys);
        int[] sorted = new int[part.length];
        Arrays.setAll(sorted, i -> (int) keys[i]);
        return sorted;
    }

    private void findReach(int[] sorted, int[] lowest, int[] highest) {
        for (int i = 0; i < sorted.length; i++) {
            rank[sorted[i]] = i;
        }
        for (int i = 0; i < sorted.length; i++) {
            lowest[i] = i;
            for (int other : graph.neighbours(sorted[i])) {
                if (rank[other] >= 0) {
                    lowest[i] = Math.min(lowest[i], rank[other]);
                    highest[i] = Math.max(highest[i], rank[other]);
                }
            }
        }
    }

    /** Takes the separator from one side of a cut: the nodes there whose neighbours reach across it. */
    private static int[][] split(int[] sorted, int cut, boolean fromBelow, int[] reach) {
        int[][] pieces = new int[3][sorted.length];
        int[] sizes = new int[3];
        for (int i = 0; i < sorted.length; i++) {
            boolean separates = (i < cut) == fromBelow && (reach[i] >= cut) == fromBelow;
            int piece = separates ? 2 : i < cut ? 0 : 1;
            pieces[piece][sizes[piece]++] = sorted[i];
        }
        Arrays.setAll(pieces, piece -> Arrays.copyOf(pieces[piece], sizes[piece]));
        return pieces;
    }
}
