package dev.supple.engine.step;

import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import java.util.ArrayList;

/** Islands that share packs, and so are solved together, by one worker, with one number of substeps. */
public final class SolveGroup {
    /** Its place among the groups of this step. */
    public final int index;

    public final ArrayList<Pack> packs = new ArrayList<>();

    /** The awake soft bodies, by rising id. */
    public final ArrayList<SoftState> softBodies = new ArrayList<>();

    /** The awake dynamic bodies that are not soft, by rising id. */
    public final ArrayList<BodyState> otherBodies = new ArrayList<>();

    /** The worker that solves it, to index scratch space. */
    public int worker;

    public double stepSeconds;
    public double substepSeconds;
    public int substeps;
    public int iterations;

    /** The substep under way, from 0. */
    public int substep;

    SolveGroup(int index) {
        this.index = index;
    }

    void clear() {
        packs.clear();
        softBodies.clear();
        otherBodies.clear();
    }
}
