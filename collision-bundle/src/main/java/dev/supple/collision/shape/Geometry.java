package dev.supple.collision.shape;

import dev.supple.api.Shape;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.Map;
import java.util.WeakHashMap;

/** A rigid shape prepared for collision. Apart from a {@link Simplex} it never changes, so threads may share it. */
public abstract sealed class Geometry permits Convex, Mesh, Compound {
    /** Stands for infinity in bounds, and stays finite through sums and products. */
    public static final double FAR = Boxes.FAR;

    /** The shapes of many points or parts that are in use, so that colliders and queries with one shape share the work. */
    private static final Map<Shape, Geometry> PREPARED = new WeakHashMap<>();

    /** The middle of the box around the shape without its rounding. */
    final Vector3 middle = new Vector3();

    final Vector3 halfExtents = new Vector3();

    /** The shape is all points within this distance of its core. */
    double rounding;

    /** Prepares a shape, in time that grows as n log n with its triangles or parts. */
    public static Geometry of(Shape shape, int dimension) {
        shape.requireDimension(dimension);
        if (shape instanceof Shape.Ball ball) {
            return new Capsule(ball.radius(), 0, dimension);
        } else if (shape instanceof Shape.Capsule capsule) {
            return new Capsule(capsule.radius(), capsule.halfHeight(), dimension);
        } else if (shape instanceof Shape.Cuboid cuboid) {
            return new Box(cuboid.halfExtents());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            return new Frustum(cylinder.radius(), cylinder.radius(), cylinder.halfHeight());
        } else if (shape instanceof Shape.Cone cone) {
            return new Frustum(cone.radius(), 0, cone.halfHeight());
        } else if (shape instanceof Shape.HalfSpace halfSpace) {
            return new HalfSpace(halfSpace.normal());
        }
        synchronized (PREPARED) {
            Geometry known = PREPARED.get(shape);
            if (known == null) {
                known = ofMany(shape, dimension);
                PREPARED.put(shape, known);
            }
            return known;
        }
    }

    private static Geometry ofMany(Shape shape, int dimension) {
        if (shape instanceof Shape.ConvexHull) {
            return new Hull(Facets.of(shape));
        } else if (shape instanceof Shape.Compound compound) {
            return new Compound(compound.parts(), dimension);
        }
        return new Mesh(Facets.of(shape), shape instanceof Shape.HeightField);
    }

    /** Writes the least x, y, z and the greatest x, y, z of the shape placed in a frame. */
    public void bounds(Frame frame, double[] out, int offset) {
        for (int axis = 0; axis < 3; axis++) {
            double x = frame.axisX.get(axis);
            double y = frame.axisY.get(axis);
            double z = frame.axisZ.get(axis);
            double center = frame.origin.get(axis) + x * middle.x + y * middle.y + z * middle.z;
            double half = Math.abs(x) * halfExtents.x + Math.abs(y) * halfExtents.y + Math.abs(z) * halfExtents.z;
            out[offset + axis] = center - half - rounding;
            out[offset + 3 + axis] = center + half + rounding;
        }
    }

    /** Returns a distance from the frame's origin that no point of the shape exceeds. */
    public double boundingRadius() {
        return middle.length() + size();
    }

    /** Writes a point that belongs to the shape, in its own frame: for a convex one, its centre. */
    public abstract Vector3 anyPoint(Vector3 out);

    /** Returns the radius of a ball that the shape fits in, to which tolerances are scaled. */
    final double size() {
        return halfExtents.length() + rounding;
    }

    final void setBox(double[] box) {
        middle.set(box[0] + box[3], box[1] + box[4], box[2] + box[5]).scale(0.5);
        halfExtents.set(box[3] - box[0], box[4] - box[1], box[5] - box[2]).scale(0.5);
    }
}
