package dev.supple.constraints.wire;

import dev.supple.api.spi.ConstraintRows;
import dev.supple.numerics.sparse.ConjugateGradient;
import java.util.Arrays;

/**
 * Solves the rows that tie wires to other bodies, through the wires' whole response. It runs conjugate gradients on the
 * rows' impulses, at one solve with the wires' factor each: exact for the usual few rows, and linear in cost for many.
 */
final class RowCoupling implements ConjugateGradient.Operator {
    private static final int MOST_ITERATIONS = 60;

    /** The square of the relative error at which to stop. */
    private static final double TOLERANCE = 1e-12;

    /** Added to each row's response, as a share of it, so that redundant rows share their load. */
    private static final double GIVE = 1e-9;

    private final Wires wires;
    private final ConjugateGradient gradients = new ConjugateGradient(this);
    private final double[] own;
    private final ConstraintRows rows;
    private double[] outside = {};
    private double[] shortfall = {};
    private double[] change = {};

    /** What each row would respond with on its particles' own masses. */
    private double[] diagonal = {};

    RowCoupling(Wires wires, ConstraintRows rows) {
        this.wires = wires;
        this.rows = rows;
        own = new double[wires.velocity.length];
    }

    /** Replaces the impulses that the wires owe their nodes by the change of velocity, once the rows have acted too. */
    void solve(double[] impulse) {
        wires.respond(impulse);
        int count = rows.count();
        if (count == 0) {
            return;
        }
        if (shortfall.length < count || outside.length < rows.outsideCount()) {
            shortfall = new double[2 * count];
            change = new double[2 * count];
            diagonal = new double[2 * count];
            outside = new double[2 * rows.outsideCount()];
        }
        Arrays.fill(outside, 0);
        for (int row = 0; row < count; row++) {
            double velocity = rate(row, wires.velocity, rows.outsideVelocity()) + rate(row, impulse, outside);
            shortfall[row] = rows.target()[row] - velocity - rows.compliance()[row] * rows.impulse()[row];
            diagonal[row] = ownResponse(row);
        }
        double error = gradients.start(shortfall, count, change);
        gradients.run(change, TOLERANCE * error, MOST_ITERATIONS);
        push(change);
        ConjugateGradient.addScaled(impulse, 1, own, own.length);
        ConjugateGradient.addScaled(rows.outsideVelocity(), 1, outside, rows.outsideCount());
        ConjugateGradient.addScaled(rows.impulse(), 1, change, count);
    }

    private int entry(int freedom) {
        return 3 * wires.nodeAt[freedom / 3] + freedom % 3;
    }

    private double rate(int row, double[] ownVelocity, double[] outsideVelocity) {
        double sum = 0;
        for (int term = rows.start()[row]; term < rows.start()[row + 1]; term++) {
            int freedom = rows.degreeOfFreedom()[term];
            sum += rows.coefficient()[term] * (freedom >= 0 ? ownVelocity[entry(freedom)] : outsideVelocity[~freedom]);
        }
        return sum;
    }

    private double ownResponse(int row) {
        double sum = rows.compliance()[row];
        for (int term = rows.start()[row]; term < rows.start()[row + 1]; term++) {
            int freedom = rows.degreeOfFreedom()[term];
            double inverseMass = freedom >= 0 ? wires.inverseMassAt(freedom / 3) : rows.outsideInverseMass()[~freedom];
            sum += rows.coefficient()[term] * rows.coefficient()[term] * inverseMass;
        }
        return sum;
    }

    /** Sets {@link #own} and {@link #outside} to the change of velocity that these impulses of the rows cause. */
    private void push(double[] impulses) {
        Arrays.fill(own, 0);
        Arrays.fill(outside, 0);
        for (int row = 0; row < rows.count(); row++) {
            for (int term = rows.start()[row]; term < rows.start()[row + 1]; term++) {
                int freedom = rows.degreeOfFreedom()[term];
                double impulse = rows.coefficient()[term] * impulses[row];
                if (freedom >= 0) {
                    own[entry(freedom)] += impulse;
                } else {
                    outside[~freedom] += rows.outsideInverseMass()[~freedom] * impulse;
                }
            }
        }
        wires.respond(own);
    }

    @Override
    public void multiply(double[] impulses, double[] product) {
        push(impulses);
        for (int row = 0; row < rows.count(); row++) {
            product[row] = rate(row, own, outside) + (rows.compliance()[row] + GIVE * diagonal[row]) * impulses[row];
        }
    }

    @Override
    public void precondition(double[] vector) {
        for (int row = 0; row < rows.count(); row++) {
            vector[row] = diagonal[row] > 0 ? vector[row] / diagonal[row] : 0;
        }
    }
}
