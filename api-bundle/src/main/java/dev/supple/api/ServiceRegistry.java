package dev.supple.api;

import dev.supple.api.spi.Service;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The plug-ins of an engine, fed by {@link java.util.ServiceLoader}, by an OSGi framework or by hand. Thread-safe. Worlds
 * see changes between steps. Of two services with one kind and name, the higher version is chosen. Wherever a service
 * is named, {@code name@1.2} chooses the highest of its versions 1.2, 1.2.0, 1.2.1 and so on.
 */
@ProviderType
public interface ServiceRegistry {
    /** Adds a service, with the name and version of what provides it. */
    void add(Service service, String bundle, String version);

    /** Takes a service away, once no step is under way. Each world lets go of it at its next step. */
    void remove(Service service);

    /** Returns the services by kind, name and version. */
    List<ServiceInfo> list();

    /** Returns the service that a name chooses now. Whoever keeps it keeps its provider's classes in memory. */
    <T extends Service> Optional<T> lookUp(Class<T> type, String name);

    /** Returns a number that grows with every change, so that a list of services can be kept fresh cheaply. */
    long revision();
}
