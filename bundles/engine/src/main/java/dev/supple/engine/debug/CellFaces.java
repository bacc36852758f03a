package dev.supple.engine.debug;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The triangles by which cells are seen: in 2D the cells themselves, in 3D the faces that no two of them share. */
record CellFaces(List<Face> faces) {
    /** The corners of a triangular cell, and of each face of a tetrahedron, counter-clockwise from outside. */
    private static final int[][] OF_TRIANGLE = {{0, 1, 2}};

    private static final int[][] OF_TETRAHEDRON = {{0, 2, 1}, {0, 1, 3}, {1, 2, 3}, {0, 3, 2}};

    record Face(int cell, int a, int b, int c) {}

    static CellFaces of(Lattice lattice) {
        Map<List<Integer>, Face> unshared = new LinkedHashMap<>();
        for (int cell = 0; cell < lattice.count(ElementKind.CELL); cell++) {
            for (int[] corners : lattice.dimension() == 2 ? OF_TRIANGLE : OF_TETRAHEDRON) {
                int[] particles = new int[3];
                for (int i = 0; i < 3; i++) {
                    particles[i] = lattice.corner(ElementKind.CELL, cell, corners[i]);
                }
                Face face = new Face(cell, particles[0], particles[1], particles[2]);
                Arrays.sort(particles);
                List<Integer> key = List.of(particles[0], particles[1], particles[2]);
                if (unshared.remove(key) == null) {
                    unshared.put(key, face);
                }
            }
        }
        return new CellFaces(List.copyOf(unshared.values()));
    }
}
