package dev.supple.meshing;

import static dev.supple.api.ElementKind.BEND_EDGE;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static dev.supple.api.ElementKind.WIRE;

import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import java.util.stream.IntStream;

/** Ropes, and closed outlines in 2D. */
final class Lines {
    private Lines() {}

    static Lattice rope(SoftShape.Rope rope) {
        int count = rope.count();
        int[] links = pairs(count - 1, 1, count);
        return Lattices.particles(count, i -> between(rope.from(), rope.to(), i / (count - 1.0)))
                .with(EDGE, links)
                .with(BEND_EDGE, pairs(count - 2, 2, count))
                .with(rope.dimension() == 3 ? WIRE : SURFACE, links);
    }

    static Lattice disk(SoftShape.Disk disk) {
        return loop(Lattices.particles(disk.count(), i -> {
            double angle = 2 * Math.PI * i / disk.count();
            return Vec.of(StrictMath.cos(angle), StrictMath.sin(angle))
                    .times(disk.radius())
                    .plus(disk.center());
        }));
    }

    static Lattice polygon(SoftShape.Polygon polygon) {
        int count = polygon.points().size();
        Lattice points = Lattices.particles(count, polygon.points()::get);
        int[] outline = pairs(count, 1, count);
        double area = Points.of(points).enclosed(outline);
        double perimeter = 0;
        for (int i = 0; i < count; i++) {
            double length = Simplices.distance(points, i, (i + 1) % count);
            if (length == 0) {
                throw new IllegalArgumentException("points " + i + " and " + (i + 1) % count
                        + " of a polygon are the same; give each corner once, and the outline closes by itself");
            }
            perimeter += length;
        }
        if (Math.abs(area) <= Simplices.FLAT * perimeter * perimeter) {
            throw new IllegalArgumentException("the points of a polygon must enclose some area, but enclose none");
        }
        return loop(points);
    }

    /** Returns the point at a share of the way, which is exactly an end at 0 and at 1. */
    static Vec between(Vec from, Vec to, double share) {
        return share == 1 ? to : from.plus(to.minus(from).times(share));
    }

    private static Lattice loop(Lattice points) {
        Lattice outline = points.with(SURFACE, pairs(points.particleCount(), 1, points.particleCount()));
        return Shells.complete(outline.with(SURFACE, Winding.outward(outline)));
    }

    /** Pairs each of the first particles with the one {@code ahead} of it, wrapping round. */
    private static int[] pairs(int pairCount, int ahead, int particleCount) {
        return IntStream.range(0, 2 * pairCount)
                .map(i -> (i / 2 + i % 2 * ahead) % particleCount)
                .toArray();
    }
}
