/** The checks that every cohesion model and collision pipeline must pass. */
module dev.supple.conformance {
    requires transitive dev.supple.api;
    requires static org.jspecify;
    requires static org.junit.jupiter.api;

    exports dev.supple.conformance;
}
