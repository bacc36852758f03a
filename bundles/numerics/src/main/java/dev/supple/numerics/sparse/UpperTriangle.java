package dev.supple.numerics.sparse;

import java.util.Arrays;

/**
 * A {@link BlockPattern} as linear algebra libraries take it: the upper triangle in compressed columns of single
 * numbers, with rows rising in each column and the unknowns in elimination order.
 */
public final class UpperTriangle {
    private final int[] columnStart;
    private final int[] rows;
    private final int[] sources;

    /** Lays out the entries of a pattern. */
    public UpperTriangle(BlockPattern pattern) {
        int size = pattern.dimension() * pattern.nodeCount();
        int[] starts = new int[size + 1];
        forEachEntry(pattern, (row, column, source) -> starts[column + 1]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        columnStart = starts.clone();
        rows = new int[starts[size]];
        sources = new int[starts[size]];
        forEachEntry(pattern, (row, column, source) -> {
            rows[starts[column]] = row;
            sources[starts[column]++] = source;
        });
    }

    private interface EntryVisitor {
        void visit(int row, int column, int source);
    }

    private static void forEachEntry(BlockPattern pattern, EntryVisitor visitor) {
        int dimension = pattern.dimension();
        for (int row = 0; row < dimension * pattern.nodeCount(); row++) {
            int place = row / dimension;
            for (int block = pattern.rowStart[place]; block < pattern.rowStart[place + 1]; block++) {
                for (int axis = 0; axis < dimension; axis++) {
                    int column = dimension * pattern.columns[block] + axis;
                    if (column >= row) {
                        visitor.visit(row, column, 9 * block + 3 * (row % dimension) + axis);
                    }
                }
            }
        }
    }

    /** Returns the number of rows, and of columns. */
    public int size() {
        return columnStart.length - 1;
    }

    /** Returns the number of entries. */
    public int entryCount() {
        return rows.length;
    }

    /** Returns a copy of the first entry of each column, and last the number of entries. */
    public int[] columnStarts() {
        return columnStart.clone();
    }

    /** Returns a copy of the row of each entry. */
    public int[] rows() {
        return rows.clone();
    }

    /** Fills the entries from the block values of the pattern. */
    public void copyValues(double[] values, double[] entries) {
        for (int entry = 0; entry < sources.length; entry++) {
            entries[entry] = values[sources[entry]];
        }
    }
}
