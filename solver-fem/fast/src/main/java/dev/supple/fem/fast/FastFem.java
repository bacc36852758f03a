package dev.supple.fem.fast;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.CohesionModel;
import dev.supple.fem.elements.FemModel;
import dev.supple.fem.elements.Tolerances;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import dev.supple.numerics.sparse.JacobiEigen;
import dev.supple.numerics.sparse.SupernodalCholesky;
import java.util.stream.IntStream;
import org.osgi.service.component.annotations.Component;

/** FEM by conjugate gradients on a factor that is kept for many steps. A warm step allocates nothing. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class FastFem extends FemModel {
    @Override
    public String name() {
        return "fem";
    }

    @Override
    protected Factorisation factorisation(BlockPattern pattern) {
        return new SupernodalCholesky(pattern);
    }

    @Override
    protected double[] eigenvalues(double[] matrix, int size, double[] vectors) {
        JacobiEigen.diagonalise(matrix, size, vectors);
        return IntStream.range(0, size).mapToDouble(k -> matrix[k * size + k]).toArray();
    }

    @Override
    protected boolean keepsFactors() {
        return true;
    }

    @Override
    protected Tolerances defaultTolerances() {
        return new Tolerances(1e-3, 3e-3);
    }
}
