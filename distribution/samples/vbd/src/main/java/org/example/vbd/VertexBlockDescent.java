package org.example.vbd;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/**
 * Vertex Block Descent (Chen, Liu, Yang and Yuksel, 2024): implicit Euler, solved by moving one particle at a time to
 * where a Newton step on its own elements puts it.
 */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class VertexBlockDescent implements CohesionModel {
    @Override
    public String name() {
        return "vbd";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(Feature.EDGES, Feature.BEND_EDGES, Feature.NEO_HOOKEAN_CELLS);
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return new Descent(batch);
    }
}
