package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.Elements;
import java.util.Arrays;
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

    /** Some gathered blocks, with the place in the mirror and the inverse mass of each entry of the buffer. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Chunk(int from, int to, int[] places, float[] inverseMass) {}

    /** For each block and corner, where its run starts: a local slot, or a place in the buffer. */
    final int[] runs;

    private final Mirror mirror;
    private final int direct;
    private final int[] directColours;
    private final Chunk[] chunks;
    private final Field buffer;

    Blocks(Elements elements, int dimension, float[] inverseMasses) {
        int arity = elements.arity();

        direct = elements.directBlocks();
        directColours = elements.directColors();
        runs = new int[elements.count() / LANES * arity];
        for (int corner = 0; corner < arity; corner++) {
            int[] starts = elements.runStart(corner);
            for (int block = 0; block < direct; block++) {
                runs[block * arity + corner] = starts[block];
            }
        }
        int[] colours = elements.gatheredColors();
        chunks = IntStream.range(1, colours.length)
                .boxed()
                .flatMap(i -> IntStream.iterate(colours[i - 1], block -> block < colours[i], block -> block + CHUNK)
                        .mapToObj(from -> chunk(elements, from, Math.min(from + CHUNK, colours[i]), inverseMasses)))
                .toArray(Chunk[]::new);
        // The chunks hold local slots until the mirror has given each a place.
        mirror = new Mirror(
                dimension,
                inverseMasses.length,
                Arrays.stream(chunks).map(Chunk::places).toArray(int[][]::new));
        for (Chunk chunk : chunks) {
            Arrays.setAll(chunk.places, i -> mirror.placeOf(chunk.places[i]));
        }
        buffer = new Field(chunks.length == 0 ? 0 : (CHUNK * arity + 1) * LANES);
    }

    void run(Pass pass, Field field) {
        if (direct > 0) {
            pass.run(0, direct, field);
        }
        mirror.read(field);
        for (Chunk chunk : chunks) {
            run(pass, chunk);
        }
        mirror.writeVelocities(field);
    }

    /** Runs the colours in reverse; the order within one does not matter. */
    void runBackward(Pass pass, Field field) {
        mirror.read(field);
        for (int i = chunks.length - 1; i >= 0; i--) {
            run(pass, chunks[i]);
        }
        mirror.writeVelocities(field);
        for (int i = directColours.length - 1; i > 0; i--) {
            pass.run(directColours[i - 1], directColours[i], field);
        }
    }

    private void run(Pass pass, Chunk chunk) {
        mirror.gather(chunk.places, buffer);
        buffer.inverseMass = chunk.inverseMass;
        pass.run(chunk.from, chunk.to, buffer);
        mirror.scatter(chunk.places, buffer);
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
}
