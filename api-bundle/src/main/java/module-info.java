/** Supple's user API and service interfaces. */
module dev.supple.api {
    requires static org.jspecify;
    requires static osgi.annotation;

    exports dev.supple.api;
    exports dev.supple.api.spi;

    uses dev.supple.api.Engine;
}
