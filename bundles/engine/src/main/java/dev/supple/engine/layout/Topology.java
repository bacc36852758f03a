package dev.supple.engine.layout;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Which particles the working elements of a body join. Bodies of equal topology share their layouts, and may share lanes. */
public final class Topology implements Entity {
    public final int dimension;
    public final int particleCount;

    /** Gives the particle indices of a kind of element. They are seldom needed, and a copy would be large. */
    private final Function<ElementKind, int[]> source;

    /** By {@link ElementKind#ordinal}. */
    private final int[] lengths;

    private final int hash;
    private @Nullable PackLayout alone;
    private @Nullable PackLayout shared;

    /** Takes the particle indices of each kind of element, by {@link ElementKind#ordinal}. */
    @SuppressWarnings("EnumOrdinal")
    Topology(int dimension, int particleCount, int[][] elements) {
        this(dimension, particleCount, kind -> elements[kind.ordinal()]);
    }

    private Topology(int dimension, int particleCount, Function<ElementKind, int[]> source) {
        this.dimension = dimension;
        this.particleCount = particleCount;
        this.source = source;
        int[][] elements = allElements();
        lengths = Arrays.stream(elements).mapToInt(indices -> indices.length).toArray();
        hash = 31 * Arrays.deepHashCode(elements) + particleCount;
    }

    /** Returns the topology of the first so many of a lattice's elements of each kind. */
    @SuppressWarnings("EnumOrdinal")
    public static Topology of(Lattice lattice, ToIntFunction<ElementKind> count) {
        int[] lengths = Arrays.stream(ElementKind.values())
                .mapToInt(kind -> count.applyAsInt(kind) * kind.arity(lattice.dimension()))
                .toArray();
        return new Topology(lattice.dimension(), lattice.particleCount(), kind -> {
            int length = lengths[kind.ordinal()];
            int[] all = length == 0 ? new int[0] : lattice.elements(kind);
            return all.length == length ? all : Arrays.copyOf(all, length);
        });
    }

    private int[][] allElements() {
        return Arrays.stream(ElementKind.values()).map(source).toArray(int[][]::new);
    }

    /** Returns the particles of the elements of a kind. Read only. */
    public int[] elements(ElementKind kind) {
        return source.apply(kind);
    }

    @SuppressWarnings("EnumOrdinal")
    public int count(ElementKind kind) {
        return lengths[kind.ordinal()] / kind.arity(dimension);
    }

    /** Returns the layout of one such body on its own, or of up to 16 with a lane each. */
    public PackLayout layout(boolean lanes) {
        if (lanes) {
            shared = shared != null ? shared : PackLayout.lanes(this);
            return shared;
        }
        alone = alone != null ? alone : PackLayout.folded(this);
        return alone;
    }

    /** Returns the least number of such bodies that is swept faster in one shared pack than in a pack each. */
    public int bodiesWorthSharing() {
        long blocks = particleCount;
        for (ElementKind kind : ElementKind.values()) {
            blocks += count(kind);
        }
        // The margin keeps bodies apart when the gain is small, since they then sleep and pick their substeps alone.
        return (int) Math.max(
                2,
                Math.ceil(1.25 * (blocks + PackLayout.PACK_COST) / layout(false).sweepCost()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Topology that
                && hash == that.hash
                && dimension == that.dimension
                && particleCount == that.particleCount
                && (this == that || Arrays.deepEquals(allElements(), that.allElements()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(dimension, particleCount, allElements());
    }

    @SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
    private record Saved(int dimension, int particleCount, int[][] elements) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return world.packs.intern(new Topology(dimension, particleCount, elements));
        }
    }
}
