/** Collision pipelines, queries and recovery mechanisms. */
module dev.supple.collision {
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires static biz.aQute.bnd.annotation;
    requires dev.supple.api;
    requires dev.supple.numerics;

    provides dev.supple.api.spi.CollisionPipeline with
            dev.supple.collision.pipeline.SurfacePipeline,
            dev.supple.collision.pipeline.ParticlePipeline;
}
