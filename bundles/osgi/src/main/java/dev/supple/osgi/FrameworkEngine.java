package dev.supple.osgi;

import dev.supple.api.Engine;
import dev.supple.api.ServiceRegistry;
import dev.supple.api.StepHook;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.SuppleEngine;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.metatype.annotations.Designate;

/** The framework's engine, offered as a service and through {@link Supple}. Its worlds follow Config Admin. */
@Component(service = Engine.class, immediate = true, configurationPid = "dev.supple.engine")
@Designate(ocd = Configured.Description.class)
public final class FrameworkEngine implements Engine {
    private final Engine engine = SuppleEngine.withoutServices();
    private final List<ServiceFeed> feeds = new ArrayList<>();
    private volatile Configured configured = Configured.NOTHING;

    @Activate
    void start(BundleContext context, Map<String, Object> properties) {
        configure(properties);
        for (ServiceKind kind : ServiceKind.values()) {
            ServiceFeed feed = new ServiceFeed(context, kind, engine.services());
            feeds.add(feed);
            feed.open();
        }
        Supple.useEngine(this);
    }

    @Modified
    void configure(Map<String, Object> properties) {
        try {
            configured = Configured.from(properties);
        } catch (IllegalArgumentException mistake) {
            System.getLogger("dev.supple")
                    .log(Level.WARNING, "the configuration dev.supple.engine is ignored: " + mistake.getMessage());
        }
    }

    @Deactivate
    void stop() {
        Supple.useEngine(null);
        feeds.forEach(ServiceFeed::close);
    }

    @Override
    public World newWorld(WorldSpec spec) {
        World world = engine.newWorld(spec);
        Follower follower = new Follower();
        follower.catchUp(world);
        world.addHook(follower);
        return world;
    }

    @Override
    public ServiceRegistry services() {
        return engine.services();
    }

    @Override
    public String version() {
        return engine.version();
    }

    /** Brings a change of the configuration into a world on that world's own thread. */
    private final class Follower implements StepHook {
        private Configured applied = Configured.NOTHING;

        @Override
        public void beforeStep(World world, double seconds) {
            catchUp(world);
        }

        void catchUp(World world) {
            Configured current = configured;
            if (current != applied) {
                world.setSettings(current.applyTo(applied.undo(world.settings())));
                applied = current;
            }
        }
    }
}
