package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Builds the particles and elements of a shape, in time that grows in step with their number. */
public final class Lattices {
    /** The most particles that one body may have. */
    public static final int MAX_PARTICLES = 3_000_000;

    private static final double LARGEST_DEFAULT_RADIUS = 0.01;

    private Lattices() {}

    /**
     * Returns the lattice of a shape, in the particle order that the shape documents.
     *
     * @throws IllegalArgumentException if the shape is degenerate or has more than {@link #MAX_PARTICLES} particles
     */
    public static Lattice build(SoftShape shape) {
        return model(shape).lattice();
    }

    /** Builds a shape as {@link #build} does, and says how the lattice relates to the shape's meshes and skins. */
    public static Model model(SoftShape shape) {
        return Modeller.build(shape);
    }

    /**
     * Returns the particle radius of a body that is given none, in metres: 1 cm, or a quarter of the mean edge if that
     * is less, so that the particles of a fine mesh do not overlap.
     */
    public static double defaultRadius(Lattice lattice) {
        int[] edges = lattice.elements(ElementKind.EDGE);
        if (edges.length == 0) {
            edges = Simplices.edges(lattice.elements(ElementKind.SURFACE), lattice.dimension());
        }
        double total = 0;
        for (int first = 0; first < edges.length; first += 2) {
            total += Simplices.distance(lattice, edges[first], edges[first + 1]);
        }
        double mean = total / (edges.length / 2.0);
        return mean > 0 ? Math.min(LARGEST_DEFAULT_RADIUS, mean / 4) : LARGEST_DEFAULT_RADIUS;
    }

    /** Returns whether there is a surface, and each of its sides is run through as often one way as the other. */
    public static boolean isClosed(Lattice lattice) {
        int[] surface = lattice.elements(ElementKind.SURFACE);
        if (!mayBeClosed(surface, lattice.dimension())) {
            return false;
        }
        Sides sides = new Sides(surface, lattice.dimension());
        int[] balance = new int[surface.length];
        int[] first = new int[surface.length];
        for (int side = 0; side < surface.length; side++) {
            first[side] = sides.earlier(side) < 0 ? side : first[sides.earlier(side)];
            balance[first[side]] += sides.woundAlike(first[side], side) ? -1 : 1;
        }
        return surface.length > 0 && Arrays.stream(balance).allMatch(excess -> excess == 0);
    }

    /** A closed surface runs from particle to particle as often as back, so any odd function of its sides sums to 0. */
    private static boolean mayBeClosed(int[] surface, int arity) {
        return IntStream.range(0, surface.length / arity)
                        .mapToLong(face -> {
                            long a = surface[arity * face];
                            long b = surface[arity * face + 1];
                            long c = surface[arity * face + arity - 1];
                            return arity == 2 ? b - a : a * b * (b - a) + b * c * (c - b) + c * a * (a - c);
                        })
                        .sum()
                == 0;
    }

    /** Returns particles with no elements. The count is a double so that a product of counts cannot overflow. */
    static Lattice particles(double count, IntFunction<Vec> position) {
        int dimension = position.apply(0).dimension();
        double[] positions = new double[checkedCount(count) * dimension];
        for (int particle = 0; particle < count; particle++) {
            System.arraycopy(position.apply(particle).toArray(), 0, positions, particle * dimension, dimension);
        }
        return Lattice.of(dimension, positions);
    }

    static int checkedCount(double count) {
        if (count > MAX_PARTICLES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT, "a body may have at most %,d particles, but this has %,.0f", MAX_PARTICLES, count));
        }
        return (int) count;
    }

    /** Builds a shape that is neither a mesh nor made of others. */
    static Lattice single(SoftShape shape) {
        if (shape instanceof SoftShape.Rope rope) {
            return Lines.rope(rope);
        } else if (shape instanceof SoftShape.HangingRope rope) {
            return Catenary.hang(rope);
        } else if (shape instanceof SoftShape.Disk disk) {
            return Lines.disk(disk);
        } else if (shape instanceof SoftShape.Polygon polygon) {
            return Lines.polygon(polygon);
        } else if (shape instanceof SoftShape.Cloth cloth) {
            return Fabric.cloth(cloth);
        } else if (shape instanceof SoftShape.ClothTube tube) {
            return Fabric.tube(tube);
        } else if (shape instanceof SoftShape.Box box) {
            return Cuboids.fill(box);
        } else if (shape instanceof SoftShape.Ball ball) {
            return Balls.fill(ball);
        } else if (shape instanceof SoftShape.Sphere sphere) {
            return Icosphere.of(sphere);
        }
        return Solids.withBoundary(((SoftShape.Raw) shape).lattice());
    }
}
