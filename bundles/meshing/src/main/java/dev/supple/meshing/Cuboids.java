package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import java.util.Arrays;

/**
 * Cuts a box into five tetrahedra a cube, or two triangles a square, each cube the mirror image of its neighbours. Were
 * all cut alike, their diagonals would lean one way, and a body held by its edges would shear as far as it sags.
 */
final class Cuboids {
    /** Corners of a cube as bits, x = 1, y = 2, z = 4: the central tetrahedron, then the four at its faces. */
    private static final int[] CUBE = {0, 3, 5, 6, 1, 0, 3, 5, 2, 0, 3, 6, 4, 0, 5, 6, 7, 3, 5, 6};

    private static final int[] SQUARE = {0, 1, 3, 0, 3, 2};

    private Cuboids() {}

    static Lattice fill(SoftShape.Box box) {
        int countY = box.countY();
        int countZ = box.countZ();
        Lattice particles = Lattices.particles(
                (double) box.countX() * countY * countZ,
                particle -> Vec.in(
                        box.dimension(),
                        coordinate(box, 0, particle / countZ / countY, box.countX()),
                        coordinate(box, 1, particle / countZ % countY, countY),
                        coordinate(box, 2, particle % countZ, countZ)));
        IntList cells = new IntList();
        for (int i = 0; i < box.countX() - 1; i++) {
            for (int j = 0; j < countY - 1; j++) {
                for (int k = 0; k < Math.max(1, countZ - 1); k++) {
                    for (int corner : cut(box.dimension(), i + j + k)) {
                        int x = i + (corner & 1);
                        cells.add((x * countY + j + ((corner >> 1) & 1)) * countZ + k + (corner >> 2));
                    }
                }
            }
        }
        return Solids.complete(particles.with(ElementKind.CELL, cells.toArray()));
    }

    /** Returns the cells of the cube whose indices have this sum, each corner as bits. */
    static int[] cut(int dimension, int indexSum) {
        return Arrays.stream(dimension == 3 ? CUBE : SQUARE)
                .map(corner -> corner ^ (indexSum & 1))
                .toArray();
    }

    private static double coordinate(SoftShape.Box box, int axis, int index, int count) {
        double share = (2.0 * index - (count - 1)) / Math.max(1, count - 1);
        return box.center().get(axis) + share * box.halfExtents().get(axis);
    }
}
