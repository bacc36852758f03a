package dev.supple.collision.shape;

import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** The touches that one call of the {@link NarrowPhase} found; the next call overwrites them. */
public final class Touches {
    /** Touches whose normals are within 2.5° belong to one patch. */
    private static final double SAME_PATCH = 0.999;

    /** A later candidate must be this much better to be chosen, so that rounding does not pick among equals. */
    private static final double PREFERENCE = 1.02;

    private Touch[] touches = {};
    private int count;
    private final Vector3 scratch = new Vector3();

    Touches() {}

    public int count() {
        return count;
    }

    public Touch get(int index) {
        return touches[index];
    }

    void truncate(int count) {
        this.count = count;
    }

    Touch add() {
        if (count == touches.length) {
            touches = Arrays.copyOf(touches, 2 * count + 16);
            for (int i = count; i < touches.length; i++) {
                touches[i] = new Touch();
            }
        }
        return touches[count++];
    }

    void remove(int index) {
        swap(index, --count);
    }

    /** Returns the least separation from an index on. */
    double deepest(int from) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = from; i < count; i++) {
            least = Math.min(least, touches[i].separation);
        }
        return least;
    }

    /** Keeps, of each patch from an index on, the deepest touch and up to three more that span it. */
    void thin(int from, double slop) {
        int kept = from;
        while (kept < count) {
            int end = kept + 1;
            for (int i = end; i < count; i++) {
                if (touches[i].normal.dot(touches[kept].normal) > SAME_PATCH) {
                    swap(i, end++);
                }
            }
            kept = span(kept, end, slop);
            for (int i = end - 1; i >= kept; i--) {
                remove(i);
            }
        }
    }

    /** Moves the touches worth keeping to the front of a range, and returns where they end. */
    private int span(int from, int to, double slop) {
        for (int i = from + 1; i < to; i++) {
            if (touches[i].separation < touches[from].separation - slop) {
                swap(i, from);
            }
        }
        int kept = from + 1;
        while (kept < to && kept < from + 4) {
            int best = -1;
            double most = slop;
            for (int i = kept; i < to; i++) {
                double gain = distanceOutside(touches[i].point, from, kept);
                if (gain > PREFERENCE * most) {
                    most = gain;
                    best = i;
                }
            }
            if (best < 0) {
                break;
            }
            swap(best, kept++);
        }
        return kept;
    }

    /** Returns how far a point lies from the point, segment or triangle of the touches kept so far. */
    private double distanceOutside(Vector3 point, int from, int to) {
        Vector3 second = touches[Math.min(from + 1, to - 1)].point;
        return Math.sqrt(Closest.onTriangle(point, touches[from].point, second, touches[to - 1].point, scratch));
    }

    private void swap(int i, int j) {
        Touch held = touches[i];
        touches[i] = touches[j];
        touches[j] = held;
    }
}
