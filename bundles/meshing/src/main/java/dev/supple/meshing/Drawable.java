package dev.supple.meshing;

import dev.supple.api.Mesh;
import dev.supple.api.Mesh.Attribute;
import dev.supple.numerics.shape.Vector3;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A mesh with normals, and with one tuple of each attribute for each vertex, as a renderer wants it. */
final class Drawable {
    final Mesh mesh;
    /** The user's number of each vertex. */
    final int[] sources;

    Drawable(Mesh mesh, int[] sources) {
        this.mesh = mesh;
        this.sources = sources;
    }

    /** Keeps the user's vertices, and adds a copy for each further set of attributes that one has. */
    static Drawable of(Mesh given) {
        Mesh mesh = given.normals().isPresent() ? given : given.normals(smoothNormals(given));
        int dimension = mesh.dimension();
        int[] faces = mesh.faces();
        Column normals = new Column(mesh.normals().orElseThrow(), dimension);
        Optional<Column> uvs = mesh.uvs().map(attribute -> new Column(attribute, 2));
        IntList sources = new IntList();
        IntList corners = new IntList();
        sources.add(IntStream.range(0, mesh.vertexCount()).toArray());
        int[] firstCorner = new int[mesh.vertexCount()];
        for (int corner = faces.length - 1; corner >= 0; corner--) {
            firstCorner[faces[corner]] = corner;
        }
        corners.add(firstCorner);
        Map<Variant, Integer> copies = new HashMap<>();
        boolean perCorner =
                normals.perCorner || uvs.filter(column -> column.perCorner).isPresent();
        for (int corner = 0; perCorner && corner < faces.length; corner++) {
            int vertex = faces[corner];
            Variant variant = Variant.at(vertex, corner, normals, uvs);
            if (!variant.equals(Variant.at(vertex, firstCorner[vertex], normals, uvs))) {
                faces[corner] = copies.computeIfAbsent(variant, unused -> sources.size());
                if (faces[corner] == sources.size()) {
                    sources.add(vertex);
                    corners.add(corner);
                }
            }
        }
        return gather(mesh, sources.toArray(), corners.toArray(), faces, sources.toArray());
    }

    private static Drawable gather(Mesh from, int[] vertices, int[] corners, int[] faces, int[] sources) {
        Mesh bare = Mesh.of(from.dimension(), Points.of(from).positions(vertices))
                .faces(faces)
                .normals(new Column(from.normals().orElseThrow(), from.dimension()).gather(vertices, corners));
        return new Drawable(
                from.uvs()
                        .map(uvs -> bare.uvs(new Column(uvs, 2).gather(vertices, corners)))
                        .orElse(bare),
                sources);
    }

    private static Attribute smoothNormals(Mesh mesh) {
        int dimension = mesh.dimension();
        Points points = Points.of(mesh);
        int[] faces = mesh.faces();
        Vector3[] sums = Vector3.array(points.count());
        for (int corner = 0; corner < faces.length; corner++) {
            sums[faces[corner]].add(points.areaVector(faces, corner - corner % dimension));
        }
        float[] normals = new float[dimension * sums.length];
        for (int i = 0; i < normals.length; i++) {
            normals[i] = (float) sums[i / dimension].normalize().get(i % dimension);
        }
        return Attribute.perVertex(normals);
    }

    private record Variant(int vertex, FloatBuffer normal, Optional<FloatBuffer> uv) {
        static Variant at(int vertex, int corner, Column normals, Optional<Column> uvs) {
            return new Variant(vertex, normals.at(vertex, corner), uvs.map(column -> column.at(vertex, corner)));
        }
    }

    private static final class Column {
        private final float[] values;
        private final boolean perCorner;
        private final int width;

        Column(Attribute attribute, int width) {
            values = attribute.values();
            perCorner = attribute.isPerCorner();
            this.width = width;
        }

        FloatBuffer at(int vertex, int corner) {
            return FloatBuffer.wrap(values, width * (perCorner ? corner : vertex), width);
        }

        Attribute gather(int[] vertices, int[] corners) {
            float[] gathered = new float[width * vertices.length];
            for (int i = 0; i < vertices.length; i++) {
                at(vertices[i], corners[i]).get(gathered, width * i, width);
            }
            return Attribute.perVertex(gathered);
        }
    }
}
