package dev.supple.collision.shape;

import dev.supple.api.Vec;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.ConvexHulls;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A convex polyhedron, whose triangles in one plane are merged into one face; in 2D a convex polygon. */
final class Hull extends Convex {
    /** Share of the hull's size by which a vertex may leave a face's plane; above the rounding of the construction. */
    private static final double COPLANAR = 1e-5;

    private final Vector3[] vertices;
    private final Face[] faces;

    /** A face with its corners counter-clockwise, and for each side the unit vector that leaves the face across it. */
    private static final class Face {
        final Vector3 normal;
        final int[] corners;
        final Vector3[] across;
        final double offset;

        Face(Vector3 normal, int[] corners, Vector3[] vertices) {
            this.normal = normal;
            this.corners = corners;
            offset = normal.dot(vertices[corners[0]]);
            across = Vector3.array(corners.length);
            for (int i = 0; i < corners.length; i++) {
                across[i].difference(vertices[corners[i]], vertices[corners[(i + 1) % corners.length]]);
                (corners.length == 2 ? across[i] : across[i].cross(normal, across[i])).normalize();
            }
        }
    }

    Hull(Facets facets) {
        int dimension = facets.dimension();
        int[] numbers = new int[facets.vertexCount()];
        Arrays.fill(numbers, -1);
        List<Vector3> used = new ArrayList<>();
        double[] box = Boxes.empty();
        for (int facet = 0; facet < facets.count(); facet++) {
            for (int corner = 0; corner < dimension; corner++) {
                if (numbers[facets.vertex(facet, corner)] < 0) {
                    numbers[facets.vertex(facet, corner)] = used.size();
                    used.add(facets.corner(facet, corner));
                    center.add(facets.corner(facet, corner));
                    Boxes.include(box, 0, facets.corner(facet, corner));
                }
            }
        }
        vertices = used.toArray(Vector3[]::new);
        center.scale(1.0 / vertices.length);
        setBox(box);
        faces = dimension == 3
                ? mergedFaces(facets, numbers)
                : IntStream.range(0, facets.count())
                        .mapToObj(side -> new Face(
                                facets.normal(side),
                                new int[] {numbers[facets.vertex(side, 0)], numbers[facets.vertex(side, 1)]},
                                vertices))
                        .toArray(Face[]::new);
    }

    /** Grows faces from the largest triangles, so that a sliver, whose normal is mostly rounding, joins a neighbour. */
    private Face[] mergedFaces(Facets facets, int[] numbers) {
        Fans fans = new Fans(facets);
        boolean[] taken = new boolean[facets.count()];
        List<Face> merged = new ArrayList<>();
        List<Integer> seeds = IntStream.range(0, facets.count())
                .boxed()
                .sorted(Comparator.comparingDouble(facet -> -facets.size(facet)))
                .toList();
        for (int seed : seeds) {
            if (!taken[seed]) {
                int[] corners = growFace(facets, fans, seed, taken).stream()
                        .mapToInt(vertex -> numbers[vertex])
                        .toArray();
                merged.add(new Face(facets.normal(seed), outline(corners, facets.normal(seed)), vertices));
            }
        }
        return merged.stream().filter(face -> face.corners.length > 2).toArray(Face[]::new);
    }

    /** Takes the triangles that hang together with the seed and lie in its plane, and returns their vertices. */
    private List<Integer> growFace(Facets facets, Fans fans, int seed, boolean[] taken) {
        List<Integer> found = new ArrayList<>(List.of(facets.vertex(seed, 0)));
        for (int next = 0; next < found.size(); next++) {
            for (int facet : fans.around(found.get(next))) {
                if (!taken[facet] && liesInPlane(facets, facet, seed)) {
                    taken[facet] = true;
                    IntStream.range(0, 3)
                            .map(corner -> facets.vertex(facet, corner))
                            .filter(vertex -> !found.contains(vertex))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    private boolean liesInPlane(Facets facets, int facet, int seed) {
        return IntStream.range(0, 3)
                .mapToDouble(corner -> facets.normal(seed).along(facets.corner(seed, 0), facets.corner(facet, corner)))
                .allMatch(height -> Math.abs(height) <= COPLANAR * size());
    }

    private int[] outline(int[] corners, Vector3 normal) {
        Vector3 u = new Vector3().perpendicularTo(normal);
        Vector3 v = new Vector3().cross(normal, u);
        List<Vec> flat = Arrays.stream(corners)
                .mapToObj(corner -> Vec.of(u.dot(vertices[corner]), v.dot(vertices[corner])))
                .toList();
        int[] outline =
                Arrays.stream(ConvexHulls.outline(flat)).map(i -> corners[i]).toArray();
        return outline.length > 2 ? outline : new int[] {corners[0]};
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        Face highest = faces[0];
        double height = -FAR;
        for (Face face : faces) {
            double over = face.normal.x * x + face.normal.y * y + face.normal.z * z - face.offset;
            if (over > height) {
                height = over;
                highest = face;
            }
        }
        // The normal's vector holds the point until the answer is known.
        Vector3 point = normal.set(x, y, z);
        if (height <= 0 || isOver(highest, point)) {
            normal.set(highest.normal);
            return height;
        }
        return distanceFromEdges(x, y, z, normal);
    }

    private boolean isOver(Face face, Vector3 point) {
        for (int i = 0; i < face.corners.length; i++) {
            if (face.across[i].along(vertices[face.corners[i]], point) > COPLANAR * size()) {
                return false;
            }
        }
        return true;
    }

    /** For a point outside that is over no face: the nearest point is on a side of a face that it sees. */
    private double distanceFromEdges(double x, double y, double z, Vector3 out) {
        double least = Double.POSITIVE_INFINITY;
        double nearestX = 0;
        double nearestY = 0;
        double nearestZ = 0;
        for (Face face : faces) {
            boolean seen = face.normal.x * x + face.normal.y * y + face.normal.z * z > face.offset;
            for (int i = 0; seen && i < face.corners.length; i++) {
                Vector3 from = vertices[face.corners[i]];
                Vector3 to = vertices[face.corners[(i + 1) % face.corners.length]];
                out.between(from, to, Closest.onSegment(out.set(x, y, z), from, to));
                if (out.set(x - out.x, y - out.y, z - out.z).lengthSquared() < least) {
                    least = out.lengthSquared();
                    nearestX = out.x;
                    nearestY = out.y;
                    nearestZ = out.z;
                }
            }
        }
        out.set(nearestX, nearestY, nearestZ).normalize();
        return Math.sqrt(least);
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        return out.set(Simplex.farthest(vertices, vertices.length, direction));
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        Face best = faces[0];
        for (Face face : faces) {
            best = face.normal.dot(direction) > best.normal.dot(direction) ? face : best;
        }
        out.clear();
        out.normal.set(best.normal);
        for (int corner : best.corners) {
            out.add(corner).set(vertices[corner]);
        }
    }

    @Override
    int faceCount() {
        return faces.length;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        normal.set(faces[face].normal);
        return faces[face].offset;
    }
}
