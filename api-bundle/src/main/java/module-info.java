/** Supple's user API and service interfaces. */
@SuppressWarnings("module") // The engine is built after the API.
module dev.supple.api {
    requires static org.jspecify;
    requires static osgi.annotation;

    exports dev.supple.api;
    exports dev.supple.api.spi;

    // Snapshot files hold the fields of specs.
    opens dev.supple.api to
            dev.supple.engine;

    uses dev.supple.api.Engine;
}
