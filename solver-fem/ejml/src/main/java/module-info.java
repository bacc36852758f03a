/** The {@code fem-ejml} cohesion model. */
module dev.supple.fem.ejml {
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires dev.supple.fem.elements;
    requires org.ejml;

    provides dev.supple.api.spi.CohesionModel with
            dev.supple.fem.ejml.EjmlFem;
}
