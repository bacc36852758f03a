package dev.supple.numerics.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The kernels of one generated class, and the form that each of them runs in at present. */
public final class KernelFamily {
    /**
     * Has a {@link Runner} do each vector operation once. If the JIT compiles the Vector API's own methods having seen
     * only some, it records a wrong guess in them later. JDK 17 counts that record again for every operation of a kernel,
     * stops guessing types at a hundred, and so allocates the vectors of every long kernel from then on.
     */
    public static final int EVERY_OPERATION = -1;

    private static final int LANES = 16;

    /** Runs one form of a kernel on made-up data. The first array of floats is the scratch array. */
    @FunctionalInterface
    public interface Runner {
        void run(int kernel, boolean vector, int from, int to, float[][] floats, int[] table);
    }

    /** The size of the made-up data on which every kernel of the family can run. */
    public record Rehearsal(int blocks, int arrays, int length, int greatestEntry) {
        float[][] floats(long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            float[][] floats = new float[arrays][length];
            for (float[] array : floats) {
                for (int i = 0; i < length; i++) {
                    array[i] = (float) random.nextDouble(-0.5, 1.5);
                }
            }
            return floats;
        }

        int[] table(long seed) {
            return new SplittableRandom(seed)
                    .ints(length, 0, greatestEntry / LANES + 1)
                    .map(row -> row * LANES)
                    .toArray();
        }
    }

    final Runner runner;
    final Rehearsal rehearsal;
    final List<String> names;

    // Races on these are harmless: a stale value only runs the scalar form once more.
    private final boolean[] compiled;
    private final boolean[] called;

    /** Called by generated code. */
    public KernelFamily(Runner runner, Rehearsal rehearsal, String... names) {
        this.runner = runner;
        this.rehearsal = rehearsal;
        this.names = List.of(names);
        compiled = new boolean[names.length];
        called = new boolean[names.length];
    }

    /** Whether to run the vector form now. The first call has it compiled. */
    public boolean useVector(int kernel) {
        if (!called[kernel]) {
            firstCall(kernel);
        }
        return compiled[kernel];
    }

    /**
     * The kernels whose two forms give different bits on seeded random data, which should be none. Needs the vector
     * module.
     */
    public List<String> mismatches() {
        return IntStream.range(0, names.size())
                .filter(kernel -> IntStream.range(0, 3)
                        .anyMatch(seed -> !Arrays.deepEquals(result(kernel, false, seed), result(kernel, true, seed))))
                .mapToObj(names::get)
                .toList();
    }

    void markCompiled(int kernel) {
        compiled[kernel] = true;
    }

    private float[][] result(int kernel, boolean vector, int seed) {
        float[][] floats = rehearsal.floats(seed);
        runner.run(kernel, vector, seed, rehearsal.blocks(), floats, rehearsal.table(seed));
        return Arrays.copyOfRange(floats, 1, floats.length);
    }

    private synchronized void firstCall(int kernel) {
        if (!called[kernel] && VectorPath.enabled()) {
            Warmer.submit(this, kernel);
            if (VectorPath.waitsForCompilation()) {
                Warmer.awaitIdle();
            }
        }
        called[kernel] = true;
    }
}
