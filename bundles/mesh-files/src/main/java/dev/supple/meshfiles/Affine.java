package dev.supple.meshfiles;

import dev.supple.api.Rotation;
import dev.supple.api.Vec;

/** A linear map, given by where it takes the three axes, and then a shift. */
record Affine(Vec x, Vec y, Vec z, Vec shift) {
    static final Affine IDENTITY = new Affine(Vec.of(1, 0, 0), Vec.of(0, 1, 0), Vec.of(0, 0, 1), Vec.zero(3));

    /** Reads a 4 x 4 matrix that is listed column by column. */
    static Affine ofColumns(double[] matrix, int first) {
        return new Affine(
                vector(matrix, first),
                vector(matrix, first + 4),
                vector(matrix, first + 8),
                vector(matrix, first + 12));
    }

    /** Scales, then rotates, then shifts. */
    static Affine of(Vec shift, Rotation rotation, Vec scale) {
        return new Affine(
                rotation.apply(Vec.of(scale.x(), 0, 0)),
                rotation.apply(Vec.of(0, scale.y(), 0)),
                rotation.apply(Vec.of(0, 0, scale.z())),
                shift);
    }

    static Vec vector(double[] values, int first) {
        return Vec.of(values[first], values[first + 1], values[first + 2]);
    }

    Vec linear(Vec v) {
        return Vec.of(
                x.x() * v.x() + y.x() * v.y() + z.x() * v.z(),
                x.y() * v.x() + y.y() * v.y() + z.y() * v.z(),
                x.z() * v.x() + y.z() * v.y() + z.z() * v.z());
    }

    Vec apply(Vec point) {
        return linear(point).plus(shift);
    }

    /** Returns the map that applies {@code first} and then this one. */
    Affine times(Affine first) {
        return new Affine(linear(first.x), linear(first.y), linear(first.z), apply(first.shift));
    }

    double determinant() {
        return x.dot(y.cross(z));
    }

    /** Returns the map that carries normals, to some length. */
    Affine forNormals() {
        double side = Math.signum(determinant());
        return new Affine(
                y.cross(z).times(side), z.cross(x).times(side), x.cross(y).times(side), Vec.zero(3));
    }

    Affine inverse() {
        double scale = 1 / determinant();
        Vec a = y.cross(z).times(scale);
        Vec b = z.cross(x).times(scale);
        Vec c = x.cross(y).times(scale);
        return new Affine(
                Vec.of(a.x(), b.x(), c.x()),
                Vec.of(a.y(), b.y(), c.y()),
                Vec.of(a.z(), b.z(), c.z()),
                Vec.of(a.dot(shift), b.dot(shift), c.dot(shift)).times(-1));
    }

    /** Returns its rotation without its scale. Of four equal formulas, it takes the one farthest from 0 over 0. */
    Rotation rotation() {
        if (determinant() == 0) {
            return Rotation.identity(3);
        }
        Vec u = x.normalized();
        Vec w = x.cross(y).normalized();
        Vec v = w.cross(u);
        double trace = u.x() + v.y() + w.z();
        double most = Math.max(Math.max(u.x(), v.y()), Math.max(w.z(), trace));
        if (most == trace) {
            return Rotation.quaternion(v.z() - w.y(), w.x() - u.z(), u.y() - v.x(), 1 + trace);
        } else if (most == u.x()) {
            return Rotation.quaternion(1 + 2 * most - trace, u.y() + v.x(), w.x() + u.z(), v.z() - w.y());
        } else if (most == v.y()) {
            return Rotation.quaternion(u.y() + v.x(), 1 + 2 * most - trace, v.z() + w.y(), w.x() - u.z());
        }
        return Rotation.quaternion(w.x() + u.z(), v.z() + w.y(), 1 + 2 * most - trace, u.y() - v.x());
    }
}
