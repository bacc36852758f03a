package dev.supple.engine.rigid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Solves a sparse positive definite system of small square blocks, one on the diagonal for each node of a graph and one
 * off it for each link. Nodes are eliminated by least degree, so a tree has no fill and costs linear time.
 */
public final class BlockCholesky {
    private final int size;
    private final int area;
    /** The nodes in the order of elimination, and each node's place in that order. */
    private final int[] order;

    private final int[] rank;
    /** For each place in the order, the later places that it touches, ascending, as a range of {@link #later}. */
    private final int[] start;

    private final int[] later;
    /** Row-major blocks: the diagonal ones by place, then those below them as in {@link #later}. */
    private final double[] blocks;

    private BlockCholesky(int size, int[] order, List<Set<Integer>> neighbours) {
        this.size = size;
        this.order = order;
        area = size * size;
        rank = new int[order.length];
        start = new int[order.length + 1];
        for (int place = 0; place < order.length; place++) {
            rank[order[place]] = place;
            start[place + 1] = start[place] + neighbours.get(order[place]).size();
        }
        later = Arrays.stream(order)
                .flatMap(node -> neighbours.get(node).stream()
                        .mapToInt(other -> rank[other])
                        .sorted())
                .toArray();
        blocks = new double[(order.length + later.length) * area];
    }

    /**
     * Plans the elimination of a graph.
     *
     * @param links pairs of nodes; a pair with a negative one is passed over
     * @param budget the most block products that a factorisation may take
     * @return the solver, or null if the graph has too many loops for the budget
     */
    public static @Nullable BlockCholesky plan(int size, int nodes, int[] links, long budget) {
        List<Set<Integer>> neighbours = new ArrayList<>();
        for (int node = 0; node < nodes; node++) {
            neighbours.add(new TreeSet<>());
        }
        for (int link = 0; link < links.length; link += 2) {
            if (links[link] >= 0 && links[link + 1] >= 0) {
                neighbours.get(links[link]).add(links[link + 1]);
                neighbours.get(links[link + 1]).add(links[link]);
            }
        }
        TreeSet<Long> waiting = new TreeSet<>();
        for (int node = 0; node < nodes; node++) {
            waiting.add(byDegree(neighbours, node));
        }
        int[] order = new int[nodes];
        long products = 0;
        for (int place = 0; place < nodes; place++) {
            int node = waiting.pollFirst().intValue();
            order[place] = node;
            Set<Integer> touched = neighbours.get(node);
            products += (long) touched.size() * touched.size();
            if (products > budget) {
                return null;
            }
            for (int other : touched) {
                waiting.remove(byDegree(neighbours, other));
                neighbours.get(other).addAll(touched);
                neighbours.get(other).remove(other);
                neighbours.get(other).remove(node);
                waiting.add(byDegree(neighbours, other));
            }
        }
        return new BlockCholesky(size, order, neighbours);
    }

    private static long byDegree(List<Set<Integer>> neighbours, int node) {
        return (long) neighbours.get(node).size() << Integer.SIZE | node;
    }

    public void setIdentity() {
        Arrays.fill(blocks, 0);
        for (int place = 0; place < order.length; place++) {
            for (int i = 0; i < size; i++) {
                blocks[place * area + i * size + i] = 1;
            }
        }
    }

    /**
     * Adds {@code weight · r rᵀ} for a row that touches two linked nodes.
     *
     * @param row from {@code offset}, the entries of the first node and then those of the second; a negative node has none
     */
    public void addOuterProduct(int first, int second, double[] row, int offset, double weight) {
        if (first >= 0) {
            addLowerTriangle(rank[first] * area, row, offset, weight);
        }
        if (second >= 0) {
            addLowerTriangle(rank[second] * area, row, offset + size, weight);
        }
        if (first < 0 || second < 0) {
            return;
        }
        boolean firstIsEarlier = rank[first] < rank[second];
        int block = firstIsEarlier ? below(rank[first], rank[second]) : below(rank[second], rank[first]);
        int down = firstIsEarlier ? offset + size : offset;
        int across = firstIsEarlier ? offset : offset + size;
        for (int i = 0; i < size; i++) {
            double scaled = weight * row[down + i];
            for (int j = 0; j < size; j++) {
                blocks[block + i * size + j] += scaled * row[across + j];
            }
        }
    }

    private void addLowerTriangle(int block, double[] row, int offset, double weight) {
        for (int i = 0; i < size; i++) {
            double scaled = weight * row[offset + i];
            for (int j = 0; j <= i; j++) {
                blocks[block + i * size + j] += scaled * row[offset + j];
            }
        }
    }

    private int below(int earlier, int laterPlace) {
        return (order.length + Arrays.binarySearch(later, start[earlier], start[earlier + 1], laterPlace)) * area;
    }

    /** Replaces the matrix by its factor L, with the reciprocals on the diagonal. */
    public void factor() {
        for (int place = 0; place < order.length; place++) {
            int diagonal = place * area;
            factorDiagonal(diagonal);
            for (int entry = start[place]; entry < start[place + 1]; entry++) {
                int block = (order.length + entry) * area;
                for (int i = 0; i < size; i++) {
                    substituteForward(diagonal, blocks, block + i * size, size);
                }
                subtractProduct(later[entry] * area, block, block);
                for (int before = start[place]; before < entry; before++) {
                    subtractProduct(below(later[before], later[entry]), block, (order.length + before) * area);
                }
            }
        }
    }

    private void factorDiagonal(int block) {
        for (int i = 0; i < size; i++) {
            int row = block + i * size;
            substituteForward(block, blocks, row, i);
            double pivot = blocks[row + i];
            for (int k = 0; k < i; k++) {
                pivot -= blocks[row + k] * blocks[row + k];
            }
            blocks[row + i] = 1 / Math.sqrt(pivot);
        }
    }

    private void substituteForward(int diagonal, double[] values, int offset, int count) {
        for (int i = 0; i < count; i++) {
            double sum = values[offset + i];
            for (int k = 0; k < i; k++) {
                sum -= blocks[diagonal + i * size + k] * values[offset + k];
            }
            values[offset + i] = sum * blocks[diagonal + i * size + i];
        }
    }

    /** Subtracts {@code left · rightᵀ}; of a symmetric product, only the lower triangle. */
    private void subtractProduct(int target, int left, int right) {
        for (int i = 0; i < size; i++) {
            int columns = left == right ? i + 1 : size;
            for (int j = 0; j < columns; j++) {
                double sum = 0;
                for (int k = 0; k < size; k++) {
                    sum += blocks[left + i * size + k] * blocks[right + j * size + k];
                }
                blocks[target + i * size + j] -= sum;
            }
        }
    }

    /** Replaces a right-hand side, ordered by node, by the solution. */
    public void solve(double[] values) {
        for (int place = 0; place < order.length; place++) {
            int own = order[place] * size;
            substituteForward(place * area, values, own, size);
            for (int entry = start[place]; entry < start[place + 1]; entry++) {
                subtractTimes((order.length + entry) * area, size, 1, values, own, order[later[entry]] * size);
            }
        }
        for (int place = order.length - 1; place >= 0; place--) {
            int own = order[place] * size;
            for (int entry = start[place]; entry < start[place + 1]; entry++) {
                subtractTimes((order.length + entry) * area, 1, size, values, order[later[entry]] * size, own);
            }
            for (int i = size - 1; i >= 0; i--) {
                double sum = values[own + i];
                for (int k = i + 1; k < size; k++) {
                    sum -= blocks[place * area + k * size + i] * values[own + k];
                }
                values[own + i] = sum * blocks[place * area + i * size + i];
            }
        }
    }

    /** Subtracts a block times one part of the values from another; swapping the strides transposes the block. */
    private void subtractTimes(int block, int rowStride, int columnStride, double[] values, int from, int to) {
        for (int i = 0; i < size; i++) {
            double sum = 0;
            for (int k = 0; k < size; k++) {
                sum += blocks[block + i * rowStride + k * columnStride] * values[from + k];
            }
            values[to + i] -= sum;
        }
    }
}
