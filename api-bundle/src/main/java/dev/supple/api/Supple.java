package dev.supple.api;

import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * Where a program starts.
 *
 * <pre>{@code
 * try (World world = Supple.newWorld()) {
 *     SoftBody sheet = world.add(SoftBodySpec.cloth(2, 2, 64, 64).at(0, 2, 0).pinned(0, 63));
 *     world.step(1.0 / 60);
 *     sheet.copyPositions(vertexBuffer);
 * }
 * }</pre>
 */
public final class Supple {
    private static @Nullable Engine engine;

    private Supple() {}

    /** Returns a new 3D world that runs on the calling thread. */
    public static World newWorld() {
        return newWorld(WorldSpec.of(3));
    }

    /** Returns a new 2D world that runs on the calling thread. */
    public static World newWorld2d() {
        return newWorld(WorldSpec.of(2));
    }

    /** Returns a new world. */
    public static World newWorld(WorldSpec spec) {
        return engine().newWorld(spec);
    }

    /** Returns the engine that this class uses. */
    public static synchronized Engine engine() {
        if (engine == null) {
            engine = newEngine();
        }
        return engine;
    }

    /** Returns an engine with a registry of its own, filled with the services on the class path or module path. */
    public static Engine newEngine() {
        return ServiceLoader.load(Engine.class, Supple.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(
                                "No Supple engine was found. Depend on dev.supple:supple; in OSGi, start the bundle dev.supple.osgi."));
    }

    /** Lets a container, where nothing can be found on a path, supply the engine; null withdraws it. */
    public static synchronized void useEngine(@Nullable Engine supplied) {
        engine = supplied;
    }
}
