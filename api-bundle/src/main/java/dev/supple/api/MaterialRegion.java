package dev.supple.api;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A named part of a soft body with its own elasticity, plasticity and tear thresholds. An element takes the material when
 * all its particles are in the region. Links keep the stiffness of their own laws.
 *
 * @param name what it is changed and read by
 * @param particles its particles, chosen once, when the region is given to the body; or null with a group
 * @param group the {@link Link#group() group} whose links it covers; or null
 * @param material its material
 * @param density the density of its cells, triangles or segments, as for {@link Mass.Density}, if it has its own
 */
public record MaterialRegion(
        String name, @Nullable Region particles, @Nullable String group, Material material, OptionalDouble density) {
    /** Checks the arguments. */
    public MaterialRegion {
        Checks.notBlank("name", name);
        if ((particles == null) == (group == null)) {
            throw new IllegalArgumentException("region '" + name + "' needs either particles or a group of links");
        }
        density.ifPresent(value -> Checks.positive("density", value));
    }

    /** Returns a region of particles. */
    public static MaterialRegion of(String name, Region particles, Material material) {
        return new MaterialRegion(name, particles, null, material, OptionalDouble.empty());
    }

    /** Returns a region of the links of one group. */
    public static MaterialRegion ofGroup(String name, String group, Material material) {
        return new MaterialRegion(name, null, group, material, OptionalDouble.empty());
    }

    /** Returns a copy with another material. */
    public MaterialRegion material(Material material) {
        return new MaterialRegion(name, particles, group, material, density);
    }

    /** Returns a copy with a density of its own. */
    public MaterialRegion density(double density) {
        return new MaterialRegion(name, particles, group, material, OptionalDouble.of(density));
    }
}
