package dev.supple.meshfiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The kinds of element in mesh files, by their corners. All the formats number those alike, and list them first. */
enum CellShape {
    POINT(0, 1, ""),
    LINE(1, 2, ""),
    TRIANGLE(2, 3, ""),
    QUADRANGLE(2, 4, ""),
    TETRAHEDRON(3, 4, ""),
    PYRAMID(3, 5, "0123 014 124 234 304"),
    PRISM(3, 6, "012 345 0143 1254 2035"),
    HEXAHEDRON(3, 8, "0123 4567 0154 1265 2376 3047");

    final int dimension;
    final int corners;
    /** The corners of each face, in order round it. */
    private final String faces;

    CellShape(int dimension, int corners, String faces) {
        this.dimension = dimension;
        this.corners = corners;
        this.faces = faces;
    }

    /**
     * Cuts a pyramid, prism or hexahedron into tetrahedra, in any winding. Each face is cut at its lowest vertex, as its
     * neighbour will cut it, and joined to the cell's lowest vertex (Dompierre and others, 1999).
     */
    List<int[]> tetrahedra(int[] vertices) {
        int apex = Arrays.stream(vertices, 0, corners).min().orElseThrow();
        List<int[]> tetrahedra = new ArrayList<>();
        for (String corners : faces.split(" ", -1)) {
            int[] face = corners.chars().map(digit -> vertices[digit - '0']).toArray();
            int lowest = 0;
            for (int i = 1; i < face.length; i++) {
                lowest = face[i] < face[lowest] ? i : lowest;
            }
            for (int i = 2; i < face.length && face[lowest] != apex; i++) {
                int[] cell = {apex, face[lowest], face[(lowest + i - 1) % face.length], face[(lowest + i) % face.length]
                };
                if (Arrays.stream(cell).distinct().count() == 4) {
                    tetrahedra.add(cell);
                }
            }
        }
        return tetrahedra;
    }
}
