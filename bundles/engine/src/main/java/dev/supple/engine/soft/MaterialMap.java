package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.MaterialRegion;
import dev.supple.api.Region;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.engine.state.WorldState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Which material each element of a body has: that of the last region that holds it, else the body's. Immutable. */
public final class MaterialMap {
    private final Material base;
    private final List<MaterialRegion> regions;
    private final boolean plastic;

    /** The region of each element, or −1; empty if there are no regions. */
    private final Map<ElementKind, int[]> regionOf = new EnumMap<>(ElementKind.class);

    /** Maps a body whose regions are {@linkplain #resolve resolved}. */
    MaterialMap(SoftBodySpec spec, Lattice lattice, Heritage heritage) {
        base = spec.material().orElseThrow();
        regions = spec.materialRegions();
        plastic = any(each ->
                each.cellPlasticity().isPresent() || each.edgePlasticity().isPresent());
        for (int number = 0; number < regions.size(); number++) {
            MaterialRegion region = regions.get(number);
            BitSet inside = new BitSet();
            if (region.particles() instanceof Region.Listed listed) {
                listed.particles().forEach(inside::set);
            }
            for (ElementKind kind : ElementKind.values()) {
                int[] numbers = regionOf.computeIfAbsent(kind, key -> none(lattice.count(key)));
                for (int element = 0; element < numbers.length; element++) {
                    int link = kind == ElementKind.EDGE ? heritage.linkAt(element) : -1;
                    boolean grouped = link >= 0
                            && spec.links()
                                    .get(link)
                                    .group()
                                    .filter(group -> group.equals(region.group()))
                                    .isPresent();
                    numbers[element] = grouped || holdsAll(inside, lattice, kind, element) ? number : numbers[element];
                }
            }
        }
    }

    private static int[] none(int count) {
        int[] numbers = new int[count];
        Arrays.fill(numbers, -1);
        return numbers;
    }

    /** Returns whether all the particles of an element are among these. */
    public static boolean holdsAll(BitSet particles, Lattice lattice, ElementKind kind, int element) {
        for (int corner = 0; corner < kind.arity(lattice.dimension()); corner++) {
            if (!particles.get(lattice.corner(kind, element, corner))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the spec with the particles of each region listed, so that they stay the same as the body moves. */
    static SoftBodySpec resolve(WorldState world, SoftBodySpec spec, Lattice lattice, IntFunction<Vec> now) {
        List<MaterialRegion> resolved = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (MaterialRegion region : spec.materialRegions()) {
            if (!names.add(region.name())) {
                throw new IllegalArgumentException("two regions are named '" + region.name() + "'");
            }
            Region chosen = region.particles();
            if (chosen == null) {
                requireGroup(spec, region);
                resolved.add(region);
                continue;
            }
            int[] particles = RegionPicker.pick(world, lattice, now, chosen);
            if (particles.length == 0 && !(chosen instanceof Region.Listed)) {
                throw new IllegalArgumentException("region '" + region.name() + "' holds no particle: " + chosen);
            }
            resolved.add(listing(region, particles));
        }
        return resolved.isEmpty() ? spec : spec.materialRegions(resolved);
    }

    static MaterialRegion listing(MaterialRegion region, int[] particles) {
        return new MaterialRegion(region.name(), Region.of(particles), null, region.material(), region.density());
    }

    private static void requireGroup(SoftBodySpec spec, MaterialRegion region) {
        List<String> groups = spec.links().stream()
                .flatMap(link -> link.group().stream())
                .distinct()
                .toList();
        if (!groups.contains(region.group())) {
            throw new IllegalArgumentException("region '" + region.name() + "' names the group '" + region.group()
                    + "', but the links have " + groups);
        }
        if (region.density().isPresent()) {
            throw new IllegalArgumentException("region '" + region.name()
                    + "' is a group of links, which have no density; give their particles masses");
        }
    }

    /** Returns the place of an element's region in the spec, or −1. */
    public int regionOf(ElementKind kind, int element) {
        int[] numbers = regions.isEmpty() ? null : regionOf.get(kind);
        return numbers == null ? -1 : numbers[element];
    }

    /** Returns the particles at which elements of a kind meet that differ in their region. */
    public BitSet borders(Lattice lattice, ElementKind kind) {
        BitSet borders = new BitSet();
        int[] corners = lattice.elements(kind);
        int arity = kind.arity(lattice.dimension());
        int[] lastElement = none(lattice.particleCount());
        for (int corner = 0; corner < corners.length; corner++) {
            int particle = corners[corner];
            if (lastElement[particle] >= 0 && regionOf(kind, lastElement[particle]) != regionOf(kind, corner / arity)) {
                borders.set(particle);
            }
            lastElement[particle] = corner / arity;
        }
        return borders;
    }

    public Material of(ElementKind kind, int element) {
        int region = regionOf(kind, element);
        return region < 0 ? base : regions.get(region).material();
    }

    OptionalDouble density(ElementKind kind, int element) {
        int region = regionOf(kind, element);
        return region < 0 ? OptionalDouble.empty() : regions.get(region).density();
    }

    public boolean hasPlasticity() {
        return plastic;
    }

    boolean hasDensities() {
        return regions.stream().anyMatch(region -> region.density().isPresent());
    }

    /** Returns whether the body's material, or any region's, passes a test. */
    public boolean any(Predicate<Material> test) {
        return test.test(base) || regions.stream().map(MaterialRegion::material).anyMatch(test);
    }
}
