package dev.supple.meshing;

import dev.supple.api.Mesh;
import dev.supple.api.Mesh.Attribute;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The vertices of a skin that is being cut up and added to, with their attributes. */
final class Patchwork {
    /** Says where to divide the side between two vertices. */
    interface Divider {
        /** Returns a new vertex, or −1 to leave the side whole. */
        int divide(int from, int to);
    }

    final Points points;
    private final int dimension;
    private final boolean textured;
    private final List<Vertex> vertices = new ArrayList<>();

    /** The texture coordinates are x and y. */
    private record Vertex(Vector3 normal, Vector3 uv, int source) {}

    Patchwork(Drawable drawable) {
        points = Points.of(drawable.mesh);
        dimension = points.dimension;
        textured = drawable.mesh.uvs().isPresent();
        float[] normals = drawable.mesh.normals().orElseThrow().values();
        float[] uvs = drawable.mesh.uvs().map(Attribute::values).orElse(new float[2 * points.count()]);
        int[] welded = Welding.allowingForRounding(drawable.mesh);
        for (int vertex = 0; vertex < points.count(); vertex++) {
            points.get(vertex).set(points.get(welded[vertex]));
            int at = dimension * vertex;
            vertices.add(new Vertex(
                    Vector3.of(normals[at], normals[at + 1], dimension == 3 ? normals[at + 2] : 0),
                    Vector3.of(uvs[2 * vertex], uvs[2 * vertex + 1], 0),
                    drawable.sources[vertex]));
        }
    }

    /** Adds a vertex a share of the way from one to another. */
    int between(int from, int to, double share) {
        Vertex a = vertices.get(from);
        Vertex b = vertices.get(to);
        vertices.add(new Vertex(
                new Vector3().between(a.normal, b.normal, share).normalize(),
                new Vector3().between(a.uv, b.uv, share),
                share < 0.5 ? a.source : b.source));
        return points.add(new Vector3().between(points.get(from), points.get(to), share));
    }

    /** Adds a vertex with the texture coordinates of another. */
    int like(int vertex, Vector3 place, Vector3 normal) {
        vertices.add(new Vertex(normal, vertices.get(vertex).uv, vertices.get(vertex).source));
        return points.add(new Vector3().set(place));
    }

    /** Returns a key that is equal for vertices at one place, such as those on the two sides of a seam. */
    List<Double> place(int vertex) {
        Vector3 point = points.get(vertex);
        // Adding zero takes the sign off a negative zero.
        return List.of(point.x + 0.0, point.y + 0.0, point.z + 0.0);
    }

    /** Returns the faces whose corners are all at different places. */
    int[] uncollapsed(int[] faces) {
        return Simplices.filtered(
                faces,
                dimension,
                first -> IntStream.range(0, dimension)
                        .allMatch(k -> points.distance(faces[first + k], faces[first + (k + 1) % dimension]) > 0));
    }

    /** Returns faces with their sides divided. Each side is asked about once, from the same end on both sides of a seam. */
    int[] divide(int[] faces, Divider divider) {
        Map<List<Integer>, Integer> middles = new HashMap<>();
        IntList divided = new IntList(faces.length);
        int[] middle = new int[dimension == 3 ? 3 : 1];
        for (int first = 0; first < faces.length; first += dimension) {
            int[] face = Arrays.copyOfRange(faces, first, first + dimension);
            Arrays.setAll(
                    middle,
                    side -> middles.computeIfAbsent(
                            ordered(face[side], face[(side + 1) % dimension]),
                            ends -> divider.divide(ends.get(0), ends.get(1))));
            if (dimension == 3) {
                divideTriangle(face, middle, divided);
            } else {
                divided.add(middle[0] < 0 ? face : new int[] {face[0], middle[0], middle[0], face[1]});
            }
        }
        return divided.toArray();
    }

    private List<Integer> ordered(int a, int b) {
        Vector3 apart = new Vector3().difference(points.get(b), points.get(a));
        return (apart.x != 0 ? apart.x : apart.y != 0 ? apart.y : apart.z) > 0 ? List.of(a, b) : List.of(b, a);
    }

    /** Side k runs from corner k to the next. The middles of two sides are always joined, since a crack runs there. */
    private static void divideTriangle(int[] corner, int[] middle, IntList divided) {
        IntList inner = new IntList(6);
        for (int k = 0; k < 3; k++) {
            int previous = middle[(k + 2) % 3];
            if (previous >= 0 && middle[k] >= 0) {
                divided.add(previous, corner[k], middle[k]);
            } else {
                inner.add(corner[k]);
            }
            if (middle[k] >= 0) {
                inner.add(middle[k]);
            }
        }
        int hub = 0;
        while (hub < inner.size() - 1 && Arrays.stream(middle).noneMatch(Integer.valueOf(inner.get(hub))::equals)) {
            hub++;
        }
        hub = Arrays.stream(middle).allMatch(vertex -> vertex < 0) ? 0 : hub;
        for (int k = 1; k < inner.size() - 1; k++) {
            divided.add(inner.get(hub), inner.get((hub + k) % inner.size()), inner.get((hub + k + 1) % inner.size()));
        }
    }

    /** Returns some of the vertices, which may repeat, with faces among them. */
    Drawable drawable(int[] chosen, int[] faces) {
        float[] normals = new float[dimension * chosen.length];
        float[] uvs = new float[2 * chosen.length];
        for (int i = 0; i < normals.length; i++) {
            normals[i] = (float) vertices.get(chosen[i / dimension]).normal.get(i % dimension);
        }
        for (int i = 0; i < uvs.length; i++) {
            uvs[i] = (float) vertices.get(chosen[i / 2]).uv.get(i % 2);
        }
        Mesh mesh = Mesh.of(dimension, points.positions(chosen)).faces(faces).normals(Attribute.perVertex(normals));
        return new Drawable(
                textured ? mesh.uvs(Attribute.perVertex(uvs)) : mesh,
                IntStream.of(chosen).map(vertex -> vertices.get(vertex).source).toArray());
    }
}
