package dev.supple.fem.elements;

import dev.supple.api.ElementKind;
import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.spi.BatchBody;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Feature;
import dev.supple.api.spi.Loads;
import dev.supple.api.spi.MaterialLaw;
import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.sparse.BlockPattern;
import dev.supple.numerics.sparse.NodeGraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One body as finite elements: its nodes, the sum of all its potentials, and the pattern of its matrix. */
final class Structure implements Potential {
    final Nodes nodes;
    final BlockPattern pattern;
    final @Nullable ElasticCells cells;
    /** Differs between bodies of different elements. */
    final long fingerprint;

    private final Potential[] parts;

    /** With {@code narrow} the matrix may be a sparser likeness of the stiffness. */
    Structure(BodyBatch batch, History history, boolean narrow) {
        Set<Feature> features = batch.features();
        boolean elastic = features.contains(Feature.COROTATIONAL_CELLS) || features.contains(Feature.NEO_HOOKEAN_CELLS);
        cells = elastic ? elasticCells(batch, history, narrow) : null;
        nodes = new Nodes(batch, cells == null ? new int[0] : cells.discretisation.hiddenNodeEnds, history);
        List<Potential> found = new ArrayList<>();
        if (cells != null) {
            found.add(cells);
        }
        addSprings(found, Feature.EDGES, ElementKind.EDGE, batch, history);
        addSprings(found, Feature.BEND_EDGES, ElementKind.BEND_EDGE, batch, history);
        addSprings(found, Feature.DIHEDRALS, ElementKind.DIHEDRAL, batch, history);
        addSprings(found, Feature.VOLUME_CELLS, ElementKind.CELL, batch, history);
        if (features.contains(Feature.FLEXURE)) {
            found.add(new RopeBending(batch.bodies().get(0).flexures()));
        }
        if (features.contains(Feature.ENCLOSED_VOLUME) || features.contains(Feature.PRESSURE)) {
            found.add(new EnclosedVolume(batch, nodes));
        }
        parts = found.toArray(Potential[]::new);
        NodeGraph.Builder graph = new NodeGraph.Builder(nodes.count);
        couple(graph);
        pattern = new BlockPattern(graph.build(), nodes.dimension, nodes.restPositions);
        long mixed = History.mix(nodes.count, cells == null ? 0 : cells.discretisation.points.nodes.length);
        for (ElementKind kind : ElementKind.values()) {
            mixed = History.mix(
                    mixed, Arrays.hashCode(batch.bodies().get(0).lattice().elements(kind)));
        }
        fingerprint = mixed | 1;
    }

    private static ElasticCells elasticCells(BodyBatch batch, History history, boolean narrow) {
        BatchBody body = batch.bodies().get(0);
        FemOptions options = body.spec().fem();
        CellMesh mesh = new CellMesh(body, batch.elements(ElementKind.CELL), Nodes.restPositions(body.lattice()));
        boolean plastic = batch.features().contains(Feature.CHANGING_REST);
        // A brick has one rest shape, but each of its cells flows on its own.
        FemElement element =
                plastic && options.element() == FemElement.ENHANCED ? FemElement.SMOOTHED : options.element();
        MaterialLaw law = body.materialLaw()
                .orElse(
                        batch.features().contains(Feature.NEO_HOOKEAN_CELLS)
                                ? new NeoHookeanLaw()
                                : CorotationalLaw.HOOKE);
        return new ElasticCells(
                mesh,
                new Discretisation(mesh, element, options.planeStress(), narrow),
                law,
                options.planeStress(),
                plastic,
                history);
    }

    private void addSprings(
            List<Potential> found, Feature feature, ElementKind kind, BodyBatch batch, History history) {
        if (batch.features().contains(feature)) {
            found.add(new Springs(kind, batch, nodes, history));
        }
    }

    /** Returns the time that a shear wave takes to travel the body's radius of gyration; infinite without cells. */
    double crossingSeconds() {
        if (cells == null) {
            return Double.POSITIVE_INFINITY;
        }
        double[] centre = new double[3];
        double[] arm = new double[3];
        nodes.mean(nodes.restPositions, centre);
        double moment = 0;
        for (int particle = 0; particle < nodes.particleCount; particle++) {
            Matrices.subtract(nodes.restPositions, 3 * particle, centre, 0, arm, 0);
            moment += nodes.masses[particle] * Matrices.dot(arm, 0, arm, 0);
        }
        return Math.sqrt(moment / cells.shearModulusTimesVolume());
    }

    boolean isAllCells() {
        return cells != null && parts.length == 1;
    }

    @Override
    public void couple(NodeGraph.Builder graph) {
        for (Potential part : parts) {
            part.couple(graph);
        }
    }

    @Override
    public void begin(double[] x, double h) {
        for (Potential part : parts) {
            part.begin(x, h);
        }
    }

    @Override
    public void resume(double[] x, double h) {
        for (Potential part : parts) {
            part.resume(x, h);
        }
    }

    @Override
    public double evaluate(double[] x, double[] gradient) {
        double energy = 0;
        for (Potential part : parts) {
            energy += part.evaluate(x, gradient);
        }
        return energy;
    }

    @Override
    public double evaluateCatching(double[] x, double[] gradient) {
        double energy = 0;
        for (Potential part : parts) {
            energy += part.evaluateCatching(x, gradient);
        }
        return energy;
    }

    @Override
    public double storedEnergy() {
        double energy = 0;
        for (Potential part : parts) {
            energy += part.storedEnergy();
        }
        return energy;
    }

    @Override
    public long yielding() {
        long yielding = 0;
        for (Potential part : parts) {
            yielding ^= part.yielding();
        }
        return yielding;
    }

    @Override
    public void linearise(Tangent tangent) {
        for (Potential part : parts) {
            part.linearise(tangent);
        }
    }

    @Override
    public void multiply(double[] vector, double[] product) {
        for (Potential part : parts) {
            part.multiply(vector, product);
        }
    }

    @Override
    public void assemble(BlockPattern blocks, double[] values) {
        for (Potential part : parts) {
            part.assemble(blocks, values);
        }
    }

    @Override
    public void addNodeStiffness(double[] stiffness) {
        for (Potential part : parts) {
            part.addNodeStiffness(stiffness);
        }
    }

    @Override
    public void commit() {
        for (Potential part : parts) {
            part.commit();
        }
    }

    @Override
    public void publish(Loads loads, boolean stepped) {
        for (Potential part : parts) {
            part.publish(loads, stepped);
        }
    }
}
