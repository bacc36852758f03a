package dev.supple.collision.shape;

import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Vector3;

/** A triangle mesh, polyline or height field: facets under a tree, each of which knows its neighbours. */
final class Mesh extends Geometry {
    /** How far in metres terrain is solid beneath its lowest point. */
    private static final double TERRAIN_DEPTH = 1;

    /** A corner whose weight is below this has no share in a point of a facet. */
    private static final double NO_WEIGHT = 1e-6;

    final Facets facets;
    final BoxTree tree;
    final FacetIndex index;

    /** Whether there is material behind the facets. */
    final boolean oneSided;

    private final Fans fans;
    private final double[] box = Boxes.empty();

    /** Normals weighted by angle, which tell inside from outside at a vertex (Bærentzen and Aanæs). */
    private final Vector3[] vertexNormals;

    Mesh(Facets facets, boolean terrain) {
        this.facets = facets;
        oneSided = terrain || facets.isSolid();
        fans = new Fans(facets);
        vertexNormals = Vector3.array(facets.vertexCount());
        double[] boxes = new double[6 * facets.count()];
        for (int facet = 0; facet < facets.count(); facet++) {
            Boxes.clear(boxes, 6 * facet);
            for (int corner = 0; corner < facets.dimension(); corner++) {
                Boxes.include(boxes, 6 * facet, facets.corner(facet, corner));
                vertexNormals[facets.vertex(facet, corner)].addScaled(facets.normal(facet), angle(facet, corner));
            }
            Boxes.include(box, 0, boxes, 6 * facet);
        }
        box[1] -= terrain ? TERRAIN_DEPTH : 0;
        tree = new BoxTree().build(boxes, facets.count());
        index = new FacetIndex(facets, fans, vertexNormals, tree, boxes, box);
        setBox(box);
    }

    private double angle(int facet, int corner) {
        if (facets.dimension() == 2) {
            return 1;
        }
        Vector3 at = facets.corner(facet, corner);
        Vector3 side = new Vector3().difference(facets.corner(facet, (corner + 1) % 3), at);
        return StrictMath.atan2(2 * facets.size(facet), side.along(at, facets.corner(facet, (corner + 2) % 3)));
    }

    Simplex load(int facet, Simplex out) {
        int count = facets.dimension();
        return out.set(count, facets.corner(facet, 0), facets.corner(facet, 1), facets.corner(facet, count - 1), 0);
    }

    boolean mayContain(Vector3 point) {
        return oneSided && Boxes.distanceSquared(box, 0, point) == 0;
    }

    /** Returns whether a direction leaves the material at the point of a facet that has these weights. */
    boolean pointsOutwards(int facet, Vector3 weights, Vector3 direction) {
        int shared = sharedCorners(weights);
        int vertex = facets.vertex(facet, Integer.numberOfTrailingZeros(shared));
        if (Integer.bitCount(shared) == 1) {
            return vertexNormals[vertex].dot(direction) >= 0;
        }
        double sum = 0;
        for (int neighbour : fans.around(vertex)) {
            sum += hasCorners(neighbour, facet, shared)
                    ? facets.normal(neighbour).dot(direction)
                    : 0;
        }
        return sum >= 0;
    }

    /**
     * Returns whether the whole surface, and not just this facet, can have this normal at a point with these weights:
     * no facet that shares the point rises along it by more than a slope. That is false across a flat or hollow edge, where things would snag.
     */
    boolean hasNormal(int facet, Vector3 weights, Vector3 point, Vector3 normal, double slope) {
        int shared = sharedCorners(weights);
        int first = Integer.numberOfTrailingZeros(shared);
        Vector3 at = Integer.bitCount(shared) == 1 ? facets.corner(facet, first) : point;
        for (int neighbour : fans.around(facets.vertex(facet, first))) {
            boolean sharesPoint = Integer.bitCount(shared) == 1 || hasCorners(neighbour, facet, shared);
            for (int corner = 0; sharesPoint && corner < facets.dimension(); corner++) {
                Vector3 other = facets.corner(neighbour, corner);
                double rise = normal.along(at, other);
                if (rise > 0 && rise * rise > slope * slope * at.distanceSquared(other)) {
                    return false;
                }
            }
        }
        return !oneSided || pointsOutwards(facet, weights, normal);
    }

    /** Returns the corners that have a share in a point, one a bit. */
    private static int sharedCorners(Vector3 weights) {
        int shared =
                (weights.x > NO_WEIGHT ? 1 : 0) | (weights.y > NO_WEIGHT ? 2 : 0) | (weights.z > NO_WEIGHT ? 4 : 0);
        return Math.max(shared, 1);
    }

    private boolean hasCorners(int neighbour, int facet, int corners) {
        int found = 0;
        for (int i = 0; i < facets.dimension(); i++) {
            for (int j = 0; j < facets.dimension(); j++) {
                found |= facets.vertex(facet, i) == facets.vertex(neighbour, j) ? 1 << i : 0;
            }
        }
        return (found & corners) == corners;
    }

    @Override
    public Vector3 anyPoint(Vector3 out) {
        return out.set(facets.corner(0, 0));
    }
}
