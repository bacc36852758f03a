package dev.supple.fem.ojalgo;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.CohesionModel;
import dev.supple.fem.elements.FemModel;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.Factorisation;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ojalgo.matrix.decomposition.Eigenvalue;
import org.ojalgo.matrix.store.MatrixStore;
import org.ojalgo.matrix.store.RawStore;
import org.osgi.service.component.annotations.Component;

/** FEM by Newton's method, with the exact matrix factorised by ojAlgo in every iteration. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class OjAlgoFem extends FemModel {
    @Override
    public String name() {
        return "fem-ojalgo";
    }

    @Override
    protected Factorisation factorisation(BlockPattern pattern) {
        return new OjAlgoLdl(pattern);
    }

    @Override
    protected double[] eigenvalues(double[] matrix, int size, double[] vectors) {
        RawStore store = RawStore.wrap(IntStream.range(0, size)
                .mapToObj(row -> Arrays.copyOfRange(matrix, row * size, (row + 1) * size))
                .toArray(double[][]::new));
        Eigenvalue<Double> eigen = Eigenvalue.R064.make(store, true);
        if (!eigen.decompose(store)) {
            throw new IllegalStateException("ojAlgo found no eigenvalues for the modes");
        }
        MatrixStore<Double> columns = eigen.getV();
        MatrixStore<Double> diagonal = eigen.getD();
        Arrays.setAll(vectors, i -> columns.doubleValue(i / size, i % size));
        return IntStream.range(0, size)
                .mapToDouble(k -> diagonal.doubleValue(k, k))
                .toArray();
    }
}
