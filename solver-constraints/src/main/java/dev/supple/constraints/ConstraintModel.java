package dev.supple.constraints;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.constraints.wire.WireSolver;
import java.util.EnumSet;
import java.util.Set;
import org.osgi.service.component.annotations.Component;

/** The default cohesion model: every element is a soft constraint, relaxed in turn in short substeps. */
@Component(service = CohesionModel.class)
@ServiceProvider(value = CohesionModel.class, resolution = "optional")
public final class ConstraintModel implements CohesionModel {
    @Override
    public String name() {
        return "constraints";
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(
                Feature.EDGES,
                Feature.TENSION_ONLY,
                Feature.FLEXURE,
                Feature.CHANGING_REST,
                Feature.FORCE_LIMITS,
                Feature.BEND_EDGES,
                Feature.DIHEDRALS,
                Feature.VOLUME_CELLS,
                Feature.COROTATIONAL_CELLS,
                Feature.NEO_HOOKEAN_CELLS,
                Feature.ENCLOSED_VOLUME,
                Feature.PRESSURE);
    }

    @Override
    public boolean sharesLanes() {
        return true;
    }

    @Override
    public CohesionSolver bind(BodyBatch batch) {
        return WireSolver.suits(batch)
                ? new WireSolver(batch, features -> new SweepSolver(batch, features))
                : new SweepSolver(batch, batch.features());
    }
}
