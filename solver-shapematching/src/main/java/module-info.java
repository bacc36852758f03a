/** The cohesion model {@code shape-matching}. */
module dev.supple.shapematching {
    requires static biz.aQute.bnd.annotation;
    requires static jdk.incubator.vector;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires dev.supple.api;
    requires dev.supple.numerics;

    provides dev.supple.api.spi.CohesionModel with
            dev.supple.shapematching.ShapeMatchingModel;
}
