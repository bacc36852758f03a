package dev.supple.engine.layout;

import static dev.supple.api.spi.BodyBatch.LANES;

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

    ElementLayout(int arity, int elementCount, int[] directColours, int[] gatheredColours) {
        this.directColours = directColours;
        this.gatheredColours = gatheredColours;
        directBlocks = gatheredColours[0];
        count = LANES * gatheredColours[gatheredColours.length - 1];
        corner = new int[arity][count];
        runStart = new int[arity][directBlocks];
        indexOf = new int[elementCount];
    }

    /** Returns the place of an element of the body in a lane, or −1 if the topology leaves it out. */
    public int indexOf(int element, int lane) {
        return element < indexOf.length ? indexOf[element] + lane : -1;
    }
}
