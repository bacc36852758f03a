package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Parallel;

/** Copies and adds the velocities of whole fields. */
final class Mixer {
    private static final int BLOCK_NANOS = 8;

    private final Parallel parallel;
    private final Parallel.Loop mixBlocks = this::mixBlocks;
    private final int dimension;
    private final int blocks;

    // The arguments of the loop under way.
    private Field target = new Field(0);
    private Field source = target;
    private boolean adds;
    private float weight;

    Mixer(BodyBatch batch) {
        parallel = batch.parallel();
        dimension = batch.dimension();
        blocks = batch.slotCount() / LANES;
    }

    void set(Field target, float weight, Field source) {
        mix(target, false, weight, source);
    }

    void add(Field target, float weight, Field source) {
        mix(target, true, weight, source);
    }

    private void mix(Field target, boolean adds, float weight, Field source) {
        this.target = target;
        this.adds = adds;
        this.weight = weight;
        this.source = source;
        parallel.split(0, blocks, BLOCK_NANOS, mixBlocks);
    }

    private void mixBlocks(int from, int to, int worker) {
        MixKernels.mix(
                from,
                to,
                dimension,
                adds,
                target.velocityBase,
                target.vx,
                target.vy,
                target.vz,
                source.velocityBase,
                source.vx,
                source.vy,
                source.vz,
                weight);
    }
}
