package dev.supple.fem.ejml;

import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import dev.supple.numerics.sparse.UpperTriangle;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.sparse.csc.decomposition.chol.CholeskyUpLooking_DSCC;
import org.ejml.sparse.csc.misc.TriangularSolver_DSCC;

/** EJML's sparse Cholesky factorisation. It has no fill-reducing order of its own, and gets the pattern's. */
final class EjmlCholesky implements Factorisation {
    private final BlockPattern pattern;
    private final UpperTriangle triangle;
    private final DMatrixSparseCSC matrix;
    private final double[] ordered;
    private final CholeskyUpLooking_DSCC cholesky = new CholeskyUpLooking_DSCC();

    EjmlCholesky(BlockPattern pattern) {
        this.pattern = pattern;
        triangle = new UpperTriangle(pattern);
        matrix = new DMatrixSparseCSC(triangle.size(), triangle.size(), triangle.entryCount());
        matrix.col_idx = triangle.columnStarts();
        matrix.nz_rows = triangle.rows();
        matrix.nz_length = triangle.entryCount();
        matrix.indicesSorted = true;
        ordered = new double[triangle.size()];
    }

    @Override
    public boolean factor(double[] values) {
        triangle.copyValues(values, matrix.nz_values);
        if (!cholesky.decompose(matrix)) {
            return false;
        }
        // EJML refuses a pivot that is not positive, but lets one that is not a number through.
        DMatrixSparseCSC lower = cholesky.getL();
        for (int column = 0; column < ordered.length; column++) {
            if (!(lower.nz_values[lower.col_idx[column]] > 0)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void solve(double[] vector) {
        pattern.toEliminationOrder(vector, ordered);
        TriangularSolver_DSCC.solveL(cholesky.getL(), ordered);
        TriangularSolver_DSCC.solveTranL(cholesky.getL(), ordered);
        pattern.toNodeOrder(ordered, vector);
    }
}
