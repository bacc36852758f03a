package dev.supple.osgi;

import dev.supple.api.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** The settings that a configuration names. Those that it leaves out stay as each world has them. */
final class Configured {
    static final Configured NOTHING = new Configured(Map.of());

    private static final List<String> KEYS =
            List.of("substeps", "iterations", "sleepSpeed", "sleepDelay", "providerTimeout");

    /** The keys, for Metatype's forms. */
    @ObjectClassDefinition(
            name = "Supple engine",
            description = "How all worlds step. What is left empty stays as each world has it.")
    @interface Description {
        @AttributeDefinition(
                required = false,
                min = "1",
                description = "Substeps of a step; empty leaves it to the engine.")
        int substeps();

        @AttributeDefinition(
                required = false,
                min = "1",
                description = "Iterations of a substep; empty leaves it to the engine.")
        int iterations();

        @AttributeDefinition(
                required = false,
                min = "0",
                description = "The speed, in m/s, under which a body counts as still.")
        double sleepSpeed();

        @AttributeDefinition(
                required = false,
                min = "0",
                description = "How long, in s, an island is still before it sleeps.")
        double sleepDelay();

        @AttributeDefinition(
                required = false,
                min = "0",
                description = "How long, in s, a step waits for a provider to return.")
        double providerTimeout();
    }

    private final Map<String, String> values;

    private Configured(Map<String, String> values) {
        this.values = values;
    }

    /** Throws if a key or a value is wrong. Keys with a dot are the framework's own. */
    static Configured from(Map<String, Object> properties) {
        Map<String, String> values = new TreeMap<>();
        properties.forEach((key, value) -> {
            if (KEYS.contains(key)) {
                values.put(key, value.toString().strip());
            } else if (!key.contains(".")) {
                throw new IllegalArgumentException("'" + key + "' is none of " + KEYS);
            }
        });
        values.values().removeIf(String::isEmpty);
        Configured configured = new Configured(values);
        configured.applyTo(Settings.DEFAULT);
        return configured;
    }

    Settings applyTo(Settings settings) {
        Settings changed = settings;
        for (Map.Entry<String, String> entry : values.entrySet()) {
            try {
                changed = set(changed, entry.getKey(), entry.getValue());
            } catch (NumberFormatException notANumber) {
                throw new IllegalArgumentException(
                        entry.getKey() + " cannot be '" + entry.getValue() + "'", notANumber);
            }
        }
        return changed;
    }

    private static Settings set(Settings settings, String key, String value) {
        return switch (key) {
            case "substeps" -> settings.substeps(Integer.parseInt(value));
            case "iterations" -> settings.iterations(Integer.parseInt(value));
            case "sleepSpeed" -> settings.sleepSpeed(Double.parseDouble(value));
            case "sleepDelay" -> settings.sleepDelay(Double.parseDouble(value));
            default -> settings.providerTimeout(Duration.ofMillis(Math.round(1000 * Double.parseDouble(value))));
        };
    }

    /** Returns the settings with all that this configuration names back at its default. */
    Settings undo(Settings settings) {
        Settings changed = settings;
        for (String key : values.keySet()) {
            changed = switch (key) {
                case "substeps", "iterations" -> changed.automaticEffort();
                case "sleepSpeed" -> changed.sleepSpeed(Settings.DEFAULT.sleepSpeed());
                case "sleepDelay" -> changed.sleepDelay(Settings.DEFAULT.sleepDelay());
                default -> changed.providerTimeout(Settings.DEFAULT.providerTimeout());
            };
        }
        return changed;
    }
}
