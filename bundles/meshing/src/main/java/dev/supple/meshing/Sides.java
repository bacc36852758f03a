package dev.supple.meshing;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Which segments, triangles or tetrahedra meet at each of their sides: the end points, edges or faces. Side
 * {@code element * arity + k} is the one opposite corner k, so sides are numbered as the corners are.
 */
final class Sides {
    /** By arity, the corners of the side opposite each corner, wound so that it faces out of a positive element. */
    private static final int[][][] CORNERS = {
        {}, {}, {{1}, {0}}, {{1, 2}, {2, 0}, {0, 1}}, {{1, 2, 3}, {0, 3, 2}, {0, 1, 3}, {0, 2, 1}}
    };

    private final int[] elements;
    private final int arity;
    private final int[] place;
    private final int[] earlier;
    private final int[] latestAtPlace;
    private final int[] countAtPlace;

    Sides(int[] elements, int arity) {
        this.elements = elements;
        this.arity = arity;
        place = new int[elements.length];
        earlier = new int[elements.length];
        latestAtPlace = new int[elements.length];
        countAtPlace = new int[elements.length];
        Arrays.fill(latestAtPlace, -1);
        ParticleSets places = new ParticleSets(elements.length);
        for (int side = 0; side < elements.length; side++) {
            int at = places.numberOf(particle(side, 0), particle(side, 1), particle(side, 2));
            place[side] = at;
            earlier[side] = latestAtPlace[at];
            latestAtPlace[at] = side;
            countAtPlace[at]++;
        }
    }

    /** Returns how many elements meet at a side, its own included. */
    int sharing(int side) {
        return countAtPlace[place[side]];
    }

    /** Returns the last side before this one that has the same particles, or -1. */
    int earlier(int side) {
        return earlier[side];
    }

    /** Returns the other side, where exactly two meet. */
    int twin(int side) {
        return earlier[side] >= 0 ? earlier[side] : latestAtPlace[place[side]];
    }

    int[] particles(int side) {
        return particles(elements, arity, side);
    }

    /** Returns the particles of one side of some elements, wound to face out. */
    static int[] particles(int[] elements, int arity, int side) {
        int[] particles = new int[arity - 1];
        Arrays.setAll(particles, corner -> elements[side - side % arity + CORNERS[arity][side % arity][corner]]);
        return particles;
    }

    /** Returns the particles of the sides that only one element has: the boundary. */
    int[] unshared() {
        return IntStream.range(0, elements.length)
                .filter(side -> sharing(side) == 1)
                .flatMap(side -> Arrays.stream(particles(side)))
                .toArray();
    }

    /** Returns whether two segments or triangles that meet at these sides are wound the same way. */
    boolean woundAlike(int side, int twin) {
        return arity == 2 ? side % 2 != twin % 2 : particle(side, 0) != particle(twin, 0);
    }

    private int particle(int side, int corner) {
        int[] corners = CORNERS[arity][side % arity];
        return corner < corners.length ? elements[side - side % arity + corners[corner]] : ParticleSets.ABSENT;
    }
}
