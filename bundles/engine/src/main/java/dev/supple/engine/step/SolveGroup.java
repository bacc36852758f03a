package dev.supple.engine.step;

import dev.supple.api.spi.CohesionSolver;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import java.util.ArrayList;

/** Islands that share packs, and so are solved together, by one worker, with one number of substeps. */
public final class SolveGroup {
    /** Found by trial: a heavy body tied to one particle of a jelly flutters at 1, and is calm from 1.15. */
    private static final double COUPLING_MARGIN = 1.3;

    /** Its place among the groups of this step. */
    public final int index;

    public final ArrayList<Pack> packs = new ArrayList<>();

    /** The awake soft bodies, by rising id. */
    public final ArrayList<SoftState> softBodies = new ArrayList<>();

    /** The awake dynamic bodies that are not soft, by rising id. */
    public final ArrayList<BodyState> otherBodies = new ArrayList<>();

    /** The constraint sets that {@linkplain ConstraintSet#actsOn act on it}, in the order of solving. */
    final ArrayList<ConstraintSet> sets = new ArrayList<>(16);

    /** The worker that solves it, to index scratch space. */
    public int worker;

    public double stepSeconds;
    public double substepSeconds;
    public int substeps;
    public int iterations;

    /** The substep under way, from 0. */
    public int substep;

    /** What the cohesion solvers asked for, while the constraint sets are asked. */
    int solverSubsteps;

    SolveGroup(int index) {
        this.index = index;
    }

    /**
     * Returns the substeps that a body of the group needs when ties or joints act on it. A solver that sweeps cells picks
     * its rate for particles that yield to it, and knows nothing of what holds them.
     */
    public int substepsToCouple(BodyState body) {
        boolean swept = body instanceof SoftState soft
                && soft.hasElasticCells()
                && soft.pack().wantedRows() == CohesionSolver.Rows.NONE;
        return swept ? (int) Math.ceil(COUPLING_MARGIN * solverSubsteps) : 1;
    }

    void clear() {
        packs.clear();
        softBodies.clear();
        otherBodies.clear();
    }
}
