package dev.supple.collision.shape;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;

/**
 * The Minkowski difference of two convex cores, second minus first, in the frame of the first, with the corners of it
 * that have been found. The cores overlap when it holds the origin, and otherwise lie as far apart as it lies from it.
 */
final class Difference {
    static final int CAPACITY = 100;

    final Vector3[] corners = Vector3.array(CAPACITY);

    /** The point of the first core that gave each corner. */
    final Vector3[] onFirst = Vector3.array(CAPACITY);

    /** The frame of the second as seen from the first. */
    final Frame relative = new Frame();

    Convex first;
    Convex second;
    int count;

    Difference(Convex placeholder) {
        first = placeholder;
        second = placeholder;
    }

    /** Writes the point of the second core that is farthest along a direction; {@code out} may be the direction. */
    Vector3 supportOfSecond(Vector3 direction, Vector3 out) {
        return relative.toWorld(second.support(relative.unrotate(out.set(direction)), out));
    }

    /** Finds the corner farthest along a direction and holds it at index {@code count}, without counting it yet. */
    Vector3 probe(Vector3 direction) {
        Vector3 point = first.support(onFirst[count].set(direction).negate(), onFirst[count]);
        return supportOfSecond(direction, corners[count]).sub(point);
    }

    void copy(int from, int to) {
        corners[to].set(corners[from]);
        onFirst[to].set(onFirst[from]);
    }

    /** Returns a length below which rounding decides. */
    double noise() {
        return 1e-10 * (first.size() + second.size());
    }
}
