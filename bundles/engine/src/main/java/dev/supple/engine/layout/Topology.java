package dev.supple.engine.layout;

import dev.supple.api.ElementKind;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which particles the working elements of a body join. Bodies of equal topology share their layouts, and may share lanes. */
public final class Topology implements Entity {
    public final int dimension;
    public final int particleCount;

    /** The particle indices of each kind of element, by {@link ElementKind#ordinal}. */
    private final int[][] elements;

    private final int hash;
    private @Nullable PackLayout alone;
    private @Nullable PackLayout shared;

    public Topology(int dimension, int particleCount, int[][] elements) {
        this.dimension = dimension;
        this.particleCount = particleCount;
        this.elements = elements;
        hash = 31 * Arrays.deepHashCode(elements) + particleCount;
    }

    /** Returns the particles of the elements of a kind. Read only. */
    @SuppressWarnings("EnumOrdinal")
    public int[] elements(ElementKind kind) {
        return elements[kind.ordinal()];
    }

    public int count(ElementKind kind) {
        return elements(kind).length / kind.arity(dimension);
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
                && Arrays.deepEquals(elements, that.elements);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(dimension, particleCount, elements);
    }

    @SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
    private record Saved(int dimension, int particleCount, int[][] elements) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return world.packs.intern(new Topology(dimension, particleCount, elements));
        }
    }
}
