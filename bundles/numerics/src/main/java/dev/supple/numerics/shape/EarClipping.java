package dev.supple.numerics.shape;

import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a face, which may be concave, into triangles by clipping off one corner at a time. */
public final class EarClipping {

    private final List<Vec> vertices;
    private final List<Integer> outline;
    private final Vec normal;
    /** Only a corner that points inward can lie inside an ear. */
    private final List<Vec> inwardCorners = new ArrayList<>();

    private EarClipping(List<Vec> vertices) {
        this.vertices = vertices;
        outline = new ArrayList<>(IntStream.range(0, vertices.size()).boxed().toList());
        Vec sum = Vec.zero(3);
        for (int i = 2; i < vertices.size(); i++) {
            sum = sum.plus(point(i - 1).minus(point(0)).cross(point(i).minus(point(0))));
        }
        normal = sum;
        for (int i = 0; i < vertices.size(); i++) {
            if (turn(point(i - 1), point(i), point(i + 1)) < 0) {
                inwardCorners.add(point(i));
            }
        }
    }

    /** Returns the corners of n - 2 triangles, wound as the face is. A convex face gives the fan about its first corner. */
    public static int[] triangles(List<Vec> corners) {
        return new EarClipping(corners).clip();
    }

    private int[] clip() {
        IntStream.Builder triangles = IntStream.builder();
        int tip = 1;
        int passedOver = 0;
        while (outline.size() > 2) {
            // A face that crosses itself or has no area may have no ear: what is left of it is then cut as a fan.
            boolean hopeless = passedOver >= outline.size();
            if (hopeless || isEar(point(tip - 1), point(tip), point(tip + 1))) {
                triangles.add(vertex(tip - 1)).add(vertex(tip)).add(vertex(tip + 1));
                outline.remove(tip);
                passedOver = hopeless ? passedOver : 0;
            } else {
                tip++;
                passedOver++;
            }
            tip %= outline.size();
        }
        return triangles.build().toArray();
    }

    private boolean isEar(Vec a, Vec b, Vec c) {
        return turn(a, b, c) > 0
                && inwardCorners.stream()
                        .filter(p -> !p.equals(a) && !p.equals(b) && !p.equals(c))
                        .noneMatch(p -> turn(c, a, p) >= 0 && turn(a, b, p) >= 0 && turn(b, c, p) >= 0);
    }

    private double turn(Vec a, Vec b, Vec c) {
        return b.minus(a).cross(c.minus(a)).dot(normal);
    }

    private int vertex(int corner) {
        return outline.get(Math.floorMod(corner, outline.size()));
    }

    private Vec point(int corner) {
        return vertices.get(vertex(corner));
    }
}
