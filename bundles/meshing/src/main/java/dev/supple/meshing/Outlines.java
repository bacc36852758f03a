package dev.supple.meshing;

import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** Simplifies closed 2D outlines, by Douglas and Peucker's method. */
final class Outlines {
    private Outlines() {}

    /** Returns fewer segments that stay within a distance of those given; a loop that would collapse stays as it is. */
    static int[] simplified(Points points, int[] segments, double tolerance) {
        Map<Integer, Integer> next = new LinkedHashMap<>();
        for (int i = 0; i < segments.length; i += 2) {
            if (next.put(segments[i], segments[i + 1]) != null) {
                return segments;
            }
        }
        IntList all = new IntList();
        while (!next.isEmpty()) {
            IntList loop = new IntList();
            for (Integer at = next.keySet().iterator().next(); at != null; at = next.remove(at)) {
                loop.add(at);
            }
            int[] fewer = simplifiedLoop(points, loop.toArray(), tolerance);
            all.add(fewer.length >= 6 ? fewer : simplifiedLoop(points, loop.toArray(), 0));
        }
        return all.toArray();
    }

    /** Takes a loop whose last corner is its first again. */
    private static int[] simplifiedLoop(Points points, int[] loop, double tolerance) {
        IntList segments = new IntList();
        Deque<int[]> spans = new ArrayDeque<>();
        spans.push(new int[] {0, loop.length - 1});
        while (!spans.isEmpty()) {
            int[] span = spans.pop();
            Vector3 from = points.get(loop[span[0]]);
            Vector3 to = points.get(loop[span[1]]);
            int farthest = -1;
            double most = tolerance * tolerance;
            for (int i = span[0] + 1; i < span[1]; i++) {
                Vector3 corner = points.get(loop[i]);
                double squared = new Vector3()
                        .between(from, to, Closest.onSegment(corner, from, to))
                        .distanceSquared(corner);
                farthest = squared > most ? i : farthest;
                most = Math.max(most, squared);
            }
            if (farthest < 0) {
                segments.add(loop[span[0]], loop[span[1]]);
            } else {
                spans.push(new int[] {farthest, span[1]});
                spans.push(new int[] {span[0], farthest});
            }
        }
        return segments.toArray();
    }
}
