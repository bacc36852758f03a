package dev.supple.engine.step;

import dev.supple.api.spi.ConstraintRows;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.engine.state.Capacity;

/**
 * Collects the rows of one pack for an implicit solver. A constraint set starts each row and adds all its terms, whatever
 * they belong to; what cannot move, and the present velocity of what is outside the pack, go into the target.
 */
public final class RowBuffer implements ConstraintRows {
    private final ParticleStore particles;
    private final OutsideFreedoms outside;
    private final int dimension;
    private final int firstSlot;
    private final int slotCount;
    private final double[] motion = new double[6];

    private int count;
    private int termCount;
    private int importCursor;
    private int[] start = new int[1];
    private int[] normalRow = {};
    private int[] degreeOfFreedom = {};
    private double[] coefficient = {};
    private double[] target = {};
    private double[] compliance = {};
    private double[] lower = {};
    private double[] upper = {};
    private double[] friction = {};
    private double[] impulse = {};

    public RowBuffer(ParticleStore particles, int dimension, int firstSlot, int slotCount) {
        this.particles = particles;
        this.dimension = dimension;
        this.firstSlot = firstSlot;
        this.slotCount = slotCount;
        outside = new OutsideFreedoms(particles, dimension);
    }

    /**
     * Starts the row {@code J v + compliance · impulse = target}, and returns its number.
     *
     * @param applied the impulse that the velocities hold already
     */
    public int addRow(double wanted, double give, double least, double most, double applied) {
        if (count == target.length) {
            target = Capacity.atLeast(target, count + 1);
            compliance = Capacity.atLeast(compliance, count + 1);
            lower = Capacity.atLeast(lower, count + 1);
            upper = Capacity.atLeast(upper, count + 1);
            friction = Capacity.atLeast(friction, count + 1);
            impulse = Capacity.atLeast(impulse, count + 1);
            normalRow = Capacity.atLeast(normalRow, count + 1);
            start = Capacity.atLeast(start, target.length + 1);
        }
        target[count] = wanted;
        compliance[count] = give;
        lower[count] = least;
        upper[count] = most;
        impulse[count] = applied;
        friction[count] = 0;
        normalRow[count] = -1;
        start[count + 1] = termCount;
        return count++;
    }

    /** Starts a friction row, straight after its contact's normal row or first friction row. */
    public int addFrictionRow(int normal, double frictionCoefficient, double wanted, double give, double applied) {
        int row = addRow(wanted, give, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, applied);
        normalRow[row] = normal;
        friction[row] = frictionCoefficient;
        return row;
    }

    /** Adds a particle of any body to the last row, by its slot in the world, with its three entries of J. */
    public void addParticle(int slot, double x, double y, double z) {
        boolean free = particles.inverseMass[slot] > 0;
        if (free && slot >= firstSlot && slot < firstSlot + slotCount) {
            int first = 3 * (slot - firstSlot);
            addTerm(first, x);
            addTerm(first + 1, y);
            addTerm(first + 2, dimension == 3 ? z : 0);
            return;
        }
        target[count - 1] -= x * particles.vx[slot] + y * particles.vy[slot] + z * particles.vz[slot];
        if (free) {
            int first = outside.ofParticle(slot);
            addTerm(~first, x);
            addTerm(~(first + 1), y);
            addTerm(~(first + 2), dimension == 3 ? z : 0);
        }
    }

    /** Adds a rigid body of any type to the last row, with its six entries of J. */
    public void addRigid(RigidMotion body, double x, double y, double z, double turnX, double turnY, double turnZ) {
        body.readVelocity(motion);
        target[count - 1] -= x * motion[0]
                + y * motion[1]
                + z * motion[2]
                + turnX * motion[3]
                + turnY * motion[4]
                + turnZ * motion[5];
        int rigid = outside.ofRigid(body);
        for (int freedom = outside.firstFreedom(rigid); freedom < outside.endFreedom(rigid); freedom++) {
            addTerm(~freedom, outside.project(freedom, x, y, z, turnX, turnY, turnZ));
        }
    }

    private void addTerm(int freedom, double value) {
        if (value != 0) {
            degreeOfFreedom = Capacity.atLeast(degreeOfFreedom, termCount + 1);
            coefficient = Capacity.atLeast(coefficient, termCount + 1);
            degreeOfFreedom[termCount] = freedom;
            coefficient[termCount++] = value;
            start[count] = termCount;
        }
    }

    /** Returns the solved impulse of the next row, in the order in which the rows were added. */
    public double nextImpulse() {
        return impulse[importCursor++];
    }

    public void clear() {
        count = 0;
        termCount = 0;
        importCursor = 0;
        outside.clear();
    }

    /** Adds what the solver did to the outside degrees of freedom to the bodies that own them. */
    public void applyOutside() {
        outside.apply();
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int[] start() {
        return start;
    }

    @Override
    public int[] degreeOfFreedom() {
        return degreeOfFreedom;
    }

    @Override
    public double[] coefficient() {
        return coefficient;
    }

    @Override
    public double[] target() {
        return target;
    }

    @Override
    public double[] compliance() {
        return compliance;
    }

    @Override
    public double[] lower() {
        return lower;
    }

    @Override
    public double[] upper() {
        return upper;
    }

    @Override
    public int[] normalRow() {
        return normalRow;
    }

    @Override
    public double[] friction() {
        return friction;
    }

    @Override
    public double[] impulse() {
        return impulse;
    }

    @Override
    public int outsideCount() {
        return outside.count;
    }

    @Override
    public double[] outsideInverseMass() {
        return outside.inverseMass;
    }

    @Override
    public double[] outsideVelocity() {
        return outside.velocity;
    }
}
