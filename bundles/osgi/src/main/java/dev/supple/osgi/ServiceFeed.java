package dev.supple.osgi;

import dev.supple.api.ServiceRegistry;
import dev.supple.api.spi.Service;
import dev.supple.api.spi.ServiceKind;
import java.lang.System.Logger.Level;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** Keeps a registry in step with the framework's services of one kind. */
final class ServiceFeed extends ServiceTracker<Service, Service> {
    private final ServiceRegistry registry;

    ServiceFeed(BundleContext context, ServiceKind kind, ServiceRegistry registry) {
        super(context, kind.type().getName(), null);
        this.registry = registry;
    }

    @Override
    public @Nullable Service addingService(ServiceReference<Service> reference) {
        Bundle provider = reference.getBundle();
        // Either is null if the service has left again, or if its component failed to start.
        Service service = provider == null ? null : context.getService(reference);
        if (provider != null && service != null) {
            try {
                registry.add(
                        service,
                        provider.getSymbolicName(),
                        provider.getVersion().toString());
            } catch (RuntimeException | LinkageError mistake) {
                // Passed on, this would keep the engine itself from starting.
                System.getLogger("dev.supple")
                        .log(
                                Level.WARNING,
                                "a service of the plug-in " + provider.getSymbolicName() + " " + provider.getVersion()
                                        + " is ignored: " + mistake);
            }
        }
        return service;
    }

    /** The registry waits for steps under way, so the provider's bundle does not stop in the middle of one. */
    @Override
    public void removedService(ServiceReference<Service> reference, Service service) {
        registry.remove(service);
        context.ungetService(reference);
    }
}
