package dev.supple.numerics.shape;

import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Convex hulls of points that enclose some space. */
public final class ConvexHulls {
    private ConvexHulls() {}

    /** Returns the hull's segments (2D) or triangles (3D) as indices of points, wound so that they face outwards. */
    public static int[] facets(List<Vec> points) {
        if (points.get(0).dimension() == 3) {
            return new Quickhull(points).triangles();
        }
        int[] outline = outline(points);
        return IntStream.range(0, 2 * outline.length)
                .map(i -> outline[(i + 1) / 2 % outline.length])
                .toArray();
    }

    /** Returns the corners of the hull in the xy plane, counter-clockwise, by Andrew's monotone chain. */
    public static int[] outline(List<Vec> points) {
        int[] order = IntStream.range(0, points.size())
                .boxed()
                .sorted(Comparator.comparing(
                        points::get, Comparator.comparingDouble(Vec::x).thenComparingDouble(Vec::y)))
                .mapToInt(Integer::intValue)
                .toArray();
        int[] chain = new int[2 * order.length];
        int length = 0;
        for (int half = 0; half < 2; half++) {
            int start = length;
            for (int i = 0; i < order.length; i++) {
                int next = order[half == 0 ? i : order.length - 1 - i];
                while (length >= start + 2 && turn(points, chain[length - 2], chain[length - 1], next) <= 0) {
                    length--;
                }
                chain[length++] = next;
            }
            length--;
        }
        return withoutStraightCorners(points, Arrays.copyOf(chain, length));
    }

    /** Rounding leaves corners in the middle of a side, and pairs of corners at almost one place. */
    private static int[] withoutStraightCorners(List<Vec> points, int[] corners) {
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < corners.length; i++) {
            int before = kept.isEmpty() ? corners[corners.length - 1] : kept.get(kept.size() - 1);
            int after = i + 1 < corners.length ? corners[i + 1] : kept.isEmpty() ? corners[0] : kept.get(0);
            double chord = points.get(before).distanceTo(points.get(after));
            if (turn(points, before, corners[i], after) > 1e-9 * chord * chord) {
                kept.add(corners[i]);
            }
        }
        return kept.stream().mapToInt(Integer::intValue).toArray();
    }

    private static double turn(List<Vec> points, int a, int b, int c) {
        Vec origin = points.get(a);
        return points.get(b).minus(origin).cross(points.get(c).minus(origin)).z();
    }
}
