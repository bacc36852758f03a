package dev.supple.engine;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.Engine;
import dev.supple.api.ServiceRegistry;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.Service;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.service.Registry;
import java.lang.module.ModuleDescriptor;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;

/** The engine. Programs reach it through {@link dev.supple.api.Supple}, and containers through {@link #withoutServices}. */
@ServiceProvider(value = Engine.class, resolution = "optional")
public final class SuppleEngine implements Engine {
    private static final String VERSION = "0.1.0";

    private final Registry registry;

    /** Creates an engine with the services that are on its class path or module path. */
    public SuppleEngine() {
        this(new Registry());
        for (ServiceKind kind : ServiceKind.values()) {
            for (Service service : ServiceLoader.load(kind.type(), SuppleEngine.class.getClassLoader())) {
                Class<?> type = service.getClass();
                registry.add(
                        service,
                        Objects.requireNonNullElse(type.getModule().getName(), type.getPackageName()),
                        versionOf(type));
            }
        }
    }

    private SuppleEngine(Registry registry) {
        this.registry = registry;
    }

    /** Returns an engine whose registry is empty, for a container to fill. */
    public static Engine withoutServices() {
        return new SuppleEngine(new Registry());
    }

    private static String versionOf(Class<?> type) {
        return Optional.ofNullable(type.getModule().getDescriptor())
                .flatMap(ModuleDescriptor::rawVersion)
                .or(() -> Optional.ofNullable(type.getPackage().getImplementationVersion()))
                .orElse("0");
    }

    @Override
    public World newWorld(WorldSpec spec) {
        return new SuppleWorld(spec, registry);
    }

    @Override
    public ServiceRegistry services() {
        return registry;
    }

    @Override
    public String version() {
        return VERSION;
    }
}
