package dev.supple.numerics.sparse;

import java.util.Arrays;

/** Preconditioned conjugate gradients, which a caller starts, inspects and then runs as far as it needs. */
public final class ConjugateGradient {
    /** A symmetric matrix and an approximation of its inverse. */
    public interface Operator {
        /** Sets {@code product} to the matrix times {@code vector}. */
        void multiply(double[] vector, double[] product);

        /** Replaces {@code vector} by the approximate inverse times it. */
        void precondition(double[] vector);
    }

    /** How a run ended. */
    public enum Outcome {
        /** The error is within the target. */
        CONVERGED,
        /** The iterations ran out. The solution so far is still a direction of descent. */
        UNFINISHED,
        /** The matrix is not positive definite. */
        INDEFINITE
    }

    private final Operator operator;
    private double[] residual = {};
    private double[] direction = {};
    private double[] work = {};
    private int size;
    private double error;
    private double contraction;
    private int iterations;

    /** Makes a solver for one operator, whose values and size may change between solves. */
    public ConjugateGradient(Operator operator) {
        this.operator = operator;
    }

    /** Starts on a right-hand side from a zero solution, and returns the {@link #error} of that. */
    public double start(double[] rightSide, int size, double[] solution) {
        if (residual.length < size) {
            residual = new double[rightSide.length];
            direction = new double[rightSide.length];
            work = new double[rightSide.length];
        }
        this.size = size;
        Arrays.fill(solution, 0, size, 0);
        System.arraycopy(rightSide, 0, residual, 0, size);
        iterations = 0;
        contraction = Double.NaN;
        System.arraycopy(residual, 0, direction, 0, size);
        operator.precondition(direction);
        error = dot(residual, direction, size);
        return error;
    }

    /** Improves the solution until the {@link #error} is at most {@code target}, or for {@code limit} iterations. */
    public Outcome run(double[] solution, double target, int limit) {
        while (error > target) {
            if (iterations >= limit) {
                return Outcome.UNFINISHED;
            }
            if (!advance(solution)) {
                return Outcome.INDEFINITE;
            }
            System.arraycopy(residual, 0, work, 0, size);
            operator.precondition(work);
            double previous = error;
            error = dot(residual, work, size);
            double keep = error / previous;
            contraction = keep;
            for (int i = 0; i < size; i++) {
                direction[i] = work[i] + keep * direction[i];
            }
        }
        return Outcome.CONVERGED;
    }

    /**
     * Ends a run with the direction that it has found but not used. That is one more iteration for the price of a product,
     * but the {@link #error} after it is unknown.
     */
    public Outcome finish(double[] solution) {
        return !(error > 0) || advance(solution) ? Outcome.CONVERGED : Outcome.INDEFINITE;
    }

    private boolean advance(double[] solution) {
        iterations++;
        operator.multiply(direction, work);
        double curvature = dot(direction, work, size);
        if (curvature > 0) {
            addScaled(solution, error / curvature, direction, size);
            addScaled(residual, -error / curvature, work, size);
        }
        return curvature > 0;
    }

    /** Returns the residual times the preconditioned residual: about the square of the error in the matrix's norm. */
    public double error() {
        return error;
    }

    /** Returns the share of the {@link #error} that the last iteration of a run left; NaN if there was none. */
    public double contraction() {
        return contraction;
    }

    /** Returns the iterations since the start. */
    public int iterations() {
        return iterations;
    }

    /** Returns the dot product of the first {@code size} entries. */
    public static double dot(double[] a, double[] b, int size) {
        double even = 0;
        double odd = 0;
        int i = 0;
        for (; i + 1 < size; i += 2) {
            even += a[i] * b[i];
            odd += a[i + 1] * b[i + 1];
        }
        return even + odd + (i < size ? a[i] * b[i] : 0);
    }

    /** Adds a multiple of the first {@code size} entries of {@code source} to {@code target}. */
    public static void addScaled(double[] target, double factor, double[] source, int size) {
        for (int i = 0; i < size; i++) {
            target[i] += factor * source[i];
        }
    }
}
