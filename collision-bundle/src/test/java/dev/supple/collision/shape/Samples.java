package dev.supple.collision.shape;

import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.ConvexHulls;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded shapes and placements. */
final class Samples {
    static final Frame WORLD = new Frame();

    final Random random = new Random(7);
    private final int dimension;

    Samples(int dimension) {
        this.dimension = dimension;
    }

    static Frame at(double x, double y, double z) {
        return new Frame().set(x, y, z, 0, 0, 0, 1);
    }

    /** Returns the box from -half to half on each axis as a mesh, or in 2D as a loop. */
    static Shape boxMesh(int dimension, double half) {
        if (dimension == 2) {
            return Shape.polygon(
                    List.of(Vec.of(-half, -half), Vec.of(-half, half), Vec.of(half, half), Vec.of(half, -half)));
        }
        List<Vec> corners = IntStream.range(0, 8)
                .mapToObj(i ->
                        Vec.of(i % 2 * 2 - 1, i / 2 % 2 * 2 - 1, i / 4 * 2 - 1).times(half))
                .toList();
        return new Shape.TriangleMesh(
                corners, Arrays.stream(ConvexHulls.facets(corners)).boxed().toList(), false);
    }

    /** Returns level ground at y = 0, 8 m across, in cells of 0.25 m. */
    static Shape tiledFloor(int dimension) {
        return dimension == 2
                ? Shape.heightField(new double[33], 8)
                : Shape.heightField(new double[33 * 33], 33, 33, 8, 8);
    }

    Vec vec(double scale) {
        return Vec.in(dimension, random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .times(scale);
    }

    Vector3 vector(double scale) {
        return Vector3.of(vec(scale));
    }

    /** One in three is aligned with a grid, where features are parallel and points coincide. */
    Frame frame(double scale) {
        if (random.nextInt(3) == 0) {
            Vec position = vec(4 * scale);
            return at(Math.rint(position.x()) / 4, Math.rint(position.y()) / 4, Math.rint(position.z()) / 4);
        }
        double angle = random.nextDouble(7);
        return new Frame()
                .set(new Pose(vec(scale), dimension == 2 ? Rotation.angle(angle) : Rotation.axisAngle(vec(1), angle)));
    }

    Convex convex() {
        double a = (1 + random.nextInt(4)) / 4.0;
        double b = (1 + random.nextInt(4)) / 4.0;
        int kind = random.nextInt(dimension == 2 ? 5 : 7);
        if (kind == 4) {
            return new Simplex(dimension).set(1 + random.nextInt(dimension), vector(1), vector(1), vector(1), 0);
        }
        Shape shape = switch (kind) {
            case 0 -> Shape.ball(a);
            case 1 -> Shape.capsule(a, b);
            case 2 -> Shape.cuboid(Vec.in(dimension, a, b, 0.5));
            case 3 ->
                Shape.convexHull(Stream.generate(() -> vec(0.5))
                        .limit(4 + random.nextInt(40))
                        .toList());
            case 5 -> Shape.cylinder(a, b);
            default -> Shape.cone(a, b);
        };
        return (Convex) Geometry.of(shape, dimension);
    }

    /** Returns how far a placed shape reaches along a unit direction. */
    static double extent(Convex shape, Frame frame, Vector3 direction) {
        Vector3 local = frame.unrotate(new Vector3().set(direction));
        return frame.toWorld(shape.support(local, local)).dot(direction) + shape.rounding;
    }

    static double distance(Convex shape, Frame frame, Vector3 point) {
        Vector3 local = frame.toLocal(new Vector3().set(point));
        return shape.distance(local.x, local.y, local.z, new Vector3());
    }

    static List<Touch> list(Touches touches) {
        return IntStream.range(0, touches.count()).mapToObj(touches::get).toList();
    }
}
