package dev.supple.engine.attachment;

import dev.supple.engine.rigid.BlockCholesky;
import dev.supple.engine.rigid.RigidState;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Solves several ties to one rigid body at once. One at a time, ties on long arms mostly turn the body to and fro, and
 * their warm starts then rock it ever harder. With the body's inverse mass written G Gᵀ and each row weighted as K = J G,
 * its change of velocity is G y, where {@code (1 + Σ m Kᵀ K) y = Σ m Kᵀ error} and m is the mass of a tie's soft point.
 * One instance serves one thread.
 */
final class SharedBodySolve {
    private static final int FREEDOMS = 6;

    private final List<Tie> ties = new ArrayList<>();
    private final BlockCholesky matrix = Objects.requireNonNull(BlockCholesky.plan(FREEDOMS, 1, new int[0], 0));
    private final double[] change = new double[FREEDOMS];
    private final double[] row = new double[FREEDOMS];
    private final Vector3[] roots = Vector3.array(3);
    private final Vector3 lever = new Vector3();

    /** Takes a tie, with its error measured, for the next {@link #solve}. One whose point cannot move is left to the sweep. */
    void add(Tie tie) {
        if (tie.own.inverseMass() > 0) {
            ties.add(tie);
        }
    }

    void solve(RigidState body, double seconds) {
        findChange(body);
        shareChange(body);
        for (int i = 0; i < ties.size(); i++) {
            ties.get(i).push(ties.get(i).remedy, 1, seconds);
        }
        ties.clear();
    }

    /** Solves, unless there is only one tie, which the sweep does as well. */
    void solveSeveral(RigidState body, double seconds) {
        if (ties.size() > 1) {
            solve(body, seconds);
        }
        ties.clear();
    }

    /** Finds the ties' remedies, but applies none. */
    void findRemedies(RigidState body) {
        findChange(body);
        shareChange(body);
        ties.clear();
    }

    private void findChange(RigidState body) {
        body.inverseInertia.squareRoot(roots[0], roots[1], roots[2]);
        matrix.setIdentity();
        Arrays.fill(change, 0);
        for (int i = 0; i < ties.size(); i++) {
            Tie tie = ties.get(i);
            double mass = 1 / tie.own.inverseMass();
            for (int axis = 0; axis < body.world.dimension; axis++) {
                weigh(body, tie, axis);
                matrix.addOuterProduct(0, -1, row, 0, mass);
                for (int k = 0; k < FREEDOMS; k++) {
                    change[k] += mass * tie.error.get(axis) * row[k];
                }
            }
        }
        matrix.factor();
        matrix.solve(change);
    }

    private void weigh(RigidState body, Tie tie, int axis) {
        lever.cross(tie.arm, lever.set(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0));
        for (int k = 0; k < 3; k++) {
            row[k] = k == axis ? Math.sqrt(body.inverseMass.get(axis)) : 0;
            row[3 + k] = lever.dot(roots[k]);
        }
    }

    private void shareChange(RigidState body) {
        Vector3 w = body.inverseMass;
        Vector3 turn = roots[0].scale(change[3]).addScaled(roots[1], change[4]).addScaled(roots[2], change[5]);
        Vector3 shift =
                roots[1].set(Math.sqrt(w.x) * change[0], Math.sqrt(w.y) * change[1], Math.sqrt(w.z) * change[2]);
        for (int i = 0; i < ties.size(); i++) {
            Tie tie = ties.get(i);
            tie.remedy
                    .difference(tie.error, lever.cross(turn, tie.arm).add(shift))
                    .scale(1 / tie.own.inverseMass());
        }
    }
}
