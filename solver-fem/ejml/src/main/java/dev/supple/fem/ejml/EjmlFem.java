package dev.supple.fem.ejml;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.CohesionModel;
import dev.supple.fem.elements.FemModel;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.osgi.service.component.annotations.Component;

/** FEM by Newton's method, with the exact matrix factorised by EJML in every iteration. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class EjmlFem extends FemModel {
    @Override
    public String name() {
        return "fem-ejml";
    }

    @Override
    protected Factorisation factorisation(BlockPattern pattern) {
        return new EjmlCholesky(pattern);
    }

    @Override
    protected double[] eigenvalues(double[] matrix, int size, double[] vectors) {
        EigenDecomposition_F64<DMatrixRMaj> eigen = DecompositionFactory_DDRM.eig(size, true, true);
        if (!eigen.decompose(DMatrixRMaj.wrap(size, size, matrix))) {
            throw new IllegalStateException("EJML found no eigenvalues for the modes");
        }
        double[] values = new double[size];
        for (int k = 0; k < size; k++) {
            values[k] = eigen.getEigenvalue(k).real;
            DMatrixRMaj vector = eigen.getEigenVector(k);
            for (int i = 0; i < size; i++) {
                vectors[i * size + k] = vector.get(i);
            }
        }
        return values;
    }
}
