package dev.supple.engine.contact;

import dev.supple.api.spi.BodyBatch;
import dev.supple.engine.state.Capacity;

/** Scratch space by the world's slots, zero between its uses. All solve groups share it, each in its own slots. */
final class SlotScratch {
    /** For {@link Planes}, by block. */
    int[] topLayers = {};

    /** For {@link SoftPool}: the colours taken, one a bit. */
    int[] colours = {};

    /** For {@link Crowding}. */
    float[] burdens = {};

    /** Makes room for a pair whose first side is soft. */
    void reserve(Pair pair, int slots) {
        topLayers = Capacity.atLeast(topLayers, slots / BodyBatch.LANES + 1);
        burdens = Capacity.atLeast(burdens, slots);
        if (pair.second instanceof SoftSide) {
            colours = Capacity.atLeast(colours, slots);
        }
    }

    void release() {
        topLayers = new int[0];
        colours = new int[0];
        burdens = new float[0];
    }
}
