package dev.supple.engine.soft;

import dev.supple.generator.Condition;
import dev.supple.generator.Floats;
import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Kernel;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;

/** The bounds of particles. */
public final class RangeFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("widen", RangeFormulas::widen);
    }

    /** The rows of {@code bounds} are the least x, y and z, then the greatest. A slot without mass has no particle. */
    private static void widen(Kernel kernel) {
        int dimension = kernel.dimension();
        Index at = kernel.lanes().plus(kernel.index("firstSlot"));
        Vector values = kernel.vectors("values", dimension).load(at);
        Condition occupied = kernel.floats("mass").load(at).greaterThan(0);
        Floats bounds = kernel.floats("bounds");
        for (int axis = 0; axis < dimension; axis++) {
            Value value = values.get(axis);
            Index low = Index.of(0).row(axis);
            bounds.store(low, bounds.load(low).min(occupied.select(value, Float.MAX_VALUE)));
            bounds.keepMax(Index.of(0).row(3 + axis), occupied.select(value, -Float.MAX_VALUE));
        }
    }
}
