package dev.supple.engine.layout;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.api.ElementKind;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import dev.supple.meshing.Fragment;
import dev.supple.numerics.sparse.Gather;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * Where the particles and elements of a topology stand in a pack. Immutable. It is the same for every pack of its kind,
 * unless it was {@linkplain #patched patched}; then it depends on how the body tore, and is part of the saved state.
 */
public final class PackLayout implements Entity {
    /** What a pack costs a sweep before any work, in direct blocks: its calls, and its many short arrays. */
    static final int PACK_COST = 64;

    /** What a gathered block costs, in direct blocks: about 4 ns an edge against 0.5. */
    static final int GATHERED_COST = 7;

    /** How many lengths of lane are tried beyond the shortest. */
    private static final int FOLDS_TRIED = 6;

    /** The share of its slots that a piece must fill for a layout to be worth keeping. */
    private static final double LEAST_FILL = 0.75;

    public final boolean shared;
    public final int slotCount;

    /** The local slot of each particle; in a shared pack, add the lane. */
    public final int[] slotOf;

    private final Map<ElementKind, ElementLayout> elements = new EnumMap<>(ElementKind.class);

    private PackLayout(boolean shared, int[] slotOf, int slotCount, Function<ElementKind, ElementLayout> blocks) {
        this.shared = shared;
        this.slotOf = slotOf;
        this.slotCount = slotCount;
        for (ElementKind kind : ElementKind.values()) {
            elements.put(kind, blocks.apply(kind));
        }
    }

    private PackLayout(Topology topology, boolean shared, int[] slotOf, int slotCount) {
        this(
                shared,
                slotOf,
                slotCount,
                kind -> packer(topology, kind, slotOf, slotCount, shared).pack());
    }

    private static BlockPacker packer(
            Topology topology, ElementKind kind, int[] slotOf, int slotCount, boolean shared) {
        return new BlockPacker(
                kind.arity(topology.dimension), Gather.of(slotOf, topology.elements(kind)), slotCount, shared);
    }

    /** Returns whether a piece of so many particles does better in a patch of this layout than in one of its own. */
    public boolean suits(int particleCount) {
        return !shared && particleCount >= LEAST_FILL * slotCount;
    }

    /**
     * Returns this layout for a piece of its body. Particles keep their slots, however they are numbered now, and so the
     * direct blocks stay. Further copies take free slots, and their elements are gathered.
     */
    public PackLayout patched(Topology topology, Fragment fragment) {
        int[] slots = Gather.of(slotOf, fragment.particleSources);
        // The last slot stays unused, for the padding of gathered blocks.
        int room = Math.max(slotCount, (slots.length / LANES + 1) * LANES);
        boolean[] taken = new boolean[room];
        for (int particle = 0; particle < slots.length; particle++) {
            int slot = slots[particle];
            slots[particle] = taken[slot] ? -1 : slot;
            taken[slot] = true;
        }
        int free = 0;
        for (int particle = 0; particle < slots.length; particle++) {
            while (slots[particle] < 0) {
                slots[particle] = taken[free] ? -1 : free;
                free++;
            }
        }
        return new PackLayout(
                false,
                slots,
                room,
                kind -> packer(topology, kind, slots, room, false)
                        .patch(
                                elements(kind),
                                elements(kind).placesOf(fragment.sources(kind), topology.count(kind), 0)));
    }

    static PackLayout lanes(Topology topology) {
        int[] slotOf = new int[topology.particleCount];
        Arrays.setAll(slotOf, particle -> LANES * particle);
        return new PackLayout(topology, true, slotOf, LANES * topology.particleCount);
    }

    /** Folds the user's numbering; or, if that leaves many edges gathered, the rows of a grid that it has scrambled. */
    static PackLayout folded(Topology topology) {
        PackLayout given = folded(topology, IntUnaryOperator.identity());
        ElementLayout edges = given.elements(ElementKind.EDGE);
        if (2 * LANES * edges.directBlocks >= edges.count) {
            return given;
        }
        return RowOrder.of(topology)
                .map(rank -> folded(topology, particle -> rank[particle]))
                .filter(byRows -> byRows.sweepCost() < given.sweepCost())
                .orElse(given);
    }

    /**
     * Cuts a numbering into 16 runs and lays them side by side. An index offset that recurs, as in any grid, then
     * joins whole rows of slots, whatever the grid's size. One more row gives room for shifted runs and for padding.
     */
    private static PackLayout folded(Topology topology, IntUnaryOperator numbering) {
        int shortest = (topology.particleCount + LANES - 1) / LANES;
        int[] best = new int[2];
        long[] leastCost = {Long.MAX_VALUE, Long.MAX_VALUE};
        for (int rows = shortest; rows <= shortest + FOLDS_TRIED; rows++) {
            long cost = foldCost(topology, numbering, rows, shortest);
            if (cost < leastCost[rows % 2]) {
                leastCost[rows % 2] = cost;
                best[rows % 2] = rows;
            }
        }
        int parity = leastCost[0] == leastCost[1] ? shortest % 2 : leastCost[0] < leastCost[1] ? 0 : 1;
        PackLayout likely = folded(topology, numbering, best[parity]);
        // The cells of a cuboid alternate between two patterns, which leaves blocks half empty unless the lanes agree.
        if (topology.count(ElementKind.CELL) == 0) {
            return likely;
        }
        PackLayout other = folded(topology, numbering, best[1 - parity]);
        return other.sweepCost() < likely.sweepCost() ? other : likely;
    }

    private static PackLayout folded(Topology topology, IntUnaryOperator numbering, int rows) {
        int[] slotOf = new int[topology.particleCount];
        Arrays.setAll(slotOf, particle -> foldedSlot(numbering.applyAsInt(particle), rows));
        return new PackLayout(topology, false, slotOf, LANES * (rows + 1));
    }

    private static int foldedSlot(int particle, int rows) {
        return particle % rows * LANES + particle / rows;
    }

    /** Estimates a sweep: longer lanes leave more padding, and elements with corners under 16 slots apart must be gathered. */
    private static long foldCost(Topology topology, IntUnaryOperator numbering, int rows, int shortest) {
        long cost = 0;
        int[] slots = new int[4];
        // A sample tells the folds of a large mesh apart; a prime stride does not fall in step with its pattern.
        int stride = topology.particleCount > 1000 ? 13 : 1;
        for (ElementKind kind : ElementKind.values()) {
            int arity = kind.arity(topology.dimension);
            int[] particles = topology.elements(kind);
            for (int first = 0; first < particles.length; first += stride * arity) {
                for (int corner = 0; corner < arity; corner++) {
                    slots[corner] = foldedSlot(numbering.applyAsInt(particles[first + corner]), rows);
                }
                cost += BlockPacker.runsOverlap(slots, 0, arity) ? (long) GATHERED_COST * shortest : rows;
            }
        }
        return cost;
    }

    public ElementLayout elements(ElementKind kind) {
        return Objects.requireNonNull(elements.get(kind));
    }

    /** Returns the cost of one sweep, in direct blocks. */
    long sweepCost() {
        long cost = (long) PACK_COST + slotCount / LANES;
        for (ElementLayout layout : elements.values()) {
            cost += layout.directBlocks + (long) GATHERED_COST * (layout.count / LANES - layout.directBlocks);
        }
        return cost;
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(
                shared,
                slotOf,
                slotCount,
                elements.values().stream().map(ElementLayout::saved).toList());
    }

    @SuppressWarnings({"ArrayRecordComponent", "EnumOrdinal"}) // Read only, and never compared.
    private record Saved(boolean shared, int[] slotOf, int slotCount, List<ElementLayout.Saved> elements)
            implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new PackLayout(shared, slotOf, slotCount, kind -> new ElementLayout(elements.get(kind.ordinal())));
        }
    }
}
