package dev.supple.fem.elements;

import dev.supple.api.spi.ConstraintRows;
import dev.supple.numerics.sparse.BlockPattern;
import java.util.Arrays;

/**
 * Contacts, attachments and joints as an augmented Lagrangian. A row's impulse is its multiplier, less a penalty times its
 * error, brought within its bounds. Each Newton step also moves the multipliers, so the rows end up exact with a penalty
 * that is only some times the stiffness of what they touch. Friction is bounded by the last multiplier of its normal.
 */
final class RowPenalty {
    /** The penalty over the mass of a node. An iteration divides the error of a row by more than this. */
    static final double OVER_MASS = 10;
    /** The penalty over the stiffness at a node. It is lower, as what it leaves is only as large as an elastic strain. */
    static final double OVER_STIFFNESS = 1;

    int count;
    int[] start = {0};
    /** The index in a vector of each term. */
    int[] index = {};

    double[] coefficient = {};
    /** The best estimate of each impulse. */
    double[] multipliers = {};
    /** The derivative of each impulse by minus its row's velocity. */
    double[] stiffness = {};

    private final Nodes nodes;
    /** For the first of two friction rows, the stiffness between them. */
    private double[] coupling = {};
    /** The number of rows that share a bound, at the first of them. */
    private int[] width = {};

    private boolean hasContacts;
    private double[] penalties = {};
    private double[] impulses = {};
    private double[] target = {};
    private double[] compliance = {};
    private double[] lower = {};
    private double[] upper = {};
    private double[] friction = {};
    private double[] warmImpulses = {};
    private int[] normalRow = {};

    RowPenalty(Nodes nodes) {
        this.nodes = nodes;
    }

    /** Takes the rows of a substep; {@code nodePenalties} has the penalty that suits each node. */
    void load(ConstraintRows rows, double[] nodePenalties) {
        count = rows.count();
        hasContacts = false;
        if (count == 0) {
            return;
        }
        start = rows.start();
        coefficient = rows.coefficient();
        target = rows.target();
        compliance = rows.compliance();
        lower = rows.lower();
        upper = rows.upper();
        friction = rows.friction();
        normalRow = rows.normalRow();
        warmImpulses = rows.impulse();
        reserve();
        int[] freedoms = rows.degreeOfFreedom();
        for (int row = 0; row < count; row++) {
            double softness = 0;
            for (int term = start[row]; term < start[row + 1]; term++) {
                index[term] = nodes.indexOf(freedoms[term]);
                double yielding = freedoms[term] < 0
                        ? rows.outsideInverseMass()[~freedoms[term]] / OVER_MASS
                        : 1 / nodePenalties[index[term] / 3];
                softness += coefficient[term] * coefficient[term] * yielding;
            }
            hasContacts |= lower[row] == 0 && rows.impulse()[row] > 0;
            penalties[row] = softness > 0 ? 1 / (softness + compliance[row]) : 0;
            width[row] = normalRow[row] >= 0 && row + 1 < count && normalRow[row + 1] == normalRow[row] ? 2 : 1;
        }
        restart();
    }

    private void reserve() {
        if (index.length < start[count]) {
            index = new int[2 * start[count]];
        }
        if (width.length < count) {
            width = new int[2 * count];
            multipliers = new double[2 * count];
            stiffness = new double[2 * count];
            coupling = new double[2 * count];
            penalties = new double[2 * count];
            impulses = new double[2 * count];
        }
    }

    /** Goes back to the impulses that the engine gave. */
    void restart() {
        System.arraycopy(warmImpulses, 0, multipliers, 0, count);
    }

    /** Returns whether any contact has pushed in this solve, or in the one before. */
    boolean hasContacts() {
        return hasContacts;
    }

    /** Returns whether any row has an impulse. */
    boolean isPushing() {
        for (int row = 0; row < count; row++) {
            if (multipliers[row] != 0) {
                return true;
            }
        }
        return false;
    }

    double velocity(int row, double[] vector) {
        double sum = 0;
        for (int term = start[row]; term < start[row + 1]; term++) {
            sum += coefficient[term] * vector[index[term]];
        }
        return sum;
    }

    private void push(int row, double impulse, double[] vector) {
        for (int term = start[row]; impulse != 0 && term < start[row + 1]; term++) {
            vector[index[term]] += coefficient[term] * impulse;
        }
    }

    /** Adds {@code factor} times the impulses of the multipliers. */
    void pushMultipliers(double factor, double[] vector) {
        for (int row = 0; row < count; row++) {
            push(row, factor * multipliers[row], vector);
        }
    }

    /**
     * Adds the impulses at some velocities to a vector, and returns the energy. With {@code catching}, a row that would
     * jump from one bound to the other counts as between them, which keeps Newton's steps from jumping to and fro.
     */
    double evaluate(double[] velocities, double[] vector, boolean catching) {
        double energy = 0;
        for (int row = 0; row < count; row += width[row]) {
            energy += normalRow[row] < 0 ? clamp(row, velocities, catching) : rub(row, velocities, catching);
            for (int member = row; member < row + width[row]; member++) {
                push(member, impulses[member], vector);
            }
        }
        return energy;
    }

    private double trial(int row, double penalty, double[] velocities) {
        return multipliers[row]
                - penalty * (velocity(row, velocities) + compliance[row] * multipliers[row] - target[row]);
    }

    private double clamp(int row, double[] velocities, boolean catching) {
        double trial = trial(row, penalties[row], velocities);
        boolean jumps = (trial < lower[row] && multipliers[row] >= upper[row])
                || (trial > upper[row] && multipliers[row] <= lower[row]);
        boolean free = lower[row] < upper[row] && ((trial > lower[row] && trial < upper[row]) || (catching && jumps));
        impulses[row] = free ? trial : Math.max(lower[row], Math.min(upper[row], trial));
        stiffness[row] = free ? penalties[row] : 0;
        hasContacts |= lower[row] == 0 && impulses[row] > 0;
        return penalties[row] > 0 ? impulses[row] * (2 * trial - impulses[row]) / (2 * penalties[row]) : 0;
    }

    private double rub(int row, double[] velocities, boolean catching) {
        boolean pair = width[row] == 2;
        double penalty = pair ? Math.max(penalties[row], penalties[row + 1]) : penalties[row];
        double bound = friction[row] * Math.max(multipliers[normalRow[row]], 0);
        double first = trial(row, penalty, velocities);
        double second = pair ? trial(row + 1, penalty, velocities) : 0;
        double length = Math.sqrt(first * first + second * second);
        double agreement = first * multipliers[row] + (pair ? second * multipliers[row + 1] : 0);
        boolean sticks = length <= bound || (catching && agreement < -0.5 * bound * length);
        double share = bound == 0 ? 0 : sticks ? 1 : bound / length;
        // Sliding is stiff only across its direction. That is trusted as far as the multiplier agrees with it, as in
        // the
        // primal-dual Newton method of Chan, Golub and Mulet (1999).
        double release = sticks || bound == 0 ? 0 : Math.max(0, Math.min(1, agreement / (bound * length)));
        double loss = release == 0 ? 0 : penalty * share * release / (length * length);
        impulses[row] = share * first;
        stiffness[row] = Math.max(0, penalty * share - loss * first * first);
        if (pair) {
            impulses[row + 1] = share * second;
            stiffness[row + 1] = Math.max(0, penalty * share - loss * second * second);
            coupling[row] = -loss * first * second;
        }
        return penalty > 0 ? share * (2 - share) * length * length / (2 * penalty) : 0;
    }

    /** Sets the multipliers to the impulses that a step foresees, within their bounds. */
    void advance(double[] step) {
        for (int row = 0; row < count; row += width[row]) {
            double velocity = velocity(row, step);
            double first = impulses[row] - stiffness[row] * velocity;
            if (normalRow[row] < 0) {
                multipliers[row] = Math.max(lower[row], Math.min(upper[row], first));
                continue;
            }
            double second = 0;
            if (width[row] == 2) {
                double other = velocity(row + 1, step);
                first -= coupling[row] * other;
                second = impulses[row + 1] - stiffness[row + 1] * other - coupling[row] * velocity;
            }
            double bound = friction[row] * Math.max(multipliers[normalRow[row]], 0);
            double length = Math.sqrt(first * first + second * second);
            double share = length > bound ? bound / length : 1;
            multipliers[row] = share * first;
            if (width[row] == 2) {
                multipliers[row + 1] = share * second;
            }
        }
    }

    /** Returns the stiffness between a row and the next. */
    double coupling(int row) {
        return width[row] == 2 ? coupling[row] : 0;
    }

    void multiply(double[] vector, double[] product) {
        for (int row = 0; row < count; row += width[row]) {
            if (width[row] == 1) {
                push(row, stiffness[row] == 0 ? 0 : stiffness[row] * velocity(row, vector), product);
            } else if (stiffness[row] + stiffness[row + 1] > 0) {
                double first = velocity(row, vector);
                double second = velocity(row + 1, vector);
                push(row, stiffness[row] * first + coupling[row] * second, product);
                push(row + 1, coupling[row] * first + stiffness[row + 1] * second, product);
            }
        }
    }

    /** Adds what the pattern has room for, and returns whether any row is stiff. */
    boolean assemble(BlockPattern pattern, double[] values) {
        boolean any = false;
        for (int row = 0; row < count; row += width[row]) {
            int end = row + width[row];
            if (stiffness[row] + stiffness[end - 1] == 0) {
                continue;
            }
            any = true;
            boolean whole = fits(pattern, start[row], start[end]);
            for (int a = row; a < end; a++) {
                for (int b = row; b < end; b++) {
                    addProduct(pattern, values, a, b, a == b ? stiffness[a] : coupling[row], whole);
                }
            }
        }
        return any;
    }

    /** Returns whether the nodes of some terms are all coupled. Part of their blocks might not be positive definite. */
    private boolean fits(BlockPattern pattern, int from, int to) {
        for (int a = from; a < to; a++) {
            for (int b = from; b < to; b++) {
                if (isStored(pattern, a, b) && pattern.offset(index[a] / 3, index[b] / 3) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isStored(BlockPattern pattern, int a, int b) {
        return Math.max(index[a], index[b]) < 3 * nodes.count && pattern.stores(index[a] / 3, index[b] / 3);
    }

    private void addProduct(BlockPattern pattern, double[] values, int row, int other, double factor, boolean whole) {
        for (int a = start[row]; a < start[row + 1]; a++) {
            for (int b = start[other]; b < start[other + 1]; b++) {
                if (isStored(pattern, a, b) && (whole || index[a] / 3 == index[b] / 3)) {
                    values[pattern.offset(index[a] / 3, index[b] / 3) + 3 * (index[a] % 3) + index[b] % 3] +=
                            factor * coefficient[a] * coefficient[b];
                }
            }
        }
    }

    /** Writes the diagonal of the stiffness for the entries of a vector from {@code first} on. */
    void diagonal(int first, int size, double[] diagonal) {
        Arrays.fill(diagonal, 0, size - first, 0);
        for (int row = 0; row < count; row++) {
            for (int term = start[row]; term < start[row + 1]; term++) {
                if (index[term] >= first) {
                    diagonal[index[term] - first] += stiffness[row] * coefficient[term] * coefficient[term];
                }
            }
        }
    }
}
