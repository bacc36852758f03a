package dev.supple.engine.contact;

import static dev.supple.api.spi.BodyBatch.LANES;
import static dev.supple.api.spi.ContactList.MAX_TERMS;

import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Borrows the rows of like pairs of soft bodies, and solves them with vector kernels. It sorts them into <i>colours</i>,
 * in each of which no two share a particle. A colour starts with a new block of 16 <i>places</i>.
 */
final class SoftPool {
    private static final int NORMAL = 0;
    private static final int GAP = 3 * LANES;
    private static final int PUSH = 4 * LANES;
    private static final int GRIP = 5 * LANES;
    private static final int TOTAL = 8 * LANES;
    private static final int SHIFT = 11 * LANES;
    private static final int MASS = 14 * LANES;
    private static final int RATE = 15 * LANES;
    private static final int BACKSTOP = 16 * LANES;
    private static final int FRICTION = 17 * LANES;

    /** A relative velocity on the way in, and an impulse on the way out. */
    static final int EXCHANGE = 18 * LANES;

    private static final int BLOCK_LENGTH = 21 * LANES;

    /** Fewer rows would leave most lanes empty. */
    private static final int LEAST_ROWS = 48;

    /** Whether its pairs {@linkplain Pair#startsLate start late}. */
    private final boolean late;

    private final boolean relaxes;
    private final int dimension;
    private final PoolTerms terms;
    private final ArrayList<Pair> members = new ArrayList<>();
    private float[] rows = {};

    /** The place of each row of each member in turn; at first, its colour. */
    private int[] places = {};

    private int[] colourStarts = {};
    private int[] colourEnds = {};
    private int colourCount;
    private int blockCount;
    private int rowCount;
    private float substep;
    private float substepsPerSecond;
    private float firmness;
    private float pace;

    SoftPool(int dimension, ParticleStore particles, boolean late, boolean relaxes) {
        this.dimension = dimension;
        this.late = late;
        this.relaxes = relaxes;
        terms = new PoolTerms(dimension, particles);
    }

    /**
     * Returns whether the rows of a loaded pair need nothing but sweeping, and all its particles are the group's to write.
     */
    static boolean suits(Pair pair) {
        return pair.solver() instanceof SoftPairSolver
                && !pair.exported
                && pair.solver().spread == null
                && pair.restitution == 0
                && pair.first.body.group == pair.second.body.group;
    }

    static int startOf(int place) {
        return (place & -LANES) * (BLOCK_LENGTH / LANES) + (place & (LANES - 1));
    }

    void enlist(Pair pair) {
        members.add(pair);
        pair.firstPooledRow = rowCount;
        rowCount += pair.solver().count;
    }

    /**
     * Copies in the rows of the pairs enlisted, and returns true, unless they are too few: it then adds them to a list.
     *
     * @param coloursBySlot zeroed scratch space, shared by all groups
     */
    boolean borrow(int[] coloursBySlot, List<Pair> declined) {
        if (rowCount < LEAST_ROWS) {
            for (int i = 0; i < members.size(); i++) {
                declined.add(members.get(i));
            }
            clear();
            return false;
        }
        PairSolver model = members.get(0).solver();
        substep = model.substep;
        substepsPerSecond = model.substepsPerSecond;
        firmness = model.firmness;
        pace = model.pace;
        colour(coloursBySlot);
        layOut();
        for (int i = 0; i < members.size(); i++) {
            Pair pair = members.get(i);
            pair.pool = this;
            copyIn(pair.solver(), pair.firstPooledRow, coloursBySlot);
        }
        PoolKernels.repeat(0, blockCount, dimension, rows, false);
        return true;
    }

    /** Gives each row the first colour that none of its particles has; once the bits run out, one of its own. */
    private void colour(int[] coloursBySlot) {
        places = Capacity.atLeast(places, rowCount);
        int next = 0;
        int used = 0;
        int crowded = 0;
        for (int i = 0; i < members.size(); i++) {
            PairSolver own = members.get(i).solver();
            for (int at = 0; at < MAX_TERMS * own.count; at += MAX_TERMS) {
                int a = own.slots[at];
                int b = own.slots[at + 1];
                int c = own.slots[at + 2];
                int d = own.slots[at + 3];
                int bit = Integer.lowestOneBit(
                        ~(coloursBySlot[a] | coloursBySlot[b] | coloursBySlot[c] | coloursBySlot[d]));
                coloursBySlot[a] |= bit;
                coloursBySlot[b] |= bit;
                coloursBySlot[c] |= bit;
                coloursBySlot[d] |= bit;
                used |= bit;
                places[next++] = bit != 0 ? Integer.numberOfTrailingZeros(bit) : Integer.SIZE + crowded++;
            }
        }
        colourCount = Integer.bitCount(used) + crowded;
    }

    /** Leaves each colour empty, with room for its rows. */
    private void layOut() {
        colourStarts = Capacity.atLeast(colourStarts, colourCount + 1);
        colourEnds = Capacity.atLeast(colourEnds, colourCount);
        Arrays.fill(colourEnds, 0, colourCount, 0);
        for (int row = 0; row < rowCount; row++) {
            colourEnds[places[row]]++;
        }
        for (int colour = 0; colour < colourCount; colour++) {
            colourStarts[colour + 1] = colourStarts[colour] + (colourEnds[colour] + LANES - 1) / LANES * LANES;
            colourEnds[colour] = colourStarts[colour];
        }
        blockCount = colourStarts[colourCount] / LANES;
        rows = Capacity.atLeast(rows, BLOCK_LENGTH * blockCount);
        terms.reset(LANES * blockCount);
        for (int colour = 1; colour <= colourCount; colour++) {
            int end = startOf(colourStarts[colour]);
            Arrays.fill(rows, end - BLOCK_LENGTH, end, 0);
        }
    }

    private void copyIn(PairSolver own, int firstRow, int[] coloursBySlot) {
        float[] source = own.rows;
        for (int row = 0; row < own.count; row++) {
            int place = colourEnds[places[firstRow + row]]++;
            places[firstRow + row] = place;
            terms.set(place, own, row);
            for (int term = 0; term < MAX_TERMS; term++) {
                coloursBySlot[own.slots[MAX_TERMS * row + term]] = 0;
            }
            int from = own.stride * row;
            int to = startOf(place);
            copyAxisIn(source, from, to);
            copyAxisIn(source, from + 1, to + LANES);
            if (dimension == 3) {
                copyAxisIn(source, from + 2, to + 2 * LANES);
            }
            rows[to + GAP] = source[from + PairSolver.GAP];
            rows[to + PUSH] = source[from + PairSolver.PUSH];
            rows[to + MASS] = source[from + PairSolver.MASS];
            rows[to + RATE] = source[from + PairSolver.RATE];
            rows[to + BACKSTOP] = source[from + PairSolver.BACKSTOP];
            rows[to + FRICTION] = own.friction;
        }
    }

    private void copyAxisIn(float[] source, int from, int to) {
        rows[to + NORMAL] = source[from + PairSolver.NORMAL];
        rows[to + GRIP] = source[from + PairSolver.GRIP];
        rows[to + TOTAL] = source[from + PairSolver.TOTAL];
        rows[to + SHIFT] = source[from + PairSolver.SHIFT];
    }

    private void copyOut(Pair pair) {
        PairSolver own = pair.solver();
        float[] target = own.rows;
        for (int row = 0; row < own.count; row++) {
            int from = startOf(places[pair.firstPooledRow + row]);
            int to = own.stride * row;
            target[to + PairSolver.GAP] = rows[from + GAP];
            target[to + PairSolver.PUSH] = rows[from + PUSH];
            copyAxisOut(from, target, to);
            copyAxisOut(from + LANES, target, to + 1);
            if (dimension == 3) {
                copyAxisOut(from + 2 * LANES, target, to + 2);
            }
        }
        pair.pool = null;
    }

    private void copyAxisOut(int from, float[] target, int to) {
        target[to + PairSolver.GRIP] = rows[from + GRIP];
        target[to + PairSolver.TOTAL] = rows[from + TOTAL];
        target[to + PairSolver.SHIFT] = rows[from + SHIFT];
    }

    /** Gives one pair its rows back. Their places stay, and do nothing. */
    void release(Pair pair) {
        copyOut(pair);
        for (int row = 0; row < pair.solver().count; row++) {
            int place = places[pair.firstPooledRow + row];
            terms.cutOff(place);
            rows[startOf(place) + MASS] = 0;
            rows[startOf(place) + PUSH] = 0;
        }
    }

    /** Gives all rows back, and lets go of the pairs. */
    void giveBack() {
        for (int i = 0; i < members.size(); i++) {
            if (members.get(i).pool == this) {
                copyOut(members.get(i));
            }
        }
        clear();
    }

    void clear() {
        members.clear();
        rowCount = 0;
    }

    int rowCount() {
        return rowCount;
    }

    /** Applies the last substep's impulses, if this is the time for its pairs. */
    void warmStart(boolean isLate) {
        for (int colour = 0; isLate == late && colour < colourCount; colour++) {
            terms.push(colourStarts[colour], colourEnds[colour], rows);
        }
    }

    void sweep(boolean relaxing) {
        for (int colour = 0; colour < colourCount; colour++) {
            int start = colourStarts[colour];
            terms.measure(start, colourEnds[colour], rows);
            PoolKernels.sweep(
                    start / LANES,
                    colourStarts[colour + 1] / LANES,
                    dimension,
                    rows,
                    relaxing,
                    substepsPerSecond,
                    firmness,
                    pace);
            terms.push(start, colourEnds[colour], rows);
        }
    }

    /** Follows the move of a substep. */
    void move() {
        for (int colour = 0; colour < colourCount; colour++) {
            terms.measure(colourStarts[colour], colourEnds[colour], rows);
        }
        PoolKernels.follow(0, blockCount, dimension, rows, substep);
    }

    /** Ends a substep. */
    void relax() {
        if (relaxes) {
            sweep(true);
        }
        PoolKernels.repeat(0, blockCount, dimension, rows, true);
    }
}
