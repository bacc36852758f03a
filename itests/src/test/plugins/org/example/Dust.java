package org.example;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.Set;

/** Takes any body and holds nothing together, so its particles fall freely. */
public final class Dust implements CohesionModel {
    @Override
    public String name() {
        return "dust";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.allOf(Feature.class);
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return iteration -> {};
    }
}
