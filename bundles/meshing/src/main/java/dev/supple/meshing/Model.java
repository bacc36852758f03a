package dev.supple.meshing;

import dev.supple.api.Lattice;
import dev.supple.api.MeshReport;
import dev.supple.api.SkinSpec;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A built shape: its lattice, how that relates to the vertices that the user gave, and its skins. Immutable. */
public final class Model {
    private final Lattice lattice;
    private final @Nullable Vertices vertices;
    private final Map<String, int[]> groups;
    private final List<MeshReport> reports;
    private final List<SkinSource> skins;

    /** The user's vertices as they were placed, and the particle of each or -1. */
    @SuppressWarnings("ArrayRecordComponent") // It is neither compared nor changed.
    record Vertices(Lattice places, int[] particles) {}

    /**
     * A skin that is yet to be tied, as most are never read.
     *
     * @param spec what the user gave, or the shape's own mesh
     * @param binder ties it to the model's lattice
     */
    public record SkinSource(SkinSpec spec, Function<Lattice, BoundSkin> binder) {}

    Model(
            Lattice lattice,
            @Nullable Vertices vertices,
            Map<String, int[]> groups,
            List<MeshReport> reports,
            List<SkinSource> skins) {
        this.lattice = lattice;
        this.vertices = vertices;
        this.groups = groups;
        this.reports = List.copyOf(reports);
        this.skins = List.copyOf(skins);
    }

    /** Returns the model of particles that are their own vertices. */
    public static Model of(Lattice lattice) {
        return new Model(lattice, null, Map.of(), List.of(), List.of());
    }

    /** Returns the particles and elements. */
    public Lattice lattice() {
        return lattice;
    }

    /** Returns whether any of it came from a mesh. */
    public boolean hasMeshes() {
        return vertices != null;
    }

    /** Returns the number of the user's vertices. */
    public int vertexCount() {
        return places().particleCount();
    }

    /** Returns where a vertex starts. */
    public Vec position(int vertex) {
        return places().position(requireVertex(vertex));
    }

    /** Returns the particle of a vertex, or -1 if no face or cell uses it. */
    public int particleOrNone(int vertex) {
        requireVertex(vertex);
        return vertices == null ? vertex : vertices.particles[vertex];
    }

    /** Returns the particles of some vertices, each of which must have one. */
    public int[] particles(int... chosen) {
        for (int vertex : chosen) {
            if (particleOrNone(vertex) < 0) {
                throw new IllegalArgumentException(
                        "vertex " + vertex + " is in no face or cell, and so has no particle");
            }
        }
        return Arrays.stream(chosen).map(this::particleOrNone).toArray();
    }

    /** Returns for each particle the nearest vertex that is in use. */
    public int[] nearestVertices() {
        int[] used = IntStream.range(0, vertexCount())
                .filter(vertex -> particleOrNone(vertex) >= 0)
                .toArray();
        Locator locator = new Locator(Points.of(places()), used, 1);
        Points particles = Points.of(lattice);
        return IntStream.range(0, particles.count())
                .map(particle -> used[locator.find(particles.get(particle))])
                .toArray();
    }

    /** Returns the names of the groups, in alphabetical order. */
    public Set<String> groupNames() {
        return groups.keySet();
    }

    /** Returns the particles of a group, in rising order. */
    public int[] group(String name) {
        int[] particles = groups.get(name);
        if (particles == null) {
            throw new IllegalArgumentException(
                    "there is no group '" + name + "'; the body's meshes have " + groupNames());
        }
        return Arrays.stream(particles).sorted().distinct().toArray();
    }

    /** Returns what was done to each mesh. */
    public List<MeshReport> reports() {
        return reports;
    }

    /** Returns the skins. */
    public List<SkinSource> skins() {
        return skins;
    }

    private Lattice places() {
        return vertices == null ? lattice : vertices.places;
    }

    private int requireVertex(int vertex) {
        if (vertex < 0 || vertex >= vertexCount()) {
            throw new IllegalArgumentException(
                    "there is no vertex " + vertex + ": the indices run from 0 to " + (vertexCount() - 1));
        }
        return vertex;
    }
}
