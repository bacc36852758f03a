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

    /** Some gathered blocks, with the local slot and the inverse mass for each place in the buffer. */
    private record Chunk(int from, int to, int[] slots, float[] inverseMass) {}

    /** For each block and corner, where its run starts: a local slot, or a place in the buffer. */
    final int[] runs;

    private final boolean spatial;
    private final int direct;
    private final int[] directColours;
    private final Chunk[] chunks;
    private final Field buffer;

    Blocks(Elements elements, int dimension, float[] inverseMasses) {
        int arity = elements.arity();
        spatial = dimension == 3;
        direct = elements.directBlocks();
        directColours = elements.directColours();
        runs = new int[elements.count() / LANES * arity];
        for (int corner = 0; corner < arity; corner++) {
            int[] starts = elements.runStart(corner);
            for (int block = 0; block < direct; block++) {
                runs[block * arity + corner] = starts[block];
            }
        }
        int[] colours = elements.gatheredColours();
        chunks = IntStream.range(1, colours.length)
                .boxed()
                .flatMap(i -> IntStream.iterate(colours[i - 1], block -> block < colours[i], block -> block + CHUNK)
                        .mapToObj(from -> chunk(elements, from, Math.min(from + CHUNK, colours[i]), inverseMasses)))
                .toArray(Chunk[]::new);
        buffer = new Field(chunks.length == 0 ? 0 : (CHUNK * arity + 1) * LANES);
    }

    void run(Pass pass, Field field) {
        if (direct > 0) {
            pass.run(0, direct, field);
        }
        for (Chunk chunk : chunks) {
            run(pass, field, chunk);
        }
    }

    /** Runs the colours in reverse; the order within one does not matter. */
    void runBackward(Pass pass, Field field) {
        for (int i = chunks.length - 1; i >= 0; i--) {
            run(pass, field, chunks[i]);
        }
        for (int i = directColours.length - 1; i > 0; i--) {
            pass.run(directColours[i - 1], directColours[i], field);
        }
    }

    private void run(Pass pass, Field field, Chunk chunk) {
        int[] slots = chunk.slots;
        gather(slots, field.base, field.x, field.y, buffer.x, buffer.y);
        gather(slots, field.velocityBase, field.vx, field.vy, buffer.vx, buffer.vy);
        if (spatial) {
            gatherDepth(slots, field);
        }
        buffer.inverseMass = chunk.inverseMass;
        pass.run(chunk.from, chunk.to, buffer);
        scatter(slots, field.velocityBase, buffer.vx, buffer.vy, buffer.vz, field.vx, field.vy, field.vz);
    }

    private Chunk chunk(Elements elements, int from, int to, float[] inverseMasses) {
        int arity = elements.arity();
        int[] slots = new int[(to - from) * arity * LANES];
        for (int run = from * arity; run < to * arity; run++) {
            runs[run] = (run - from * arity) * LANES;
            System.arraycopy(elements.corner(run % arity), run / arity * LANES, slots, runs[run], LANES);
        }
        float[] inverseMass = new float[slots.length];
        for (int i = 0; i < slots.length; i++) {
            inverseMass[i] = inverseMasses[slots[i]];
        }
        return new Chunk(from, to, slots, inverseMass);
    }

    private static void gather(int[] slots, int base, float[] x, float[] y, float[] toX, float[] toY) {
        for (int i = 0; i < slots.length; i++) {
            int slot = base + slots[i];
            toX[i] = x[slot];
            toY[i] = y[slot];
        }
    }

    private void gatherDepth(int[] slots, Field field) {
        for (int i = 0; i < slots.length; i++) {
            buffer.z[i] = field.z[field.base + slots[i]];
            buffer.vz[i] = field.vz[field.velocityBase + slots[i]];
        }
    }

    private void scatter(
            int[] slots, int base, float[] x, float[] y, float[] z, float[] toX, float[] toY, float[] toZ) {
        for (int i = 0; i < slots.length; i++) {
            int slot = base + slots[i];
            toX[slot] = x[i];
            toY[slot] = y[i];
            if (spatial) {
                toZ[slot] = z[i];
            }
        }
    }
}
