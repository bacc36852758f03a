package dev.supple.fem.ojalgo;

import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import dev.supple.numerics.sparse.UpperTriangle;
import java.util.stream.IntStream;
import org.ojalgo.matrix.decomposition.SparseQDLDL;
import org.ojalgo.matrix.store.MatrixStore;
import org.ojalgo.matrix.store.R064CSC;

/** ojAlgo's sparse L D Lᵀ factorisation, in the pattern's fill-reducing order. */
final class OjAlgoLdl implements Factorisation {
    private final BlockPattern pattern;
    private final UpperTriangle triangle;
    private final double[] entries;
    private final R064CSC matrix;
    private final double[] ordered;
    private final SparseQDLDL ldl = new SparseQDLDL();

    OjAlgoLdl(BlockPattern pattern) {
        this.pattern = pattern;
        triangle = new UpperTriangle(pattern);
        entries = new double[triangle.entryCount()];
        matrix = new R064CSC(triangle.size(), triangle.size(), entries, triangle.rows(), triangle.columnStarts());
        ordered = new double[triangle.size()];
    }

    @Override
    public boolean factor(double[] values) {
        triangle.copyValues(values, entries);
        if (!ldl.factor(matrix)) {
            return false;
        }
        // The factorisation also takes negative pivots.
        MatrixStore<Double> pivots = ldl.getD();
        return IntStream.range(0, ordered.length).allMatch(i -> pivots.doubleValue(i, i) > 0);
    }

    @Override
    public void solve(double[] vector) {
        pattern.toEliminationOrder(vector, ordered);
        ldl.ftran(ordered);
        pattern.toNodeOrder(ordered, vector);
    }
}
