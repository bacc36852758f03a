package dev.supple.constraints;

import dev.supple.generator.Formulas;

/** The passes of {@link ElasticCell}. */
public final class CellFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("prime", kernel -> new ElasticCell(kernel).prime());
        family.add("weighAndPrime", kernel -> new ElasticCell(kernel).weigh().prime());
        family.add("weigh", kernel -> {
            kernel.scalarOnly();
            new ElasticCell(kernel).weigh();
        });
        family.add("warm", kernel -> new ElasticCell(kernel).warm());
        family.add("again", kernel -> new ElasticCell(kernel).again());
        family.add("loads", kernel -> {
            kernel.scalarOnly();
            new ElasticCell(kernel).loads();
        });
    }
}
