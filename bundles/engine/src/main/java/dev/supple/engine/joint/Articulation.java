package dev.supple.engine.joint;

import dev.supple.engine.rigid.BlockCholesky;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.step.SolveGroup;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/**
 * Joints that share dynamic bodies, solved all at once, so that no mass ratio or chain length loosens them.
 *
 * <p>With the inverse masses written G Gᵀ and each row weighted as K = J G, the change of velocity is G y, where
 * {@code (1 + Σ Kᵀ K / give) y = Σ Kᵀ residual / give}. That matrix has a block for each body and each joint. Limits and
 * motors take part while their forces are between their bounds, which a few rounds of pivoting find out.
 */
final class Articulation {
    /** The rounds in which a row may leave a bound. In later ones rows only reach bounds, so the rounds end. */
    private static final int FREEING_ROUNDS = 4;

    private static final int STEADYING_ROUNDS = 3;

    /** The share of unspent credit that lasts another substep. */
    private static final double KEPT_CREDIT = 0.9;

    final JointState[] joints;

    private final RigidState[] bodies;
    /** The two bodies of each joint, as places in {@link #bodies}; −1 for one that is not dynamic. */
    private final int[] links;

    private final int freedoms;
    private final BlockCholesky matrix;
    private final double[] change;
    /** For each body, G: the linear diagonal, then the three angular columns. */
    private final Vector3[] roots;

    private boolean factored;

    Articulation(JointState[] joints, RigidState[] bodies, int[] links, BlockCholesky matrix) {
        this.joints = joints;
        this.bodies = bodies;
        this.links = links;
        this.matrix = matrix;
        freedoms = freedoms(bodies[0].world.dimension);
        change = new double[freedoms * bodies.length];
        roots = Vector3.array(4 * bodies.length);
    }

    static int freedoms(int dimension) {
        return dimension == 2 ? 3 : 6;
    }

    /** Returns one of its dynamic bodies, all of which are in one island. */
    RigidState member() {
        return bodies[0];
    }

    /** Takes the gradients and masses at a time into the step. */
    void linearize(JointGeometry geometry, SolveGroup group, int substepsDone) {
        for (int body = 0; body < bodies.length; body++) {
            Vector3 inverseMass = bodies[body].inverseMass;
            roots[4 * body].set(Math.sqrt(inverseMass.x), Math.sqrt(inverseMass.y), Math.sqrt(inverseMass.z));
            bodies[body].inverseInertia.squareRoot(roots[4 * body + 1], roots[4 * body + 2], roots[4 * body + 3]);
        }
        for (int j = 0; j < joints.length; j++) {
            JointState joint = joints[j];
            joint.linearize(geometry, substepsDone * group.substepSeconds);
            joint.steady(group.substepSeconds);
            weigh(j, group.substepSeconds);
        }
        factored = false;
    }

    private void weigh(int j, double seconds) {
        JointState joint = joints[j];
        boolean turns = joint.first.turns() && joint.second.turns();
        for (int i = 0; i < joint.rows.size(); i++) {
            JointRow row = joint.rows.get(i);
            boolean idle = (row.isAngular() && !turns) || (row.role == JointRow.Role.STEADYING && row.damping == 0);
            row.weigh(
                    idle
                            ? 0
                            : weigh(row, links[2 * j], -1, row.firstAngular, 0)
                                    + weigh(row, links[2 * j + 1], 1, row.secondAngular, freedoms),
                    seconds);
            row.free = row.isBetweenBounds();
        }
    }

    /** Writes one body's part of K, and returns its square. */
    private double weigh(JointRow row, int body, double sign, Vector3 angular, int offset) {
        if (body < 0) {
            return 0;
        }
        double[] weighted = row.weighted;
        Vector3 linearRoot = roots[4 * body];
        weighted[offset] = sign * row.linear.x * linearRoot.x;
        weighted[offset + 1] = sign * row.linear.y * linearRoot.y;
        weighted[offset + 2] = angular.dot(roots[4 * body + 3]);
        if (freedoms == 6) {
            weighted[offset + 3] = sign * row.linear.z * linearRoot.z;
            weighted[offset + 4] = angular.dot(roots[4 * body + 1]);
            weighted[offset + 5] = angular.dot(roots[4 * body + 2]);
        }
        double square = 0;
        for (int k = 0; k < freedoms; k++) {
            square += weighted[offset + k] * weighted[offset + k];
        }
        return square;
    }

    /** Sets the targets of a substep's velocities. */
    void aim(double seconds) {
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                joint.rows.get(i).aim(seconds);
            }
        }
    }

    /**
     * Bends the velocities from the tangent of each joint's path to its chord, and so that they close what gaps there are.
     * {@link #relax} projects them on the next tangent. The pair keeps a swing's energy, but would add energy where the
     * bodies turn far in a substep or start apart. So only as much of the bend stays in the velocities as earlier projections
     * have paid for, and the rest serves for the move alone.
     */
    void steer(Curvature curvature, double seconds) {
        for (JointState joint : joints) {
            curvature.measure(joint);
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                row.steer(curvature.of(row), seconds);
                row.passingForce = row.force;
            }
        }
        double cost = settle(seconds);
        JointState purse = joints[0];
        double kept = cost > purse.credit ? Math.sqrt(purse.credit / cost) : 1;
        purse.credit = Math.max(0, purse.credit - cost);
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                row.passingForce = (1 - kept) * (row.force - row.passingForce);
            }
        }
    }

    /** Follows a move: takes back what served for it alone, and projects the velocities on the new tangents. */
    void relax(JointGeometry geometry, SolveGroup group) {
        double seconds = group.substepSeconds;
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                if (row.passingForce != 0) {
                    row.apply(joint.first, joint.second, -row.passingForce * seconds);
                    row.force = row.clamped(row.force - row.passingForce);
                }
            }
        }
        linearize(geometry, group, group.substep + 1);
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                row.aimToRelax(row.rate(joint.first, joint.second), seconds);
            }
        }
        joints[0].credit = KEPT_CREDIT * joints[0].credit + settle(seconds);
    }

    void warmStart(double seconds) {
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                row.apply(joint.first, joint.second, row.force * seconds);
            }
        }
    }

    /** Says that another solver has changed the forces. */
    void reviewBounds() {
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                boolean free = row.isBetweenBounds();
                factored &= free == row.free;
                row.free = free;
            }
        }
    }

    /** Solves before a move. A jerk shows only in the solution, so that is found again while it calls for more steadying. */
    void solve(double seconds) {
        settle(seconds);
        for (int round = 0; round < STEADYING_ROUNDS; round++) {
            for (int j = 0; j < joints.length; j++) {
                if (joints[j].steady(seconds)) {
                    weigh(j, seconds);
                    factored = false;
                }
            }
            if (factored) {
                break;
            }
            settle(seconds);
        }
    }

    /** Brings the velocities to the targets, as far as the bounds allow. Returns the kinetic energy of the change. */
    private double settle(double seconds) {
        double energy = 0;
        int round = 0;
        do {
            findChange(seconds, false);
            applyChange(seconds);
            for (double each : change) {
                energy += each * each / 2;
            }
            pivot(seconds, round++ < FREEING_ROUNDS);
        } while (!factored);
        return energy;
    }

    void noteRates() {
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                joint.rows.get(i).notedRate = joint.rows.get(i).rate(joint.first, joint.second);
            }
        }
    }

    /** Brings the free rows back to their noted rates. It heeds no bound, and so is linear in what has pushed the bodies. */
    void resist(double seconds) {
        findChange(seconds, true);
        applyChange(seconds);
    }

    /** Heeds the bounds after {@link #resist}. Returns whether that changed which rows are free. */
    boolean reviseBounds(double seconds, boolean mayFree) {
        pivot(seconds, mayFree);
        if (factored) {
            return false;
        }
        findChange(seconds, false);
        applyChange(seconds);
        return true;
    }

    private void factor() {
        matrix.setIdentity();
        for (int j = 0; j < joints.length; j++) {
            for (int i = 0; i < joints[j].rows.size(); i++) {
                JointRow row = joints[j].rows.get(i);
                if (row.free) {
                    matrix.addOuterProduct(links[2 * j], links[2 * j + 1], row.weighted, 0, 1 / row.give);
                }
            }
        }
        matrix.factor();
        factored = true;
    }

    private void findChange(double seconds, boolean toNotedRates) {
        if (!factored) {
            factor();
        }
        Arrays.fill(change, 0);
        for (int j = 0; j < joints.length; j++) {
            for (int i = 0; i < joints[j].rows.size(); i++) {
                JointRow row = joints[j].rows.get(i);
                if (row.free) {
                    row.residual = toNotedRates
                            ? row.notedRate - row.rate(joints[j].first, joints[j].second)
                            : residual(joints[j], row, seconds);
                    spread(row, links[2 * j], 0);
                    spread(row, links[2 * j + 1], freedoms);
                }
            }
        }
        matrix.solve(change);
    }

    private static double residual(JointState joint, JointRow row, double seconds) {
        return row.target - row.rate(joint.first, joint.second) - row.give * seconds * row.force;
    }

    private void spread(JointRow row, int body, int offset) {
        double scale = row.residual / row.give;
        for (int k = 0; body >= 0 && k < freedoms; k++) {
            change[body * freedoms + k] += scale * row.weighted[offset + k];
        }
    }

    private double collect(JointRow row, int body, int offset) {
        double sum = 0;
        for (int k = 0; body >= 0 && k < freedoms; k++) {
            sum += change[body * freedoms + k] * row.weighted[offset + k];
        }
        return sum;
    }

    private void applyChange(double seconds) {
        for (int j = 0; j < joints.length; j++) {
            JointState joint = joints[j];
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                if (row.free) {
                    double impulse =
                            (row.residual - collect(row, links[2 * j], 0) - collect(row, links[2 * j + 1], freedoms))
                                    / row.give;
                    row.force += impulse / seconds;
                    row.apply(joint.first, joint.second, impulse);
                }
            }
        }
    }

    /** Holds the rows that passed a bound at it; if none did, frees those that the velocities would take off theirs. */
    private void pivot(double seconds, boolean mayFree) {
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                if (row.force < row.least || row.force > row.most) {
                    double bound = row.clamped(row.force);
                    row.apply(joint.first, joint.second, (bound - row.force) * seconds);
                    row.force = bound;
                    row.free = false;
                    factored = false;
                }
            }
        }
        if (!factored || !mayFree) {
            return;
        }
        for (JointState joint : joints) {
            for (int i = 0; i < joint.rows.size(); i++) {
                JointRow row = joint.rows.get(i);
                if (!row.free && row.inverseMass > 0) {
                    double residual = residual(joint, row, seconds);
                    row.free = row.force == row.least ? residual > 0 : residual < 0;
                    factored &= !row.free;
                }
            }
        }
    }
}
