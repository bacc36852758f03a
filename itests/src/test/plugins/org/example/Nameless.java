package org.example;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.Set;

/** A solver whose name is still what an IDE filled in. */
public final class Nameless implements CohesionModel {
    @Override
    public String name() {
        return null;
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
