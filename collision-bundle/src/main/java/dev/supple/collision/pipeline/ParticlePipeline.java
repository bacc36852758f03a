package dev.supple.collision.pipeline;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.SpatialQueries;
import dev.supple.collision.query.SurfaceQueries;
import org.osgi.service.component.annotations.Component;

/** The cheap pipeline: each particle is a ball, and what is thinner than the space between them slips through. */
@Component(service = CollisionPipeline.class)
@ServiceProvider(value = CollisionPipeline.class, resolution = "optional")
public final class ParticlePipeline implements CollisionPipeline {
    @Override
    public String name() {
        return "particles";
    }

    @Override
    public CollisionDetector newDetector(int dimension, int workers) {
        return new Detector(dimension, workers, true);
    }

    @Override
    public SpatialQueries newQueries(int dimension) {
        return new SurfaceQueries(dimension);
    }
}
