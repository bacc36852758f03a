package dev.supple.engine.layout;

import static dev.supple.api.spi.BodyBatch.LANES;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Sorts the elements of one kind into blocks. Elements whose corners differ only by a common shift of lane make a direct
 * block; those with too few such companions are gathered.
 */
final class BlockPacker {
    private static final int NONE = -1;

    private final int arity;
    private final int elementCount;
    private final int slotCount;
    private final boolean shared;

    /** The local slot of each corner of each element. */
    private final int[] slots;

    /** The candidate block of each element, named by its first element, or {@link #NONE}. */
    private int[] leaderOf = {};

    /** For each leader, the lanes that its block fills. */
    private int[] lanesOf = {};

    BlockPacker(int arity, int[] slots, int slotCount, boolean shared) {
        this.arity = arity;
        this.slots = slots;
        this.slotCount = slotCount;
        this.shared = shared;
        elementCount = slots.length / arity;
    }

    ElementLayout pack() {
        findBlocks();
        // The last colour is left with the least error, and the edges listed first, a cloth's warp, matter most.
        int[] leaders = IntStream.range(0, elementCount)
                .map(e -> elementCount - 1 - e)
                .filter(e -> isDirect(e) && leaderOf[e] == e)
                .toArray();
        int[] loose = IntStream.range(0, elementCount).filter(e -> !isDirect(e)).toArray();
        int[] rows = rowsOf(leaders);
        Waves direct =
                new Waves(new Colouring(rows, 2 * arity, slotCount / LANES, 1), rows, 2 * arity, slotCount / LANES);
        ElementLayout layout = gathered(loose, direct.colourStart, new int[elementCount]);
        placeDirect(layout, leaders, direct.place);
        return layout;
    }

    /**
     * Keeps the direct blocks of a layout from before a tear. An element stays where it was if it still joins the same
     * slots; the lanes of the others become padding.
     *
     * @param places the place that each element, or that of which it is a copy, had there
     */
    ElementLayout patch(ElementLayout old, int[] places) {
        int direct = LANES * old.directBlocks;
        int[] loose = new int[elementCount];
        int looseCount = 0;
        for (int element = 0; element < elementCount; element++) {
            int place = places[element];
            boolean stays = place >= 0 && place < direct;
            for (int corner = 0; stays && corner < arity; corner++) {
                stays = old.corner[corner][place] == slots[arity * element + corner];
            }
            if (!stays) {
                loose[looseCount++] = element;
            }
        }
        ElementLayout layout = gathered(Arrays.copyOf(loose, looseCount), old.directColours, places.clone());
        for (int corner = 0; corner < arity; corner++) {
            System.arraycopy(old.corner[corner], 0, layout.corner[corner], 0, direct);
            System.arraycopy(old.runStart[corner], 0, layout.runStart[corner], 0, old.directBlocks);
        }
        return layout;
    }

    /** Returns a layout with these elements in its gathered blocks, and with direct blocks that are yet to be filled. */
    private ElementLayout gathered(int[] loose, int[] directColours, int[] indexOf) {
        Colouring gathered = new Colouring(slotsOf(loose), arity, slotCount, LANES);
        int[] colours = gathered.colourStart.clone();
        Arrays.setAll(colours, i -> directColours[directColours.length - 1] + colours[i] / LANES);
        ElementLayout layout = new ElementLayout(arity, indexOf, directColours, colours);
        placeGathered(layout, loose, gathered.place);
        return layout;
    }

    /** Returns whether runs of 16 slots from these corners would overlap. */
    static boolean runsOverlap(int[] corners, int first, int arity) {
        for (int a = first + 1; a < first + arity; a++) {
            for (int b = first; b < a; b++) {
                if (Math.abs(corners[a] - corners[b]) < LANES) {
                    return true;
                }
            }
        }
        return false;
    }

    private int lane(int element) {
        return slots[arity * element] % LANES;
    }

    private int runStart(int element, int corner) {
        return slots[arity * element + corner] - lane(element);
    }

    /** With fewer elements than this, a direct block costs more than gathering them; more corners mean more arithmetic. */
    private int leastDirect() {
        return arity + 2;
    }

    private boolean isDirect(int element) {
        return leaderOf[element] != NONE && Integer.bitCount(lanesOf[leaderOf[element]]) >= leastDirect();
    }

    /** Finds the elements with equal runs through an open-addressed table of leaders. */
    private void findBlocks() {
        leaderOf = new int[elementCount];
        lanesOf = new int[elementCount];
        int[] table = new int[Integer.highestOneBit(4 * elementCount + 1)];
        Arrays.fill(table, NONE);
        for (int element = 0; element < elementCount; element++) {
            if (shared) {
                leaderOf[element] = element;
                lanesOf[element] = (1 << LANES) - 1;
            } else if (fitsRuns(element)) {
                int entry = hashOfRuns(element) & (table.length - 1);
                while (table[entry] != NONE && !canJoin(element, table[entry])) {
                    entry = (entry + 1) & (table.length - 1);
                }
                table[entry] = table[entry] == NONE ? element : table[entry];
                leaderOf[element] = table[entry];
                lanesOf[table[entry]] |= 1 << lane(element);
            } else {
                leaderOf[element] = NONE;
            }
        }
    }

    private boolean fitsRuns(int element) {
        for (int corner = 0; corner < arity; corner++) {
            if (runStart(element, corner) < 0 || runStart(element, corner) + LANES > slotCount) {
                return false;
            }
        }
        return !runsOverlap(slots, arity * element, arity);
    }

    private int hashOfRuns(int element) {
        long hash = 0;
        for (int corner = 0; corner < arity; corner++) {
            hash = (hash + runStart(element, corner)) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> 33);
    }

    private boolean canJoin(int element, int leader) {
        for (int corner = 0; corner < arity; corner++) {
            if (runStart(element, corner) != runStart(leader, corner)) {
                return false;
            }
        }
        return (lanesOf[leader] & (1 << lane(element))) == 0;
    }

    /** Lists, for each block, the rows of 16 slots in which its runs start and end. */
    private int[] rowsOf(int[] leaders) {
        int[] rows = new int[2 * arity * leaders.length];
        Arrays.setAll(rows, i -> (runStart(leaders[i / (2 * arity)], i / 2 % arity) + i % 2 * (LANES - 1)) / LANES);
        return rows;
    }

    private int[] slotsOf(int[] elements) {
        int[] chosen = new int[arity * elements.length];
        Arrays.setAll(chosen, i -> slots[arity * elements[i / arity] + i % arity]);
        return chosen;
    }

    private void placeDirect(ElementLayout layout, int[] leaders, int[] blockOf) {
        for (int i = 0; i < leaders.length; i++) {
            layout.indexOf[leaders[i]] = LANES * blockOf[i] + lane(leaders[i]);
            for (int corner = 0; corner < arity; corner++) {
                int start = runStart(leaders[i], corner);
                layout.runStart[corner][blockOf[i]] = start;
                for (int lane = 0; lane < LANES; lane++) {
                    layout.corner[corner][LANES * blockOf[i] + lane] = start + lane;
                }
            }
        }
        for (int element = 0; element < elementCount; element++) {
            if (isDirect(element)) {
                layout.indexOf[element] = layout.indexOf[leaderOf[element]] / LANES * LANES + lane(element);
            }
        }
    }

    private void placeGathered(ElementLayout layout, int[] loose, int[] place) {
        int first = LANES * layout.directBlocks;
        for (int corner = 0; corner < arity; corner++) {
            Arrays.fill(layout.corner[corner], first, layout.count, slotCount - 1);
            for (int i = 0; i < loose.length; i++) {
                layout.indexOf[loose[i]] = first + place[i];
                layout.corner[corner][first + place[i]] = slots[arity * loose[i] + corner];
            }
        }
    }
}
