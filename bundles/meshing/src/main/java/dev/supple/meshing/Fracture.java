package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Opens cracks in a lattice, and then gives the pieces. A crack runs between the elements that carry the material, by
 * duplicating the particles on it. A <i>loose</i> edge, which no such element carries, is taken out whole.
 */
public final class Fracture {
    /** Says whether a crack runs between two neighbouring elements of the {@link #carrier} kind. */
    public interface Crack {
        boolean parts(int first, int second);
    }

    private final Lattice lattice;
    final Carriers carriers;
    private final Bridges bridges;
    private final IntPredicate isLink;
    private final BitSet removedEdges = new BitSet();
    private final BitSet split = new BitSet();

    /**
     * Starts on a lattice. In a structure only cells carry material.
     *
     * @param isLink which edges are loose, whatever lies beside them
     */
    public Fracture(Lattice lattice, boolean structure, IntPredicate isLink) {
        this.lattice = lattice;
        this.isLink = isLink;
        ElementKind kind = structure || lattice.count(ElementKind.CELL) > 0
                ? ElementKind.CELL
                : lattice.count(ElementKind.SURFACE) > 0 ? ElementKind.SURFACE : ElementKind.WIRE;
        carriers = new Carriers(lattice, kind);
        bridges = new Bridges(carriers);
    }

    /** Returns the kind of element that carries the material; the lattice may have none of it. */
    public ElementKind carrier() {
        return carriers.kind;
    }

    /** Returns whether a particle lies on the surface of a solid, the border of a sheet or the end of a line. */
    public boolean isOnBorder(int particle) {
        return carriers.wholeFan(particle).length == 0 || carriers.isOnBorder(particle);
    }

    /** Returns whether a crack has been opened at a corner of this element, which has then been relieved of its load. */
    public boolean isRelieved(ElementKind kind, int element) {
        boolean beside = false;
        for (int particle : cornersOf(kind, element)) {
            beside |= split.get(particle);
        }
        return beside && !(kind == ElementKind.EDGE && isLoose(element));
    }

    public boolean isLoose(int edge) {
        return isLink.test(edge)
                || !bridges.isCarried(
                        lattice.corner(ElementKind.EDGE, edge, 0), lattice.corner(ElementKind.EDGE, edge, 1));
    }

    /** Takes out a loose edge, and returns whether it was still there. */
    public boolean remove(int edge) {
        boolean present = !removedEdges.get(edge);
        removedEdges.set(edge);
        return present;
    }

    /** Opens a crack across an edge, or takes a loose one out. Returns false if that would leave too small a piece. */
    public boolean tearEdge(int edge, OptionalInt minPiece) {
        int[] ends = cornersOf(ElementKind.EDGE, edge);
        return isLoose(edge)
                ? remove(edge)
                : tearAt(ends, lattice.position(ends[1]).minus(lattice.position(ends[0])), minPiece);
    }

    /** Opens a crack at a corner of a cell, across a direction in the rest shape. */
    public boolean tearCell(int cell, Vec pull, OptionalInt minPiece) {
        return tearAt(cornersOf(ElementKind.CELL, cell), pull, minPiece);
    }

    private int[] cornersOf(ElementKind kind, int element) {
        int[] corners = new int[kind.arity(lattice.dimension())];
        Arrays.setAll(corners, corner -> lattice.corner(kind, element, corner));
        return corners;
    }

    /** Splits the first of some particles that can be; those on a border go first, so that a crack runs on from its tip. */
    public boolean tearAt(int[] particles, Vec pull, OptionalInt minPiece) {
        int least = minPiece.orElse(carriers.arity == 4 ? 6 : carriers.arity == 3 && lattice.dimension() == 3 ? 10 : 3);
        List<Integer> order = Arrays.stream(particles)
                .boxed()
                .sorted(Comparator.comparing(particle -> !isOnBorder(particle)))
                .toList();
        for (int particle : order) {
            double level = lattice.position(particle).dot(pull);
            IntPredicate ahead = element -> carriers.restCentre(element).dot(pull) > level;
            if (splitWithNeighbours(particle, (first, second) -> ahead.test(first) != ahead.test(second), least)) {
                return true;
            }
        }
        return false;
    }

    /** A crack that reaches a border would leave the two sides hinged on a neighbour, so those are split too. */
    private boolean splitWithNeighbours(int particle, Crack crack, int leastPiece) {
        int firstCopy = carriers.particleCount();
        int[] neighbours = bridges.neighbours(carriers.now, particle);
        IntList parents = new IntList();
        for (int i = -1; i < neighbours.length; i++) {
            int next = i < 0 ? particle : neighbours[i];
            if (!carriers.split(next, i < 0 ? crack : (first, second) -> false) && i < 0) {
                return false;
            }
            while (firstCopy + parents.size() < carriers.particleCount()) {
                parents.add(next);
            }
        }
        int[] splitOnes = parents.toArray();
        if (!IntStream.concat(Arrays.stream(splitOnes), IntStream.range(firstCopy, carriers.particleCount()))
                .allMatch(part -> carriers.reachesAtLeast(part, leastPiece))) {
            carriers.rejoin(firstCopy, splitOnes);
            return false;
        }
        Arrays.stream(splitOnes).map(carriers::source).forEach(split::set);
        return true;
    }

    /** Opens a crack wherever it runs right through the elements about a particle, and returns an element at each such place. */
    public int[] open(Crack crack) {
        BitSet met = new BitSet();
        for (int particle = 0; particle < lattice.particleCount(); particle++) {
            int[] fan = carriers.wholeFan(particle);
            if (runsThrough(crack, fan) && carriers.split(particle, crack)) {
                split.set(particle);
                met.set(fan[0] / carriers.arity);
            }
        }
        return met.stream().toArray();
    }

    private boolean runsThrough(Crack crack, int[] fan) {
        for (int first : fan) {
            for (int second : fan) {
                if (first < second && crack.parts(first / carriers.arity, second / carriers.arity)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns what the lattice has become, the largest piece first. Parts that no crack touched stay with that one. */
    public List<Fragment> fragments() {
        bridges.finish();
        return new Fragments(new Rewiring(carriers, bridges, split, removedEdges, isLink)).list();
    }
}
