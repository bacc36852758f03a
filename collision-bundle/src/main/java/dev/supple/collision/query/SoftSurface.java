package dev.supple.collision.query;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.shape.Simplex;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a soft body's surface as it is now, to be searched. Its facets are the lattice's surface elements under
 * their own numbers, then the wire segments; a body with neither has one for each particle. It serves one thread.
 */
public final class SoftSurface implements BoxTree.Metric {
    /** No mesh is likely to have an edge along this direction, so a ray meets each facet cleanly or not at all. */
    private static final Vector3 SKEW = Vector3.of(0.8736, 0.4113, 0.2601);

    /** Share of a facet by which a segment may miss it and still count, so that none slips between two. */
    private static final double GRAZE = 1e-9;

    /** The box around the particles. */
    public final double[] bounds = new double[6];

    private final int dimension;
    private final BoxTree tree = new BoxTree();
    private final Indices found = new Indices();
    private final Vector3 normal = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 rayEnd = new Vector3();
    private final Vector3 rayWeights = new Vector3();
    private final double[] box = new double[6];
    private Vector3[] points = {};
    private int[] corners = {};
    private double[] boxes = {};
    private @Nullable Lattice lattice;
    private int particleCount;
    private int surfaceCount;
    private int facetCount;
    private boolean sorted;
    private boolean fitted;
    private int nearest;

    public SoftSurface(int dimension) {
        this.dimension = dimension;
    }

    /** Copies a body, in a frame with the world's axes whose origin is that of {@code viewer}. */
    public SoftSurface load(SoftCollidable body, Collidable viewer) {
        if (lattice != body.lattice()) {
            loadFacets(body.lattice());
        }
        float[] positions = body.positions();
        scratch.set(
                body.origin(0) - viewer.origin(0),
                body.origin(1) - viewer.origin(1),
                body.origin(2) - viewer.origin(2));
        Boxes.clear(bounds, 0);
        for (int i = 0; i < particleCount; i++) {
            Boxes.include(
                    bounds,
                    0,
                    points[i]
                            .set(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2])
                            .add(scratch));
        }
        fitted = false;
        return this;
    }

    private void loadFacets(Lattice source) {
        lattice = source;
        sorted = false;
        particleCount = source.particleCount();
        surfaceCount = source.count(ElementKind.SURFACE);
        int elements = surfaceCount + source.count(ElementKind.WIRE);
        facetCount = elements > 0 ? elements : particleCount;
        if (points.length < particleCount) {
            points = Vector3.array(particleCount);
        }
        if (corners.length < 3 * facetCount) {
            corners = new int[3 * facetCount];
            boxes = new double[6 * facetCount];
        }
        for (int facet = 0; facet < facetCount; facet++) {
            for (int k = 0; k < 3; k++) {
                corners[3 * facet + k] = facet < surfaceCount
                        ? source.corner(ElementKind.SURFACE, facet, Math.min(k, dimension - 1))
                        : elements > 0 ? source.corner(ElementKind.WIRE, facet - surfaceCount, Math.min(k, 1)) : facet;
            }
        }
    }

    public int particleCount() {
        return particleCount;
    }

    public int facetCount() {
        return facetCount;
    }

    /** Returns the number of facets that are surface elements, and so have a front and a back. */
    public int surfaceCount() {
        return surfaceCount;
    }

    /** Returns how many different corners a facet has; the last is repeated to make three. */
    public int cornerCount(int facet) {
        return particle(facet, 1) != particle(facet, 2) ? 3 : particle(facet, 0) != particle(facet, 1) ? 2 : 1;
    }

    public int particle(int facet, int corner) {
        return corners[3 * facet + corner];
    }

    /** Returns the position of a particle. Do not change it. */
    public Vector3 point(int particle) {
        return points[particle];
    }

    /** Returns whether two particles are at one place in the rest shape. */
    public boolean coincideAtRest(int a, int b) {
        Lattice rest = Objects.requireNonNull(lattice);
        for (int axis = 0; axis < dimension; axis++) {
            if (Math.abs(rest.coordinate(a, axis) - rest.coordinate(b, axis)) > 1e-6) {
                return false;
            }
        }
        return true;
    }

    public Vector3 corner(int facet, int corner) {
        return points[particle(facet, corner)];
    }

    public Simplex facet(int facet, double skin, Simplex out) {
        return out.set(cornerCount(facet), corner(facet, 0), corner(facet, 1), corner(facet, 2), skin);
    }

    /** Writes the outward normal of a surface element, with a length in proportion to its size. */
    public Vector3 areaNormal(int facet, Vector3 out) {
        Vector3 a = corner(facet, 0);
        Vector3 b = corner(facet, 1);
        return dimension == 2 ? out.set(b.y - a.y, a.x - b.x, 0) : out.areaNormal(a, b, corner(facet, 2));
    }

    public void facetBox(int facet, double[] out, int at) {
        Boxes.clear(out, at);
        for (int k = 0; k < 3; k++) {
            Boxes.include(out, at, corner(facet, k));
        }
    }

    /** Returns the tree over the facets. The order in which it lists them depends on what it held before. */
    public BoxTree tree() {
        if (!fitted) {
            for (int facet = 0; facet < facetCount; facet++) {
                facetBox(facet, boxes, 6 * facet);
            }
            if (sorted) {
                tree.refit(boxes);
            } else {
                tree.build(boxes, facetCount);
            }
            sorted = true;
            fitted = true;
        }
        return tree;
    }

    /**
     * Returns how far along a segment, from 0 to 1, it passes through a surface element, and writes the weights of that
     * point; or returns -1. A point in the element's plane counts as being in front.
     */
    public double pierce(int facet, Vector3 from, Vector3 to, Vector3 weights) {
        Vector3 a = corner(facet, 0);
        double fromHeight = areaNormal(facet, normal).along(a, from);
        double toHeight = normal.along(a, to);
        if ((fromHeight < 0) == (toHeight < 0)) {
            return -1;
        }
        double share = fromHeight / (fromHeight - toHeight);
        Vector3 b = corner(facet, 1);
        double miss = Closest.onTriangle(scratch.between(from, to, share), a, b, corner(facet, 2), weights);
        return miss <= GRAZE * GRAZE * a.distanceSquared(b) ? share : -1;
    }

    /** Lists the facets that a segment may pass through. The list is overwritten by the next search. */
    public Indices along(Vector3 from, Vector3 to) {
        Boxes.clear(box, 0);
        Boxes.include(box, 0, from);
        Boxes.grow(box, 0, GRAZE);
        tree().sweep(box, scratch.difference(to, from), found);
        return found;
    }

    /** Returns a length that reaches across the body. */
    public double diameter() {
        return bounds[3] - bounds[0] + bounds[4] - bounds[1] + bounds[5] - bounds[2];
    }

    /** Returns whether a closed surface winds round a point: a ray from it leaves more often than it enters. */
    public boolean encloses(Vector3 point) {
        if (Boxes.distanceSquared(bounds, 0, point) > 0) {
            return false;
        }
        rayEnd.set(SKEW.x, SKEW.y, dimension == 2 ? 0 : SKEW.z)
                .scale(2 * diameter())
                .add(point);
        Indices met = along(point, rayEnd);
        int winding = 0;
        for (int i = 0; i < met.count(); i++) {
            if (met.get(i) < surfaceCount && pierce(met.get(i), point, rayEnd, rayWeights) >= 0) {
                winding += normal.along(point, rayEnd) > 0 ? 1 : -1;
            }
        }
        return winding > 0;
    }

    /** Returns the distance of a point from the nearest facet, and notes that facet. */
    public double distance(Vector3 point) {
        nearest = 0;
        return Math.sqrt(tree().nearest(point, Double.POSITIVE_INFINITY, this));
    }

    /** Returns the facet that the last {@link #distance} was measured from. */
    public int nearestFacet() {
        return nearest;
    }

    @Override
    public double distanceSquared(int facet, Vector3 point) {
        return Closest.onTriangle(point, corner(facet, 0), corner(facet, 1), corner(facet, 2), rayWeights);
    }

    @Override
    public void accept(int facet) {
        nearest = facet;
    }
}
