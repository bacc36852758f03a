package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Tearing;
import dev.supple.engine.soft.MaterialMap;
import dev.supple.engine.soft.SoftState;
import dev.supple.meshing.Fracture;
import dev.supple.meshing.Fragment;
import dev.supple.numerics.sparse.Gather;
import java.util.BitSet;
import java.util.Map;
import java.util.OptionalDouble;

/** What tears each working edge and elastic cell of a body, as reciprocals that are 0 for never. A cache of its settings. */
final class Thresholds {
    /** The settings that it was made from. */
    final SoftBodySpec spec;

    final int[] ends;
    final float[] perLength;
    final float[] perStrain;
    final float[] perForce;
    final float[] edgeSmoothing;
    final float[] cellPerStrain;
    final float[] cellSmoothing;

    /** For each cell, the inverse of its edges as built. */
    final double[] builtInverses;

    boolean anyForce;

    private final SoftState body;
    private final BitSet interior = new BitSet();

    Thresholds(SoftState body) {
        this.body = body;
        spec = body.spec();
        Lattice lattice = body.lattice();
        if (body.materials().any(material -> material.tearing().interiorStrength() != 1)) {
            Fracture mesh = Tearer.fractureOf(body);
            for (int particle = 0; particle < lattice.particleCount(); particle++) {
                interior.set(particle, !mesh.isOnBorder(particle));
            }
        }
        ends = lattice.elements(ElementKind.EDGE);
        perLength = new float[body.working(ElementKind.EDGE)];
        perStrain = new float[perLength.length];
        perForce = new float[perLength.length];
        edgeSmoothing = new float[perLength.length];
        for (int edge = 0; edge < perLength.length; edge++) {
            setEdge(edge);
        }
        cellPerStrain = new float[body.hasElasticCells() ? lattice.count(ElementKind.CELL) : 0];
        cellSmoothing = new float[cellPerStrain.length];
        builtInverses = new double[9 * cellPerStrain.length];
        for (int cell = 0; cell < cellPerStrain.length; cell++) {
            Tearing tearing = body.materials().of(ElementKind.CELL, cell).tearing();
            cellPerStrain[cell] = (float) (reciprocal(tearing.strain())
                    / toughness(tearing, ElementKind.CELL, cell, body.regions().cellResistance()));
            cellSmoothing[cell] = (float) tearing.smoothing();
            body.restGeometry()
                    .inverseEdges(body.restGeometry().measure(ElementKind.CELL, cell), builtInverses, 9 * cell);
        }
    }

    /** Copies the thresholds of a piece from those of its body, which {@link #outlastTear}. */
    Thresholds(SoftState piece, Thresholds whole, Fragment fragment) {
        body = piece;
        spec = piece.spec();
        ends = piece.lattice().elements(ElementKind.EDGE);
        int[] edges = fragment.sources(ElementKind.EDGE);
        int edgeCount = piece.working(ElementKind.EDGE);
        perLength = Gather.into(new float[edgeCount], whole.perLength, edges);
        perStrain = Gather.into(new float[edgeCount], whole.perStrain, edges);
        perForce = Gather.into(new float[edgeCount], whole.perForce, edges);
        edgeSmoothing = Gather.into(new float[edgeCount], whole.edgeSmoothing, edges);
        for (int edge = 0; whole.anyForce && !anyForce && edge < edgeCount; edge++) {
            anyForce = perForce[edge] > 0;
        }
        int[] cells = fragment.sources(ElementKind.CELL);
        int cellCount = piece.hasElasticCells() ? cells.length : 0;
        cellPerStrain = Gather.into(new float[cellCount], whole.cellPerStrain, cells);
        cellSmoothing = Gather.into(new float[cellCount], whole.cellSmoothing, cells);
        builtInverses = new double[9 * cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            System.arraycopy(whole.builtInverses, 9 * cells[cell], builtInverses, 9 * cell, 9);
        }
    }

    /** Returns whether they hold for a piece too. They do not if a crack can bring a tougher interior to light. */
    boolean outlastTear(SoftState piece) {
        return interior.isEmpty() && (perLength.length > 0 || piece.working(ElementKind.EDGE) == 0);
    }

    private void setEdge(int edge) {
        Tearing tearing = body.materials().of(ElementKind.EDGE, edge).tearing();
        Link link = body.linkAt(edge);
        double toughness =
                toughness(tearing, ElementKind.EDGE, edge, body.regions().edgeResistance())
                        * factor(spec.edgeTearResistance(), edge);
        double length = body.restGeometry().measure(ElementKind.EDGE, edge);
        boolean ownStrain = link != null && Double.isFinite(link.breakStrain());
        boolean ownForce = link != null && Double.isFinite(link.breakForce());
        // A seam between coincident particles has no strain; only a force tears it.
        perLength[edge] = length > 0 ? (float) (1 / length) : 0;
        perStrain[edge] = (float)
                ((link != null && ownStrain ? 1 / link.breakStrain() : reciprocal(tearing.strain())) / toughness);
        perForce[edge] =
                (float) ((link != null && ownForce ? 1 / link.breakForce() : reciprocal(tearing.force())) / toughness);
        edgeSmoothing[edge] = (float) tearing.smoothing();
        anyForce |= perForce[edge] > 0;
    }

    private double toughness(Tearing tearing, ElementKind kind, int element, Map<Integer, Double> byCluster) {
        boolean inside = !interior.isEmpty() && MaterialMap.holdsAll(interior, body.lattice(), kind, element);
        return (inside ? tearing.interiorStrength() : 1) * factor(byCluster, element);
    }

    private static double factor(Map<Integer, Double> factors, int element) {
        return factors.isEmpty() ? 1 : factors.getOrDefault(element, 1.0);
    }

    private static double reciprocal(OptionalDouble threshold) {
        return threshold.isPresent() ? 1 / threshold.getAsDouble() : 0;
    }
}
