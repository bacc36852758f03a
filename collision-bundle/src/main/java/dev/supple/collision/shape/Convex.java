package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** A convex shape: a core, and all points within a rounding radius of it. Every method works in its own frame. */
public abstract sealed class Convex extends Geometry permits Box, Capsule, Frustum, HalfSpace, Hull, Simplex {
    /** A point of the core that is well inside it. */
    final Vector3 center = new Vector3();

    /** Returns the distance of a point from the surface, negative inside, and writes the outward normal there. */
    public abstract double distance(double x, double y, double z, Vector3 normal);

    /** Returns the smallest radius of curvature of the surface: 0 for a shape with edges. */
    public double curvatureRadius() {
        return rounding;
    }

    /** Writes the point of the core that lies farthest along a direction; {@code out} may be the direction. */
    abstract Vector3 support(Vector3 direction, Vector3 out);

    /** Writes the face, edge or point of the core that best faces a unit direction. */
    abstract void feature(Vector3 direction, Polygon out);

    /** Returns the number of flat faces of the core; in 2D, of its sides. */
    abstract int faceCount();

    /** Writes the outward normal of a face, and returns the distance of its plane from the origin. */
    abstract double facePlane(int face, Vector3 normal);

    /** Returns whether the core is the single point {@link #center}. */
    boolean isPoint() {
        return false;
    }

    @Override
    public Vector3 anyPoint(Vector3 out) {
        return out.set(center);
    }
}
