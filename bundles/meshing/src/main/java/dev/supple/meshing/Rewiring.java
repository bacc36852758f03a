package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.numerics.sparse.Gather;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/** All elements of a lattice after a fracture, over its particles and their copies. Only those beside a crack are looked at. */
final class Rewiring {
    /** The elements of one kind, and the element that each was, or −1 for the face of a crack. */
    @SuppressWarnings("ArrayRecordComponent") // It is neither compared nor changed.
    record Elements(int[] corners, int[] sources) {}

    final Carriers carriers;

    /** The particles at which something broke. */
    final BitSet broken;

    private final Lattice lattice;
    private final Bridges bridges;
    private final BitSet split;
    private final BitSet removedEdges;
    private final IntPredicate isLink;

    /** 2 for a broken particle, 1 for one beside a split one. An element can have changed if its corners add up to 2. */
    private final byte[] marks;

    /** For each end of a removed edge, the other ends. */
    private final Map<Integer, Set<Integer>> partedFrom = new HashMap<>();

    /** For each end of a removed edge, all that it was joined to. */
    private final Map<Integer, Set<Integer>> joinedTo = new HashMap<>();

    Rewiring(Carriers carriers, Bridges bridges, BitSet split, BitSet removedEdges, IntPredicate isLink) {
        this.carriers = carriers;
        this.bridges = bridges;
        this.split = split;
        this.removedEdges = removedEdges;
        this.isLink = isLink;
        lattice = carriers.lattice;
        broken = (BitSet) split.clone();
        int[] edges = removedEdges.isEmpty() ? new int[0] : lattice.elements(ElementKind.EDGE);
        for (int end = 0; end < edges.length; end++) {
            if (removedEdges.get(end / 2)) {
                broken.set(edges[end]);
                partedFrom.computeIfAbsent(edges[end], key -> new HashSet<>()).add(edges[end ^ 1]);
            }
        }
        for (int end = 0; end < edges.length; end++) {
            if (partedFrom.containsKey(edges[end])) {
                joinedTo.computeIfAbsent(edges[end], key -> new HashSet<>()).add(edges[end ^ 1]);
            }
        }
        marks = new byte[lattice.particleCount()];
        for (int particle = split.nextSetBit(0); particle >= 0; particle = split.nextSetBit(particle + 1)) {
            for (int neighbour : bridges.neighboursBefore(particle)) {
                marks[neighbour] = 1;
            }
        }
        broken.stream().forEach(particle -> marks[particle] = 2);
    }

    Elements of(ElementKind kind) {
        int arity = kind.arity(lattice.dimension());
        int[] before = kind == carriers.kind ? carriers.now : lattice.elements(kind);
        int count = before.length / arity;
        int firstCellEdge = kind == ElementKind.EDGE ? count - lattice.cellEdgeCount() : count;
        IntList corners = new IntList(before.length + before.length / 16);
        IntList sources = new IntList(count + count / 16);
        // The edges of cells must stay last, so they and their duplicates follow the duplicates of the others.
        rewire(kind, before, 0, firstCellEdge, corners, sources);
        rewire(kind, before, firstCellEdge, count, corners, sources);
        if (kind == ElementKind.SURFACE && carriers.kind == ElementKind.CELL) {
            addCrackFaces(corners, sources);
        }
        return new Elements(corners.toArray(), sources.toArray());
    }

    private void rewire(ElementKind kind, int[] before, int from, int to, IntList corners, IntList sources) {
        int arity = kind.arity(lattice.dimension());

        IntList duplicates = new IntList();
        IntList duplicated = new IntList();
        int start = from;
        while (start < to) {
            int element = kind == carriers.kind ? to : Gather.nextMarked(before, arity, marks, start, to);
            corners.addRange(before, start * arity, element * arity);
            sources.addCounting(start, element);
            start = element + 1;
            int[] now = element == to
                    ? new int[0]
                    : follow(kind, element, Arrays.copyOfRange(before, element * arity, start * arity));
            for (int at = 0; at < now.length; at += arity) {
                (at == 0 ? corners : duplicates).addRange(now, at, at + arity);
                (at == 0 ? sources : duplicated).add(element);
            }
        }
        corners.add(duplicates.toArray());
        sources.add(duplicated.toArray());
    }

    /** Returns the corners of the elements that one has become. */
    private int[] follow(ElementKind kind, int element, int[] was) {
        boolean gone = switch (kind) {
            case EDGE -> removedEdges.get(element);
            case BEND_EDGE -> spansRemovedEdge(was[0], was[1]) || spansRemovedEdge(was[1], was[0]);
            default -> hasRemovedSide(was) && bridges.within(was).length == 0;
        };
        if (gone) {
            return new int[0];
        }
        return switch (kind) {
            case EDGE -> bridges.follow(was[0], was[1], isLink.test(element));
            case BEND_EDGE -> bridges.follow(was[0], was[1], false);
            case WIRE -> bridges.follow(was[0], was[1], true);
            case DIHEDRAL -> followHinge(was);
            case SURFACE, CELL -> followFace(was);
        };
    }

    private boolean spansRemovedEdge(int a, int b) {
        return partedFrom.containsKey(a)
                && partedFrom.get(a).stream()
                        .anyMatch(middle ->
                                joinedTo.getOrDefault(middle, Set.of()).contains(b));
    }

    private boolean hasRemovedSide(int[] corners) {
        return !partedFrom.isEmpty()
                && Arrays.stream(corners)
                        .anyMatch(a -> Arrays.stream(corners).anyMatch(partedFrom.getOrDefault(a, Set.of())::contains));
    }

    private int[] followHinge(int[] was) {
        int[] first = bridges.within(was[0], was[1], was[2]);
        int[] second = bridges.within(was[0], was[1], was[3]);
        if (first.length == 0 || second.length == 0) {
            return Arrays.stream(was).anyMatch(split::get) ? new int[0] : was;
        }
        return first[0] == second[0] && first[1] == second[1]
                ? new int[] {first[0], first[1], first[2], second[2]}
                : new int[0];
    }

    private int[] followFace(int[] was) {
        int[] now = bridges.within(was);
        if (now.length == 0) {
            now = new int[was.length];
            Arrays.setAll(now, corner -> bridges.copyFacing(was[corner], was[(corner + 1) % was.length]));
        }
        return now;
    }

    /** Adds the sides that two cells shared and no longer do, each facing out of its cell. */
    private void addCrackFaces(IntList corners, IntList sources) {
        BitSet cells = new BitSet();
        split.stream()
                .flatMap(particle -> Arrays.stream(carriers.wholeFan(particle)))
                .forEach(corner -> cells.set(corner / carriers.arity));
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int side = cell * carriers.arity; side < (cell + 1) * carriers.arity; side++) {
                if (carriers.across(carriers.now, side) < 0 && carriers.across(carriers.before, side) >= 0) {
                    corners.add(Sides.particles(carriers.now, carriers.arity, side));
                    sources.add(-1);
                }
            }
        }
    }
}
