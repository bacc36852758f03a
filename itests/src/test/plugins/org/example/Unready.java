package org.example;

import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.Set;

/** A solver that cannot be made. */
public final class Unready implements CohesionModel {
    public Unready() {
        throw new IllegalStateException("no table of weights");
    }

    @Override
    public String name() {
        return "unready";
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
