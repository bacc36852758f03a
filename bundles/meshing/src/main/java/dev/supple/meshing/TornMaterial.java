package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;

/** Says, in the rest shape, which material of a body one of its pieces has, and where that piece has cracked. */
final class TornMaterial {
    /** A place is drawn this share of the way to its element's centre, so that it lies on one side of any crack. */
    private static final double INSET = 1e-3;

    /** How far {@link Snapping} can have moved a curved border, in cells, and the cosine of how far it can have turned it. */
    private static final double BORDER_SHIFT = 0.25;

    private static final double BORDER_COSINE = 0.7;

    /** The elements of the piece. */
    final Locator elements;

    /** The sides of its cells that cracks have laid bare, facing out, and the cell of each. A sheet has none. */
    final int[] facets;

    final int[] facetCells;

    /** The mean length of a side of those facets, in metres. */
    final double spacing;

    private final Locator whole;

    /** Finds the nearest of the facets. */
    final Locator cracks;

    TornMaterial(Locator whole, Locator piece) {
        this.whole = whole;
        elements = piece;
        Points points = piece.points;
        int[] cells = piece.arity > points.dimension ? piece.elements : new int[0];
        Sides sides = new Sides(cells, piece.arity);
        int[] oldFacets = cells.length == 0 ? cells : new Sides(whole.elements, whole.arity).unshared();
        Locator border = new Locator(whole.points, oldFacets, points.dimension);
        IntList corners = new IntList();
        IntList owners = new IntList();
        double lengths = 0;
        for (int side = 0; side < cells.length; side++) {
            if (sides.sharing(side) == 1 && !liesOn(border, sides.particles(side))) {
                int[] facet = sides.particles(side);
                corners.add(facet);
                owners.add(side / piece.arity);
                lengths += points.distance(facet[0], facet[1]);
            }
        }
        facets = corners.toArray();
        facetCells = owners.toArray();
        spacing = lengths / Math.max(1, facetCells.length);
        cracks = new Locator(points, facets, points.dimension);
    }

    private boolean liesOn(Locator border, int[] facet) {
        Points points = elements.points;
        int nearest =
                border.find(points.centre(facet, 0, facet.length), BORDER_SHIFT * points.distance(facet[0], facet[1]));
        return nearest >= 0
                && points.areaVector(facet, 0)
                                .normalize()
                                .dot(border.points
                                        .areaVector(border.elements, nearest * facet.length)
                                        .normalize())
                        > BORDER_COSINE;
    }

    /** Returns the element that holds the material nearest to a place, or −1 if another piece has it. */
    int host(Vector3 place) {
        int element = whole.find(place);
        Vector3 centre = whole.points.centre(whole.elements, element * whole.arity, whole.arity);
        double tolerance = 1e-6 * Math.sqrt(centre.distanceSquared(whole.corner(element, 0)));
        Vector3 inside = new Vector3().between(whole.nearest, centre, INSET);
        int host = elements.find(inside, Math.max(tolerance, BORDER_SHIFT * spacing));
        // A place just outside the piece is still its own, unless it lies beyond a crack.
        return host >= 0 && elements.distance > tolerance && cracks.find(inside, elements.distance + tolerance) >= 0
                ? -1
                : host;
    }

    /** Returns whether a crack runs between two hosts. Within the piece it shows as two particles where there was one. */
    boolean areParted(int first, int second) {
        if (first < 0 || second < 0) {
            return first != second;
        }
        for (int i = 0; i < elements.arity; i++) {
            for (int j = 0; j < elements.arity; j++) {
                int a = elements.elements[first * elements.arity + i];
                int b = elements.elements[second * elements.arity + j];
                if (a != b && elements.points.distance(a, b) == 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
