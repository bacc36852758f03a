package dev.supple.engine.contact;

import dev.supple.engine.soft.ParticleStore;
import java.util.ArrayList;

/**
 * Solves the few contacts each of many like pairs of soft bodies as one list. It borrows their rows in turns, one from
 * each pair: neighbouring rows then share no particle, and the processor need not finish one before it starts the next.
 */
final class SoftPool {
    /** A longer list gains nothing from being copied. */
    private static final int MOST_ROWS = 64;

    final SoftPairSolver solver;

    /** Whether its pairs {@linkplain Pair#startsLate start late}. */
    boolean late;

    private final ArrayList<PairSolver> members = new ArrayList<>();
    private int longest;

    SoftPool(ParticleStore particles) {
        solver = new SoftPairSolver(particles);
    }

    /** Takes a loaded pair and returns true, if it is plain, like those taken so far, and likely to last the step. */
    boolean offer(Pair pair, double stepSeconds) {
        PairSolver own = pair.solver();
        if (!(own instanceof SoftPairSolver)
                || pair.exported
                || own.count > MOST_ROWS
                || !own.isPlain()
                || pair.points.speed * stepSeconds > pair.points.range) {
            return false;
        }
        if (members.isEmpty()) {
            late = pair.late;
            solver.imitate(own);
        } else if (pair.late != late || own.friction != solver.friction) {
            return false;
        }
        members.add(own);
        longest = Math.max(longest, own.count);
        return true;
    }

    /** Copies in the rows of the pairs taken. */
    void borrow() {
        for (int row = 0; row < longest; row++) {
            for (int i = 0; i < members.size(); i++) {
                if (row < members.get(i).count) {
                    solver.append(members.get(i), row);
                }
            }
        }
    }

    /** Copies the rows back, and lets go of the pairs. */
    void giveBack() {
        int at = 0;
        for (int row = 0; row < longest; row++) {
            for (int i = 0; i < members.size(); i++) {
                if (row < members.get(i).count) {
                    System.arraycopy(solver.rows, at, members.get(i).rows, solver.stride * row, solver.stride);
                    at += solver.stride;
                }
            }
        }
        clear();
    }

    void clear() {
        members.clear();
        longest = 0;
        solver.count = 0;
    }
}
