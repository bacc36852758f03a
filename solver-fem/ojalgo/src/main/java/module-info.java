/** The {@code fem-ojalgo} cohesion model. */
module dev.supple.fem.ojalgo {
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires dev.supple.fem.elements;
    requires ojalgo;

    provides dev.supple.api.spi.CohesionModel with
            dev.supple.fem.ojalgo.OjAlgoFem;
}
