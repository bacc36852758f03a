package dev.supple.numerics.sparse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A right-looking sparse Cholesky factorisation, with one dense panel for each group of the elimination order.
 *
 * <p>Every column of a panel is an array of its own, so that the inner loops share one index: that is the form which the
 * JIT compiler vectorises. They only multiply and subtract lane by lane, so the bits do not depend on whether it does.
 */
public final class SupernodalCholesky implements Factorisation {
    private final BlockPattern pattern;
    /** For each panel, the unknown of each row: first its own columns, then those below. */
    private final int[][] rows;
    /** For each panel, its columns. A diagonal entry holds its reciprocal. */
    private final double[][][] panels;

    private final int[] panelOfUnknown;
    private final int[] localRow;
    private final double[] ordered;
    private final double[] work;
    private double factorProducts;
    private double entryCount;

    /** Works out the structure of the factor and reserves its memory. */
    public SupernodalCholesky(BlockPattern pattern) {
        this.pattern = pattern;
        int dimension = pattern.dimension();
        int count = pattern.groupStart.length - 1;
        rows = new int[count][];
        panels = new double[count][][];
        panelOfUnknown = new int[dimension * pattern.nodeCount()];
        List<List<BitSet>> inherited = new ArrayList<>();
        for (int panel = 0; panel < count; panel++) {
            inherited.add(new ArrayList<>());
            Arrays.fill(
                    panelOfUnknown,
                    dimension * pattern.groupStart[panel],
                    dimension * pattern.groupStart[panel + 1],
                    panel);
        }
        for (int panel = 0; panel < count; panel++) {
            int first = pattern.groupStart[panel];
            int end = pattern.groupStart[panel + 1];
            BitSet reached = new BitSet();
            for (int block = pattern.rowStart[first]; block < pattern.rowStart[end]; block++) {
                reached.set(pattern.columns[block]);
            }
            inherited.get(panel).forEach(reached::or);
            inherited.get(panel).clear();
            reached.clear(0, end);
            int[] below = reached.stream().toArray();
            if (below.length > 0) {
                inherited.get(panelOfUnknown[dimension * below[0]]).add(reached);
            }
            int width = dimension * (end - first);
            int height = width + dimension * below.length;
            rows[panel] = new int[height];
            Arrays.setAll(
                    rows[panel],
                    i -> i < width
                            ? dimension * first + i
                            : dimension * below[(i - width) / dimension] + i % dimension);
            panels[panel] = new double[width][height];
            for (int column = 0; column < width; column++) {
                entryCount += height - column;
                factorProducts += 0.5 * (height - column) * (height - column);
            }
        }
        localRow = new int[panelOfUnknown.length];
        ordered = new double[panelOfUnknown.length];
        work = new double[panelOfUnknown.length];
    }

    /** Returns the number of entries in the factor. */
    public long entryCount() {
        return (long) entryCount;
    }

    @Override
    public double solvesPerFactor() {
        return 1 + factorProducts / (2 * entryCount);
    }

    @Override
    public boolean factor(double[] values) {
        for (int panel = 0; panel < panels.length; panel++) {
            load(panel, values);
        }
        for (int panel = 0; panel < panels.length; panel++) {
            if (!factorPanel(panels[panel])) {
                return false;
            }
            updateLaterPanels(panel);
        }
        return true;
    }

    private void load(int panel, double[] values) {
        int dimension = pattern.dimension();
        indexRows(panel);
        for (int column = 0; column < panels[panel].length; column++) {
            double[] target = panels[panel][column];
            Arrays.fill(target, 0);
            int place = pattern.groupStart[panel] + column / dimension;
            int within = 3 * (column % dimension);
            for (int block = pattern.rowStart[place]; block < pattern.rowStart[place + 1]; block++) {
                int row = localRow[dimension * pattern.columns[block]];
                for (int axis = 0; axis < dimension; axis++) {
                    target[row + axis] = values[9 * block + within + axis];
                }
            }
        }
    }

    private void indexRows(int panel) {
        int[] unknowns = rows[panel];
        for (int i = 0; i < unknowns.length; i++) {
            localRow[unknowns[i]] = i;
        }
    }

    private static boolean factorPanel(double[][] columns) {
        for (int j = 0; j < columns.length; j++) {
            double[] column = columns[j];
            subtractProducts(columns, j, j, column);
            if (!(column[j] > 0)) {
                return false;
            }
            double reciprocal = 1 / Math.sqrt(column[j]);
            column[j] = reciprocal;
            for (int i = j + 1; i < column.length; i++) {
                column[i] *= reciprocal;
            }
        }
        return true;
    }

    private void updateLaterPanels(int panel) {
        double[][] columns = panels[panel];
        int[] unknowns = rows[panel];
        int indexed = -1;
        for (int j = columns.length; j < unknowns.length; j++) {
            int later = panelOfUnknown[unknowns[j]];
            if (later != indexed) {
                indexRows(later);
                indexed = later;
            }
            Arrays.fill(work, j, unknowns.length, 0);
            subtractProducts(columns, columns.length, j, work);
            addWork(unknowns, j, panels[later][localRow[unknowns[j]]]);
        }
    }

    private void addWork(int[] unknowns, int from, double[] target) {
        for (int i = from; i < unknowns.length; i++) {
            target[localRow[unknowns[i]]] += work[i];
        }
    }

    /** Subtracts, from {@code row} down, each of the first {@code count} columns times its entry in that row. */
    private static void subtractProducts(double[][] columns, int count, int row, double[] target) {
        int k = 0;
        for (; k + 2 < count; k += 3) {
            double[] a = columns[k];
            double[] b = columns[k + 1];
            double[] c = columns[k + 2];
            subtract(target, row, a, a[row], b, b[row], c, c[row]);
        }
        for (; k < count; k++) {
            subtract(target, row, columns[k], columns[k][row]);
        }
    }

    private static void subtract(
            double[] target,
            int from,
            double[] a,
            double timesA,
            double[] b,
            double timesB,
            double[] c,
            double timesC) {
        for (int i = from; i < a.length; i++) {
            target[i] -= timesA * a[i] + timesB * b[i] + timesC * c[i];
        }
    }

    private static void subtract(double[] target, int from, double[] a, double times) {
        for (int i = from; i < a.length; i++) {
            target[i] -= times * a[i];
        }
    }

    @Override
    public double inverseSquare(double[] vector, int size, double[] scratch) {
        solveForward(vector);
        return ConjugateGradient.dot(ordered, ordered, ordered.length);
    }

    @Override
    public void solve(double[] vector) {
        solveForward(vector);
        for (int panel = panels.length - 1; panel >= 0; panel--) {
            solveBackward(panel);
        }
        pattern.toNodeOrder(ordered, vector);
    }

    private void solveForward(double[] vector) {
        pattern.toEliminationOrder(vector, ordered);
        for (int panel = 0; panel < panels.length; panel++) {
            solveForward(panel);
        }
    }

    private void solveForward(int panel) {
        int[] unknowns = rows[panel];
        gather(unknowns);
        substituteForward(panels[panel], work);
        scatter(unknowns);
    }

    private void solveBackward(int panel) {
        gather(rows[panel]);
        substituteBackward(panels[panel], work);
        System.arraycopy(work, 0, ordered, rows[panel][0], panels[panel].length);
    }

    private void scatter(int[] unknowns) {
        for (int i = 0; i < unknowns.length; i++) {
            ordered[unknowns[i]] = work[i];
        }
    }

    private void gather(int[] unknowns) {
        for (int i = 0; i < unknowns.length; i++) {
            work[i] = ordered[unknowns[i]];
        }
    }

    private static void substituteForward(double[][] columns, double[] x) {
        int j = 0;
        for (; j + 2 < columns.length; j += 3) {
            double[] a = columns[j];
            double[] b = columns[j + 1];
            double[] c = columns[j + 2];
            x[j] *= a[j];
            x[j + 1] = (x[j + 1] - a[j + 1] * x[j]) * b[j + 1];
            x[j + 2] = (x[j + 2] - a[j + 2] * x[j] - b[j + 2] * x[j + 1]) * c[j + 2];
            subtract(x, j + 3, a, x[j], b, x[j + 1], c, x[j + 2]);
        }
        for (; j < columns.length; j++) {
            x[j] *= columns[j][j];
            subtract(x, j + 1, columns[j], x[j]);
        }
    }

    private static void substituteBackward(double[][] columns, double[] x) {
        int j = columns.length - 1;
        for (; j >= 2; j -= 3) {
            double[] a = columns[j - 2];
            double[] b = columns[j - 1];
            double[] c = columns[j];
            double sumA = 0;
            double sumB = 0;
            double sumC = 0;
            for (int i = j + 1; i < a.length; i++) {
                sumA += a[i] * x[i];
                sumB += b[i] * x[i];
                sumC += c[i] * x[i];
            }
            x[j] = (x[j] - sumC) * c[j];
            x[j - 1] = (x[j - 1] - sumB - b[j] * x[j]) * b[j - 1];
            x[j - 2] = (x[j - 2] - sumA - a[j] * x[j] - a[j - 1] * x[j - 1]) * a[j - 2];
        }
        for (; j >= 0; j--) {
            double[] column = columns[j];
            double sum = 0;
            for (int i = j + 1; i < column.length; i++) {
                sum += column[i] * x[i];
            }
            x[j] = (x[j] - sum) * column[j];
        }
    }
}
