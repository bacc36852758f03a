package dev.supple.collision.shape;

import dev.supple.numerics.shape.Facets;
import java.util.Arrays;

/** The facets that meet at each vertex of a surface. */
final class Fans {
    private final int[][] facetsAt;

    Fans(Facets facets) {
        int dimension = facets.dimension();
        int[] remaining = new int[facets.vertexCount()];
        for (int i = 0; i < dimension * facets.count(); i++) {
            remaining[facets.vertex(i / dimension, i % dimension)]++;
        }
        facetsAt = Arrays.stream(remaining).mapToObj(int[]::new).toArray(int[][]::new);
        for (int i = 0; i < dimension * facets.count(); i++) {
            int vertex = facets.vertex(i / dimension, i % dimension);
            facetsAt[vertex][--remaining[vertex]] = i / dimension;
        }
    }

    int[] around(int vertex) {
        return facetsAt[vertex];
    }
}
