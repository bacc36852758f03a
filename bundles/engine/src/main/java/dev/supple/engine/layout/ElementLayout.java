package dev.supple.engine.layout;

import static dev.supple.api.spi.BodyBatch.LANES;

import dev.supple.numerics.sparse.Gather;
import java.util.Arrays;

/** The blocks of one kind of element, as {@link dev.supple.api.spi.Elements} describes them. Not changed once packed. */
public final class ElementLayout {
    public final int count;
    public final int directBlocks;
    public final int[][] corner;
    public final int[][] runStart;
    public final int[] directColours;
    public final int[] gatheredColours;

    /** The place of each of the topology's elements; in a shared pack, add the lane. */
    public final int[] indexOf;

    ElementLayout(int arity, int[] indexOf, int[] directColours, int[] gatheredColours) {
        this.directColours = directColours;
        this.gatheredColours = gatheredColours;
        directBlocks = gatheredColours[0];
        count = LANES * gatheredColours[gatheredColours.length - 1];
        corner = new int[arity][count];
        runStart = new int[arity][directBlocks];
        this.indexOf = indexOf;
    }

    ElementLayout(Saved saved) {
        this(saved.corner.length, saved.indexOf, saved.directColours, saved.gatheredColours);
        for (int i = 0; i < corner.length; i++) {
            int[] slots = saved.corner[i];
            corner[i] = slots;
            Arrays.setAll(runStart[i], block -> slots[LANES * block]);
        }
    }

    /** Returns the places of the first so many of some elements of the body in a lane, negative for those it lacks. */
    public int[] placesOf(int[] elements, int count, int lane) {
        int[] places = lane == 0 ? indexOf : Gather.shifted(indexOf, lane);
        return Gather.of(places, count == elements.length ? elements : Arrays.copyOf(elements, count));
    }

    Saved saved() {
        return new Saved(corner, indexOf, directColours, gatheredColours);
    }

    @SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
    record Saved(int[][] corner, int[] indexOf, int[] directColours, int[] gatheredColours) {}

    /** Returns the place of an element of the body in a lane, or −1 if the topology leaves it out. */
    public int indexOf(int element, int lane) {
        return element < indexOf.length ? indexOf[element] + lane : -1;
    }
}
