/** The engine: world state, the step, rigid bodies, joints and contacts. */
module dev.supple.engine {
    requires transitive dev.supple.api;
    requires dev.supple.meshing;
    requires dev.supple.numerics;
    requires static biz.aQute.bnd.annotation;
    requires static jdk.incubator.vector;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;

    exports dev.supple.engine;

    uses dev.supple.api.spi.CohesionModel;
    uses dev.supple.api.spi.CollisionPipeline;
    uses dev.supple.api.spi.MaterialLaw;
    uses dev.supple.api.spi.RecoveryMechanism;
    uses dev.supple.api.spi.ForceField;

    provides dev.supple.api.spi.ForceField with
            dev.supple.engine.force.Wind;
    provides dev.supple.api.Engine with
            dev.supple.engine.SuppleEngine;
}
