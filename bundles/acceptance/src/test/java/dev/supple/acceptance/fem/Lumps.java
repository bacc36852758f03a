package dev.supple.acceptance.fem;

import dev.supple.api.SoftBodySpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Meshes of tetrahedra with no structure that a solver could use. */
final class Lumps {
    private static final int[][] AXIS_ORDERS = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

    private Lumps() {}

    /**
     * A block of about 1 x 0.7 x 1 m with 6 n² (0.7 n) cells, whose inner particles are jittered by a fifth of a cell and
     * whose particles and cells are shuffled. Its faces are flat unless it is {@code rounded}.
     */
    static SoftBodySpec lump(int n, boolean rounded) {
        int[] cubes = {n, (int) (0.7 * n), n};
        int[] strides = {(cubes[1] + 1) * (cubes[2] + 1), cubes[2] + 1, 1};
        int count = (cubes[0] + 1) * strides[0];
        Random random = new Random(7);
        List<Integer> names = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(names, random);
        double[] positions = new double[3 * count];
        List<int[]> cells = new ArrayList<>();
        for (int node = 0; node < count; node++) {
            boolean startsCube = true;
            int at = 3 * names.get(node);
            for (int axis = 0; axis < 3; axis++) {
                int step = node / strides[axis] % (cubes[axis] + 1);
                double jitter = step == 0 || step == cubes[axis] ? 0 : 0.4 * (random.nextDouble() - 0.5);
                positions[at + axis] = (step + jitter - cubes[axis] / 2.0) / n;
                startsCube &= step < cubes[axis];
            }
            if (rounded) {
                positions[at + 1] *= 1 - 0.6 * (positions[at] * positions[at] + positions[at + 2] * positions[at + 2]);
            }
            for (int[] order : startsCube ? AXIS_ORDERS : new int[0][]) {
                int second = node + strides[order[0]];
                int third = second + strides[order[1]];
                cells.add(IntStream.of(node, second, third, third + strides[order[2]])
                        .map(names::get)
                        .toArray());
            }
        }
        Collections.shuffle(cells, random);
        return SoftBodySpec.tetrahedra(
                positions, cells.stream().flatMapToInt(IntStream::of).toArray());
    }
}
