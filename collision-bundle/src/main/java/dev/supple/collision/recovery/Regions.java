package dev.supple.collision.recovery;

import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.Arrays;

/** The pieces that a surface falls into when its crossed edges are cut. */
final class Regions {
    private final DisjointSets pieces = new DisjointSets(0);
    private int[] sizes = {};
    private boolean[] condemned = {};
    private boolean[] cut = {};
    private int particleCount;

    /** Returns 3 for a triangle, 1 for a segment and 0 for a lone particle. */
    static int sideCount(SoftSurface surface, int facet) {
        int corners = surface.cornerCount(facet);
        return corners == 3 ? 3 : corners - 1;
    }

    /** Takes crossings as {@link CrossingSearch} lists them, and cuts those of one side. */
    void split(SoftSurface surface, int side, Indices crossings) {
        reset(surface);
        for (int at = 0; at < crossings.count(); at += 4) {
            if (crossings.get(at) == side) {
                cut[3 * crossings.get(at + 1) + crossings.get(at + 2)] = true;
            }
        }
        for (int facet = 0; facet < surface.facetCount(); facet++) {
            for (int corner = 0; corner < sideCount(surface, facet); corner++) {
                if (!cut[3 * facet + corner]) {
                    pieces.join(surface.particle(facet, corner), surface.particle(facet, (corner + 1) % 3));
                }
            }
        }
        for (int particle = 0; particle < particleCount; particle++) {
            sizes[pieces.find(particle)]++;
        }
    }

    private void reset(SoftSurface surface) {
        particleCount = surface.particleCount();
        pieces.reset(particleCount);
        if (sizes.length < particleCount) {
            sizes = new int[particleCount];
            condemned = new boolean[particleCount];
        }
        if (cut.length < 3 * surface.facetCount()) {
            cut = new boolean[3 * surface.facetCount()];
        }
        Arrays.fill(cut, 0, 3 * surface.facetCount(), false);
        for (int particle = 0; particle < particleCount; particle++) {
            sizes[particle] = 0;
            condemned[particle] = false;
        }
    }

    boolean areApart(int a, int b) {
        return pieces.find(a) != pieces.find(b);
    }

    /** Returns whether the region of one particle is the smaller of two; of equal ones, always the same. */
    boolean isSmaller(int a, int b) {
        return sizes[pieces.find(a)] != sizes[pieces.find(b)]
                ? sizes[pieces.find(a)] < sizes[pieces.find(b)]
                : pieces.find(a) < pieces.find(b);
    }

    void condemn(int particle) {
        condemned[pieces.find(particle)] = true;
    }

    void markCondemned(SuspectPair pair, int side) {
        for (int particle = 0; particle < particleCount; particle++) {
            if (condemned[pieces.find(particle)]) {
                pair.mark(side, particle);
            }
        }
    }
}
