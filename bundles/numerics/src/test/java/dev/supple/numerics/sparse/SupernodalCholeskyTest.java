package dev.supple.numerics.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SupernodalCholeskyTest {
    /** Random springs of rank one between random nodes, on unit masses: any pattern, and a known product. */
    @ParameterizedTest
    @CsvSource({"2,1,0", "3,2,1", "2,60,150", "3,60,30", "3,200,900"})
    void solvesARandomNetwork(int dimension, int nodeCount, int springCount) {
        Random random = new Random(nodeCount + springCount);
        int[] ends = random.ints(2L * springCount, 0, nodeCount).toArray();
        NodeGraph.Builder graph = new NodeGraph.Builder(nodeCount);
        for (int first = 0; first < ends.length; first += 2) {
            graph.couple(ends, first, first + 2);
        }
        BlockPattern pattern = new BlockPattern(
                graph.build(), dimension, random.doubles(3L * nodeCount).toArray());
        double[] solution = new double[3 * nodeCount];
        Arrays.setAll(solution, i -> i % 3 < dimension ? random.nextGaussian() : 0);
        double[] vector = solution.clone();
        double[] values = new double[pattern.valueCount()];
        for (int i = 0; i < solution.length; i++) {
            values[pattern.diagonal(i / 3) + 4 * (i % 3)] = 1;
        }
        for (int first = 0; first < ends.length; first += 2) {
            double[] gradient = new double[6];
            Arrays.setAll(gradient, i -> i % 3 < dimension ? 10 * random.nextGaussian() : 0);
            for (int i = 0; i < 6; i++) {
                for (int j = 0; j < 6; j++) {
                    int row = ends[first + i / 3];
                    int column = ends[first + j / 3];
                    vector[3 * row + i % 3] += gradient[i] * gradient[j] * solution[3 * column + j % 3];
                    if (pattern.stores(row, column)) {
                        values[pattern.offset(row, column) + 3 * (i % 3) + j % 3] += gradient[i] * gradient[j];
                    }
                }
            }
        }
        SupernodalCholesky cholesky = new SupernodalCholesky(pattern);
        assertThat(cholesky.factor(values)).isTrue();
        assertThat(cholesky.inverseSquare(vector, vector.length, new double[vector.length]))
                .isCloseTo(ConjugateGradient.dot(vector, solution, vector.length), within(1e-6));
        cholesky.solve(vector);
        assertThat(vector).containsExactly(solution, within(1e-9));
        values[pattern.diagonal(0)] = -1;
        assertThat(cholesky.factor(values)).isFalse();
    }

    private static long entriesOfGrid(int length, int side) {
        NodeGraph.Builder graph = new NodeGraph.Builder(length * side);
        double[] positions = new double[3 * length * side];
        for (int node = 0; node < length * side; node++) {
            int row = node / side;
            positions[3 * node] = row;
            positions[3 * node + 1] = node % side;
            if (row + 1 < length && node % side + 1 < side) {
                graph.couple(new int[] {node, node + 1, node + side, node + side + 1}, 0, 4);
            }
        }
        return new SupernodalCholesky(new BlockPattern(graph.build(), 2, positions)).entryCount();
    }

    @Test
    void aStripFillsLittleMoreThanItsBand() {
        assertThat(entriesOfGrid(100, 8)).isLessThan(4L * 100 * 8 * (8 + 4));
    }

    @Test
    void dissectionFillsAGridFarLessThanABand() {
        int side = 100;
        long band = 4L * side * side * side;
        assertThat(entriesOfGrid(side, side)).isLessThan(2 * band / 5);
    }
}
