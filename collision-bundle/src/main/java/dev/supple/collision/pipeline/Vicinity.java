package dev.supple.collision.pipeline;

import dev.supple.numerics.shape.Indices;
import java.util.BitSet;

/** The particles and facets of a skin that may be in a box, in rising order. One instance serves one thread. */
final class Vicinity {
    /** A smaller body, or one with a greater share of its bounds in the box, is quicker taken whole. */
    private static final int LEAST_PARTICLES = 512;

    private static final double GREATEST_SHARE = 0.15;

    private final Indices found = new Indices();
    private final BitSet particles = new BitSet();
    private final BitSet patches = new BitSet();
    private boolean whole;

    /** Takes a box in the body's frame. */
    void find(Skin skin, double[] box) {
        boolean small = skin.mesh.rest.length >= 3 * LEAST_PARTICLES
                && shareIn(skin.body.positionRange(), box) <= GREATEST_SHARE;
        Patches all = small ? skin.patches() : null;
        whole = all == null;
        if (all == null) {
            return;
        }
        all.tree.query(box, 0, found);
        particles.clear();
        patches.clear();
        for (int i = 0; i < found.count(); i++) {
            int patch = found.get(i);
            patches.set(patch);
            for (int at = all.starts[patch]; at < all.starts[patch + 1]; at++) {
                particles.set(all.particles[at]);
            }
        }
    }

    private static double shareIn(float[] range, double[] box) {
        double share = 1;
        for (int axis = 0; axis < 3; axis++) {
            double common = Math.min(range[3 + axis], box[3 + axis]) - Math.max(range[axis], box[axis]);
            double extent = range[3 + axis] - range[axis];
            share *= common < 0 ? 0 : common < extent ? common / extent : 1;
        }
        return share;
    }

    /** Returns the first particle from this one on; after the last, at least their number. */
    int particleFrom(int particle) {
        return whole ? particle : particles.nextSetBit(particle) & Integer.MAX_VALUE;
    }

    /** Returns the first facet from this one on, likewise. Each of its corners is among the particles. */
    int facetFrom(int facet) {
        if (whole) {
            return facet;
        }
        int patch = patches.nextSetBit(facet / Patches.SIZE);
        return patch < 0 ? Integer.MAX_VALUE : Math.max(facet, patch * Patches.SIZE);
    }
}
