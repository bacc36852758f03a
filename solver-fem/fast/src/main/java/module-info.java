/** The {@code fem} cohesion model. */
module dev.supple.fem.fast {
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires dev.supple.fem.elements;

    provides dev.supple.api.spi.CohesionModel with
            dev.supple.fem.fast.FastFem;
}
