package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;

/** Winds each connected piece of a surface one way: a closed piece outward, an open one as its first element is. */
final class Winding {
    private final Points points;
    private final int arity;
    private final int[] surface;
    private final Sides sides;
    private final boolean[] reached;
    private final boolean[] reversed;

    private Winding(Lattice mesh) {
        points = Points.of(mesh);
        arity = mesh.dimension();
        surface = mesh.elements(ElementKind.SURFACE);
        sides = new Sides(surface, arity);
        reached = new boolean[surface.length / arity];
        reversed = new boolean[reached.length];
    }

    /** Returns the surface elements of a mesh in their order, turned over where needed. */
    static int[] outward(Lattice mesh) {
        Winding winding = new Winding(mesh);
        int[] wound = winding.surface.clone();
        for (int seed = 0; seed < winding.reached.length; seed++) {
            if (!winding.reached[seed]) {
                int[] piece = winding.spreadFrom(seed);
                boolean insideOut = winding.isClosed(piece) && winding.volume(piece) < 0;
                for (int element : piece) {
                    if (winding.reversed[element] != insideOut) {
                        Simplices.turn(wound, winding.arity, element);
                    }
                }
            }
        }
        return wound;
    }

    /** Returns the piece that holds an element, and marks the elements wound against it. */
    private int[] spreadFrom(int seed) {
        IntList piece = new IntList();
        piece.add(seed);
        reached[seed] = true;
        for (int next = 0; next < piece.size(); next++) {
            int element = piece.get(next);
            for (int side = element * arity; side < (element + 1) * arity; side++) {
                int twin = sides.twin(side);
                if (sides.sharing(side) == 2 && !reached[twin / arity]) {
                    reached[twin / arity] = true;
                    reversed[twin / arity] = reversed[element] == sides.woundAlike(side, twin);
                    piece.add(twin / arity);
                }
            }
        }
        return piece.toArray();
    }

    private boolean isClosed(int[] piece) {
        for (int element : piece) {
            for (int side = element * arity; side < (element + 1) * arity; side++) {
                if (sides.sharing(side) % 2 != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private double volume(int[] piece) {
        int apex = surface[piece[0] * arity];
        double volume = 0;
        for (int element : piece) {
            volume += (reversed[element] ? -1 : 1) * points.cone(points.get(apex), surface, element * arity);
        }
        return volume;
    }
}
