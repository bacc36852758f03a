package dev.supple.fem.elements;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.Elements;
import dev.supple.numerics.dense.Matrices;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The elastic cells of a body at rest: their corners, volumes and the gradients of their linear shape functions. */
final class CellMesh {
    /** How far the engine's single-precision rest shape may be from the lattice's before it counts as plastic flow. */
    private static final double ROUNDING = 1e-5;

    final int dimension;
    final int arity;
    final int count;
    final int particleCount;
    final double[] restPositions;
    final int[] corners;
    /** Where each cell stands in the engine's arrays. */
    final int[] index;

    final Elements elements;
    final double[] volumes;
    /** Three numbers for each corner of each cell. */
    final double[] gradients;

    private final double[] latticeGradients;

    CellMesh(BatchBody body, Elements elements, double[] restPositions) {
        Lattice lattice = body.lattice();
        this.elements = elements;
        this.restPositions = restPositions;
        dimension = lattice.dimension();
        arity = dimension + 1;
        particleCount = lattice.particleCount();
        int[] live = IntStream.range(0, lattice.count(ElementKind.CELL))
                .filter(cell -> body.elementIndex(ElementKind.CELL, cell) >= 0)
                .toArray();
        count = live.length;
        index = Arrays.stream(live)
                .map(cell -> body.elementIndex(ElementKind.CELL, cell))
                .toArray();
        corners = new int[arity * count];
        Arrays.setAll(corners, i -> lattice.corner(ElementKind.CELL, live[i / arity], i % arity));
        volumes = new double[count];
        latticeGradients = new double[3 * corners.length];
        for (int cell = 0; cell < count; cell++) {
            measure(cell);
        }
        gradients = latticeGradients.clone();
    }

    private void measure(int cell) {
        double[] edges = {0, 0, 0, 0, 0, 0, 0, 0, 1};
        double[] cofactors = new double[9];
        int first = arity * cell;
        for (int edge = 0; edge < dimension; edge++) {
            Matrices.difference(restPositions, 3 * corners[first], 3 * corners[first + 1 + edge], edges, 3 * edge);
        }
        double determinant = Matrices.cofactors(edges, cofactors);
        volumes[cell] = Math.abs(determinant) / (dimension == 2 ? 2 : 6);
        for (int edge = 0; determinant != 0 && edge < dimension; edge++) {
            Matrices.addScaled(latticeGradients, 3 * (first + 1 + edge), 1 / determinant, cofactors, 3 * edge);
            Matrices.addScaled(latticeGradients, 3 * first, -1 / determinant, cofactors, 3 * edge);
        }
    }

    /** Returns the corners of a few consecutive cells, each once. */
    int[] nodesOf(int firstCell, int endCell) {
        int[] nodes = new int[arity * (endCell - firstCell)];
        int found = 0;
        for (int corner = arity * firstCell; corner < arity * endCell; corner++) {
            nodes[found] = corners[corner];
            int first = 0;
            while (nodes[first] != corners[corner]) {
                first++;
            }
            found += first == found ? 1 : 0;
        }
        return Arrays.copyOf(nodes, found);
    }

    double volumeOf(int firstCell, int endCell) {
        double volume = 0;
        for (int cell = firstCell; cell < endCell; cell++) {
            volume += volumes[cell];
        }
        return volume;
    }

    /**
     * Reads the rest shapes that plastic flow has changed. The others keep the lattice's
     * double precision, since the strains of steel are below a float's rounding.
     */
    void followPlasticFlow() {
        for (int cell = 0; cell < count; cell++) {
            int first = 3 * arity * cell;
            Arrays.fill(gradients, first, first + 3, 0);
            double size = 0;
            double change = 0;
            for (int row = 0; row < dimension; row++) {
                for (int axis = 0; axis < dimension; axis++) {
                    int at = first + 3 * (1 + row) + axis;
                    gradients[at] = elements.restInverse(row, axis)[index[cell]];
                    gradients[first + axis] -= gradients[at];
                    size += Math.abs(latticeGradients[at]);
                    change += Math.abs(gradients[at] - latticeGradients[at]);
                }
            }
            if (change <= ROUNDING * size) {
                System.arraycopy(latticeGradients, first, gradients, first, 3 * arity);
            }
        }
    }
}
