package org.example.vbd;

import dev.supple.api.ElementKind;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionSolver;
import java.util.Arrays;

/**
 * The sweeps over one body. The paper's unknowns are positions; here they are the accelerations that the elements give,
 * because a solver only changes velocities. Whatever gravity and contacts add in between is then part of the inertial
 * target with no more ado.
 */
final class Descent implements CohesionSolver {
    private static final int SWEEPS = 4;
    private static final int MOST_SUBSTEPS = 64;

    /**
     * Up to this ratio of a particle's stiffness to its inertia, a warm start is stable. Damping slows the sweeps too, but
     * absorbs the lag that it causes, so it does not count.
     */
    private static final double STIFFNESS_RATIO = 3;

    private final int slots;
    private final Motion motion;
    private final Term[] terms;
    private final Block block = new Block();
    private final double[] move = new double[3];

    /** In m/s², by axis and local slot. The next substep starts from them, so the engine keeps them. */
    private final float[][] accelerations = new float[3][];

    private boolean warmStart;

    Descent(BodyBatch batch) {
        slots = batch.slotCount();
        motion = new Motion(batch);
        terms = new Term[] {
            new Springs(batch, ElementKind.EDGE), new Springs(batch, ElementKind.BEND_EDGE), new Cells(batch)
        };
        Arrays.setAll(accelerations, axis -> batch.history("vbd.acceleration" + axis));
    }

    @Override
    public int requiredSubsteps(double stepSeconds) {
        int substeps = 4;
        while (substeps < MOST_SUBSTEPS && !converges(stepSeconds / substeps)) {
            substeps += 4;
        }
        return substeps;
    }

    @Override
    public int requiredIterations() {
        return SWEEPS;
    }

    private boolean converges(double seconds) {
        for (int slot = 0; slot < slots; slot++) {
            double stiffness = 0;
            for (Term term : terms) {
                stiffness += term.stiffnessAt(slot);
            }
            if (motion.isFree(slot) && stiffness * seconds * seconds > STIFFNESS_RATIO * motion.mass(slot)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void prepare(double substepSeconds, int substeps, int iterations) {
        motion.prepare(substepSeconds);
        warmStart = iterations >= SWEEPS && converges(substepSeconds);
    }

    @Override
    public void beginSubstep() {
        for (int slot = 0; slot < slots; slot++) {
            for (int axis = 0; axis < 3; axis++) {
                if (warmStart && motion.isFree(slot)) {
                    motion.accelerate(slot, axis, accelerations[axis][slot]);
                } else {
                    accelerations[axis][slot] = 0;
                }
            }
        }
    }

    @Override
    public void solve(int iteration) {
        boolean loose = true;
        for (int turn = 0; turn < slots; turn++) {
            // Back and forth, so that no end of the body is always ahead.
            int slot = iteration % 2 == 0 ? turn : slots - 1 - turn;
            if (motion.isFree(slot)) {
                descend(slot);
            } else {
                loose &= motion.mass(slot) == 0;
            }
        }
        for (int axis = 0; loose && axis < 3; axis++) {
            cancelNetForce(axis);
        }
    }

    private void descend(int slot) {
        double squareSeconds = motion.seconds * motion.seconds;
        block.clear();
        block.addIdentity(motion.mass(slot) / squareSeconds);
        for (int axis = 0; axis < 3; axis++) {
            block.force[axis] = -motion.mass(slot) * accelerations[axis][slot];
        }
        for (Term term : terms) {
            term.addTo(block, slot, motion);
        }
        block.solve(move);
        for (int axis = 0; axis < 3; axis++) {
            accelerate(slot, axis, move[axis] / squareSeconds);
        }
    }

    /** Sweeps that have not converged leave a net force, with which a body without pins would drift. */
    private void cancelNetForce(int axis) {
        double force = 0;
        double mass = 0;
        for (int slot = 0; slot < slots; slot++) {
            force += motion.mass(slot) * accelerations[axis][slot];
            mass += motion.mass(slot);
        }
        for (int slot = 0; slot < slots; slot++) {
            if (motion.isFree(slot)) {
                accelerate(slot, axis, -force / mass);
            }
        }
    }

    private void accelerate(int slot, int axis, double change) {
        accelerations[axis][slot] += (float) change;
        motion.accelerate(slot, axis, change);
    }
}
