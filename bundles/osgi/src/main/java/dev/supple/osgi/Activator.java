package dev.supple.osgi;

import dev.supple.api.Engine;
import dev.supple.api.Supple;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.SuppleEngine;
import java.util.ArrayList;
import java.util.List;
import org.osgi.annotation.bundle.Capability;
import org.osgi.annotation.bundle.Header;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;

/** Starts the framework's engine, and offers it as a service and through {@link Supple}. */
@Header(name = Constants.BUNDLE_ACTIVATOR, value = "${@class}")
@Capability(namespace = "osgi.service", attribute = "objectClass:List<String>=\"dev.supple.api.Engine\"")
public final class Activator implements BundleActivator {
    private final List<ServiceFeed> feeds = new ArrayList<>();

    @Override
    public void start(BundleContext context) {
        Engine engine = SuppleEngine.withoutServices();
        for (ServiceKind kind : ServiceKind.values()) {
            ServiceFeed feed = new ServiceFeed(context, kind, engine.services());
            feeds.add(feed);
            feed.open();
        }
        Supple.useEngine(engine);
        context.registerService(Engine.class, engine, null);
    }

    @Override
    public void stop(BundleContext context) {
        Supple.useEngine(null);
        feeds.forEach(ServiceFeed::close);
        feeds.clear();
    }
}
