package dev.supple.api;

import org.osgi.annotation.versioning.ProviderType;

/** Makes worlds. {@link Supple} finds it on the class path or module path; in OSGi it is a service too. Thread-safe. */
@ProviderType
public interface Engine {
    /** Returns a new, empty world. */
    World newWorld(WorldSpec spec);

    /** Returns the services that all its worlds choose from. */
    ServiceRegistry services();

    /** Returns the engine's version. */
    String version();
}
