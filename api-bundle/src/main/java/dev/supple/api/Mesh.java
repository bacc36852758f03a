package dev.supple.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A model as its user has it, flaws included: vertices, with faces or cells, and what is needed to draw it. Immutable:
 * arrays are copied on the way in and out, and each method that takes a value returns a changed copy.
 */
public final class Mesh {
    private final int dimension;
    private double[] positions;
    private int[] faces = {};
    private int[] cells = {};
    private @Nullable Attribute uvs;
    private @Nullable Attribute normals;
    private Map<String, int[]> groups = Map.of();

    /** Numbers for drawing, given for each vertex or, as in an OBJ file, for each corner of each face. */
    public static final class Attribute {
        private final float[] values;
        private final boolean perCorner;

        private Attribute(float[] values, boolean perCorner) {
            this.values = values.clone();
            this.perCorner = perCorner;
        }

        /** Returns an attribute with a tuple for each vertex. */
        public static Attribute perVertex(float... values) {
            return new Attribute(values, false);
        }

        /** Returns an attribute with a tuple for each index in {@link Mesh#faces()}. */
        public static Attribute perCorner(float... values) {
            return new Attribute(values, true);
        }

        /** Returns a copy of the numbers. */
        public float[] values() {
            return values.clone();
        }

        /** Returns whether they are given for each corner of each face, and not for each vertex. */
        public boolean isPerCorner() {
            return perCorner;
        }
    }

    private Mesh(int dimension, double[] positions) {
        this.dimension = dimension;
        this.positions = positions;
    }

    /** Returns vertices with no faces; {@code positions} holds {@code dimension} numbers for each, in metres. */
    public static Mesh of(int dimension, double... positions) {
        return new Mesh(dimension, Checks.points("vertex", dimension, positions).clone());
    }

    /** Returns a copy with these faces: triangles, or in 2D segments. A face may name a vertex twice. */
    public Mesh faces(int[] vertices) {
        requireIndices("face", vertices, dimension);
        if (vertices.length != faces.length
                && (uvs().filter(Attribute::isPerCorner).isPresent()
                        || normals().filter(Attribute::isPerCorner).isPresent())) {
            throw new IllegalArgumentException("give the faces before attributes that have a tuple for each corner");
        }
        return with(copy -> copy.faces = vertices.clone());
    }

    /** Returns the vertices of all faces. */
    public int[] faces() {
        return faces.clone();
    }

    /** Returns a copy with these cells, in either winding: tetrahedra, or in 2D triangles. */
    public Mesh cells(int[] vertices) {
        requireIndices("cell", vertices, dimension + 1);
        return with(copy -> copy.cells = vertices.clone());
    }

    /** Returns the vertices of all cells. */
    public int[] cells() {
        return cells.clone();
    }

    /** Returns a copy with these texture coordinates, two a tuple, with v running up the image. */
    public Mesh uvs(Attribute uvs) {
        requireTuples("uvs", uvs, 2);
        return with(copy -> copy.uvs = uvs);
    }

    /** Returns the texture coordinates, if it has any. */
    public Optional<Attribute> uvs() {
        return Optional.ofNullable(uvs);
    }

    /** Returns a copy with these normals, {@link #dimension} numbers a tuple. */
    public Mesh normals(Attribute normals) {
        requireTuples("normals", normals, dimension);
        return with(copy -> copy.normals = normals);
    }

    /** Returns the normals, if it has any. */
    public Optional<Attribute> normals() {
        return Optional.ofNullable(normals);
    }

    /** Returns a copy with these named sets of vertices. */
    public Mesh groups(Map<String, int[]> verticesByName) {
        Map<String, int[]> copies = new TreeMap<>();
        verticesByName.forEach((name, vertices) -> {
            requireIndices("member of the group " + name, vertices, 1);
            copies.put(name, vertices.clone());
        });
        return with(copy -> copy.groups = Collections.unmodifiableMap(copies));
    }

    /** Returns the names of its groups, in alphabetical order. */
    public Set<String> groupNames() {
        return groups.keySet();
    }

    /** Returns the vertices of a group. */
    public int[] group(String name) {
        int[] vertices = groups.get(name);
        if (vertices == null) {
            throw new IllegalArgumentException("there is no group '" + name + "'; the mesh has " + groupNames());
        }
        return vertices.clone();
    }

    /** Returns a copy that is so many times as large, as 0.001 makes metres of millimetres. */
    public Mesh scaled(double factor) {
        Checks.positive("the scale", factor);
        double[] scaled =
                Arrays.stream(positions).map(coordinate -> coordinate * factor).toArray();
        return with(copy -> copy.positions = Checks.points("vertex", dimension, scaled));
    }

    /** Returns a copy that is rotated and moved, normals included. */
    public Mesh placed(Pose pose) {
        Checks.sameDimension("the pose", pose.dimension(), dimension);
        double[] moved = new double[positions.length];
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            System.arraycopy(pose.apply(position(vertex)).toArray(), 0, moved, vertex * dimension, dimension);
        }
        return with(copy -> {
            copy.positions = moved;
            copy.normals =
                    normals().map(given -> turned(given, pose.rotation())).orElse(null);
        });
    }

    /** Returns 2 or 3. */
    public int dimension() {
        return dimension;
    }

    /** Returns the number of vertices. */
    public int vertexCount() {
        return positions.length / dimension;
    }

    /** Returns the number of faces. */
    public int faceCount() {
        return faces.length / dimension;
    }

    /** Returns the number of cells. */
    public int cellCount() {
        return cells.length / (dimension + 1);
    }

    /** Returns all positions, {@link #dimension} numbers a vertex. */
    public double[] positions() {
        return positions.clone();
    }

    /** Returns the position of a vertex. */
    public Vec position(int vertex) {
        int at = dimension * Checks.between("vertex", vertex, 0, vertexCount() - 1);
        return Vec.in(dimension, positions[at], positions[at + 1], positions[at + dimension - 1]);
    }

    private Attribute turned(Attribute vectors, Rotation rotation) {
        float[] values = vectors.values();
        for (int at = 0; at < values.length; at += dimension) {
            Vec vector = rotation.apply(Vec.in(dimension, values[at], values[at + 1], values[at + dimension - 1]));
            for (int axis = 0; axis < dimension; axis++) {
                values[at + axis] = (float) vector.get(axis);
            }
        }
        return new Attribute(values, vectors.perCorner);
    }

    private void requireIndices(String what, int[] vertices, int arity) {
        if (vertices.length % arity != 0) {
            throw new IllegalArgumentException(
                    "each " + what + " needs " + arity + " vertices, but " + vertices.length + " indices were given");
        }
        for (int i = 0; i < vertices.length; i++) {
            if (vertices[i] < 0 || vertices[i] >= vertexCount()) {
                Checks.between("a vertex of " + what + " " + i / arity, vertices[i], 0, vertexCount() - 1);
            }
        }
    }

    private void requireTuples(String name, Attribute attribute, int width) {
        int expected = width * (attribute.perCorner ? faces.length : vertexCount());
        if (attribute.values.length != expected) {
            throw new IllegalArgumentException(
                    name + " must hold " + expected + " numbers, but holds " + attribute.values.length);
        }
        for (float value : attribute.values) {
            Checks.finite(name, value);
        }
    }

    private Mesh with(Consumer<Mesh> change) {
        Mesh copy = new Mesh(dimension, positions);
        copy.faces = faces;
        copy.cells = cells;
        copy.uvs = uvs;
        copy.normals = normals;
        copy.groups = groups;
        change.accept(copy);
        return copy;
    }

    @Override
    public String toString() {
        return dimension + "D mesh of " + vertexCount() + " vertices, " + faceCount() + " faces and " + cellCount()
                + " cells";
    }
}
