/** The engine: world state, the step, rigid bodies, joints and contacts. */
module dev.supple.engine {
    requires transitive dev.supple.api;
    requires dev.supple.meshing;
    requires dev.supple.numerics;
    requires static biz.aQute.bnd.annotation;
    requires static jdk.incubator.vector;
    requires static org.jspecify;

    exports dev.supple.engine;

    uses dev.supple.api.spi.CohesionModel;
    uses dev.supple.api.spi.CollisionPipeline;
    uses dev.supple.api.spi.RecoveryMechanism;

    provides dev.supple.api.Engine with
            dev.supple.engine.SuppleEngine;
}
