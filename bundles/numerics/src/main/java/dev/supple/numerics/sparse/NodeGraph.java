package dev.supple.numerics.sparse;

import java.util.Arrays;

/** Which nodes are coupled: the neighbours of each node, itself included, in rising order. */
public final class NodeGraph {
    private final int[][] neighbours;

    private NodeGraph(int[][] neighbours) {
        this.neighbours = neighbours;
    }

    /** Returns the number of nodes. */
    public int nodeCount() {
        return neighbours.length;
    }

    /** Returns the neighbours of a node. Read only. */
    public int[] neighbours(int node) {
        return neighbours[node];
    }

    /** Collects groups of nodes that are all coupled to each other, as those of one element are. */
    public static final class Builder {
        private final int[][] lists;
        private final int[] sizes;

        /** Starts with nodes that are coupled only to themselves. */
        public Builder(int nodeCount) {
            lists = new int[nodeCount][];
            sizes = new int[nodeCount];
            for (int node = 0; node < nodeCount; node++) {
                lists[node] = new int[8];
                link(node, node);
            }
        }

        /** Couples all of {@code nodes[from]} to {@code nodes[to - 1]}. */
        public Builder couple(int[] nodes, int from, int to) {
            for (int a = from; a < to; a++) {
                for (int b = from; b < to; b++) {
                    link(nodes[a], nodes[b]);
                }
            }
            return this;
        }

        private void link(int node, int other) {
            int size = sizes[node];
            int place = ~Arrays.binarySearch(lists[node], 0, size, other);
            if (place < 0) {
                return;
            }
            if (size == lists[node].length) {
                lists[node] = Arrays.copyOf(lists[node], 2 * size);
            }
            System.arraycopy(lists[node], place, lists[node], place + 1, size - place);
            lists[node][place] = other;
            sizes[node]++;
        }

        /** Returns the graph. */
        public NodeGraph build() {
            int[][] neighbours = new int[lists.length][];
            Arrays.setAll(neighbours, node -> Arrays.copyOf(lists[node], sizes[node]));
            return new NodeGraph(neighbours);
        }
    }
}
