package dev.supple.collision.shape;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** A convex polygon, a segment or a point, whose corners and sides keep their identities while it is clipped. */
final class Polygon {
    final Vector3 normal = new Vector3();
    private Vector3[] corners = Vector3.array(16);
    private long[] cornerIds = new long[16];

    /** The identity of the side that starts at each corner. */
    private long[] sideIds = new long[16];

    private int count;

    void clear() {
        count = 0;
    }

    int count() {
        return count;
    }

    Vector3 corner(int index) {
        return corners[index];
    }

    long id(int index) {
        return cornerIds[index];
    }

    /** Adds a corner, and returns its position to be set. */
    Vector3 add(long id) {
        return add(id, id);
    }

    private Vector3 add(long cornerId, long sideId) {
        if (count == corners.length) {
            corners = Arrays.copyOf(corners, 2 * count);
            System.arraycopy(Vector3.array(count), 0, corners, count, count);
            cornerIds = Arrays.copyOf(cornerIds, 2 * count);
            sideIds = Arrays.copyOf(sideIds, 2 * count);
        }
        cornerIds[count] = cornerId;
        sideIds[count] = sideId;
        return corners[count++];
    }

    void moveToWorld(Frame frame) {
        frame.rotate(normal);
        for (int i = 0; i < count; i++) {
            frame.toWorld(corners[i]);
        }
    }

    /** Writes the part with {@code outward · p <= offset} into another polygon (Sutherland and Hodgman). */
    void clip(Vector3 outward, double offset, long planeId, Polygon out) {
        out.clear();
        for (int i = 0; i < count; i++) {
            Vector3 from = corners[i];
            Vector3 to = corners[i + 1 == count ? 0 : i + 1];
            double fromOver = outward.dot(from) - offset;
            double toOver = outward.dot(to) - offset;
            if (fromOver <= 0) {
                out.add(cornerIds[i], sideIds[i]).set(from);
            }
            boolean retracesSegment = count == 2 && i == 1;
            if ((fromOver <= 0) != (toOver <= 0) && !retracesSegment) {
                out.add(Touch.combine(sideIds[i], planeId), fromOver <= 0 ? ~planeId : sideIds[i])
                        .between(from, to, fromOver / (fromOver - toOver));
            }
        }
    }
}
