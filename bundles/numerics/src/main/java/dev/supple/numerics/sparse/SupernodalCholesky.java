package dev.supple.numerics.sparse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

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
    /** For each panel, the rows that start a run of consecutive unknowns, and last its height. */
    private final int[][] runs;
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
        runs = new int[count][];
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
            runs[panel] = runsOf(rows[panel]);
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

    private static int[] runsOf(int[] unknowns) {
        return IntStream.rangeClosed(0, unknowns.length)
                .filter(i -> i == 0 || i == unknowns.length || unknowns[i] != unknowns[i - 1] + 1)
                .toArray();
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
        gather(panel);
        substituteForward(panels[panel], work);
        scatter(panel);
    }

    private void solveBackward(int panel) {
        gather(panel);
        substituteBackward(panels[panel], work);
        System.arraycopy(work, 0, ordered, rows[panel][0], panels[panel].length);
    }

    private void scatter(int panel) {
        int[] starts = runs[panel];
        for (int run = 0; run + 1 < starts.length; run++) {
            System.arraycopy(work, starts[run], ordered, rows[panel][starts[run]], starts[run + 1] - starts[run]);
        }
    }

    private void gather(int panel) {
        int[] starts = runs[panel];
        for (int run = 0; run + 1 < starts.length; run++) {
            System.arraycopy(ordered, rows[panel][starts[run]], work, starts[run], starts[run + 1] - starts[run]);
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

    /** A sum has to wait for its last term, so six side by side take hardly longer than three. */
    private static void substituteSixBackward(double[][] columns, int first, double[] x) {
        double[] a = columns[first];
        double[] b = columns[first + 1];
        double[] c = columns[first + 2];
        double[] d = columns[first + 3];
        double[] e = columns[first + 4];
        double[] f = columns[first + 5];
        double restA = x[first];
        double restB = x[first + 1];
        double restC = x[first + 2];
        double restD = x[first + 3];
        double restE = x[first + 4];
        double restF = x[first + 5];
        for (int i = first + 6; i < a.length; i++) {
            restA -= a[i] * x[i];
            restB -= b[i] * x[i];
            restC -= c[i] * x[i];
            restD -= d[i] * x[i];
            restE -= e[i] * x[i];
            restF -= f[i] * x[i];
        }
        int j = first + 3;
        restF *= f[j + 2];
        restE = (restE - e[j + 2] * restF) * e[j + 1];
        restD = (restD - d[j + 2] * restF - d[j + 1] * restE) * d[j];
        restC = (restC - c[j + 2] * restF - c[j + 1] * restE - c[j] * restD) * c[j - 1];
        restB = (restB - b[j + 2] * restF - b[j + 1] * restE - b[j] * restD - b[j - 1] * restC) * b[j - 2];
        restA -= a[j + 2] * restF + a[j + 1] * restE + a[j] * restD;
        x[first] = (restA - a[j - 1] * restC - a[j - 2] * restB) * a[first];
        x[first + 1] = restB;
        x[first + 2] = restC;
        x[first + 3] = restD;
        x[first + 4] = restE;
        x[first + 5] = restF;
    }

    private static void substituteBackward(double[][] columns, double[] x) {
        int j = columns.length - 1;
        for (; j >= 5; j -= 6) {
            substituteSixBackward(columns, j - 5, x);
        }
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
