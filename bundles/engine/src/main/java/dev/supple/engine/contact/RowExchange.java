package dev.supple.engine.contact;

import static dev.supple.api.spi.ContactList.MAX_TERMS;
import static dev.supple.engine.contact.PairSolver.GAP;
import static dev.supple.engine.contact.PairSolver.GRIP;
import static dev.supple.engine.contact.PairSolver.MASS;
import static dev.supple.engine.contact.PairSolver.NORMAL;
import static dev.supple.engine.contact.PairSolver.PUSH;
import static dev.supple.engine.contact.PairSolver.RATE;
import static dev.supple.engine.contact.PairSolver.SHIFT;
import static dev.supple.engine.contact.PairSolver.WEIGHT;

import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.step.RowBuffer;
import dev.supple.numerics.shape.Vector3;

/** Hands contacts to an implicit solver as rows, and takes the impulses back. One instance serves one thread. */
final class RowExchange {
    /** The share of an overlap that a substep opens. Rows that are met exactly need no spring. */
    private static final double RECOVERY_SHARE = 0.25;

    private final int dimension;
    private final ParticleStore particles;
    private final Vector3[] axes = Vector3.array(3);
    private final Vector3 grip = new Vector3();
    private final Vector3 shift = new Vector3();
    private final Vector3 turn = new Vector3();
    private final Vector3 back = new Vector3();

    RowExchange(int dimension, ParticleStore particles) {
        this.dimension = dimension;
        this.particles = particles;
    }

    void export(Pair pair, double pace, RowBuffer buffer) {
        PairSolver solver = pair.solver();
        float[] rows = solver.rows;
        for (int row = 0; row < solver.count; row++) {
            int at = solver.stride * row;
            if (rows[at + MASS] == 0) {
                continue;
            }
            findAxes(rows, at);
            double closing = rows[at + GAP] / solver.substep;
            boolean hard = pair.solvedExactly && closing <= 0;
            double least = hard ? Math.min(-RECOVERY_SHARE * closing, pace) : solver.leastOpening(at);
            double give = pair.solvedExactly ? 0 : solver.compliance(at);
            int normalRow = buffer.addRow(
                    least - unmoved(pair, row, axes[0]),
                    closing > 0 ? 0 : give,
                    0,
                    Double.POSITIVE_INFINITY,
                    rows[at + PUSH]);
            addTerms(pair, row, axes[0], buffer);
            shift.set(rows[at + SHIFT], rows[at + SHIFT + 1], rows[at + SHIFT + 2]);
            grip.set(rows[at + GRIP], rows[at + GRIP + 1], rows[at + GRIP + 2]);
            for (int k = 1; k < rowsPerContact(solver); k++) {
                double wanted = -rows[at + RATE] * shift.dot(axes[k]) - unmoved(pair, row, axes[k]);
                buffer.addFrictionRow(normalRow, solver.friction, wanted, give, grip.dot(axes[k]));
                addTerms(pair, row, axes[k], buffer);
            }
        }
    }

    void takeBack(Pair pair, RowBuffer buffer) {
        PairSolver solver = pair.solver();
        float[] rows = solver.rows;
        for (int at = 0; at < solver.stride * solver.count; at += solver.stride) {
            if (rows[at + MASS] == 0) {
                continue;
            }
            findAxes(rows, at);
            rows[at + PUSH] = (float) buffer.nextImpulse();
            grip.set(0, 0, 0);
            for (int k = 1; k < rowsPerContact(solver); k++) {
                grip.addScaled(axes[k], buffer.nextImpulse());
            }
            for (int axis = 0; axis < 3; axis++) {
                rows[at + GRIP + axis] = rows[at + PUSH] > 0 ? (float) grip.get(axis) : 0;
            }
            if (!pair.solvedExactly) {
                limitShift(solver, at);
            }
        }
    }

    /** Drags the anchor of a contact's friction along, so that its spring asks for no more than Coulomb's cone allows. */
    private static void limitShift(PairSolver solver, int at) {
        float[] rows = solver.rows;
        float most = solver.friction * rows[at + PUSH] * solver.compliance(at) / rows[at + RATE];
        float squared = 0;
        for (int i = at + SHIFT; i < at + SHIFT + 3; i++) {
            squared += rows[i] * rows[i];
        }
        for (int i = at + SHIFT; squared > most * most && i < at + SHIFT + 3; i++) {
            rows[i] *= most / (float) Math.sqrt(squared);
        }
    }

    private int rowsPerContact(PairSolver solver) {
        return solver.friction > 0 ? dimension : 1;
    }

    private void findAxes(float[] rows, int at) {
        axes[0].set(rows[at + NORMAL], rows[at + NORMAL + 1], rows[at + NORMAL + 2]);
        axes[2].cross(axes[0], axes[1].perpendicularTo(axes[0]));
    }

    private void addTerms(Pair pair, int row, Vector3 axis, RowBuffer buffer) {
        PairSolver solver = pair.solver();
        if (solver.spread != null) {
            solver.spread.export(row, axis, buffer);
        }
        for (int term = 0; solver.spread == null && term < MAX_TERMS; term++) {
            float weight = solver.rows[solver.stride * row + WEIGHT + term];
            if (weight > 0 ? pair.firstResponds : weight < 0 && pair.secondResponds) {
                buffer.addParticle(
                        solver.slots[MAX_TERMS * row + term], weight * axis.x, weight * axis.y, weight * axis.z);
            }
        }
        RigidState body = pair.second.motion();
        if (body != null && pair.secondResponds) {
            findTurn(solver, row, axis);
            body.addTo(buffer, back.set(axis).negate(), turn.negate());
        }
    }

    /** Returns the speed along an axis that a row gets from a side which it cannot push. */
    private double unmoved(Pair pair, int row, Vector3 axis) {
        PairSolver solver = pair.solver();
        double speed = solver.spread != null ? solver.spread.unmoved(row, axis) : 0;
        for (int term = 0; solver.spread == null && term < MAX_TERMS; term++) {
            float weight = solver.rows[solver.stride * row + WEIGHT + term];
            if (weight > 0 ? !pair.firstResponds : weight < 0 && !pair.secondResponds) {
                int slot = solver.slots[MAX_TERMS * row + term];
                speed += weight
                        * (axis.x * particles.vx[slot] + axis.y * particles.vy[slot] + axis.z * particles.vz[slot]);
            }
        }
        RigidState body = pair.second.motion();
        if (body != null && !pair.secondResponds) {
            findTurn(solver, row, axis);
            speed -= axis.dot(body.velocity) + turn.dot(body.angularVelocity);
        }
        return speed;
    }

    private void findTurn(PairSolver solver, int row, Vector3 axis) {
        int arm = solver.stride * row + RigidPairSolver.SECOND_ARM;
        turn.cross(turn.set(solver.rows[arm], solver.rows[arm + 1], solver.rows[arm + 2]), axis);
    }
}
