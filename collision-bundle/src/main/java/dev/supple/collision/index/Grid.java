package dev.supple.collision.index;

/** Integer coordinates over the bounds of a body. The least and greatest of ints are much cheaper than those of floats. */
public final class Grid {
    private static final int CELLS = 1 << 20;

    private final float[] low = new float[3];
    private float cellsPerMetre;

    /** Spans a box of six floats. */
    public void span(float[] range) {
        System.arraycopy(range, 0, low, 0, 3);
        float longest = Math.max(range[3] - range[0], Math.max(range[4] - range[1], range[5] - range[2]));
        cellsPerMetre = CELLS / Math.max(longest, 1e-6f);
    }

    /** Returns the cell of a coordinate: within the bounds from 0 on, and just outside them for any that is farther. */
    public int cell(int axis, float coordinate) {
        return Math.max(-1, Math.min(CELLS + 1, (int) ((coordinate - low[axis]) * cellsPerMetre)));
    }

    /** Writes the cells of points within the bounds, three coordinates each. */
    public void locate(float[] points, int[] cells) {
        for (int at = 0; at < cells.length; at += 3) {
            cells[at] = Math.max(0, cell(0, points[at]));
            cells[at + 1] = Math.max(0, cell(1, points[at + 1]));
            cells[at + 2] = Math.max(0, cell(2, points[at + 2]));
        }
    }
}
