package dev.supple.api;

import dev.supple.api.spi.Service;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The plug-ins of an engine, fed by {@link java.util.ServiceLoader}, by an OSGi framework or by hand. Thread-safe. Worlds
 * see changes between steps. Of two services with one kind and name, the higher version is chosen.
 */
@ProviderType
public interface ServiceRegistry {
    /** Adds a service, with the name and version of what provides it. */
    void add(Service service, String bundle, String version);

    /** Takes a service away, once no step is under way. Each world lets go of it at its next step. */
    void remove(Service service);

    /** Returns the services by kind, name and version. */
    List<ServiceInfo> list();

    /** Returns a number that grows with every change, so that a list of services can be kept fresh cheaply. */
    long revision();
}
