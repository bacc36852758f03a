package dev.supple.constraints;

import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Value;

/** Finds, in each lane, the greatest weighted force. */
public final class EffortFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("peak", kernel -> {
            boolean pullsOnly = kernel.flag("pullsOnly");
            Value force = kernel.floats("forces").load(kernel.lanes());
            Value weight = kernel.floats("weights").load(kernel.lanes());
            kernel.floats("peaks").keepMax(Index.of(0), (pullsOnly ? force : force.abs()).mul(weight));
        });
    }
}
