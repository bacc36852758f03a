package dev.supple.constraints.wire;

import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import dev.supple.numerics.sparse.NodeGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An L D Lᵀ factor in blocks of 3 x 3, for graphs that can be taken apart a node at a time with few neighbours left to
 * each: lines, trees, rings and slender trusses. Their panels would be too small to repay a supernodal factor's
 * bookkeeping. Every block of the matrix must be symmetric.
 */
final class ThinFactor implements Factorisation {
    private static final int MOST_NEIGHBOURS = 6;
    private static final int BLOCK = 9;

    /** The first entry in a vector of each node, in the order of elimination. */
    private final int[] entries;

    /** For each node in that order, its first block, which is the diagonal one; and last the end. */
    private final int[] firstBlock;

    /** For each block, the first entry in a vector of its column's node. */
    private final int[] columns;

    /** Where each block starts in the matrix, or a negative number if it starts empty. */
    private final int[] sources;

    /** For each node and each pair of its later neighbours, where the block between the two starts. */
    private final int[] targets;

    /** A diagonal block holds L below its diagonal and the reciprocals of D on it; the others are multiplied by L⁻¹. */
    private final double[] values;

    /** Takes, in the order of elimination, each node followed by the neighbours that it then has. */
    private ThinFactor(List<int[]> rows, BlockPattern pattern) {
        int[] place = new int[rows.size()];
        firstBlock = new int[rows.size() + 1];
        for (int i = 0; i < rows.size(); i++) {
            place[rows.get(i)[0]] = i;
            firstBlock[i + 1] = firstBlock[i] + rows.get(i).length;
        }
        entries = rows.stream().mapToInt(row -> 3 * row[0]).toArray();
        columns = rows.stream()
                .flatMapToInt(row -> Arrays.stream(row).map(node -> place[node]).sorted())
                .map(i -> entries[i])
                .toArray();
        sources = new int[columns.length];
        IntStream.Builder pairs = IntStream.builder();
        for (int i = 0; i < entries.length; i++) {
            int node = entries[i] / 3;
            for (int block = firstBlock[i]; block < firstBlock[i + 1]; block++) {
                int other = columns[block] / 3;
                sources[block] =
                        pattern.stores(node, other) ? pattern.offset(node, other) : pattern.offset(other, node);
                for (int later = block; other != node && later < firstBlock[i + 1]; later++) {
                    pairs.add(BLOCK * blockOf(place[other], columns[later]));
                }
            }
        }
        targets = pairs.build().toArray();
        values = new double[BLOCK * columns.length];
    }

    /**
     * Always takes a node with the fewest neighbours, and gives up if those are too many. Among equals it takes the one
     * that has waited longest, so that the processor can overlap the work on the ends of several lines.
     */
    static Optional<Factorisation> of(NodeGraph graph, BlockPattern pattern) {
        List<TreeSet<Integer>> neighbours =
                Stream.generate(TreeSet<Integer>::new).limit(graph.nodeCount()).toList();
        List<ArrayDeque<Integer>> waiting = Stream.generate(ArrayDeque<Integer>::new)
                .limit(MOST_NEIGHBOURS + 1)
                .toList();
        for (int node = 0; node < neighbours.size(); node++) {
            Arrays.stream(graph.neighbours(node)).forEach(neighbours.get(node)::add);
            neighbours.get(node).remove(node);
            enqueue(node, neighbours.get(node).size(), waiting);
        }
        List<int[]> rows = new ArrayList<>();
        boolean[] gone = new boolean[neighbours.size()];
        for (int degree = 0; degree <= MOST_NEIGHBOURS; degree++) {
            Integer node = waiting.get(degree).poll();
            if (node == null) {
                continue;
            }
            TreeSet<Integer> left = neighbours.get(node);
            if (!gone[node] && left.size() == degree) {
                gone[node] = true;
                rows.add(Stream.concat(Stream.of(node), left.stream())
                        .mapToInt(Integer::intValue)
                        .toArray());
                for (Integer other : left) {
                    neighbours.get(other).addAll(left);
                    neighbours.get(other).remove(node);
                    neighbours.get(other).remove(other);
                    enqueue(other, neighbours.get(other).size(), waiting);
                }
            }
            degree = -1;
        }
        return rows.size() == gone.length ? Optional.of(new ThinFactor(rows, pattern)) : Optional.empty();
    }

    private static void enqueue(int node, int degree, List<? extends Queue<Integer>> waiting) {
        if (degree <= MOST_NEIGHBOURS) {
            waiting.get(degree).add(node);
        }
    }

    private int blockOf(int row, int column) {
        int block = firstBlock[row];
        while (columns[block] != column) {
            block++;
        }
        return block;
    }

    @Override
    public boolean factor(double[] matrix) {
        for (int block = 0; block < sources.length; block++) {
            for (int i = 0; i < BLOCK; i++) {
                values[BLOCK * block + i] = sources[block] < 0 ? 0 : matrix[sources[block] + i];
            }
        }
        int pair = 0;
        for (int row = 0; row < entries.length; row++) {
            int pivot = BLOCK * firstBlock[row];
            int end = BLOCK * firstBlock[row + 1];
            if (!factorPivot(pivot)) {
                return false;
            }
            for (int block = pivot + BLOCK; block < end; block += BLOCK) {
                reduce(pivot, block);
                reduce(pivot, block + 1);
                reduce(pivot, block + 2);
            }
            for (int block = pivot + BLOCK; block < end; block += BLOCK) {
                for (int later = block; later < end; later += BLOCK) {
                    subtractProduct(pivot, block, later, targets[pair++]);
                }
            }
        }
        return true;
    }

    /** An inverse by cofactors would lose the mass of a particle beside the stiffness of its edges. */
    private boolean factorPivot(int at) {
        double[] v = values;
        v[at] = 1 / v[at];
        v[at + 3] = v[at + 1] * v[at];
        v[at + 6] = v[at + 2] * v[at];
        v[at + 4] = 1 / (v[at + 4] - v[at + 3] * v[at + 1]);
        double reduced = v[at + 5] - v[at + 3] * v[at + 2];
        v[at + 7] = reduced * v[at + 4];
        v[at + 8] = 1 / (v[at + 8] - v[at + 6] * v[at + 2] - v[at + 7] * reduced);
        return v[at] > 0 && v[at + 4] > 0 && v[at + 8] > 0;
    }

    /** Multiplies a column of a block by the pivot's L⁻¹. */
    private void reduce(int pivot, int column) {
        double[] v = values;
        v[column + 3] -= v[pivot + 3] * v[column];
        v[column + 6] -= v[pivot + 6] * v[column] + v[pivot + 7] * v[column + 3];
    }

    /** Subtracts {@code leftᵀ D⁻¹ right} from the target. */
    private void subtractProduct(int pivot, int left, int right, int target) {
        double[] v = values;
        for (int i = 0; i < 3; i++) {
            double a = v[left + i] * v[pivot];
            double b = v[left + 3 + i] * v[pivot + 4];
            double c = v[left + 6 + i] * v[pivot + 8];
            v[target + 3 * i] -= a * v[right] + b * v[right + 3] + c * v[right + 6];
            v[target + 3 * i + 1] -= a * v[right + 1] + b * v[right + 4] + c * v[right + 7];
            v[target + 3 * i + 2] -= a * v[right + 2] + b * v[right + 5] + c * v[right + 8];
        }
    }

    @Override
    public void solve(double[] vector) {
        for (int row = 0; row < entries.length; row++) {
            substituteForward(row, vector);
        }
        for (int row = entries.length - 1; row >= 0; row--) {
            substituteBackward(row, vector);
        }
    }

    private void substituteForward(int row, double[] vector) {
        double[] v = values;
        int pivot = BLOCK * firstBlock[row];
        int own = entries[row];
        double x = vector[own];
        double y = vector[own + 1] - v[pivot + 3] * x;
        double z = vector[own + 2] - v[pivot + 6] * x - v[pivot + 7] * y;
        vector[own + 1] = y;
        vector[own + 2] = z;
        x *= v[pivot];
        y *= v[pivot + 4];
        z *= v[pivot + 8];
        for (int block = firstBlock[row + 1] - 1; columns[block] != own; block--) {
            int at = BLOCK * block;
            int other = columns[block];
            vector[other] -= v[at] * x + v[at + 3] * y + v[at + 6] * z;
            vector[other + 1] -= v[at + 1] * x + v[at + 4] * y + v[at + 7] * z;
            vector[other + 2] -= v[at + 2] * x + v[at + 5] * y + v[at + 8] * z;
        }
    }

    private void substituteBackward(int row, double[] vector) {
        double[] v = values;
        int pivot = BLOCK * firstBlock[row];
        int own = entries[row];
        double x = vector[own];
        double y = vector[own + 1];
        double z = vector[own + 2];
        for (int block = firstBlock[row + 1] - 1; columns[block] != own; block--) {
            int at = BLOCK * block;
            int other = columns[block];
            x -= v[at] * vector[other] + v[at + 1] * vector[other + 1] + v[at + 2] * vector[other + 2];
            y -= v[at + 3] * vector[other] + v[at + 4] * vector[other + 1] + v[at + 5] * vector[other + 2];
            z -= v[at + 6] * vector[other] + v[at + 7] * vector[other + 1] + v[at + 8] * vector[other + 2];
        }
        z *= v[pivot + 8];
        y = y * v[pivot + 4] - v[pivot + 7] * z;
        vector[own] = x * v[pivot] - v[pivot + 3] * y - v[pivot + 6] * z;
        vector[own + 1] = y;
        vector[own + 2] = z;
    }
}
