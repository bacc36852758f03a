package dev.supple.collision.shape;

import dev.supple.api.Vec;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/** Everything behind a plane through the origin. Having no farthest point, it is met through its one face alone. */
final class HalfSpace extends Convex {
    private final Vector3 outward;

    HalfSpace(Vec normal) {
        outward = Vector3.of(normal);
        halfExtents.set(FAR, FAR, FAR);
    }

    @Override
    public void bounds(Frame frame, double[] out, int offset) {
        for (int axis = 0; axis < 3; axis++) {
            out[offset + axis] = -FAR;
            out[offset + 3 + axis] = FAR;
            if (component(frame, (axis + 1) % 3) == 0 && component(frame, (axis + 2) % 3) == 0) {
                out[offset + axis + (component(frame, axis) > 0 ? 3 : 0)] = frame.origin.get(axis);
            }
        }
    }

    private double component(Frame frame, int axis) {
        return frame.axisX.get(axis) * outward.x
                + frame.axisY.get(axis) * outward.y
                + frame.axisZ.get(axis) * outward.z;
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        normal.set(outward);
        return outward.x * x + outward.y * y + outward.z * z;
    }

    @Override
    public double curvatureRadius() {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        throw new IllegalStateException("a half-space has no farthest point");
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        out.clear();
        out.normal.set(outward);
    }

    @Override
    int faceCount() {
        return 1;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        normal.set(outward);
        return 0;
    }
}
