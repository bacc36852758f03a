package dev.supple.constraints;

import dev.supple.generator.Formulas;

/** The passes of {@link ElasticCell}. */
public final class CellFormulas implements Formulas {
    @Override
    public void define(Family family) {
        family.add("warm", kernel -> new ElasticCell(kernel).warmStart());
        family.add("relax", kernel -> new ElasticCell(kernel).relax());
        family.add("loads", kernel -> {
            kernel.scalarOnly();
            new ElasticCell(kernel).loads();
        });
    }
}
