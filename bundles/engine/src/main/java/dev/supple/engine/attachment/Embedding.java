package dev.supple.engine.attachment;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Vec;
import dev.supple.engine.soft.SoftState;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** Finds the point of a soft body, as it now stands, that a place in the world belongs to. One instance serves one call. */
final class Embedding {
    private final SoftState body;
    private final Lattice lattice;
    private final Vector3[] positions;
    private final Vector3[] corners = Vector3.array(4);
    private final Vector3 normal = new Vector3();

    Embedding(SoftState body) {
        this.body = body;
        lattice = body.lattice();
        positions = new Vector3[lattice.particleCount()];
        Arrays.setAll(positions, particle -> Vector3.of(body.position(particle)));
    }

    /** Returns the place by the cell that it is least outside of, with weights below 0 if need be; else the nearest particle. */
    MaterialPoint of(Vec place) {
        Vector3 point = Vector3.of(place);
        double[] weights = new double[lattice.dimension() + 1];
        int best = -1;
        double leastSpread = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < lattice.count(ElementKind.CELL); cell++) {
            double spread = weigh(cell, point, weights);
            if (spread < leastSpread) {
                leastSpread = spread;
                best = cell;
            }
        }
        if (best < 0) {
            return MaterialPoint.particle(body.handle().particles().nearest(place));
        }
        weigh(best, point, weights);
        return MaterialPoint.on(lattice, ElementKind.CELL, best, weights);
    }

    /** Writes the barycentric weights, and returns the sum of their sizes: 1 inside, and not finite for a flat cell. */
    private double weigh(int cell, Vector3 point, double[] weights) {
        for (int corner = 0; corner < weights.length; corner++) {
            corners[corner] = positions[lattice.corner(ElementKind.CELL, cell, corner)];
        }
        double whole = size();
        double spread = 0;
        for (int corner = 0; corner < weights.length; corner++) {
            Vector3 own = corners[corner];
            corners[corner] = point;
            weights[corner] = size() / whole;
            corners[corner] = own;
            spread += Math.abs(weights[corner]);
        }
        return spread;
    }

    private double size() {
        normal.areaNormal(corners[0], corners[1], corners[2]);
        return lattice.dimension() == 2 ? normal.z : normal.along(corners[0], corners[3]);
    }
}
