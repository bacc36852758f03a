package dev.supple.shapematching;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** Pulls each particle toward its place in the rest shape, put where that fits best. It needs no elements. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class ShapeMatchingModel implements CohesionModel {
    @Override
    public String name() {
        return "shape-matching";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(Feature.SHAPE_MATCHING, Feature.CHANGING_REST);
    }

    @Override
    public boolean sharesLanes() {
        return true;
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return new ShapeSolver(batch);
    }
}
