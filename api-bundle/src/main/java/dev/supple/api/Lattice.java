package dev.supple.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The particles of a soft body at rest and the elements between them, in the user's numbering. Immutable: arrays are
 * copied on the way in and out, and each method that takes a value returns a changed copy.
 */
public final class Lattice {
    private static final int[] NONE = {};

    private final int dimension;
    private final double[] positions;
    private final EnumMap<ElementKind, int[]> elements;
    private SortedMap<Integer, Softness> edgeSoftness = Collections.emptySortedMap();
    private int cellEdgeCount;

    private Lattice(int dimension, double[] positions, EnumMap<ElementKind, int[]> elements) {
        this.dimension = dimension;
        this.positions = positions;
        this.elements = elements;
    }

    /** Returns particles with no elements; {@code positions} holds {@code dimension} numbers for each, in metres. */
    public static Lattice of(int dimension, double... positions) {
        Checks.points("particle", dimension, positions);
        return new Lattice(dimension, positions.clone(), new EnumMap<>(ElementKind.class));
    }

    /** Returns a copy whose elements of one kind are these: {@link ElementKind#arity} particle indices for each. */
    public Lattice with(ElementKind kind, int... particles) {
        int arity = kind.arity(dimension);
        if (kind == ElementKind.DIHEDRAL && dimension == 2 && particles.length > 0) {
            throw new IllegalArgumentException("dihedrals need 3D; in 2D use bending edges");
        }
        if (particles.length % arity != 0) {
            throw new IllegalArgumentException(
                    "each " + kind + " needs " + arity + " particles, but " + particles.length + " indices were given");
        }
        int count = particleCount();
        for (int i = 0, first = 0; i < particles.length; i++) {
            first = i - first == arity ? i : first;
            if (particles[i] < 0 || particles[i] >= count) {
                Checks.between("a particle of " + kind + " " + i / arity, particles[i], 0, particleCount() - 1);
            }
            for (int j = first; j < i; j++) {
                if (particles[j] == particles[i]) {
                    throw new IllegalArgumentException(
                            kind + " " + i / arity + " names particle " + particles[i] + " twice");
                }
            }
        }
        Lattice copy = copy();
        copy.elements.put(kind, particles.clone());
        if (kind == ElementKind.EDGE) {
            copy.edgeSoftness = Collections.emptySortedMap();
            copy.cellEdgeCount = 0;
        }
        return copy;
    }

    /** Returns a copy in which these edges have a softness of their own, in place of the material's. */
    public Lattice edgeSoftness(Map<Integer, Softness> softnessByEdge) {
        softnessByEdge.keySet().forEach(edge -> Checks.between("edge", edge, 0, count(ElementKind.EDGE) - 1));
        Lattice copy = copy();
        copy.edgeSoftness = Collections.unmodifiableSortedMap(new TreeMap<>(softnessByEdge));
        return copy;
    }

    /** Returns the edges that have a softness of their own. */
    public SortedMap<Integer, Softness> edgeSoftness() {
        return edgeSoftness;
    }

    /** Returns the softness of one edge, if it has its own. */
    public Optional<Softness> softnessOfEdge(int edge) {
        return Optional.ofNullable(edgeSoftness.get(edge));
    }

    /**
     * Returns a copy whose last {@code count} edges are the edges of its cells. They give {@link CellModel#VOLUME} cells
     * their shape, and are idle under the elastic cell models.
     */
    public Lattice cellEdgeCount(int count) {
        Lattice copy = copy();
        copy.cellEdgeCount = Checks.between("cellEdgeCount", count, 0, count(ElementKind.EDGE));
        return copy;
    }

    /** Returns how many edges, at the end of the list, serve only volume cells. */
    public int cellEdgeCount() {
        return cellEdgeCount;
    }

    /** Returns 2 or 3. */
    public int dimension() {
        return dimension;
    }

    /** Returns the number of particles. */
    public int particleCount() {
        return positions.length / dimension;
    }

    /** Returns a copy of all positions, {@link #dimension} numbers a particle. */
    public double[] positions() {
        return positions.clone();
    }

    /** Returns one coordinate of a particle; axis 2 gives 0 in 2D. */
    public double coordinate(int particle, int axis) {
        return axis < dimension ? positions[particle * dimension + axis] : 0;
    }

    /** Returns the position of a particle. */
    public Vec position(int particle) {
        Checks.between("particle", particle, 0, particleCount() - 1);
        return new Vec(coordinate(particle, 0), coordinate(particle, 1), coordinate(particle, 2), dimension);
    }

    /** Returns the number of elements of a kind. */
    public int count(ElementKind kind) {
        return elements.getOrDefault(kind, NONE).length / kind.arity(dimension);
    }

    /** Returns a copy of the particle indices of all elements of a kind. */
    public int[] elements(ElementKind kind) {
        return elements.getOrDefault(kind, NONE).clone();
    }

    /** Returns the particle at one corner of one element. */
    public int corner(ElementKind kind, int element, int corner) {
        return elements.getOrDefault(kind, NONE)[element * kind.arity(dimension) + corner];
    }

    private Lattice copy() {
        Lattice copy = new Lattice(dimension, positions, new EnumMap<>(elements));
        copy.edgeSoftness = edgeSoftness;
        copy.cellEdgeCount = cellEdgeCount;
        return copy;
    }

    @Override
    public String toString() {
        return dimension + "D lattice of " + particleCount() + " particles "
                + Arrays.stream(ElementKind.values())
                        .map(kind -> kind + ": " + count(kind))
                        .toList();
    }
}
