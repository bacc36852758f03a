package dev.supple.numerics.sparse;

/** The inverse, exact or approximate, of symmetric positive definite matrices that share one {@link BlockPattern}. */
public interface Factorisation {
    /** Takes new values. Returns false if they are not positive definite; {@link #solve} may not be called then. */
    boolean factor(double[] values);

    /** Replaces a right-hand side, three numbers a node, by the solution. Later entries are left alone. */
    void solve(double[] vector);

    /** Returns a right-hand side of {@code size} numbers times its solution. {@code scratch} may be overwritten. */
    default double inverseSquare(double[] vector, int size, double[] scratch) {
        System.arraycopy(vector, 0, scratch, 0, size);
        solve(scratch);
        return ConjugateGradient.dot(vector, scratch, size);
    }

    /** Returns whether {@link #solve} is exact but for rounding. */
    default boolean isExact() {
        return true;
    }

    /** Returns roughly how many solves cost as much as one factorisation. */
    default double solvesPerFactor() {
        return 1;
    }
}
