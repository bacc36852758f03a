package dev.supple.meshing;

import dev.supple.api.Mesh;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Indices;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds the vertices of a surface that are one point. Each result names, for each vertex, the first used one like it. */
final class Welding {
    /** Floats, and numbers printed to seven digits, miss each other by about this share of a model's size. */
    private static final double ROUNDING = 1e-6;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Welding() {}

    /** Joins vertices with equal coordinates; one that no face uses stands for itself. */
    static int[] exactly(Mesh mesh) {
        int dimension = mesh.dimension();
        double[] positions = mesh.positions();
        // Adding 0 makes -0.0 equal to 0.0.
        Arrays.setAll(positions, i -> positions[i] + 0.0);
        int[] first = IntStream.range(0, mesh.vertexCount()).toArray();
        int[] table = new int[2 * first.length + 1];
        for (int vertex : Simplices.used(mesh.faces(), first.length)) {
            int at = vertex * dimension;
            long hash = 0;
            for (int axis = 0; axis < dimension; axis++) {
                hash = (Long.rotateLeft(hash, 29) + Double.doubleToLongBits(positions[at + axis])) * GOLDEN_RATIO;
                hash ^= hash >>> 32;
            }
            int place = Math.floorMod((hash * GOLDEN_RATIO) >> 16, table.length);
            while (table[place] != 0
                    && !Arrays.equals(
                            positions,
                            at,
                            at + dimension,
                            positions,
                            (table[place] - 1) * dimension,
                            table[place] * dimension)) {
                place = (place + 1) % table.length;
            }
            table[place] = table[place] == 0 ? vertex + 1 : table[place];
            first[vertex] = table[place] - 1;
        }
        return first;
    }

    /** Also joins vertices on open borders that only rounding keeps apart. */
    static int[] allowingForRounding(Mesh mesh) {
        int dimension = mesh.dimension();
        int[] first = exactly(mesh);
        int[] faces = Simplices.uncollapsed(Simplices.renumbered(mesh.faces(), first), dimension);
        Sides sides = new Sides(faces, dimension);
        int[] border = Simplices.used(
                IntStream.range(0, faces.length)
                        .filter(side -> sides.sharing(side) == 1)
                        .flatMap(side -> Arrays.stream(sides.particles(side)))
                        .toArray(),
                first.length);
        Points points = Points.of(mesh);
        double[] boxes = points.boxes(border, 1);
        double reach = ROUNDING * Points.diagonal(points.bounds(faces));
        IntStream.range(0, border.length).forEach(i -> Boxes.grow(boxes, 6 * i, reach / 2));
        BoxTree tree = new BoxTree().build(boxes, border.length);
        int[] joined = IntStream.range(0, first.length).toArray();
        Indices near = new Indices();
        for (int i = 0; i < border.length; i++) {
            if (joined[border[i]] == border[i]) {
                tree.query(boxes, 6 * i, near);
                for (int k = 0; k < near.count(); k++) {
                    int other = border[near.get(k)];
                    joined[other] = other > border[i] && joined[other] == other ? border[i] : joined[other];
                }
            }
        }
        return Simplices.renumbered(first, joined);
    }
}
