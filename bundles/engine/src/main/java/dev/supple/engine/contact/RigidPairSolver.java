package dev.supple.engine.contact;

import dev.supple.api.ContactSettings;
import dev.supple.engine.soft.ParticleStore;
import dev.supple.numerics.shape.Vector3;

/** Solves the contacts of a collider with a soft body or another collider: all pushes first, then all grips. */
final class RigidPairSolver extends PairSolver {
    /** The least mass that answers an impulse across the normal. With one mass for all such, friction opposes the slip. */
    private static final int GRIP_MASS = COMMON_LENGTH;

    static final int FIRST_ARM = GRIP_MASS + 1;
    static final int SECOND_ARM = FIRST_ARM + 3;
    private static final int LENGTH = SECOND_ARM + 3;

    private final int dimension;
    private final Lever first = new Lever();
    private final Lever second = new Lever();
    private final Vector3 normal = new Vector3();
    private final Vector3 along = new Vector3();
    private final Vector3 across = new Vector3();
    private double elapsed;

    RigidPairSolver(ParticleStore particles, int dimension) {
        super(particles, LENGTH);
        this.dimension = dimension;
    }

    @Override
    void load(Pair pair, double elapsed, double substepSeconds, ContactSettings settings, float[] burdens) {
        this.elapsed = elapsed;
        first.attach(pair.first.motion(), pair.firstResponds);
        second.attach(pair.second.motion(), pair.secondResponds);
        super.load(pair, elapsed, substepSeconds, settings, burdens);
    }

    @Override
    void weigh(Pair pair, int row, int contact, float particleResponse) {
        int at = LENGTH * row;
        normal.set(rows[at + NORMAL], rows[at + NORMAL + 1], rows[at + NORMAL + 2]);
        // Each arm reaches to where its side will be touched. Both sides are pushed at one point, which keeps the spin.
        pair.locate(contact, along);
        double gap = Math.max(0, rows[at + GAP]);
        if (pair.first instanceof RigidSide side) {
            setArm(at + FIRST_ARM, side, across.set(along).addScaled(normal, 0.5 * gap));
            along.addScaled(normal, -0.5 * gap);
        } else {
            along.addScaled(normal, -gap);
        }
        setArm(at + SECOND_ARM, (RigidSide) pair.second, along);
        rows[at + MASS] = massOf(particleResponse + response(at, normal, normal));
        along.perpendicularTo(normal);
        double most = response(at, along, along);
        if (dimension == 3) {
            across.cross(normal, along);
            double other = response(at, across, across);
            double mixed = response(at, along, across);
            most = 0.5 * (most + other) + Math.sqrt(0.25 * (most - other) * (most - other) + mixed * mixed);
        }
        rows[at + GRIP_MASS] = massOf(particleResponse + most);
    }

    private void setArm(int arm, RigidSide side, Vector3 point) {
        for (int axis = 0; axis < 3; axis++) {
            rows[arm + axis] = (float) (point.get(axis) - side.center(axis, elapsed));
        }
    }

    private double response(int at, Vector3 a, Vector3 b) {
        return first.response(rows, at + FIRST_ARM, a, b) + second.response(rows, at + SECOND_ARM, a, b);
    }

    @Override
    void measure(int row) {
        if (hasParticles) {
            measureParticles(row);
        } else {
            relative.set(0, 0, 0);
        }
        first.addVelocityAt(rows, LENGTH * row + FIRST_ARM, 1, relative);
        second.addVelocityAt(rows, LENGTH * row + SECOND_ARM, -1, relative);
    }

    @Override
    void pushRigid(int row, float x, float y, float z) {
        first.push(rows, LENGTH * row + FIRST_ARM, x, y, z);
        second.push(rows, LENGTH * row + SECOND_ARM, -x, -y, -z);
    }

    @Override
    void sweep(Pass pass) {
        for (int row = 0; row < count; row++) {
            int at = LENGTH * row;
            measure(row);
            float push = nextPush(pass, at, opening(at));
            float change = push - rows[at + PUSH];
            if (change != 0) {
                rows[at + PUSH] = push;
                push(row, change * rows[at + NORMAL], change * rows[at + NORMAL + 1], change * rows[at + NORMAL + 2]);
            }
        }
        for (int row = 0; row < count; row++) {
            int at = LENGTH * row;
            if (rows[at + PUSH] > 0 || rows[at + GRIP] != 0 || rows[at + GRIP + 1] != 0 || rows[at + GRIP + 2] != 0) {
                measure(row);
                grip(row, opening(at), rows[at + GRIP_MASS], 0);
            }
        }
    }
}
