package dev.supple.shell;

import dev.supple.api.Body;
import dev.supple.api.Engine;
import dev.supple.api.RigidBody;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.cli.Table;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.felix.service.command.Descriptor;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/**
 * The console's commands. They act on every {@link World} that is registered as a service, under its {@code name}
 * property, and synchronize on it; so must any other thread that uses that world.
 */
@Component(
        service = WorldCommands.class,
        property = {
            "osgi.command.scope=supple",
            "osgi.command.function=open",
            "osgi.command.function=worlds",
            "osgi.command.function=bodies",
            "osgi.command.function=plugins",
            "osgi.command.function=step",
            "osgi.command.function=swap",
            "osgi.command.function=close"
        },
        immediate = true)
public final class WorldCommands {
    private final BundleContext context;
    private final Engine engine;
    private final Map<World, ServiceRegistration<World>> opened = new ConcurrentHashMap<>();

    /** Makes the commands for a framework. */
    @Activate
    public WorldCommands(BundleContext context, @Reference Engine engine) {
        this.context = context;
        this.engine = engine;
    }

    @Deactivate
    void closeAll() {
        List.copyOf(opened.keySet()).forEach(this::release);
    }

    @Descriptor("build a scene file into a new world, named after the file")
    public String open(@Descriptor("the scene file") String file) throws SceneException {
        Scene scene = Scene.read(Path.of(file));
        World world = engine.newWorld(WorldSpec.of(scene.dimension()));
        try {
            scene.buildInto(world);
        } catch (SceneException refusal) {
            world.close();
            throw refusal;
        }
        String stem = scene.file().getFileName().toString().replaceFirst("\\.[^.]*$", "");
        String name = stem;
        for (int copy = 2; published().containsKey(name); copy++) {
            name = stem + "-" + copy;
        }
        Map<String, Object> properties = Map.of("name", name, "timestep", scene.timestep());
        opened.put(world, context.registerService(World.class, world, FrameworkUtil.asDictionary(properties)));
        return name;
    }

    @Descriptor("list the worlds")
    public String worlds() {
        Table table = new Table("WORLD", "SPACE", "SOFT", "RIGID", "STEPS", "TIME");
        for (String name : published().keySet()) {
            with(
                    name,
                    world -> table.add(
                            name,
                            world.dimension() + "D",
                            world.softBodies().size(),
                            world.rigidBodies().size(),
                            world.stepCount(),
                            seconds(world)));
        }
        return table.toString();
    }

    @Descriptor("list the bodies of a world")
    public String bodies(@Descriptor("the world") String name) {
        Table table = new Table("BODY", "KIND", "PARTICLES", "SOLVER", "STATE");
        return with(name, world -> {
            for (SoftBody body : world.softBodies()) {
                table.add(
                        body.name(),
                        "soft",
                        body.particleCount(),
                        body.solver(),
                        body.heldReason().orElse(state(body)));
            }
            for (RigidBody body : world.rigidBodies()) {
                table.add(body.name(), body.type().name().toLowerCase(Locale.ROOT), "-", "-", state(body));
            }
            return table.toString();
        });
    }

    @Descriptor("list the services that worlds can choose from")
    public String plugins() {
        return Table.of(engine.services().list()).toString();
    }

    @Descriptor("advance a world by one step")
    public String step(@Descriptor("the world") String name) {
        return step(name, 1);
    }

    @Descriptor("advance a world by a number of steps")
    public String step(@Descriptor("the world") String name, @Descriptor("the number of steps") int steps) {
        if (steps < 0) {
            throw new IllegalArgumentException("the number of steps cannot be " + steps);
        }
        double timestep =
                reference(name).getProperty("timestep") instanceof Number given ? given.doubleValue() : 1.0 / 60;
        return with(name, world -> {
            for (int step = 0; step < steps && !Thread.currentThread().isInterrupted(); step++) {
                world.step(timestep);
            }
            return name + ": step " + world.stepCount() + ", " + seconds(world) + ", state " + world.stateHash();
        });
    }

    @Descriptor("give every soft body of a world another solver")
    public String swap(@Descriptor("the world") String name, @Descriptor("NAME or NAME@VERSION") String solver) {
        return with(name, world -> swap(world, world.softBodies(), solver));
    }

    @Descriptor("give one soft body another solver")
    public String swap(
            @Descriptor("the world") String name,
            @Descriptor("the body") String body,
            @Descriptor("NAME or NAME@VERSION") String solver) {
        return with(name, world -> {
            SoftBody chosen = world.softBody(body)
                    .orElseThrow(() -> new IllegalArgumentException(name + " has no soft body named '" + body + "'"));
            return swap(world, List.of(chosen), solver);
        });
    }

    /** If one body is refused, none is changed. */
    private static String swap(World world, List<SoftBody> bodies, String solver) {
        Snapshot before = world.save();
        try {
            bodies.forEach(body -> body.setSolver(solver));
        } catch (IllegalArgumentException refusal) {
            world.restore(before);
            throw refusal;
        }
        return solver + " now solves " + bodies.size() + (bodies.size() == 1 ? " body" : " bodies");
    }

    @Descriptor("close a world that was opened here")
    public String close(@Descriptor("the world") String name) {
        return with(name, world -> {
            if (!opened.containsKey(world)) {
                throw new IllegalArgumentException(name + " belongs to another bundle");
            }
            release(world);
            return name + " is closed";
        });
    }

    private void release(World world) {
        ServiceRegistration<World> registration = opened.remove(world);
        if (registration != null) {
            registration.unregister();
            world.close();
        }
    }

    private <T> T with(String name, Function<World, T> action) {
        ServiceReference<World> reference = reference(name);
        World world = context.getService(reference);
        try {
            synchronized (world) {
                return action.apply(world);
            }
        } finally {
            context.ungetService(reference);
        }
    }

    private ServiceReference<World> reference(String name) {
        Map<String, ServiceReference<World>> worlds = published();
        ServiceReference<World> reference = worlds.get(name);
        if (reference == null) {
            throw new IllegalArgumentException("there is no world named '" + name + "'; there are " + worlds.keySet());
        }
        return reference;
    }

    private Map<String, ServiceReference<World>> published() {
        Map<String, ServiceReference<World>> worlds = new TreeMap<>();
        try {
            for (ServiceReference<World> reference : context.getServiceReferences(World.class, null)) {
                Object name = Objects.requireNonNullElse(
                        reference.getProperty("name"), "world-" + reference.getProperty(Constants.SERVICE_ID));
                worlds.put(name.toString(), reference);
            }
        } catch (InvalidSyntaxException impossible) {
            throw new AssertionError("there is no filter", impossible);
        }
        return worlds;
    }

    private static String state(Body body) {
        return !body.isEnabled() ? "disabled" : body.isAsleep() ? "asleep" : "awake";
    }

    private static String seconds(World world) {
        return String.format(Locale.ROOT, "%.3f s", world.time());
    }
}
