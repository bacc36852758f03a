package dev.supple.collision.shape;

import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Vector3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The signed distance of a point from a mesh, in the mesh's frame. */
final class MeshProbe implements BoxTree.Metric {
    private final Simplex simplex;
    private final Vector3 weights = new Vector3();
    private @Nullable Mesh mesh;
    private int nearest;

    MeshProbe(int dimension) {
        simplex = new Simplex(dimension);
    }

    /** Returns the distance, negative inside, and writes the outward normal at the nearest point. */
    double distance(Mesh mesh, Vector3 point, Vector3 normal) {
        this.mesh = mesh;
        nearest = 0;
        mesh.tree.nearest(point, Double.POSITIVE_INFINITY, this);
        double distance = mesh.load(nearest, simplex).distance(point.x, point.y, point.z, normal);
        if (mesh.mayContain(point) && !mesh.pointsOutwards(nearest, simplex.weights(point, weights), normal)) {
            normal.negate();
            return -distance;
        }
        return distance;
    }

    /** Returns the facet that the last distance was measured from. */
    int facet() {
        return nearest;
    }

    @Override
    public double distanceSquared(int facet, Vector3 point) {
        Facets facets = Objects.requireNonNull(mesh).facets;
        Vector3 last = facets.corner(facet, facets.dimension() - 1);
        return Closest.onTriangle(point, facets.corner(facet, 0), facets.corner(facet, 1), last, weights);
    }

    @Override
    public void accept(int facet) {
        nearest = facet;
    }
}
