package dev.supple.collision.pipeline;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.Arrays;

/**
 * What of a soft body collides, as <i>facets</i> of three corners: a triangle (a, b, c), a segment (a, b, b) or a lone
 * particle (a, a, a). Facets that are near each other at rest are near each other in number.
 */
final class SkinMesh {
    static final int NONE = -1;

    final int dimension;
    final double[] rest;
    final int facetCount;
    final int[] corners;

    /** Whether each facet is part of the surface, and so has a normal. */
    final boolean[] hasNormal;

    /** For each facet, a bit for each corner that no earlier facet has. */
    final byte[] ownCorners;

    /** The facets round particle p stand in {@link #facetsAround} from this entry p to the next. */
    final int[] aroundStart;

    final int[] facetsAround;

    /** In 3D, for each edge: its ends as its first facet runs, that facet, and the only other one or {@link #NONE}. */
    final int[] edges;

    final int edgeCount;

    /** For each particle, a number that it shares with just those that facets connect it to. */
    final int[] piece;

    /** Whether all facets are triangles. */
    final boolean isSheet;

    /** The lengths of the facets' sides at rest, in metres; 0 if there are none. */
    final double meanSide;

    final double longestSide;

    /** Takes the surface and wire of a lattice or, if {@code particlesOnly}, each particle by itself. */
    SkinMesh(Lattice lattice, boolean particlesOnly) {
        dimension = lattice.dimension();
        int particles = lattice.particleCount();
        rest = dimension == 3 ? lattice.positions() : new double[3 * particles];
        if (dimension == 2) {
            Arrays.setAll(rest, i -> lattice.coordinate(i / 3, i % 3));
        }
        int[] listed = facetsOf(lattice, particlesOnly);
        int surfaces = particlesOnly ? 0 : lattice.count(ElementKind.SURFACE);
        facetCount = listed.length / 3;
        corners = new int[3 * facetCount];
        hasNormal = new boolean[facetCount];
        int[] order = MortonOrder.of(listed, facetCount, rest);
        for (int facet = 0; facet < facetCount; facet++) {
            System.arraycopy(listed, 3 * order[facet], corners, 3 * facet, 3);
            hasNormal[facet] = order[facet] < surfaces;
        }
        isSheet = dimension == 3 && surfaces == facetCount;
        ownCorners = new byte[facetCount];
        aroundStart = new int[particles + 1];
        facetsAround = linkParticles();
        piece = findPieces();
        int[] sides = findSides();
        edges = dimension == 3 ? sides : new int[0];
        edgeCount = edges.length / 4;
        double sum = 0;
        double longest = 0;
        for (int at = 0; at < sides.length; at += 4) {
            double length = restDistance(3 * sides[at], 3 * sides[at + 1]);
            sum += length;
            longest = Math.max(longest, length);
        }
        meanSide = sum / Math.max(1, sides.length / 4);
        longestSide = longest;
    }

    private double restDistance(int from, int to) {
        double x = rest[to] - rest[from];
        double y = rest[to + 1] - rest[from + 1];
        double z = rest[to + 2] - rest[from + 2];
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns 3 for a triangle, 2 for a segment and 1 for a lone particle. */
    int size(int facet) {
        int at = 3 * facet;
        return corners[at + 1] != corners[at + 2] ? 3 : corners[at] != corners[at + 1] ? 2 : 1;
    }

    boolean contains(int facet, int particle) {
        int at = 3 * facet;
        return corners[at] == particle || corners[at + 1] == particle || corners[at + 2] == particle;
    }

    /** Returns three corners for each facet: those of the surface first, then of the wire, then the lone particles. */
    private static int[] facetsOf(Lattice lattice, boolean particlesOnly) {
        int[] surface = particlesOnly ? new int[0] : lattice.elements(ElementKind.SURFACE);
        int[] wire = particlesOnly ? new int[0] : lattice.elements(ElementKind.WIRE);
        boolean[] covered = new boolean[lattice.particleCount()];
        int[] facets = new int[3 * (surface.length / lattice.dimension() + wire.length / 2 + covered.length)];
        int end = append(wire, 2, facets, append(surface, lattice.dimension(), facets, 0));
        for (int at = 0; at < end; at++) {
            covered[facets[at]] = true;
        }
        if (surface.length > 0) {
            for (int particle : lattice.elements(ElementKind.CELL)) {
                covered[particle] = true;
            }
        }
        for (int particle = 0; particle < covered.length; particle++) {
            if (!covered[particle]) {
                Arrays.fill(facets, end, end + 3, particle);
                end += 3;
            }
        }
        return Arrays.copyOf(facets, end);
    }

    private static int append(int[] elements, int arity, int[] facets, int start) {
        int end = start;
        for (int at = 0; at < elements.length; at += arity) {
            facets[end++] = elements[at];
            facets[end++] = elements[at + 1];
            facets[end++] = elements[at + arity - 1];
        }
        return end;
    }

    private int[] linkParticles() {
        for (int facet = 0; facet < facetCount; facet++) {
            for (int k = 0; k < size(facet); k++) {
                if (aroundStart[corners[3 * facet + k] + 1]++ == 0) {
                    ownCorners[facet] |= (byte) (1 << k);
                }
            }
        }
        for (int particle = 1; particle < aroundStart.length; particle++) {
            aroundStart[particle] += aroundStart[particle - 1];
        }
        int[] around = new int[aroundStart[aroundStart.length - 1]];
        int[] next = aroundStart.clone();
        for (int facet = 0; facet < facetCount; facet++) {
            for (int k = 0; k < size(facet); k++) {
                around[next[corners[3 * facet + k]]++] = facet;
            }
        }
        return around;
    }

    private int[] findPieces() {
        int[] pieces = new int[aroundStart.length - 1];
        DisjointSets sets = new DisjointSets(pieces.length);
        sets.joinEach(corners, 3);
        Arrays.setAll(pieces, sets::find);
        return pieces;
    }

    /** Lists each side once, from the facets round its lower end. */
    private int[] findSides() {
        int particles = aroundStart.length - 1;
        int[] sides = new int[12 * facetCount];
        int[] placeByUpperEnd = new int[particles];
        Arrays.fill(placeByUpperEnd, NONE);
        int end = 0;
        // In the facets' order, so that sides too are near each other in number where they are in place.
        for (int facet = 0; facet < facetCount; facet++) {
            for (int own = ownCorners[facet]; own != 0; own &= own - 1) {
                end = addSidesOf(corners[3 * facet + Integer.numberOfTrailingZeros(own)], sides, end, placeByUpperEnd);
            }
        }
        return Arrays.copyOf(sides, end);
    }

    private int addSidesOf(int lower, int[] sides, int start, int[] placeByUpperEnd) {
        int end = start;
        for (int i = aroundStart[lower]; i < aroundStart[lower + 1]; i++) {
            int facet = facetsAround[i];
            int size = size(facet);
            for (int k = 0; k < (size == 3 ? 3 : size - 1); k++) {
                int from = corners[3 * facet + k];
                int to = corners[3 * facet + (k + 1) % 3];
                if (Math.min(from, to) != lower) {
                    continue;
                }
                int at = placeByUpperEnd[Math.max(from, to)];
                if (at >= start) {
                    sides[at + 3] = size == 3 && sides[at] == to && sides[at + 3] == NONE ? facet : NONE;
                } else {
                    placeByUpperEnd[Math.max(from, to)] = end;
                    sides[end++] = from;
                    sides[end++] = to;
                    sides[end++] = facet;
                    sides[end++] = NONE;
                }
            }
        }
        return end;
    }
}
