package dev.supple.collision.pipeline;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

    private record Facet(int a, int b, int c, boolean hasNormal) {}

    /** Takes the surface and wire of a lattice or, if {@code particlesOnly}, each particle by itself. */
    SkinMesh(Lattice lattice, boolean particlesOnly) {
        dimension = lattice.dimension();
        int particles = lattice.particleCount();
        rest = new double[3 * particles];
        Arrays.setAll(rest, i -> lattice.coordinate(i / 3, i % 3));
        List<Facet> facets = facetsOf(lattice, particlesOnly);
        sortIntoClusters(facets);
        facetCount = facets.size();
        corners = new int[3 * facetCount];
        hasNormal = new boolean[facetCount];
        for (int f = 0; f < facetCount; f++) {
            Facet facet = facets.get(f);
            corners[3 * f] = facet.a;
            corners[3 * f + 1] = facet.b;
            corners[3 * f + 2] = facet.c;
            hasNormal[f] = facet.hasNormal;
        }
        isSheet = facets.stream().allMatch(facet -> facet.b != facet.c);
        ownCorners = new byte[facetCount];
        aroundStart = new int[particles + 1];
        facetsAround = linkParticles();
        piece = findPieces();
        int[] sides = findSides();
        edges = dimension == 3 ? sides : new int[0];
        edgeCount = edges.length / 4;
        DoubleSummaryStatistics lengths = new DoubleSummaryStatistics();
        for (int at = 0; at < sides.length; at += 4) {
            lengths.accept(lattice.position(sides[at]).distanceTo(lattice.position(sides[at + 1])));
        }
        meanSide = lengths.getAverage();
        longestSide = Math.max(0, lengths.getMax());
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

    private static List<Facet> facetsOf(Lattice lattice, boolean particlesOnly) {
        List<Facet> facets = new ArrayList<>();
        boolean[] covered = new boolean[lattice.particleCount()];
        if (!particlesOnly) {
            for (ElementKind kind : List.of(ElementKind.SURFACE, ElementKind.WIRE)) {
                int arity = kind.arity(lattice.dimension());
                int[] indices = lattice.elements(kind);
                for (int at = 0; at < indices.length; at += arity) {
                    facets.add(new Facet(
                            indices[at], indices[at + 1], indices[at + arity - 1], kind == ElementKind.SURFACE));
                }
                Arrays.stream(indices).forEach(particle -> covered[particle] = true);
            }
            if (lattice.count(ElementKind.SURFACE) > 0) {
                Arrays.stream(lattice.elements(ElementKind.CELL)).forEach(particle -> covered[particle] = true);
            }
        }
        for (int particle = 0; particle < covered.length; particle++) {
            if (!covered[particle]) {
                facets.add(new Facet(particle, particle, particle, false));
            }
        }
        return facets;
    }

    /** Halves the facets along their longest extent, again and again, at multiples of what a node of the index holds. */
    private void sortIntoClusters(List<Facet> facets) {
        if (facets.size() <= BoxIndex.FAN_OUT) {
            return;
        }
        int longest = 0;
        for (int axis = 1; axis < dimension; axis++) {
            longest = extent(facets, axis) > extent(facets, longest) ? axis : longest;
        }
        int axis = longest;
        facets.sort(Comparator.comparingDouble(facet -> cornerSum(facet, axis)));
        int half = Integer.highestOneBit(facets.size() - 1);
        sortIntoClusters(facets.subList(0, half));
        sortIntoClusters(facets.subList(half, facets.size()));
    }

    private double extent(List<Facet> facets, int axis) {
        DoubleSummaryStatistics range =
                facets.stream().mapToDouble(facet -> cornerSum(facet, axis)).summaryStatistics();
        return range.getMax() - range.getMin();
    }

    private double cornerSum(Facet facet, int axis) {
        return rest[3 * facet.a + axis] + rest[3 * facet.b + axis] + rest[3 * facet.c + axis];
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
        IntStack open = new IntStack();
        for (int seed = 0; seed < pieces.length; seed++) {
            open.push(seed);
            while (open.size > 0) {
                int particle = open.items[--open.size];
                if (pieces[particle] == 0) {
                    pieces[particle] = seed + 1;
                    for (int i = 3 * aroundStart[particle]; i < 3 * aroundStart[particle + 1]; i++) {
                        open.push(corners[3 * facetsAround[i / 3] + i % 3]);
                    }
                }
            }
        }
        return pieces;
    }

    private int[] findSides() {
        int[] sides = new int[12 * facetCount];
        Map<Long, Integer> places = new HashMap<>();
        for (int facet = 0; facet < facetCount; facet++) {
            int size = size(facet);
            for (int k = 0; k < (size == 3 ? 3 : size - 1); k++) {
                int from = corners[3 * facet + k];
                int to = corners[3 * facet + (k + 1) % 3];
                int fresh = 4 * places.size();
                Integer at = places.putIfAbsent((long) Math.min(from, to) * rest.length + Math.max(from, to), fresh);
                if (at == null) {
                    sides[fresh] = from;
                    sides[fresh + 1] = to;
                    sides[fresh + 2] = facet;
                    sides[fresh + 3] = NONE;
                } else {
                    boolean mates = size == 3 && sides[at] == to && sides[at + 3] == NONE;
                    sides[at + 3] = mates ? facet : NONE;
                }
            }
        }
        return Arrays.copyOf(sides, 4 * places.size());
    }
}
