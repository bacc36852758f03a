/** Element laws, assembly and time integration, shared by the FEM providers. */
module dev.supple.fem.elements {
    requires static biz.aQute.bnd.annotation;
    requires static org.jspecify;
    requires static org.osgi.service.component.annotations;
    requires transitive dev.supple.api;
    requires transitive dev.supple.numerics;

    exports dev.supple.fem.elements;

    provides dev.supple.api.spi.MaterialLaw with
            dev.supple.fem.elements.CorotationalLaw,
            dev.supple.fem.elements.NeoHookeanLaw;
}
