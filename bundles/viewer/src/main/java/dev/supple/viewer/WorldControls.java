package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Blade;
import dev.supple.api.Body;
import dev.supple.api.Settings;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/** What the page shows and changes of a whole world: its settings, and cuts through it. */
final class WorldControls {
    static final Map<String, BiConsumer<World, Message>> COMMANDS = Map.of(
            "gravity",
            WorldControls::setGravity,
            "effort",
            WorldControls::setEffort,
            "pipeline",
            WorldControls::setPipeline,
            "recovery",
            WorldControls::switchRecovery,
            "cut",
            WorldControls::cut);

    /** A slip of the keyboard must not make one step take minutes, during which no command is heard. */
    private static final int MOST_EFFORT = 1000;

    private static final double MOST_GRAVITY = 1e4;

    private WorldControls() {}

    static void describe(World world, ObjectNode target) {
        Arrays.stream(world.gravity().toArray()).forEach(target.putArray("gravity")::add);
        world.settings().substeps().ifPresent(count -> target.put("substeps", count));
        world.settings().iterations().ifPresent(count -> target.put("iterations", count));
        target.put("pipeline", world.contacts().settings().pipeline());
        world.recovery().mechanisms().forEach(target.putArray("recovery")::add);
    }

    private static void setGravity(World world, Message message) {
        double[] gravity = Arrays.copyOf(world.gravity().toArray(), 3);
        gravity[message.integer("axis", 0, world.dimension() - 1)] =
                message.number("value", -MOST_GRAVITY, MOST_GRAVITY);
        world.setGravity(Vec.in(world.dimension(), gravity[0], gravity[1], gravity[2]));
    }

    /** No value leaves the choice to the engine. */
    private static void setEffort(World world, Message message) {
        OptionalInt value =
                message.has("value") ? OptionalInt.of(message.integer("value", 1, MOST_EFFORT)) : OptionalInt.empty();
        OptionalInt substeps = world.settings().substeps();
        OptionalInt iterations = world.settings().iterations();
        switch (message.text("name")) {
            case "substeps" -> substeps = value;
            case "iterations" -> iterations = value;
            default -> throw new IllegalArgumentException("name must be substeps or iterations");
        }
        Settings settings = world.settings().automaticEffort();
        settings = substeps.isPresent() ? settings.substeps(substeps.getAsInt()) : settings;
        world.setSettings(iterations.isPresent() ? settings.iterations(iterations.getAsInt()) : settings);
    }

    private static void setPipeline(World world, Message message) {
        world.contacts().setSettings(world.contacts().settings().pipeline(message.text("name")));
    }

    /** In 3D the blade is the triangle between the eye and two far points under the ends of the stroke. */
    private static void cut(World world, Message message) {
        Vec from = message.point("from", world.dimension());
        Vec to = message.point("to", world.dimension());
        Blade blade = world.dimension() == 2
                ? new Blade.Segment(from, to)
                : new Blade.Triangle(message.point("eye", 3), from, to);
        world.softBodies().stream()
                .filter(Body::isEnabled)
                .forEach(body -> body.tears().cut(blade));
    }

    private static void switchRecovery(World world, Message message) {
        world.recovery().setEnabled(message.text("name"), message.flag("on"));
    }
}
