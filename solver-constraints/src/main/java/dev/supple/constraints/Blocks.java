package dev.supple.constraints;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.Elements;
import dev.supple.api.spi.Parallel;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Runs a kernel over all blocks of some elements. Direct blocks work on the particles in place. For the others, the
 * particles of a few independent blocks at a time are copied to a buffer, where they form runs too. The order within a
 * colour does not matter, so a large colour is split over the world's threads.
 */
final class Blocks {
    /** Enough blocks for the copies to have left the store queue when the kernel loads them, yet within the L1 cache. */
    private static final int CHUNK = 8;

    /** What it takes to copy one particle in and out, in nanoseconds. */
    private static final int COPY_NANOS = 3;

    /** A kernel with all its arguments but the blocks, the particles and the scratch array. */
    interface Pass {
        void run(int from, int to, Field field, float[] scratch);
    }

    /** Some gathered blocks, with the place in the mirror and the inverse mass of each entry of the buffer. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Chunk(int from, int to, int[] places, float[] inverseMass) {}

    /** For each block and corner, where its run starts: a local slot, or a place in the buffer. */
    final int[] runs;

    private final Parallel parallel;
    private final Mirror mirror;
    private final int blockNanos;
    private final int chunkNanos;
    private final int direct;
    private final int[] directColors;
    private final Chunk[] chunks;

    /** The first chunk of each colour, and last the number of chunks. */
    private final int[] chunkColors;

    /** Whether it is worth offering any work to other threads. If not, there is only one of each scratch space. */
    private final boolean splits;

    private final Field[] buffers;
    private final float[][] scratches;
    private final Parallel.Loop runDirect = this::runDirect;
    private final Parallel.Loop runChunks = this::runChunks;
    private final Parallel.Loop readMirror = this::readMirror;
    private final Parallel.Loop writeMirror = this::writeMirror;

    // What is being run.
    private Pass pass = (from, to, field, scratch) -> {};
    private Field field;

    /** @param blockNanos a rough time of one block in the kernels */
    Blocks(BodyBatch batch, Elements elements, float[] inverseMasses, int scratchLength, int blockNanos) {
        int arity = elements.arity();
        parallel = batch.parallel();
        this.blockNanos = blockNanos;
        chunkNanos = CHUNK * (blockNanos + arity * LANES * COPY_NANOS);
        direct = elements.directBlocks();
        directColors = elements.directColors();
        runs = new int[elements.count() / LANES * arity];
        for (int corner = 0; corner < arity; corner++) {
            int[] starts = elements.runStart(corner);
            for (int block = 0; block < direct; block++) {
                runs[block * arity + corner] = starts[block];
            }
        }
        int[] colors = elements.gatheredColors();
        chunkColors = new int[colors.length];
        for (int i = 1; i < colors.length; i++) {
            chunkColors[i] = chunkColors[i - 1] + (colors[i] - colors[i - 1] + CHUNK - 1) / CHUNK;
        }
        chunks = IntStream.range(1, colors.length)
                .boxed()
                .flatMap(i -> IntStream.iterate(colors[i - 1], block -> block < colors[i], block -> block + CHUNK)
                        .mapToObj(from -> chunk(elements, from, Math.min(from + CHUNK, colors[i]), inverseMasses)))
                .toArray(Chunk[]::new);
        // The chunks hold local slots until the mirror has given each a place.
        mirror = new Mirror(
                batch.dimension(),
                inverseMasses.length,
                Arrays.stream(chunks).map(Chunk::places).toArray(int[][]::new));
        for (Chunk chunk : chunks) {
            Arrays.setAll(chunk.places, i -> mirror.placeOf(chunk.places[i]));
        }
        splits = paysForAny(directColors, blockNanos) || paysForAny(chunkColors, chunkNanos);
        buffers = new Field[splits ? parallel.workers() : 1];
        Arrays.setAll(buffers, worker -> new Field(chunks.length == 0 ? 0 : (CHUNK * arity + 1) * LANES));
        scratches = new float[buffers.length][scratchLength];
        field = buffers[0];
    }

    private boolean paysForAny(int[] colors, int nanosEach) {
        return IntStream.range(1, colors.length).anyMatch(i -> parallel.pays(colors[i] - colors[i - 1], nanosEach));
    }

    void run(Pass kernel, Field particles) {
        pass = kernel;
        field = particles;
        if (splits) {
            for (int i = 1; i < directColors.length; i++) {
                parallel.split(directColors[i - 1], directColors[i], blockNanos, runDirect);
            }
        } else if (direct > 0) {
            runDirect(0, direct, 0);
        }
        if (chunks.length > 0) {
            share(0, mirror.size(), COPY_NANOS, readMirror);
            for (int i = 1; i < chunkColors.length; i++) {
                share(chunkColors[i - 1], chunkColors[i], chunkNanos, runChunks);
            }
            share(0, mirror.size(), COPY_NANOS, writeMirror);
        }
    }

    /** Runs the colours in reverse. */
    void runBackward(Pass kernel, Field particles) {
        pass = kernel;
        field = particles;
        if (chunks.length > 0) {
            share(0, mirror.size(), COPY_NANOS, readMirror);
            for (int i = chunkColors.length - 1; i > 0; i--) {
                share(chunkColors[i - 1], chunkColors[i], chunkNanos, runChunks);
            }
            share(0, mirror.size(), COPY_NANOS, writeMirror);
        }
        for (int i = directColors.length - 1; i > 0; i--) {
            share(directColors[i - 1], directColors[i], blockNanos, runDirect);
        }
    }

    private void share(int from, int to, int nanosEach, Parallel.Loop loop) {
        if (splits) {
            parallel.split(from, to, nanosEach, loop);
        } else {
            loop.run(from, to, 0);
        }
    }

    private void runDirect(int from, int to, int worker) {
        pass.run(from, to, field, scratches[worker]);
    }

    private void runChunks(int from, int to, int worker) {
        Field buffer = buffers[worker];
        for (int i = from; i < to; i++) {
            Chunk chunk = chunks[i];
            mirror.gather(chunk.places, buffer);
            buffer.inverseMass = chunk.inverseMass;
            pass.run(chunk.from, chunk.to, buffer, scratches[worker]);
            mirror.scatter(chunk.places, buffer);
        }
    }

    private void readMirror(int from, int to, int worker) {
        mirror.read(field, from, to);
    }

    private void writeMirror(int from, int to, int worker) {
        mirror.writeVelocities(field, from, to);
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
