package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import java.util.function.DoubleUnaryOperator;

/**
 * Hangs a chain of equal links between two points. With weights counted in particles, link i points along (H, V + i),
 * where H is the level pull and V the upward pull in the first link; both are found by bisection.
 */
final class Catenary {
    private static final int HALVINGS = 52;

    /** A rope within this share of taut is built straight: the pull that would hang it so is beyond a double. */
    private static final double TAUT = 1e-9;

    private final int links;
    private final double linkLength;
    private final double rise;

    private Catenary(SoftShape.HangingRope rope) {
        links = rope.count() - 1;
        linkLength = rope.length() / links;
        rise = rope.to().y() - rope.from().y();
    }

    static Lattice hang(SoftShape.HangingRope rope) {
        Lattice straight = Lines.rope(
                new SoftShape.Rope(Vec.zero(rope.dimension()), Vec.in(rope.dimension(), 1, 0, 0), rope.count()));
        Vec[] points = rope.length() <= rope.from().distanceTo(rope.to()) * (1 + TAUT)
                ? null
                : new Catenary(rope).points(rope);
        ElementKind skin = rope.dimension() == 3 ? ElementKind.WIRE : ElementKind.SURFACE;
        return Lattices.particles(
                        rope.count(),
                        i -> points == null
                                ? Lines.between(rope.from(), rope.to(), i / (rope.count() - 1.0))
                                : points[i])
                .with(ElementKind.EDGE, straight.elements(ElementKind.EDGE))
                .with(skin, straight.elements(skin));
    }

    private Vec[] points(SoftShape.HangingRope rope) {
        int dimension = rope.dimension();
        Vec up = Vec.in(dimension, 0, 1, 0);
        Vec level = rope.to().minus(rope.from()).minus(up.times(rise));
        double span = level.length();
        Vec across = span > 0 ? level.times(1 / span) : Vec.in(dimension, 1, 0, 0);
        double pull = StrictMath.exp(root(logPull -> reach(StrictMath.exp(logPull)) - span, 30));
        double lift = lift(pull);
        Vec[] points = new Vec[links + 1];
        points[0] = rope.from();
        for (int link = 0; link < links; link++) {
            points[link + 1] = points[link].plus(
                    across.times(pull).plus(up.times(lift + link)).normalized().times(linkLength));
        }
        // Ends nearly above each other have no exact answer in whole links; what is left over is spread along the rope.
        Vec miss = rope.to().minus(points[links]);
        for (int i = 1; i < links; i++) {
            points[i] = points[i].plus(miss.times((double) i / links));
        }
        points[links] = rope.to();
        return points;
    }

    private double reach(double pull) {
        return sum(pull, lift(pull), true);
    }

    /** Returns the V at which the chain ends at the right height. */
    private double lift(double pull) {
        double scale = pull + links;
        return scale * StrictMath.sinh(root(u -> sum(pull, scale * StrictMath.sinh(u), false) - rise, 20));
    }

    private double sum(double pull, double lift, boolean level) {
        double total = 0;
        for (int link = 0; link < links; link++) {
            double upward = lift + link;
            total += (level ? pull : upward) / Math.sqrt(pull * pull + upward * upward);
        }
        return linkLength * total;
    }

    /** Returns where a rising function crosses 0, within ±{@code bound}. */
    private static double root(DoubleUnaryOperator function, double bound) {
        double middle = 0;
        double half = bound;
        for (int i = 0; i < HALVINGS; i++) {
            half /= 2;
            middle += function.applyAsDouble(middle) < 0 ? half : -half;
        }
        return middle;
    }
}
