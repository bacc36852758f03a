package dev.supple.numerics.shape;

import dev.supple.api.Shape;
import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The surface of a mesh, polyline, height field or hull as triangles (2D: segments), with vertices at one position
 * merged and facets of no size left out. The normals of a solid or of terrain point outwards. The vectors that it hands
 * out are its own: do not change them.
 */
public final class Facets {
    private final int dimension;
    private final Vector3[] vertices;
    private final int[] corners;
    private final int[] sources;
    private final Vector3[] normals;
    private final double[] sizes;
    private final boolean solid;

    private Facets(List<Vec> points, int[] indices, boolean maybeSolid) {
        dimension = points.get(0).dimension();
        Map<Vec, Integer> firstAt = new HashMap<>();
        int[] merged = IntStream.range(0, points.size())
                .map(i -> firstAt.computeIfAbsent(points.get(i), point -> i))
                .toArray();
        vertices = points.stream().map(Vector3::of).toArray(Vector3[]::new);
        int[] all = Arrays.stream(indices).map(index -> merged[index]).toArray();
        sources = IntStream.range(0, all.length / dimension)
                .filter(facet -> hasSize(all, facet))
                .toArray();
        corners = IntStream.range(0, dimension * sources.length)
                .map(i -> all[dimension * sources[i / dimension] + i % dimension])
                .toArray();
        normals = Vector3.array(sources.length);
        sizes = new double[sources.length];
        double volume = 0;
        double surface = 0;
        for (int facet = 0; facet < sources.length; facet++) {
            sizes[facet] = sizedNormal(corners, facet, normals[facet]).length();
            volume += normals[facet].along(corner(0, 0), corner(facet, 0)) / dimension;
            surface += sizes[facet];
            normals[facet].normalize();
        }
        solid = maybeSolid && Math.abs(volume) > 1e-9 * surface && isClosed(all);
        if (solid && volume < 0) {
            turnInsideOut();
        }
    }

    /** Returns the facets of a triangle mesh, a polyline, a height field or a convex hull. */
    public static Facets of(Shape shape) {
        if (shape instanceof Shape.TriangleMesh mesh) {
            int[] indices =
                    mesh.triangles().stream().mapToInt(Integer::intValue).toArray();
            return new Facets(mesh.vertices(), indices, !mesh.hollow());
        } else if (shape instanceof Shape.Polyline line) {
            return new Facets(line.points(), chain(line.points().size(), line.closed()), !line.hollow());
        } else if (shape instanceof Shape.HeightField field) {
            return terrain(field);
        } else if (shape instanceof Shape.ConvexHull hull) {
            return new Facets(hull.points(), ConvexHulls.facets(hull.points()), true);
        }
        throw new IllegalArgumentException("a " + shape.getClass().getSimpleName() + " has no facets");
    }

    /** Returns 2 or 3, which is also the number of corners of a facet. */
    public int dimension() {
        return dimension;
    }

    public int count() {
        return sources.length;
    }

    /** Returns a bound on the numbers that {@link #vertex} returns. */
    public int vertexCount() {
        return vertices.length;
    }

    /** Returns whether the facets enclose material. */
    public boolean isSolid() {
        return solid;
    }

    /** Returns the number of the vertex at a corner, which facets that meet there share. */
    public int vertex(int facet, int corner) {
        return corners[dimension * facet + corner];
    }

    public Vector3 corner(int facet, int corner) {
        return vertices[vertex(facet, corner)];
    }

    /** Returns the unit normal: counter-clockwise in 3D, to the right of the segment in 2D. */
    public Vector3 normal(int facet) {
        return normals[facet];
    }

    /** Returns the area, or in 2D the length. */
    public double size(int facet) {
        return sizes[facet];
    }

    /** Returns the facet's number in the shape as the user gave it. */
    public int source(int facet) {
        return sources[facet];
    }

    private static int[] chain(int count, boolean closed) {
        return IntStream.range(0, 2 * (closed ? count : count - 1))
                .map(i -> (i + 1) / 2 % count)
                .toArray();
    }

    private static Facets terrain(Shape.HeightField field) {
        int countZ = field.countZ();
        List<Vec> points = new ArrayList<>();
        IntStream.Builder indices = IntStream.builder();
        for (int at = 0; at < field.heights().size(); at++) {
            int i = at / countZ;
            int k = at % countZ;
            double x = field.sizeX() * (i / (field.countX() - 1.0) - 0.5);
            double y = field.heights().get(at);
            points.add(countZ == 1 ? Vec.of(x, y) : Vec.of(x, y, field.sizeZ() * (k / (countZ - 1.0) - 0.5)));
            if (i > 0 && countZ == 1) {
                indices.add(at).add(at - 1);
            } else if (i > 0 && k > 0) {
                int opposite = at - countZ - 1;
                indices.add(opposite).add(opposite + 1).add(at);
                indices.add(opposite).add(at).add(at - 1);
            }
        }
        return new Facets(points, indices.build().toArray(), false);
    }

    private Vector3 sizedNormal(int[] indices, int facet, Vector3 out) {
        Vector3 a = vertices[indices[dimension * facet]];
        Vector3 b = vertices[indices[dimension * facet + 1]];
        return dimension == 2
                ? out.set(b.y - a.y, a.x - b.x, 0)
                : out.areaNormal(a, b, vertices[indices[3 * facet + 2]]).scale(0.5);
    }

    private boolean hasSize(int[] indices, int facet) {
        double side = vertices[indices[dimension * facet]].distanceSquared(vertices[indices[dimension * facet + 1]]);
        return sizedNormal(indices, facet, new Vector3()).length() > (dimension == 2 ? 0 : 1e-12 * side);
    }

    /** A surface is closed and consistently wound when each side is walked as often in one direction as the other. */
    private boolean isClosed(int[] indices) {
        long[] forth = new long[indices.length];
        long[] back = new long[indices.length];
        for (int i = 0; i < indices.length; i++) {
            long from = indices[i];
            long to = indices[i - i % dimension + (i + 1) % dimension];
            forth[i] = dimension == 3 ? from << 32 | to : i % 2 == 0 ? from : -1;
            back[i] = dimension == 3 ? to << 32 | from : i % 2 == 0 ? to : -1;
        }
        Arrays.sort(forth);
        Arrays.sort(back);
        return Arrays.equals(forth, back);
    }

    private void turnInsideOut() {
        for (int facet = 0; facet < count(); facet++) {
            int first = corners[dimension * facet];
            corners[dimension * facet] = corners[dimension * facet + 1];
            corners[dimension * facet + 1] = first;
            normals[facet].negate();
        }
    }
}
