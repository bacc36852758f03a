package dev.supple.collision.shape;

import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** A point, segment or triangle with a skin, set anew for each use: a piece of a mesh, a soft surface or a probe. */
public final class Simplex extends Convex {
    /** A triangle turned further than this cosine from a direction meets it with an edge. */
    private static final double FACING = 0.5;

    private final int dimension;
    private final Vector3[] corners = Vector3.array(3);
    private final Vector3 faceNormal = new Vector3();
    private final Vector3 point = new Vector3();
    private final Vector3 nearest = new Vector3();
    private final double[] box = new double[6];
    private int count;

    public Simplex(int dimension) {
        this.dimension = dimension;
    }

    /** Becomes the first {@code count} of three corners, with a skin in metres. */
    public Simplex set(int count, Vector3 a, Vector3 b, Vector3 c, double skin) {
        this.count = count;
        rounding = skin;
        corners[0].set(a);
        corners[1].set(count > 1 ? b : a);
        corners[2].set(count > 2 ? c : a);
        center.set(0, 0, 0);
        Boxes.clear(box, 0);
        for (int i = 0; i < count; i++) {
            center.addScaled(corners[i], 1.0 / count);
            Boxes.include(box, 0, corners[i]);
        }
        setBox(box);
        if (count == 2 && dimension == 2) {
            faceNormal.set(b.y - a.y, a.x - b.x, 0);
        } else {
            faceNormal.areaNormal(corners[0], corners[1], corners[2]);
        }
        faceNormal.normalize();
        return this;
    }

    /** Writes the weights of the three corners that give the point of the core nearest to another. */
    public Vector3 weights(Vector3 of, Vector3 out) {
        if (count == 3) {
            Closest.onTriangle(of, corners[0], corners[1], corners[2], out);
            return out;
        }
        double t = Closest.onSegment(of, corners[0], corners[1]);
        return out.set(1 - t, t, 0);
    }

    /** Writes the point of the core that has these weights. */
    Vector3 at(Vector3 weights, Vector3 out) {
        return Closest.blend(weights, corners[0], corners[1], corners[2], out);
    }

    /** Returns the unit normal of a triangle, or of a segment in 2D. Do not change it. */
    public Vector3 faceNormal() {
        return faceNormal;
    }

    @Override
    public double distance(double x, double y, double z, Vector3 normal) {
        Vector3 weights = weights(point.set(x, y, z), normal);
        boolean overFace = count == dimension && weights.x > 0 && weights.y > 0 && (count == 2 || weights.z > 0);
        if (overFace) {
            double height = faceNormal.along(corners[0], point);
            normal.set(faceNormal).scale(height < 0 ? -1 : 1);
            return Math.abs(height) - rounding;
        }
        at(weights, nearest);
        double length = normal.difference(point, nearest).length();
        if (length > 1e-12 * size()) {
            normal.normalize();
        } else if (count == dimension) {
            normal.set(faceNormal);
        } else {
            normal.perpendicularTo(nearest.difference(corners[1], corners[0]));
        }
        return length - rounding;
    }

    static Vector3 farthest(Vector3[] points, int count, Vector3 direction) {
        Vector3 best = points[0];
        double most = best.dot(direction);
        for (int i = 1; i < count; i++) {
            double along = points[i].dot(direction);
            if (along > most) {
                most = along;
                best = points[i];
            }
        }
        return best;
    }

    @Override
    Vector3 support(Vector3 direction, Vector3 out) {
        return out.set(farthest(corners, count, direction));
    }

    @Override
    void feature(Vector3 direction, Polygon out) {
        double facing = faceNormal.dot(direction);
        Vector3 behind = count == 3 && Math.abs(facing) < FACING
                ? farthest(corners, count, point.set(direction).negate())
                : point;
        out.clear();
        out.normal.set(faceNormal).scale(facing < 0 ? -1 : 1);
        for (int i = 0; i < count; i++) {
            if (corners[i] != behind) {
                out.add(i).set(corners[i]);
            }
        }
    }

    @Override
    int faceCount() {
        return count == dimension ? 2 : 0;
    }

    @Override
    double facePlane(int face, Vector3 normal) {
        return normal.set(faceNormal).scale(1 - 2 * face).dot(corners[0]);
    }

    @Override
    boolean isPoint() {
        return count == 1;
    }
}
