package dev.supple.constraints;

import dev.supple.generator.Matrix;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A length, angle or volume of an element.
 *
 * @param value the measure, which unlike its error does not jump when the rest shape changes
 * @param error the measure less its value at rest
 * @param gradients its gradients at corners 1 and up, over {@code scale}
 * @param scale kept apart, so that work on the gradients need not wait for a root
 * @param inverseMass Σ w |gradient|² over all corners
 */
record Measure(Value value, Value error, List<Vector> gradients, Value scale, Value inverseMass) {
    /** Keeps collapsed elements from dividing by zero: (1 nm)², and for squared areas (0.1 µm)⁴. */
    private static final double LEAST_SQUARED_LENGTH = 1e-18;

    private static final double LEAST_SQUARED_AREA = 1e-28;

    /** atan(x) / x in powers of x² on [0, 1], to 2e-8: Abramowitz and Stegun, 4.4.49. */
    private static final double[] ARCTANGENT = {
        1,
        -0.3333314528,
        0.1999355085,
        -0.1420889944,
        0.1065626393,
        -0.0752896400,
        0.0429096138,
        -0.0161657367,
        0.0028662257
    };

    /** Never quite zero. */
    static Value squaredLength(Vector side) {
        return side.lengthSquared().add(LEAST_SQUARED_LENGTH);
    }

    static Measure length(Corners corners, Value rest) {
        Vector side = corners.side(1);
        Value length = squaredLength(side).sqrt();
        return new Measure(
                length,
                length.sub(rest),
                List.of(side),
                length.mul(squaredLength(side).reciprocal()),
                corners.inverseMass(0).add(corners.inverseMass(1)));
    }

    static Measure volume(Corners corners, Value rest) {
        int dimension = corners.dimension;
        Matrix sides = Matrix.ofColumns(dimension, i -> corners.side(i + 1));
        Matrix cofactors = sides.cofactors();
        List<Vector> gradients =
                IntStream.range(0, dimension).mapToObj(cofactors::column).toList();
        double scale = dimension == 2 ? 1.0 / 2 : 1.0 / 6;
        Value volume = sides.determinant().mul(scale);
        return new Measure(
                volume,
                volume.sub(rest),
                gradients,
                rest.constant(scale),
                corners.inverseMassAlong(gradients).mul(scale * scale));
    }

    /** A wing's gradient is its normal over its height; the hinge's ends balance the wings by the lever rule. */
    static Measure angle(Corners corners, Value rest) {
        Vector hinge = corners.side(1);
        Value hingeSquared = squaredLength(hinge);
        Value minusLength = hingeSquared.sqrt().neg();
        Vector left = hinge.cross(corners.side(2));
        Vector right = corners.side(3).cross(hinge);
        Value angle = arctangent(left.dot(corners.side(3)).mul(minusLength), left.dot(right));
        Value turn = angle.sub(rest);
        Value error = turn.greaterThan(Math.PI)
                .select(turn.sub(2 * Math.PI), turn.lessThan(-Math.PI).select(turn.add(2 * Math.PI), turn));
        Vector atLeft = left.mul(minusLength.div(left.lengthSquared().add(LEAST_SQUARED_AREA)));
        Vector atRight = right.mul(minusLength.div(right.lengthSquared().add(LEAST_SQUARED_AREA)));
        Value lever = rest.constant(-1).div(hingeSquared);
        Vector atEnd = atLeft.mul(corners.side(2).dot(hinge).mul(lever))
                .add(atRight.mul(corners.side(3).dot(hinge).mul(lever)));
        List<Vector> gradients = List.of(atEnd, atLeft, atRight);
        return new Measure(angle, error, gradients, rest.constant(1), corners.inverseMassAlong(gradients));
    }

    private static Value arctangent(Value y, Value x) {
        Value ratio = y.abs().min(x.abs()).div(y.abs().max(x.abs()).add(Float.MIN_NORMAL));
        Value series = x.constant(0);
        for (int i = ARCTANGENT.length - 1; i >= 0; i--) {
            series = series.mul(ratio.square()).add(ARCTANGENT[i]);
        }
        Value octant = series.mul(ratio);
        Value quadrant =
                x.abs().lessThan(y.abs()).select(x.constant(Math.PI / 2).sub(octant), octant);
        Value half = x.lessThan(0).select(x.constant(Math.PI).sub(quadrant), quadrant);
        return y.lessThan(0).select(half.neg(), half);
    }
}
