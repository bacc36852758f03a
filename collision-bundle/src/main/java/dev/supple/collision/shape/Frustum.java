package dev.supple.collision.shape;

import dev.supple.numerics.shape.Vector3;

/** A cylinder or a cone about y: a trapezium turned about its axis. */
final class Frustum extends Convex {
    private static final double DIAGONAL = Math.sqrt(0.5);

    /** Cosines of the octagon that stands for a cap in a contact; the sines are two places on. */
    private static final double[] RIM = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};

    private final double bottomRadius;
    private final double topRadius;
    private final double halfHeight;
    private final double slantLength;

    /** The normal of the side, away from the axis and along it. */
    private final double sideOut;

    private final double sideUp;

    Frustum(double bottomRadius, double topRadius, double halfHeight) {
        this.bottomRadius = bottomRadius;
        this.topRadius = topRadius;
        this.halfHeight = halfHeight;
        slantLength = StrictMath.hypot(2 * halfHeight, bottomRadius - topRadius);
        sideOut = 2 * halfHeight / slantLength;
        sideUp = (bottomRadius - topRadius) / slantLength;
        halfExtents.set(bottomRadius, halfHeight, bottomRadius);
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        double radial = Math.sqrt(x * x + z * z);
        double distance = distanceInSection(radial, y, normal);
        double out = normal.x;
        normal.set(radial > 0 ? out * x / radial : out, normal.y, radial > 0 ? out * z / radial : 0);
        return distance;
    }

    private double distanceInSection(double radial, double y, Vector3 normal) {
        double overSide = (radial - bottomRadius) * sideOut + (y + halfHeight) * sideUp;
        double alongSide = (y + halfHeight) * sideOut - (radial - bottomRadius) * sideUp;
        boolean top = y > 0 && topRadius > 0;
        double overCap = (top ? y : -y) - halfHeight;
        if (overCap > 0 ? radial <= bottomRadius : overCap >= overSide) {
            normal.set(0, top ? 1 : -1, 0);
            return overCap;
        }
        if ((alongSide >= 0 && alongSide <= slantLength) || (overSide <= 0 && overCap <= 0)) {
            normal.set(sideOut, sideUp, 0);
            return overSide;
        }
        boolean upperRim = alongSide > 0;
        normal.set(radial - (upperRim ? topRadius : bottomRadius), upperRim ? y - halfHeight : y + halfHeight, 0);
        double length = normal.length();
        normal.normalize();
        return length;
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        double radial = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
        boolean top = direction.y * sideOut > radial * sideUp;
        double scale = radial > 0 ? (top ? topRadius : bottomRadius) / radial : 0;
        return out.set(scale * direction.x, top ? halfHeight : -halfHeight, scale * direction.z);
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        double radial = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
        boolean top = direction.y > 0;
        out.clear();
        if (Math.abs(direction.y) <= radial * sideOut + direction.y * sideUp) {
            double x = radial > 0 ? direction.x / radial : 1;
            double z = radial > 0 ? direction.z / radial : 0;
            out.add(16).set(bottomRadius * x, -halfHeight, bottomRadius * z);
            out.add(17).set(topRadius * x, halfHeight, topRadius * z);
        } else if (top && topRadius == 0) {
            out.add(17).set(0, halfHeight, 0);
        } else {
            out.normal.set(0, top ? 1 : -1, 0);
            for (int i = 0; i < RIM.length; i++) {
                out.add(top ? 8 + i : i)
                        .set(
                                bottomRadius * RIM[i],
                                out.normal.y * halfHeight,
                                bottomRadius * RIM[(i + 2) % RIM.length]);
            }
        }
    }

    @Override
    int faceCount() {
        return topRadius > 0 ? 2 : 1;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        normal.set(0, 2 * face - 1, 0);
        return halfHeight;
    }
}
