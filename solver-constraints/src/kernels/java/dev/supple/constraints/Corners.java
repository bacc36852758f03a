package dev.supple.constraints;

import dev.supple.generator.Floats;
import dev.supple.generator.Index;
import dev.supple.generator.Ints;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The particles of a block of elements. A gradient is listed for corners 1 and up only: elements are blind to
 * translation, so that of corner 0 is minus their sum.
 */
final class Corners {
    final int dimension;
    final int arity;

    private final List<Index> runs;
    private final List<Index> velocityRuns;
    private final Vectors positions;
    private final Vectors velocities;
    private final Floats inverseMass;

    /** Declares {@code runs, base, velocityBase}, three arrays of positions, three of velocities, and the inverse masses. */
    Corners(Kernel kernel, int dimension, int arity) {
        this.dimension = dimension;
        this.arity = arity;
        Ints table = kernel.ints("runs");
        runs = runs(kernel, table, kernel.index("base"), arity);
        velocityRuns = runs(kernel, table, kernel.index("velocityBase"), arity);
        positions = kernel.vectors("position", dimension);
        velocities = kernel.vectors("velocity", dimension);
        inverseMass = kernel.floats("inverseMass");
    }

    static List<Index> runs(Kernel kernel, Ints table, Index base, int arity) {
        return IntStream.range(0, arity)
                .mapToObj(corner ->
                        table.at(kernel.block().times(arity).plus(corner)).plus(base))
                .toList();
    }

    /** The vector from corner 0 to another corner. */
    Vector side(int corner) {
        return positions.load(runs.get(corner)).sub(positions.load(runs.get(0)));
    }

    /** The velocity of a corner relative to corner 0. */
    Vector sideRate(int corner) {
        return velocities.load(velocityRuns.get(corner)).sub(velocities.load(velocityRuns.get(0)));
    }

    Value inverseMass(int corner) {
        return inverseMass.load(runs.get(corner));
    }

    /** Σ w |∇C|²: how readily a measure with these gradients gives way. */
    Value inverseMassAlong(List<Vector> gradients) {
        return Vector.of(
                        arity,
                        corner -> inverseMass(corner)
                                .mul((corner == 0 ? sum(gradients) : gradients.get(corner - 1)).lengthSquared()))
                .sum();
    }

    /** How fast a measure with these gradients grows. */
    Value rateAlong(List<Vector> gradients) {
        return Vector.of(arity - 1, i -> gradients.get(i).dot(sideRate(i + 1))).sum();
    }

    /** Applies the impulses {@code −scale · gradient}. */
    void pull(List<Vector> gradients, Value scale) {
        // All loads come first: one that follows a store could not be shared with an earlier load.
        List<Vector> before = velocityRuns.stream().map(velocities::load).toList();
        for (int corner = 1; corner < arity; corner++) {
            Vector change = gradients.get(corner - 1).mul(inverseMass(corner).mul(scale));
            velocities.store(velocityRuns.get(corner), before.get(corner).sub(change));
        }
        velocities.store(
                velocityRuns.get(0),
                before.get(0).add(sum(gradients).mul(inverseMass(0).mul(scale))));
    }

    private static Vector sum(List<Vector> vectors) {
        return vectors.stream().reduce(Vector::add).orElseThrow();
    }
}
