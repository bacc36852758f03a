package dev.supple.engine.soft;

import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/** The two halves of a substep's integration. */
public final class MotionFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("accelerate", MotionFormulas::accelerate);
        family.add("move", MotionFormulas::move);
        family.add("sumSquares", MotionFormulas::sumSquares);
    }

    /** Damps first, so that a body at rest feels its whole weight. The rows of {@code byLane} are the share kept, then h g. */
    private static void accelerate(Kernel kernel) {
        int dimension = kernel.dimension();
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Vectors velocity = kernel.vectors("velocity", dimension);
        Value inverseMass = kernel.floats("inverseMass").load(at);
        var byLane = kernel.floats("byLane");
        Vector old = velocity.load(at);
        Vector driven = old.mul(byLane.load(Index.of(0)))
                .add(byLane.loadVector(Index.of(0).row(1), dimension));
        velocity.store(at, kernel.constant(0).lessThan(inverseMass).select(driven, old));
    }

    /** Adds the squares of some vectors to a sum for each lane, which shows whether all are finite. */
    private static void sumSquares(Kernel kernel) {
        int dimension = kernel.dimension();
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Value square = kernel.vectors("values", dimension).load(at).lengthSquared();
        var sums = kernel.floats("sums");
        sums.store(Index.of(0), sums.load(Index.of(0)).add(square));
    }

    private static void move(Kernel kernel) {
        int dimension = kernel.dimension();
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Vectors position = kernel.vectors("position", dimension);
        Vectors velocity = kernel.vectors("velocity", dimension);
        position.add(at, velocity.load(at).mul(kernel.scalar("seconds")));
    }
}
