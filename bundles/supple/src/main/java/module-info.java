/** The one module that a program requires: it reads the API, and brings the engine and the built-in services along. */
module dev.supple {
    requires transitive dev.supple.api;
    requires dev.supple.collision;
    requires dev.supple.constraints;
    requires dev.supple.engine;
    requires dev.supple.fem.fast;
    requires dev.supple.shapematching;
}
