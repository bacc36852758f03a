package dev.supple.meshfiles;

import dev.supple.api.Mesh;
import dev.supple.api.Mesh.Attribute;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.EarClipping;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The vertices and elements read so far. What it refuses is blamed on the place last read. */
final class MeshBuilder {
    private static final int[] TRIANGLE = {0, 1, 2};

    static final int MAX_CORNERS = 1024;

    /** More than a vertex or a corner of a face takes while it is read, in bytes. */
    private static final int BYTES_PER_ITEM = 96;

    /** Texture coordinates and normals, which a format gives for every vertex or for every corner of every face. */
    final Tuples uvs = new Tuples(2);

    final Tuples normals = new Tuples(3);

    Input input;

    private final IntStream.Builder triangles = IntStream.builder();
    private final IntStream.Builder cornerOfTriangles = IntStream.builder();
    private final IntStream.Builder tetrahedra = IntStream.builder();
    private final Map<String, BitSet> groups = new HashMap<>();
    private final long mostItems = Runtime.getRuntime().maxMemory() / BYTES_PER_ITEM;
    private double[] positions = new double[48];
    private int vertexCount;
    private int cornerCount;
    private long items;

    static final class Tuples {
        private final int width;
        private final DoubleStream.Builder values = DoubleStream.builder();
        private int count;
        boolean perCorner;

        Tuples(int width) {
            this.width = width;
        }

        /** Takes the first numbers given. One that is not finite, as exporters write for a face without area, counts as 0. */
        void add(double... tuple) {
            for (int i = 0; i < width; i++) {
                values.add(Float.isFinite((float) tuple[i]) ? tuple[i] : 0);
            }
            count++;
        }

        boolean isEmpty() {
            return count == 0;
        }

        /** Gives zeros to those before a count that have no tuple, as when only some parts of a model have a texture. */
        void padTo(int wanted) {
            while (count < wanted) {
                add(0, 0, 0);
            }
        }
    }

    MeshBuilder(Input input) {
        this.input = input;
    }

    int vertexCount() {
        return vertexCount;
    }

    /** Refuses so many more vertices or corners if they would not fit in memory. */
    void requireRoom(long more) throws MeshFileException {
        if (more > mostItems - items) {
            throw input.error("the mesh is too large for Java's heap of "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MiB");
        }
    }

    void addVertex(double x, double y, double z) throws MeshFileException {
        if (!Float.isFinite((float) x) || !Float.isFinite((float) y) || !Float.isFinite((float) z)) {
            throw input.error("the coordinates of a vertex must be finite, but are " + x + ", " + y + ", " + z);
        }
        requireRoom(1);
        items++;
        if (3 * vertexCount == positions.length) {
            positions = Arrays.copyOf(positions, 2 * positions.length);
        }
        positions[3 * vertexCount] = x;
        positions[3 * vertexCount + 1] = y;
        positions[3 * vertexCount++ + 2] = z;
    }

    /** Reads a vertex of two or three coordinates. */
    void readVertex(NumberType type, int dimension) throws MeshFileException {
        String what = "a coordinate, with a point for decimals";
        addVertex(input.number(type, what), input.number(type, what), dimension == 3 ? input.number(type, what) : 0);
    }

    void addFace(int... corners) throws MeshFileException {
        if (corners.length < 3 || corners.length > MAX_CORNERS) {
            throw input.error("a face must have from 3 to " + MAX_CORNERS + " corners, but has " + corners.length);
        }
        requireVertices(corners, corners.length);
        int[] order = corners.length == 3
                ? TRIANGLE
                : EarClipping.triangles(
                        Arrays.stream(corners).mapToObj(this::vertex).toList());
        for (int corner : order) {
            triangles.add(corners[corner]);
            cornerOfTriangles.add(cornerCount + corner);
        }
        cornerCount += corners.length;
    }

    /** Adds the triangles of a strip, all wound as its first, and passes over those that only turn it. */
    void addStrip(int[] strip) throws MeshFileException {
        for (int i = 2; i < strip.length; i++) {
            if (strip[i] != strip[i - 1] && strip[i] != strip[i - 2] && strip[i - 1] != strip[i - 2]) {
                addFace(strip[i - 2 + i % 2], strip[i - 1 - i % 2], strip[i]);
            }
        }
    }

    /** Adds an element by its corners, which come before any other nodes. Points and lines are only checked. */
    void add(CellShape shape, int[] nodes) throws MeshFileException {
        if (nodes.length < shape.corners) {
            throw input.error("an element of this type needs " + shape.corners + " nodes, but has " + nodes.length);
        }
        if (shape.dimension == 2) {
            addFace(Arrays.copyOf(nodes, shape.corners));
            return;
        }
        requireVertices(nodes, shape.corners);
        if (shape == CellShape.TETRAHEDRON) {
            Arrays.stream(nodes, 0, 4).forEach(tetrahedra);
        } else if (shape.dimension == 3) {
            for (int[] cell : shape.tetrahedra(nodes)) {
                Vec apex = vertex(cell[0]);
                int turned = vertex(cell[1])
                                        .minus(apex)
                                        .cross(vertex(cell[2]).minus(apex))
                                        .dot(vertex(cell[3]).minus(apex))
                                < 0
                        ? 1
                        : 0;
                tetrahedra.add(cell[0]).add(cell[1]).add(cell[2 + turned]).add(cell[3 - turned]);
            }
        }
    }

    /** Puts the corners of an element that has been added in a group. */
    void addToGroup(String name, CellShape shape, int[] nodes) throws MeshFileException {
        if (!groups.containsKey(name)) {
            requireRoom(vertexCount / (Byte.SIZE * BYTES_PER_ITEM) + 1);
            items += vertexCount / (Byte.SIZE * BYTES_PER_ITEM) + 1;
        }
        Arrays.stream(nodes, 0, shape.corners).forEach(groups.computeIfAbsent(name, unused -> new BitSet())::set);
    }

    /** Returns the cells if there are any, as the faces in such a file only mark its boundary; else the faces. */
    Mesh toMesh() throws MeshFileException {
        int[] cells = tetrahedra.build().toArray();
        if (cells.length == 0 && cornerCount == 0) {
            throw input.errorInFile("the file has no faces and no cells");
        }
        Map<String, int[]> members = new HashMap<>();
        groups.forEach((name, vertices) -> members.put(name, vertices.stream().toArray()));
        Mesh mesh = Mesh.of(3, Arrays.copyOf(positions, 3 * vertexCount)).groups(members);
        if (cells.length > 0) {
            return mesh.cells(cells);
        }
        int[] corners = cornerOfTriangles.build().toArray();
        mesh = mesh.faces(triangles.build().toArray());
        mesh = isComplete(uvs) ? mesh.uvs(attribute(uvs, corners)) : mesh;
        return isComplete(normals) ? mesh.normals(attribute(normals, corners)) : mesh;
    }

    private boolean isComplete(Tuples tuples) {
        return tuples.count == (tuples.perCorner ? cornerCount : vertexCount);
    }

    private Attribute attribute(Tuples tuples, int[] corners) {
        double[] given = tuples.values.build().toArray();
        int width = tuples.width;
        float[] values = new float[width * (tuples.perCorner ? corners.length : vertexCount)];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) given[tuples.perCorner ? width * corners[i / width] + i % width : i];
        }
        return tuples.perCorner ? Attribute.perCorner(values) : Attribute.perVertex(values);
    }

    private void requireVertices(int[] nodes, int count) throws MeshFileException {
        requireRoom(count);
        items += count;
        for (int i = 0; i < count; i++) {
            if (nodes[i] < 0 || nodes[i] >= vertexCount) {
                throw input.error("an element names a vertex that is not among the " + vertexCount + " read so far");
            }
        }
    }

    private Vec vertex(int vertex) {
        return Vec.of(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }
}
