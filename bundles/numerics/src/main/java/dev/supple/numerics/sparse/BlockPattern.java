package dev.supple.numerics.sparse;

import java.util.Arrays;
import java.util.List;

/**
 * Where the entries of a symmetric matrix lie, and a fill-reducing order of its nodes. The values are kept apart, in an
 * array of {@link #valueCount} numbers: a row-major 3 x 3 block for each pair of coupled nodes, stored once, with the
 * node that is eliminated first as its row.
 */
public final class BlockPattern {
    private final int dimension;
    /** The node at each place of the elimination order. */
    final int[] order;
    /** Where each group of nodes that is eliminated together starts in the order. */
    final int[] groupStart;
    /** For each place, its first block; that one is on the diagonal. */
    final int[] rowStart;
    /** For each block, the place of its column. */
    final int[] columns;

    private final int[] place;

    /** Orders a graph whose nodes lie at {@code positions}, three numbers each. */
    public BlockPattern(NodeGraph graph, int dimension, double[] positions) {
        this.dimension = dimension;
        List<int[]> groups = NestedDissection.groups(graph, positions);
        order = groups.stream().flatMapToInt(Arrays::stream).toArray();
        groupStart = new int[groups.size() + 1];
        for (int group = 0; group < groups.size(); group++) {
            groupStart[group + 1] = groupStart[group] + groups.get(group).length;
        }
        place = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            place[order[i]] = i;
        }
        int[][] rows = new int[order.length][];
        Arrays.setAll(rows, row -> laterPlaces(graph.neighbours(order[row]), row));
        columns = Arrays.stream(rows).flatMapToInt(Arrays::stream).toArray();
        rowStart = new int[order.length + 1];
        for (int row = 0; row < order.length; row++) {
            rowStart[row + 1] = rowStart[row] + rows[row].length;
        }
    }

    private int[] laterPlaces(int[] nodes, int from) {
        int[] places = new int[nodes.length];
        int count = 0;
        for (int node : nodes) {
            if (place[node] >= from) {
                places[count++] = place[node];
            }
        }
        Arrays.sort(places, 0, count);
        return Arrays.copyOf(places, count);
    }

    /** Returns the number of unknowns at each node: 2 or 3. */
    public int dimension() {
        return dimension;
    }

    /** Returns the number of nodes. */
    public int nodeCount() {
        return order.length;
    }

    /** Returns the length of an array of values. */
    public int valueCount() {
        return 9 * columns.length;
    }

    /** Returns whether the block of two nodes is stored with the first as its row; true on the diagonal. */
    public boolean stores(int rowNode, int columnNode) {
        return place[rowNode] <= place[columnNode];
    }

    /** Returns where a stored block starts in the values, or a negative number if the nodes are not coupled. */
    public int offset(int rowNode, int columnNode) {
        int row = place[rowNode];
        return 9 * Arrays.binarySearch(columns, rowStart[row], rowStart[row + 1], place[columnNode]);
    }

    /** Returns where a node's diagonal block starts in the values. */
    public int diagonal(int node) {
        return 9 * rowStart[place[node]];
    }

    /** Replaces the rows and columns of the held nodes by those of the identity. */
    public void hold(boolean[] held, double[] values) {
        for (int row = 0; row < order.length; row++) {
            for (int block = rowStart[row]; block < rowStart[row + 1]; block++) {
                if (held[order[row]] || held[order[columns[block]]]) {
                    Arrays.fill(values, 9 * block, 9 * block + 9, 0);
                }
            }
            for (int axis = 0; held[order[row]] && axis < 3; axis++) {
                values[9 * rowStart[row] + 4 * axis] = 1;
            }
        }
    }

    /** Copies a vector of three numbers a node into elimination order, {@link #dimension} numbers a node. */
    public void toEliminationOrder(double[] byNode, double[] ordered) {
        for (int i = 0; i < order.length; i++) {
            copyNode(byNode, 3 * order[i], ordered, dimension * i);
        }
    }

    /** Undoes {@link #toEliminationOrder}. */
    public void toNodeOrder(double[] ordered, double[] byNode) {
        for (int i = 0; i < order.length; i++) {
            copyNode(ordered, dimension * i, byNode, 3 * order[i]);
        }
    }

    private void copyNode(double[] source, int from, double[] target, int to) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        if (dimension == 3) {
            target[to + 2] = source[from + 2];
        }
    }
}
