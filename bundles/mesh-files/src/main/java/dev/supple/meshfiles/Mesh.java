package dev.supple.meshfiles;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The vertices and elements read so far from a file. */
final class Mesh {
    /** How far off the plane, in the file's units, rounding may have left a vertex of a 2D mesh. */
    private static final double PLANE_TOLERANCE = 1e-6;

    private final TextLines lines;
    private final int dimension;
    private final List<Vec> vertices = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();
    private final IntStream.Builder tetrahedra = IntStream.builder();

    Mesh(TextLines lines, int dimension) {
        this.lines = lines;
        this.dimension = dimension;
    }

    int vertexCount() {
        return vertices.size();
    }

    void addVertex(double x, double y, double z) throws MeshFileException {
        if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
            throw lines.expected("finite coordinates");
        }
        if (dimension == 2 && Math.abs(z) > PLANE_TOLERANCE) {
            throw lines.expected("a 2D mesh, in the plane z = 0");
        }
        vertices.add(Vec.in(dimension, x, y, z));
    }

    /** Adds a face as triangles, leaving out any that name a vertex twice. */
    void addFace(int[] corners) {
        for (int[] triangle : EarClipping.triangles(corners, vertices)) {
            if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
                Arrays.stream(triangle).forEach(triangles);
            }
        }
    }

    void addTetrahedron(int[] corners) {
        Arrays.stream(corners).forEach(tetrahedra);
    }

    Lattice toLattice() throws MeshFileException {
        int[] faces = triangles.build().toArray();
        int[] cells = dimension == 2 ? faces : tetrahedra.build().toArray();
        if (cells.length == 0 && faces.length == 0) {
            throw lines.errorInFile("the file has no faces" + (dimension == 2 ? "" : " and no tetrahedra"));
        }
        Lattice particles = Lattice.of(
                dimension,
                vertices.stream()
                        .flatMapToDouble(vertex -> Arrays.stream(vertex.toArray()))
                        .toArray());
        return cells.length > 0 ? particles.with(ElementKind.CELL, cells) : particles.with(ElementKind.SURFACE, faces);
    }
}
