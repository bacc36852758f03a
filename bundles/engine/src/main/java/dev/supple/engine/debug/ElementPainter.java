package dev.supple.engine.debug;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.EDGE;

import dev.supple.api.CellModel;
import dev.supple.api.DebugRenderer;
import dev.supple.api.Lattice;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/** Draws the edges and cells of soft bodies, with what they bear. */
final class ElementPainter {
    private final DebugRenderer renderer;
    private final Function<Lattice, CellFaces> cellFaces;

    ElementPainter(DebugRenderer renderer, Function<Lattice, CellFaces> cellFaces) {
        this.renderer = renderer;
        this.cellFaces = cellFaces;
    }

    void strain(SoftBody body) {
        Lattice lattice = body.lattice();
        Vec[] points = points(body);
        if (lattice.count(CELL) > 0) {
            cells(lattice, points, cell -> largestEdgeStrain(lattice, points, cell));
        } else {
            double[] strains = new double[lattice.count(EDGE)];
            body.loads().copyStrains(EDGE, strains);
            edges(lattice, points, strains, strains.length);
        }
    }

    void force(SoftBody body) {
        Lattice lattice = body.lattice();
        double[] forces = new double[lattice.count(EDGE)];
        body.loads().copyForces(EDGE, forces);
        edges(lattice, points(body), forces, forces.length - (hasElasticCells(body) ? lattice.cellEdgeCount() : 0));
    }

    void tearLoad(SoftBody body) {
        Lattice lattice = body.lattice();
        boolean elastic = hasElasticCells(body);
        Vec[] points = points(body);
        if (elastic) {
            cells(lattice, points, cell -> body.tears().load(CELL, cell));
        }
        double[] loads = new double[lattice.count(EDGE) - (elastic ? lattice.cellEdgeCount() : 0)];
        Arrays.setAll(loads, edge -> body.tears().load(EDGE, edge));
        edges(lattice, points, loads, loads.length);
    }

    private static boolean hasElasticCells(SoftBody body) {
        return body.lattice().count(CELL) > 0 && body.spec().cellModel().orElseThrow() != CellModel.VOLUME;
    }

    void stress(SoftBody body) {
        double[] stresses = new double[body.lattice().count(CELL)];
        if (stresses.length > 0) {
            body.loads().copyVonMises(stresses);
            cells(body.lattice(), points(body), cell -> stresses[cell]);
        }
    }

    void invertedCells(SoftBody body) {
        Lattice lattice = body.lattice();
        double[] strains = new double[lattice.count(CELL)];
        body.loads().copyStrains(CELL, strains);
        for (int cell = 0; cell < strains.length; cell++) {
            for (int i = 0; strains[cell] < -1 && i < lattice.dimension(); i++) {
                for (int j = i + 1; j <= lattice.dimension(); j++) {
                    renderer.line(
                            body.position(lattice.corner(CELL, cell, i)),
                            body.position(lattice.corner(CELL, cell, j)),
                            strains[cell]);
                }
            }
        }
    }

    private void edges(Lattice lattice, Vec[] points, double[] values, int count) {
        for (int edge = 0; edge < count; edge++) {
            renderer.line(points[lattice.corner(EDGE, edge, 0)], points[lattice.corner(EDGE, edge, 1)], values[edge]);
        }
    }

    private void cells(Lattice lattice, Vec[] points, IntToDoubleFunction valueOfCell) {
        for (CellFaces.Face face : cellFaces.apply(lattice).faces()) {
            renderer.triangle(
                    points[face.a()], points[face.b()], points[face.c()], valueOfCell.applyAsDouble(face.cell()));
        }
    }

    /** The change of volume would show nothing in a cell that is sheared, or of a material that keeps its volume. */
    private static double largestEdgeStrain(Lattice lattice, Vec[] points, int cell) {
        double largest = 0;
        for (int i = 0; i < lattice.dimension(); i++) {
            for (int j = i + 1; j <= lattice.dimension(); j++) {
                int a = lattice.corner(CELL, cell, i);
                int b = lattice.corner(CELL, cell, j);
                double strain =
                        points[a].distanceTo(points[b]) / lattice.position(a).distanceTo(lattice.position(b)) - 1;
                largest = Math.abs(strain) > Math.abs(largest) ? strain : largest;
            }
        }
        return largest;
    }

    private static Vec[] points(SoftBody body) {
        Vec[] points = new Vec[body.particleCount()];
        Arrays.setAll(points, body::position);
        return points;
    }
}
