package dev.supple.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The geometry of a rigid collider or of a query, in its own frame. Lengths are in metres. Balls and capsules serve in
 * 2D and 3D; every other shape has the dimension of its numbers.
 */
@ProviderType
public sealed interface Shape {
    /** Returns whether the shape has a meaning in a world of 2 or 3 dimensions. */
    boolean fits(int dimension);

    /** Returns this shape, or refuses it by name if it has no meaning in the dimension. */
    default Shape requireDimension(int dimension) {
        if (!fits(Checks.dimension(dimension))) {
            throw new IllegalArgumentException("the shape must be " + dimension + "D, but this "
                    + getClass().getSimpleName() + " is " + (5 - dimension) + "D");
        }
        return this;
    }

    /** Returns a sphere, or in 2D a disk, about the origin. */
    static Ball ball(double radius) {
        return new Ball(radius);
    }

    /** Returns a box about the origin, from half the length of each side. */
    static Cuboid cuboid(double halfX, double halfY, double halfZ) {
        return cuboid(Vec.of(halfX, halfY, halfZ));
    }

    /** Returns a 2D rectangle about the origin, from half the length of each side. */
    static Cuboid cuboid(double halfX, double halfY) {
        return cuboid(Vec.of(halfX, halfY));
    }

    /** Returns a box or a rectangle about the origin. */
    static Cuboid cuboid(Vec halfExtents) {
        return new Cuboid(halfExtents);
    }

    /** Returns all points within {@code radius} of the segment from {@code -halfHeight} to {@code halfHeight} on y. */
    static Capsule capsule(double radius, double halfHeight) {
        return new Capsule(radius, halfHeight);
    }

    /** Returns a 3D cylinder about the y axis, centred on the origin. */
    static Cylinder cylinder(double radius, double halfHeight) {
        return new Cylinder(radius, halfHeight);
    }

    /** Returns a 3D cone about the y axis, with its base at {@code -halfHeight} and its tip at {@code halfHeight}. */
    static Cone cone(double radius, double halfHeight) {
        return new Cone(radius, halfHeight);
    }

    /** Returns everything behind the plane through the origin with this outward normal. It has no mass. */
    static HalfSpace halfSpace(Vec normal) {
        return new HalfSpace(normal);
    }

    /** Returns the smallest convex shape that holds the points. */
    static ConvexHull convexHull(List<Vec> points) {
        return new ConvexHull(points);
    }

    /** Returns several shapes as one. Where they overlap, the mass counts twice. */
    static Compound compound(List<Part> parts) {
        return new Compound(parts);
    }

    /** Returns several shapes as one; {@link #at} makes a part. */
    static Compound compound(Part... parts) {
        return compound(List.of(parts));
    }

    /** Returns a 3D mesh, which may be concave, from three coordinates a vertex and three indices a triangle. */
    static TriangleMesh triangleMesh(double[] positions, int[] triangles) {
        if (positions.length % 3 != 0) {
            throw new IllegalArgumentException("positions must hold 3 numbers a vertex, but holds " + positions.length);
        }
        List<Vec> vertices = IntStream.range(0, positions.length / 3)
                .mapToObj(i -> ShapeChecks.vertex(positions, i))
                .toList();
        return new TriangleMesh(vertices, Arrays.stream(triangles).boxed().toList(), false);
    }

    /** Returns a 2D chain of segments through the points, which may be touched from either side. */
    static Polyline polyline(List<Vec> points) {
        return new Polyline(points, false, false);
    }

    /** Returns a solid 2D polygon, which may be concave, with these corners in either order. */
    static Polyline polygon(List<Vec> points) {
        return new Polyline(points, true, false);
    }

    /** Returns 3D terrain centred on the origin; sample (i, k) along x and z is {@code heights[i * countZ + k]}. */
    static HeightField heightField(double[] heights, int countX, int countZ, double sizeX, double sizeZ) {
        Checks.atLeast("countZ", countZ, 2);
        return new HeightField(Arrays.stream(heights).boxed().toList(), countX, countZ, sizeX, sizeZ);
    }

    /** Returns 2D terrain centred on the origin, from heights spaced evenly along x. */
    static HeightField heightField(double[] heights, double sizeX) {
        return new HeightField(Arrays.stream(heights).boxed().toList(), heights.length, 1, sizeX, 0);
    }

    /** Returns this shape placed as a part of a compound. */
    default Part at(Pose pose) {
        return new Part(this, pose);
    }

    /** Returns this shape moved, as a part of a compound. */
    default Part at(Vec position) {
        return at(Pose.at(position));
    }

    /** See {@link Shape#ball}. */
    record Ball(double radius) implements Shape {
        /** Checks the arguments. */
        public Ball {
            Checks.positive("radius", radius);
        }

        @Override
        public boolean fits(int dimension) {
            return true;
        }
    }

    /** See {@link Shape#cuboid(Vec)}. */
    record Cuboid(Vec halfExtents) implements Shape {
        /** Checks the arguments. */
        public Cuboid {
            for (double halfExtent : halfExtents.toArray()) {
                Checks.positive("each of halfExtents", halfExtent);
            }
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == halfExtents.dimension();
        }
    }

    /** See {@link Shape#capsule}. */
    record Capsule(double radius, double halfHeight) implements Shape {
        /** Checks the arguments. */
        public Capsule {
            Checks.positive("radius", radius);
            Checks.notNegative("halfHeight", halfHeight);
        }

        @Override
        public boolean fits(int dimension) {
            return true;
        }
    }

    /** See {@link Shape#cylinder}. */
    record Cylinder(double radius, double halfHeight) implements Shape {
        /** Checks the arguments. */
        public Cylinder {
            Checks.positive("radius", radius);
            Checks.positive("halfHeight", halfHeight);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == 3;
        }
    }

    /** See {@link Shape#cone}. */
    record Cone(double radius, double halfHeight) implements Shape {
        /** Checks the arguments. */
        public Cone {
            Checks.positive("radius", radius);
            Checks.positive("halfHeight", halfHeight);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == 3;
        }
    }

    /** See {@link Shape#halfSpace}. */
    record HalfSpace(Vec normal) implements Shape {
        /** Scales the normal to unit length; one that has it already keeps its bits. */
        public HalfSpace {
            if (Math.abs(Checks.positive("the length of normal", normal.length()) - 1) > 1e-14) {
                normal = normal.normalized();
            }
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == normal.dimension();
        }
    }

    /** See {@link Shape#convexHull}. */
    record ConvexHull(List<Vec> points) implements Shape {
        /** Refuses points that enclose nothing. */
        public ConvexHull {
            points = List.copyOf(points);
            ShapeChecks.enclosesSpace(points);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == points.get(0).dimension();
        }
    }

    /**
     * One shape of a compound.
     *
     * @param shape the shape
     * @param pose its place in the compound's frame
     */
    record Part(Shape shape, Pose pose) {
        /** Refuses a shape and a pose of different dimensions. */
        public Part {
            shape.requireDimension(pose.dimension());
        }
    }

    /** See {@link Shape#compound(List)}. A part that is itself a compound is replaced by its parts. */
    record Compound(List<Part> parts) implements Shape {
        /** The most parts that a compound may have. */
        public static final int MAX_PARTS = 1_000_000;

        /** Refuses no parts, and parts of different dimensions. */
        public Compound {
            Checks.atLeast("the number of parts", parts.size(), 1);
            int dimension = parts.get(0).pose().dimension();
            List<Part> flat = new ArrayList<>();
            for (Part part : parts) {
                Checks.sameDimension("each part", part.pose().dimension(), dimension);
                if (part.shape() instanceof Compound inner) {
                    inner.parts.forEach(
                            each -> flat.add(each.shape().at(part.pose().times(each.pose()))));
                } else {
                    flat.add(part);
                }
                Checks.between("the number of parts", flat.size(), 1, MAX_PARTS);
            }
            parts = List.copyOf(flat);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == parts.get(0).pose().dimension();
        }
    }

    /**
     * See {@link Shape#triangleMesh}. Vertices at one position count as one, and triangles with no area are ignored. A
     * closed mesh that is wound consistently, either way, is solid. Any other is a sheet that may be touched from both
     * sides, and weighs as if it were 1 cm thick.
     *
     * @param vertices the corners
     * @param triangles three indices into {@code vertices} for each triangle
     * @param hollow whether a closed mesh too is a sheet, so that it holds things inside. Default false
     */
    record TriangleMesh(List<Vec> vertices, List<Integer> triangles, boolean hollow) implements Shape {
        /** Refuses indices out of range, and a mesh with no area. */
        public TriangleMesh {
            vertices = List.copyOf(vertices);
            triangles = List.copyOf(triangles);
            ShapeChecks.mesh(vertices, triangles);
        }

        /** Returns a copy that is, or is not, hollow. */
        public TriangleMesh hollow(boolean hollow) {
            return new TriangleMesh(vertices, triangles, hollow);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == 3;
        }

        @Override
        public String toString() {
            return "TriangleMesh[" + triangles.size() / 3 + " triangles, hollow=" + hollow + "]";
        }
    }

    /**
     * See {@link Shape#polyline} and {@link Shape#polygon}. Unless it is solid, it weighs as if it were 1 cm thick.
     *
     * @param points the corners, in 2D
     * @param closed whether the last is joined to the first, which makes the shape solid
     * @param hollow whether a closed one is only its outline, so that it holds things inside. Default false
     */
    record Polyline(List<Vec> points, boolean closed, boolean hollow) implements Shape {
        /** Refuses 3D points, and too few different ones. */
        public Polyline {
            points = List.copyOf(points);
            points.forEach(point -> Checks.sameDimension("each point of a polyline", point.dimension(), 2));
            int different = (int) points.stream().distinct().limit(3).count();
            Checks.atLeast("the number of different points", different, closed ? 3 : 2);
        }

        /** Returns a copy that is, or is not, hollow. */
        public Polyline hollow(boolean hollow) {
            return new Polyline(points, closed, hollow);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == 2;
        }
    }

    /**
     * Terrain that is solid beneath its surface and has no mass. In 3D each cell is two triangles, which share the
     * diagonal from sample (i, k) to (i + 1, k + 1).
     *
     * @param heights y at each sample
     * @param countX the number of samples along x
     * @param countZ the number along z; 1 in 2D
     * @param sizeX the whole extent along x
     * @param sizeZ the whole extent along z; 0 in 2D
     */
    record HeightField(List<Double> heights, int countX, int countZ, double sizeX, double sizeZ) implements Shape {
        /** Checks the arguments. */
        public HeightField {
            heights = List.copyOf(heights);
            Checks.atLeast("countX", countX, 2);
            Checks.positive("sizeX", sizeX);
            if (Checks.atLeast("countZ", countZ, 1) > 1 || sizeZ != 0) {
                Checks.atLeast("countZ", countZ, 2);
                Checks.positive("sizeZ", sizeZ);
            }
            ShapeChecks.heights(heights, (long) countX * countZ);
        }

        @Override
        public boolean fits(int dimension) {
            return dimension == (countZ == 1 ? 2 : 3);
        }

        @Override
        public String toString() {
            return "HeightField[" + countX + " x " + countZ + " samples]";
        }
    }
}
