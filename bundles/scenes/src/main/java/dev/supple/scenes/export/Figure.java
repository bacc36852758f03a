package dev.supple.scenes.export;

import dev.supple.api.Collider;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Points, segments, triangles or tetrahedra that stand for a body, by {@code arity} indices each. */
@SuppressWarnings("ArrayRecordComponent") // It is neither compared nor changed.
record Figure(double[] positions, int[] elements, int arity) {
    private static final int SEGMENTS = 24;

    /** A half-space is drawn as a slab that reaches this far, in metres. */
    private static final double HALF_SPACE = 10;

    /** Returns the first of some kinds of element that a lattice has, or else its particles. */
    static Figure of(Lattice lattice, ElementKind... kinds) {
        for (ElementKind kind : kinds) {
            if (lattice.count(kind) > 0) {
                return new Figure(lattice.positions(), lattice.elements(kind), kind.arity(lattice.dimension()));
            }
        }
        return new Figure(
                lattice.positions(), IntStream.range(0, lattice.particleCount()).toArray(), 1);
    }

    /** Returns the solid colliders of a body, in its own frame, as facets with corners of their own. */
    static Figure of(RigidBody body) {
        int dimension = body.position().dimension();
        List<Vec> corners = new ArrayList<>();
        for (Collider collider : body.colliders()) {
            if (!collider.spec().sensor()) {
                add(collider.shape(), body.pose().inverse().times(collider.pose()), corners);
            }
        }
        double[] positions = corners.stream()
                .flatMapToDouble(corner -> Arrays.stream(corner.toArray()))
                .toArray();
        return new Figure(positions, IntStream.range(0, corners.size()).toArray(), dimension);
    }

    private static void add(Shape shape, Pose pose, List<Vec> corners) {
        if (shape instanceof Shape.Compound compound) {
            compound.parts().forEach(part -> add(part.shape(), pose.times(part.pose()), corners));
            return;
        }
        Facets facets = Facets.of(faceted(shape, pose.dimension()));
        for (int i = 0; i < facets.count() * facets.dimension(); i++) {
            corners.add(pose.apply(facets.corner(i / facets.dimension(), i % facets.dimension())
                    .toVec(pose.dimension())));
        }
    }

    private static Shape faceted(Shape shape, int dimension) {
        if (shape instanceof Shape.Ball ball) {
            return rounded(ball.radius(), 0, dimension);
        } else if (shape instanceof Shape.Capsule capsule) {
            return rounded(capsule.radius(), capsule.halfHeight(), dimension);
        } else if (shape instanceof Shape.Cylinder cylinder) {
            return turned(
                    List.of(
                            Vec.of(cylinder.radius(), -cylinder.halfHeight()),
                            Vec.of(cylinder.radius(), cylinder.halfHeight())),
                    3);
        } else if (shape instanceof Shape.Cone cone) {
            return turned(List.of(Vec.of(cone.radius(), -cone.halfHeight()), Vec.of(0, cone.halfHeight())), 3);
        } else if (shape instanceof Shape.Cuboid cuboid) {
            Vec half = cuboid.halfExtents();
            return box(Vec.zero(3), Vec.of(half.x(), 0, 0), Vec.of(0, half.y(), 0), Vec.of(0, 0, half.z()), dimension);
        } else if (shape instanceof Shape.HalfSpace halfSpace) {
            Vec down = Vector3.of(halfSpace.normal()).scale(-HALF_SPACE / 100).toVec(3);
            Vec along = new Vector3()
                    .perpendicularTo(Vector3.of(down))
                    .scale(HALF_SPACE)
                    .toVec(3);
            return box(down, down, along, along.cross(down.normalized()), dimension);
        }
        return shape;
    }

    private static Shape box(Vec center, Vec u, Vec v, Vec w, int dimension) {
        return Shape.convexHull(IntStream.range(0, 1 << dimension)
                .mapToObj(bits -> center.plus(u.times(2 * (bits & 1) - 1))
                        .plus(v.times((bits & 2) - 1))
                        .plus(w.times(bits < 4 ? -1 : 1)))
                .map(corner -> Vec.in(dimension, corner.x(), corner.y(), corner.z()))
                .toList());
    }

    private static Shape rounded(double radius, double halfHeight, int dimension) {
        List<Vec> profile = new ArrayList<>();
        for (int i = 0; i <= SEGMENTS / 4; i++) {
            double angle = 2 * Math.PI * i / SEGMENTS;
            double height = halfHeight + radius * StrictMath.cos(angle);
            profile.add(Vec.of(radius * StrictMath.sin(angle), height));
            profile.add(Vec.of(radius * StrictMath.sin(angle), -height));
        }
        return turned(profile, dimension);
    }

    /** Returns the hull of a profile that is turned about y, or in 2D mirrored. */
    private static Shape turned(List<Vec> profile, int dimension) {
        int count = dimension == 2 ? 2 : SEGMENTS;
        List<Vec> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count;
            profile.forEach(point -> points.add(Vec.in(
                    dimension, point.x() * StrictMath.cos(angle), point.y(), point.x() * StrictMath.sin(angle))));
        }
        return Shape.convexHull(points);
    }
}
