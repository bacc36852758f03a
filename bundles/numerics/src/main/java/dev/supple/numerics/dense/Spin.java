package dev.supple.numerics.dense;

/** Finds the angular velocity at which a rigid set of masses has a given angular momentum. */
public final class Spin {
    private final double floor;
    private final double[] inertia = new double[9];
    private final double[] cofactors = new double[9];

    /** The floor is added to the inertia of a straight line, as a share of its trace, so that it can be inverted. */
    public Spin(double floor) {
        this.floor = floor;
    }

    /**
     * Replaces an angular momentum by the angular velocity; that of a single point is 0.
     *
     * @param moments the sum of m r rᵀ over the masses, with r from their centre
     */
    public void solve(double[] moments, double[] momentum) {
        for (int entry = 0; entry < 9; entry++) {
            inertia[entry] = -moments[entry];
        }
        double trace = moments[0] + moments[4] + moments[8];
        double determinant = raiseDiagonal(trace);
        if (determinant < floor * trace * trace * trace) {
            determinant = raiseDiagonal(floor * trace);
        }
        System.arraycopy(momentum, 0, inertia, 0, 3);
        for (int axis = 0; axis < 3; axis++) {
            momentum[axis] = determinant > 0 ? Matrices.dot(cofactors, 3 * axis, inertia, 0) / determinant : 0;
        }
    }

    /** Returns the new determinant. */
    private double raiseDiagonal(double value) {
        for (int axis = 0; axis < 3; axis++) {
            inertia[4 * axis] += value;
        }
        return Matrices.cofactors(inertia, cofactors);
    }
}
