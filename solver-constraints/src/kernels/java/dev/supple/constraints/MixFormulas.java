package dev.supple.constraints;

import dev.supple.generator.Formulas;
import dev.supple.generator.Index;
import dev.supple.generator.Value;
import dev.supple.generator.Vector;
import dev.supple.generator.Vectors;

/** Sums of whole fields of velocities. */
public final class MixFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("mix", kernel -> {
            int dimension = kernel.dimension();
            boolean adds = kernel.flag("adds");
            Index to = kernel.lanes().plus(kernel.index("targetBase"));
            Vectors target = kernel.vectors("target", dimension);
            Index from = kernel.lanes().plus(kernel.index("sourceBase"));
            Vector source = kernel.vectors("source", dimension).load(from);
            Value weight = kernel.scalar("weight");
            Vector weighted = source.mul(weight);
            target.store(to, adds ? target.load(to).add(weighted) : weighted);
        });
    }
}
