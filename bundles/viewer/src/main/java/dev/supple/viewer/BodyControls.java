package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Material;
import dev.supple.api.SoftBody;
import dev.supple.api.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The solver and the material of a soft body, as the page shows and changes them. */
final class BodyControls {
    static final Map<String, BiConsumer<World, Message>> COMMANDS = Map.of(
            "solver", BodyControls::setSolver,
            "preset", BodyControls::setPreset,
            "material", BodyControls::setProperty);

    private static final Map<String, Material> PRESETS = new TreeMap<>(Map.of(
            "cloth", Material.CLOTH,
            "default", Material.DEFAULT,
            "jelly", Material.JELLY,
            "rope", Material.ROPE,
            "rubber", Material.RUBBER));

    private BodyControls() {}

    /** Writes the soft body of an id into a frame's header, or if there is no such body the first. */
    static void describe(World world, long id, ObjectNode header) {
        find(world, id).or(() -> world.softBodies().stream().findFirst()).ifPresent(body -> {
            ObjectNode target = header.putObject("body").put("id", body.id()).put("solver", body.solver());
            PRESETS.keySet().forEach(target.putArray("presets")::add);
            ArrayNode material = target.putArray("material");
            MaterialProperty.of(body).forEach(property -> property.describe(material.addObject()));
        });
    }

    private static void setSolver(World world, Message message) {
        change(world, message, body -> body.setSolver(message.text("name")));
    }

    private static void setPreset(World world, Message message) {
        Material preset = PRESETS.get(message.text("name"));
        if (preset == null) {
            throw new IllegalArgumentException("the preset must be one of " + PRESETS.keySet());
        }
        change(world, message, body -> body.setMaterial(preset));
    }

    private static void setProperty(World world, Message message) {
        String name = message.text("name");
        double value = message.number("value", 0, Float.MAX_VALUE);
        MaterialProperty property = MaterialProperty.of(chosen(world, message)).stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the body has no property '" + name + "'"));
        // Unlike setMaterial, this keeps a cell model that the body's spec has put in place of the material's.
        change(
                world,
                message,
                body -> body.reconfigure(body.spec().material(property.setter().apply(body.material(), value))));
    }

    /** Changes the chosen body, or all that accept it; the first refusal is passed on. */
    private static void change(World world, Message message, Consumer<SoftBody> change) {
        IllegalArgumentException firstRefusal = null;
        for (SoftBody body : message.flag("all") ? world.softBodies() : List.of(chosen(world, message))) {
            try {
                change.accept(body);
            } catch (IllegalArgumentException refusal) {
                firstRefusal = firstRefusal == null ? refusal : firstRefusal;
            }
        }
        if (firstRefusal != null) {
            throw firstRefusal;
        }
    }

    private static SoftBody chosen(World world, Message message) {
        long id = message.counter("body");
        return find(world, id).orElseThrow(() -> new IllegalArgumentException("there is no soft body " + id));
    }

    private static Optional<SoftBody> find(World world, long id) {
        return world.softBodies().stream().filter(body -> body.id() == id).findFirst();
    }
}
