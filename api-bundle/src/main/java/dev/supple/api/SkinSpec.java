package dev.supple.api;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;

/**
 * A mesh whose vertices follow a soft body: to draw it, or as a collider or sensor that deforms. It has no mass.
 *
 * @param mesh its faces, where they are while the body has its rest shape
 * @param binding how its vertices follow the particles
 * @param surface how it meets other bodies; null, the default, is not at all
 * @param sensor whether, given a surface, it only reports overlaps. Default false
 * @param radius its thickness in contacts and queries, in metres. Default: the body's particle radius
 */
public record SkinSpec(Mesh mesh, Binding binding, @Nullable Surface surface, boolean sensor, OptionalDouble radius) {
    /** How the vertices of a skin follow the particles. */
    @ProviderType
    public sealed interface Binding {
        /** Each vertex keeps its place in the nearest cell, or with no cells over the nearest face of the surface. */
        record Embedded() implements Binding {}

        /** Each vertex is at the particle given for it. */
        record Direct(List<Integer> particles) implements Binding {
            /** Copies the list. */
            public Direct {
                particles = List.copyOf(particles);
            }
        }

        /** Each vertex is at the particle nearest to it, which must lie within a distance in metres. */
        record ByPosition(double maxDistance) implements Binding {
            /** Refuses a negative distance. */
            public ByPosition {
                Checks.between("maxDistance", maxDistance, 0, Double.POSITIVE_INFINITY);
            }
        }
    }

    /** Refuses a mesh without faces, and a direct binding of another length. */
    public SkinSpec {
        Checks.atLeast("the number of faces of a skin", mesh.faceCount(), 1);
        radius.ifPresent(value -> Checks.notNegative("radius", value));
        if (binding instanceof Binding.Direct direct && direct.particles().size() != mesh.vertexCount()) {
            throw new IllegalArgumentException("a direct binding needs a particle for each of the " + mesh.vertexCount()
                    + " vertices, but has " + direct.particles().size());
        }
    }

    /** Returns a skin that the body's cells carry. */
    public static SkinSpec embedded(Mesh mesh) {
        return new SkinSpec(mesh, new Binding.Embedded(), null, false, OptionalDouble.empty());
    }

    /** Returns a skin whose vertices are at these particles. */
    public static SkinSpec direct(Mesh mesh, int... particles) {
        return new SkinSpec(
                mesh,
                new Binding.Direct(Arrays.stream(particles).boxed().toList()),
                null,
                false,
                OptionalDouble.empty());
    }

    /** Returns a skin whose vertices are at the nearest particles, which must lie within a distance in metres. */
    public static SkinSpec byPosition(Mesh mesh, double maxDistance) {
        return new SkinSpec(mesh, new Binding.ByPosition(maxDistance), null, false, OptionalDouble.empty());
    }

    /** Returns a copy that collides. */
    public SkinSpec surface(Surface surface) {
        return new SkinSpec(mesh, binding, surface, sensor, radius);
    }

    /** Returns a copy that is, or is not, a sensor. A sensor with no surface gets the default one. */
    public SkinSpec sensor(boolean sensor) {
        return new SkinSpec(mesh, binding, sensor && surface == null ? Surface.DEFAULT : surface, sensor, radius);
    }

    /** Returns a copy with a thickness of its own, in metres. */
    public SkinSpec radius(double radius) {
        return new SkinSpec(mesh, binding, surface, sensor, OptionalDouble.of(radius));
    }
}
