package dev.supple.collision.shape;

import dev.supple.api.Vec;
import dev.supple.numerics.shape.Vector3;

/** A cuboid, or a rectangle. Face {@code 2 axis} looks along an axis, and the next one against it. */
final class Box extends Convex {
    /** The corners of each face in turn; bits 0, 1 and 2 are set on the positive side of x, y and z. */
    private static final int[][] FACES = {
        {1, 3, 7, 5}, {0, 2, 6, 4}, {2, 3, 7, 6}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 1, 3, 2}
    };

    private final int dimension;

    Box(Vec half) {
        dimension = half.dimension();
        halfExtents.set(half);
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        double overX = Math.abs(x) - halfExtents.x;
        double overY = Math.abs(y) - halfExtents.y;
        double overZ = dimension == 2 ? -FAR : Math.abs(z) - halfExtents.z;
        if (overX <= 0 && overZ <= 0 && overY >= overX && overY >= overZ) {
            normal.set(0, y < 0 ? -1 : 1, 0);
            return overY;
        } else if (overY <= 0 && overZ <= 0 && overX >= overZ) {
            normal.set(x < 0 ? -1 : 1, 0, 0);
            return overX;
        } else if (overX <= 0 && overY <= 0) {
            normal.set(0, 0, z < 0 ? -1 : 1);
            return overZ;
        }
        normal.set(
                overX > 0 ? Math.copySign(overX, x) : 0,
                overY > 0 ? Math.copySign(overY, y) : 0,
                overZ > 0 ? Math.copySign(overZ, z) : 0);
        double length = normal.length();
        normal.scale(1 / length);
        return length;
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        return out.set(
                Math.copySign(halfExtents.x, direction.x),
                Math.copySign(halfExtents.y, direction.y),
                Math.copySign(halfExtents.z, direction.z));
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        int axis = Math.abs(direction.x) > Math.abs(direction.y) ? 0 : 1;
        axis = Math.abs(direction.z) > Math.abs(direction.get(axis)) ? 2 : axis;
        int face = 2 * axis + (direction.get(axis) < 0 ? 1 : 0);
        out.clear();
        facePlane(face, out.normal);
        for (int i = 0; i < 2 * dimension - 2; i++) {
            int corner = FACES[face][i];
            out.add(corner)
                    .set(
                            (corner & 1) == 0 ? -halfExtents.x : halfExtents.x,
                            (corner & 2) == 0 ? -halfExtents.y : halfExtents.y,
                            (corner & 4) == 0 ? -halfExtents.z : halfExtents.z);
        }
    }

    @Override
    int faceCount() {
        return 2 * dimension;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        int axis = face / 2;
        int sign = 1 - 2 * (face % 2);
        normal.set(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
        return halfExtents.get(axis);
    }
}
