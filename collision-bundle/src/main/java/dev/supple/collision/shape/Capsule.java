package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** A capsule along y; with no height, a ball. */
final class Capsule extends Convex {
    private final double halfHeight;
    private final int dimension;

    Capsule(double radius, double halfHeight, int dimension) {
        this.halfHeight = halfHeight;
        this.dimension = dimension;
        rounding = radius;
        halfExtents.y = halfHeight;
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        double beyond = y > halfHeight ? y - halfHeight : y < -halfHeight ? y + halfHeight : 0;
        double length = normal.set(x, beyond, z).length();
        if (length > 0) {
            normal.scale(1 / length);
        } else {
            normal.set(isPoint() ? 0 : 1, isPoint() ? 1 : 0, 0);
        }
        return length - rounding;
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        return out.set(0, Math.copySign(halfHeight, direction.y), 0);
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        out.clear();
        out.add(0).set(0, -halfHeight, 0);
        if (!isPoint()) {
            out.add(1).set(0, halfHeight, 0);
        }
    }

    @Override
    int faceCount() {
        return dimension == 2 ? 2 : 0;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        normal.set(1 - 2 * face, 0, 0);
        return 0;
    }

    @Override
    boolean isPoint() {
        return halfHeight == 0;
    }
}
