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
    provides dev.supple.api.spi.RecoveryMechanism with
            dev.supple.collision.recovery.BodyCrossings,
            dev.supple.collision.recovery.CrossingRepulsion,
            dev.supple.collision.recovery.EdgeSpeculation,
            dev.supple.collision.recovery.InvertedCells,
            dev.supple.collision.recovery.RigidOverlap,
            dev.supple.collision.recovery.SelfCrossings,
            dev.supple.collision.recovery.SoftOverlap,
            dev.supple.collision.recovery.StandDown;
}
