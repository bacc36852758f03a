package dev.supple.meshing;

import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/** Finds which of some points, segments, triangles or tetrahedra is nearest to a place. It serves one thread. */
final class Locator implements BoxTree.Metric {
    final Points points;
    final int[] elements;
    final int arity;
    /** The place on the element that the last search found, and how far it is. */
    final Vector3 nearest = new Vector3();

    double distance;

    private final BoxTree tree;
    private final Vector3 candidate = new Vector3();
    private final Vector3 weights = new Vector3();
    private final Indices met = new Indices();
    private int found;

    Locator(Points points, int[] elements, int arity) {
        this.points = points;
        this.elements = elements;
        this.arity = arity;
        tree = new BoxTree().build(points.boxes(elements, arity), elements.length / arity);
    }

    /** Returns the nearest element; a cell that holds the place is at distance 0. */
    int find(Vector3 place) {
        return find(place, Double.POSITIVE_INFINITY);
    }

    /** Returns the nearest element that is nearer than a limit, or -1. */
    int find(Vector3 place, double limit) {
        found = -1;
        distance = Math.sqrt(tree.nearest(place, limit * limit, this));
        return found;
    }

    /** Returns the elements whose boxes meet a box, in a list that the next call overwrites. */
    Indices near(double[] box) {
        tree.query(box, 0, met);
        return met;
    }

    /** Returns the elements whose boxes a segment meets, in a list that the next call overwrites. */
    Indices along(Vector3 from, Vector3 travel) {
        tree.sweep(new double[] {from.x, from.y, from.z, from.x, from.y, from.z}, travel, met);
        return met;
    }

    /** Returns a corner of an element; a point or a segment repeats its last. */
    Vector3 corner(int element, int corner) {
        return points.get(elements[element * arity + Math.min(corner, arity - 1)]);
    }

    @Override
    public double distanceSquared(int element, Vector3 place) {
        if (arity < 4) {
            return onTriangle(
                    place, corner(element, 0), corner(element, 1), corner(element, 2), Double.POSITIVE_INFINITY);
        }
        double least = Double.POSITIVE_INFINITY;
        for (int apex = 0; apex < 4; apex++) {
            Vector3 a = corner(element, (apex + 1) % 4);
            Vector3 b = corner(element, (apex + 2) % 4);
            Vector3 c = corner(element, (apex + 3) % 4);
            weights.areaNormal(a, b, c);
            if (weights.along(a, place) * weights.along(a, corner(element, apex)) < 0) {
                least = onTriangle(place, a, b, c, least);
            }
        }
        if (least < Double.POSITIVE_INFINITY) {
            return least;
        }
        candidate.set(place);
        return 0;
    }

    @Override
    public void accept(int element) {
        found = element;
        nearest.set(candidate);
    }

    private double onTriangle(Vector3 place, Vector3 a, Vector3 b, Vector3 c, double least) {
        double squared = Closest.onTriangle(place, a, b, c, weights);
        if (squared < least) {
            Closest.blend(weights, a, b, c, candidate);
        }
        return Math.min(squared, least);
    }
}
