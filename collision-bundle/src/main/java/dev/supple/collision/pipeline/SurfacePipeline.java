package dev.supple.collision.pipeline;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.SpatialQueries;
import dev.supple.collision.query.SurfaceQueries;
import org.osgi.service.component.annotations.Component;

/** The default pipeline: soft bodies collide by vertex, edge and face, and wires as capsules. */
@Component(service = CollisionPipeline.class)
@ServiceProvider(value = CollisionPipeline.class, resolution = "optional")
public final class SurfacePipeline implements CollisionPipeline {
    @Override
    public String name() {
        return "surface";
    }

    @Override
    public CollisionDetector newDetector(int dimension, int workers) {
        return new Detector(dimension, workers, false);
    }

    @Override
    public SpatialQueries newQueries(int dimension) {
        return new SurfaceQueries(dimension);
    }
}
