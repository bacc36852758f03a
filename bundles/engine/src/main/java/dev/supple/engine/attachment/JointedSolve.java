package dev.supple.engine.attachment;

import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.List;

/**
 * Solves ties together with the joints that resist them. Taken in turn, each would see only the light body or particles
 * between them, and their warm starts would rock a heavy load ever harder.
 *
 * <p>The ties' impulses are found by conjugate gradients. A product with the matrix is a trial push, which the joints answer
 * by their direct solve; the preconditioner is the ties' own solve. The two differ by six freedoms or fewer for each jointed
 * body, so few iterations are needed. One instance serves one thread.
 */
final class JointedSolve {
    private static final int MOST_ITERATIONS = 24;

    /** How often limits and motors may let go or take hold. The last round is left for them to let go. */
    private static final int MOST_ROUNDS = 4;

    /** The share of the errors' energy that may remain. */
    private static final double TOLERANCE = 1e-6;

    /** An error in m/s that is not worth an iteration: the particles' velocities are floats. */
    private static final double NEGLIGIBLE_SPEED = 1e-5;

    /** Ties contradict the joints or each other if a push moves them by less than this share of what it would free particles. */
    private static final double LEAST_YIELD = 1e-5;

    /** The error in m/s up to which such ties are taken to be merely redundant. */
    private static final double TOLERATED_CONFLICT = 0.01;

    private final SharedBodySolve shared;
    private final List<AttachmentState> attachments = new ArrayList<>();
    private final List<Tie> ties = new ArrayList<>();

    JointedSolve(SharedBodySolve shared) {
        this.shared = shared;
    }

    /** Takes an attachment for the next {@link #solve}. A tie without a particle that can move is left to the sweep. */
    void add(AttachmentState attachment) {
        attachments.add(attachment);
        for (int i = 0; i < attachment.ties.size(); i++) {
            if (attachment.ties.get(i).softInverseMass() > 0) {
                ties.add(attachment.ties.get(i));
            }
        }
    }

    /** Runs after the joints' own solve. */
    void solve(SolveGroup group) {
        WorldState world = attachments.get(0).soft.world;
        boolean revised = true;
        for (int round = 1; revised && round <= MOST_ROUNDS; round++) {
            world.frames.reconcile(group);
            iterate(world, group);
            revised = world.joints.reviseBounds(group, round < MOST_ROUNDS - 1);
        }
        world.frames.reconcile(group);
        attachments.clear();
        ties.clear();
    }

    private void iterate(WorldState world, SolveGroup group) {
        double mass = 0;
        for (int i = 0; i < ties.size(); i++) {
            ties.get(i).search.set(0, 0, 0);
            ties.get(i).applied.set(0, 0, 0);
            mass += 1 / ties.get(i).softInverseMass();
        }
        double energy = findRemedies();
        double enough = Math.max(TOLERANCE * energy, mass * NEGLIGIBLE_SPEED * NEGLIGIBLE_SPEED);
        double kept = 0;
        for (int iteration = 0; iteration < MOST_ITERATIONS && energy > enough; iteration++) {
            double freeYield = 0;
            for (int i = 0; i < ties.size(); i++) {
                Tie tie = ties.get(i);
                freeYield += tie.softInverseMass()
                        * tie.search.scale(kept).add(tie.remedy).lengthSquared();
            }
            // The trial would move free particles at 1 m/s, so that its effect stands out from their rounding.
            double trial = Math.sqrt(mass / freeYield);
            double before = errorAlongSearch();
            push(world, group, trial);
            double yield = (before - errorAlongSearch()) / trial;
            if (!(yield > LEAST_YIELD * freeYield)) {
                push(world, group, -trial);
                if (energy > mass * TOLERATED_CONFLICT * TOLERATED_CONFLICT) {
                    giveWay(world, group);
                }
                return;
            }
            push(world, group, before / yield - trial);
            double left = findRemedies();
            kept = left / energy;
            energy = left;
        }
    }

    /** Returns the work that the remedies would do on the errors. */
    private double findRemedies() {
        for (int i = 0; i < attachments.size(); i++) {
            List<Tie> own = attachments.get(i).ties;
            if (attachments.get(i).other instanceof RigidState rigid) {
                for (int k = 0; k < own.size(); k++) {
                    own.get(k).measureError();
                    shared.add(own.get(k));
                }
                if (i + 1 == attachments.size() || attachments.get(i + 1).other != rigid) {
                    shared.findRemedies(rigid);
                }
            } else {
                for (int k = 0; k < own.size(); k++) {
                    own.get(k).findRemedy();
                }
            }
        }
        double work = 0;
        for (int i = 0; i < ties.size(); i++) {
            work += ties.get(i).remedy.dot(ties.get(i).error);
        }
        return work;
    }

    private double errorAlongSearch() {
        double sum = 0;
        for (int i = 0; i < ties.size(); i++) {
            sum += ties.get(i).search.dot(ties.get(i).measureError());
        }
        return sum;
    }

    private void push(WorldState world, SolveGroup group, double factor) {
        world.joints.noteRates(group);
        for (int i = 0; i < ties.size(); i++) {
            Tie tie = ties.get(i);
            tie.push(tie.search, factor, group.substepSeconds);
            tie.applied.addScaled(tie.search, factor);
        }
        world.frames.reconcile(group);
        world.joints.resist(group);
        world.frames.reconcile(group);
    }

    /** No force meets contradictory ties. They and their joints keep half of what they came with, and the sweep takes over. */
    private void giveWay(WorldState world, SolveGroup group) {
        for (int i = 0; i < ties.size(); i++) {
            Tie tie = ties.get(i);
            tie.search.set(tie.applied).addScaled(tie.force, group.substepSeconds);
        }
        push(world, group, -0.5);
    }
}
