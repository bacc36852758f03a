package dev.supple.numerics.sparse;

/** Jacobi's approximate inverse: the reciprocal of the diagonal. It needs no memory to speak of. */
public final class DiagonalScaling implements Factorisation {
    private final BlockPattern pattern;
    private final double[] reciprocals;

    /** Reserves room for the diagonal of a pattern. */
    public DiagonalScaling(BlockPattern pattern) {
        this.pattern = pattern;
        reciprocals = new double[3 * pattern.nodeCount()];
    }

    @Override
    public boolean factor(double[] values) {
        for (int node = 0; node < pattern.nodeCount(); node++) {
            for (int axis = 0; axis < pattern.dimension(); axis++) {
                double entry = values[pattern.diagonal(node) + 4 * axis];
                if (!(entry > 0)) {
                    return false;
                }
                reciprocals[3 * node + axis] = 1 / entry;
            }
        }
        return true;
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public void solve(double[] vector) {
        for (int i = 0; i < reciprocals.length; i++) {
            vector[i] *= reciprocals[i];
        }
    }
}
