package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.Elements;
import java.util.stream.IntStream;

/**
 * Runs a kernel over all blocks of some elements. Direct blocks work on the particles in place. For the others, the
 * particles of a few independent blocks at a time are copied to a buffer, where they form runs too.
 */
final class Blocks {
    /** Enough blocks for the copies to have left the store queue when the kernel loads them, yet within the L1 cache. */
    private static final int CHUNK = 8;

    /** A kernel with all its arguments but the blocks and the particles. */
    interface Pass {
        void run(int from, int to, Field field);
    }

    /** What a pass needs of the particles. */
    enum Access {
        POSITIONS,
        VELOCITIES,
        BOTH
    }

    /** For each block and corner, where its run starts: a local slot, or a place in the buffer. */
    final int[] runs;

    private final int arity;
    private final int direct;
    /** The first block of each chunk, and last the number of blocks. */
    private final int[] chunks;
    /** The local slot of each gathered block, corner and lane; −1 for padding. */
    private final int[] slots;

    private final Field buffer;

    Blocks(Elements elements) {
        arity = elements.arity();
        direct = elements.directBlocks();
        int count = elements.count() / LANES;
        int[] colours = elements.gatheredColours();
        chunks = IntStream.concat(
                        IntStream.range(1, colours.length)
                                .flatMap(i -> IntStream.iterate(
                                        colours[i - 1], block -> block < colours[i], block -> block + CHUNK)),
                        IntStream.of(count))
                .toArray();
        runs = new int[count * arity];
        slots = new int[(count - direct) * arity * LANES];
        buffer = new Field(Math.min(CHUNK, count - direct) * arity * LANES);
        for (int corner = 0; corner < arity; corner++) {
            int[] starts = elements.runStart(corner);
            for (int block = 0; block < direct; block++) {
                runs[block * arity + corner] = starts[block];
            }
            listGathered(corner, elements.corner(corner), elements.active());
        }
    }

    void run(Pass pass, Field field, Access access) {
        if (direct > 0) {
            pass.run(0, direct, field);
        }
        for (int chunk = 0; chunk + 1 < chunks.length; chunk++) {
            int first = (chunks[chunk] - direct) * arity * LANES;
            int length = (chunks[chunk + 1] - chunks[chunk]) * arity * LANES;
            gather(field.inverseMass, field.base, first, length);
            if (access != Access.VELOCITIES) {
                gather(field.x, field.y, field.z, field.base, first, length, buffer.x, buffer.y, buffer.z);
            }
            if (access != Access.POSITIONS) {
                gather(
                        field.vx,
                        field.vy,
                        field.vz,
                        field.velocityBase,
                        first,
                        length,
                        buffer.vx,
                        buffer.vy,
                        buffer.vz);
            }
            pass.run(chunks[chunk], chunks[chunk + 1], buffer);
            if (access != Access.POSITIONS) {
                scatter(field, first, length);
            }
        }
    }

    private void listGathered(int corner, int[] slotOfElement, float[] active) {
        for (int chunk = 0; chunk + 1 < chunks.length; chunk++) {
            for (int block = chunks[chunk]; block < chunks[chunk + 1]; block++) {
                runs[block * arity + corner] = ((block - chunks[chunk]) * arity + corner) * LANES;
                for (int lane = 0; lane < LANES; lane++) {
                    int element = block * LANES + lane;
                    slots[((block - direct) * arity + corner) * LANES + lane] =
                            active[element] == 0 ? -1 : slotOfElement[element];
                }
            }
        }
    }

    private void gather(float[] inverseMass, int base, int first, int length) {
        float[] copy = buffer.inverseMass;
        for (int i = 0; i < length; i++) {
            copy[i] = inverseMass[base + Math.max(0, slots[first + i])];
        }
    }

    private void gather(
            float[] x, float[] y, float[] z, int base, int first, int length, float[] toX, float[] toY, float[] toZ) {
        for (int i = 0; i < length; i++) {
            int slot = base + Math.max(0, slots[first + i]);
            toX[i] = x[slot];
            toY[i] = y[slot];
            toZ[i] = z[slot];
        }
    }

    private void scatter(Field field, int first, int length) {
        for (int i = 0; i < length; i++) {
            int slot = slots[first + i];
            if (slot >= 0) {
                field.vx[field.velocityBase + slot] = buffer.vx[i];
                field.vy[field.velocityBase + slot] = buffer.vy[i];
                field.vz[field.velocityBase + slot] = buffer.vz[i];
            }
        }
    }
}
