package dev.supple.api;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A force field to be added to a world: the name of its service, and the parameters that it takes.
 *
 * @param service the name of a {@link dev.supple.api.spi.ForceField}
 * @param numbers the parameters that are numbers, by name
 * @param vectors those that are vectors
 */
public record FieldSpec(String service, Map<String, Double> numbers, Map<String, Vec> vectors) {
    /** Copies the maps, and refuses numbers that are not finite. */
    public FieldSpec {
        Checks.notBlank("service", service);
        numbers.forEach(Checks::finite);
        numbers = Collections.unmodifiableSortedMap(new TreeMap<>(numbers));
        vectors = Collections.unmodifiableSortedMap(new TreeMap<>(vectors));
    }

    /** Returns a field of this service with no parameters yet. */
    public static FieldSpec of(String service) {
        return new FieldSpec(service, Map.of(), Map.of());
    }

    /**
     * Returns a steady wind of a {@code velocity} in m/s, which puts drag and lift on the surfaces and wires of soft bodies.
     * It also takes {@code airDensity} in kg/m³ (default 1.2), {@code dragCoefficient} (1.2) and {@code liftCoefficient} (1).
     */
    public static FieldSpec wind(Vec velocity) {
        return of("wind").with("velocity", velocity);
    }

    /** Returns a copy with this parameter. */
    public FieldSpec with(String name, double value) {
        Map<String, Double> changed = new TreeMap<>(numbers);
        changed.put(name, value);
        return new FieldSpec(service, changed, vectors);
    }

    /** Returns a copy with this parameter. */
    public FieldSpec with(String name, Vec value) {
        Map<String, Vec> changed = new TreeMap<>(vectors);
        changed.put(name, value);
        return new FieldSpec(service, numbers, changed);
    }

    /** For a service: throws if there is a number or a vector by any other name than these. */
    public void requireOnly(List<String> numberNames, List<String> vectorNames) {
        TreeSet<String> unknown = new TreeSet<>();
        numbers.keySet().stream().filter(name -> !numberNames.contains(name)).forEach(unknown::add);
        vectors.keySet().stream().filter(name -> !vectorNames.contains(name)).forEach(unknown::add);
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException("force field '" + service + "' does not take " + unknown
                    + " as given; it takes the numbers " + numberNames + " and the vectors " + vectorNames);
        }
    }
}
