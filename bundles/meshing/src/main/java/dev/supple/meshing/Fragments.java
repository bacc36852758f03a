package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.numerics.sparse.DisjointSets;
import dev.supple.numerics.sparse.Gather;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sorts the particles and elements of a fractured lattice into the pieces that still hang together. */
final class Fragments {
    private final Carriers carriers;
    private final Lattice whole;
    private final Map<ElementKind, Rewiring.Elements> elements = new EnumMap<>(ElementKind.class);

    private final int[] pieceOf;
    private final int[] numberInPiece;
    private final List<IntList> particles = new ArrayList<>();

    Fragments(Rewiring rewiring) {
        carriers = rewiring.carriers;
        whole = carriers.lattice;
        for (ElementKind kind : ElementKind.values()) {
            elements.put(kind, rewiring.of(kind));
        }
        pieceOf = new int[carriers.particleCount()];
        numberInPiece = new int[pieceOf.length];
        particles.add(new IntList(pieceOf.length));
        DisjointSets sets = new DisjointSets(pieceOf.length);
        int apart = pieceOf.length - sets.joinEach(carriers.now, carriers.arity);
        for (Map.Entry<ElementKind, Rewiring.Elements> entry : elements.entrySet()) {
            ElementKind kind = entry.getKey();
            // A skin that carries no material holds nothing together.
            if (apart > 1 && kind != carriers.kind && kind != ElementKind.SURFACE && kind != ElementKind.WIRE) {
                apart -= sets.joinEach(entry.getValue().corners(), kind.arity(whole.dimension()));
            }
        }
        if (apart == 1) {
            particles.get(0).addCounting(0, pieceOf.length);
        } else {
            assignPieces(sets, rewiring);
        }
    }

    private void assignPieces(DisjointSets sets, Rewiring rewiring) {
        int[] root = new int[pieceOf.length];
        int[] size = new int[root.length];
        boolean[] touched = new boolean[root.length];
        for (int particle = 0; particle < root.length; particle++) {
            root[particle] = sets.find(particle);
            size[root[particle]]++;
            touched[root[particle]] |= rewiring.broken.get(carriers.source(particle));
        }
        int largest = 0;
        for (int particle = 0; particle < root.length; particle++) {
            largest = size[particle] > size[largest] ? particle : largest;
        }
        for (int particle = 0; particle < root.length; particle++) {
            if (root[particle] != particle) {
                pieceOf[particle] = pieceOf[root[particle]];
            } else if (touched[particle] && particle != largest) {
                pieceOf[particle] = particles.size();
                particles.add(new IntList());
            }
            numberInPiece[particle] = particles.get(pieceOf[particle]).size();
            particles.get(pieceOf[particle]).add(particle);
        }
    }

    List<Fragment> list() {
        Map<ElementKind, Rewiring.Elements[]> dealt = new EnumMap<>(ElementKind.class);
        byte[] leaving = new byte[pieceOf.length];
        for (IntList piece : particles.subList(1, particles.size())) {
            for (int particle : piece.toArray()) {
                leaving[particle] = 2;
            }
        }
        elements.forEach((kind, all) -> dealt.put(kind, deal(all, kind.arity(whole.dimension()), leaving)));
        double[] shares = shares();
        List<Fragment> fragments = new ArrayList<>();
        for (int piece = 0; piece < particles.size(); piece++) {
            fragments.add(fragment(piece, dealt, shares));
        }
        return fragments;
    }

    /** Gives each element to its piece; one of a skin that spans two is dropped. */
    private Rewiring.Elements[] deal(Rewiring.Elements all, int arity, byte[] leaving) {
        if (particles.size() == 1) {
            return new Rewiring.Elements[] {all};
        }
        IntList[] corners = new IntList[particles.size()];
        IntList[] sources = new IntList[particles.size()];
        int count = all.sources().length;
        Arrays.setAll(corners, piece -> new IntList(piece == 0 ? count * arity : 0));
        Arrays.setAll(sources, piece -> new IntList(piece == 0 ? count : 0));
        int[] renumbered = Gather.of(numberInPiece, all.corners());
        int start = 0;
        while (start < count) {
            int element = Gather.nextMarked(all.corners(), arity, leaving, start, count);
            corners[0].addRange(renumbered, start * arity, element * arity);
            sources[0].addRange(all.sources(), start, element);
            start = element + 1;
            int piece = element < count ? pieceWith(all.corners(), element * arity, arity) : -1;
            if (piece >= 0) {
                corners[piece].addRange(renumbered, element * arity, start * arity);
                sources[piece].add(all.sources()[element]);
            }
        }
        Rewiring.Elements[] dealt = new Rewiring.Elements[particles.size()];
        Arrays.setAll(dealt, piece -> new Rewiring.Elements(corners[piece].toArray(), sources[piece].toArray()));
        return dealt;
    }

    /** Returns the piece that has all the corners of an element, or −1. */
    private int pieceWith(int[] corners, int first, int arity) {
        for (int corner = first + 1; corner < first + arity; corner++) {
            if (pieceOf[corners[corner]] != pieceOf[corners[first]]) {
                return -1;
            }
        }
        return pieceOf[corners[first]];
    }

    private Fragment fragment(int piece, Map<ElementKind, Rewiring.Elements[]> dealt, double[] shares) {
        int dimension = whole.dimension();
        int[] members = particles.get(piece).toArray();
        int[] sources = new int[members.length];
        double[] ownShares = new double[members.length];
        double[] positions = new double[dimension * members.length];
        for (int i = 0; i < members.length; i++) {
            sources[i] = carriers.source(members[i]);
            ownShares[i] = shares[members[i]];
            for (int axis = 0; axis < dimension; axis++) {
                positions[dimension * i + axis] = whole.coordinate(sources[i], axis);
            }
        }
        Lattice lattice = Lattice.of(dimension, positions);
        Map<ElementKind, int[]> elementSources = new EnumMap<>(ElementKind.class);
        for (Map.Entry<ElementKind, Rewiring.Elements[]> entry : dealt.entrySet()) {
            lattice = lattice.with(entry.getKey(), entry.getValue()[piece].corners());
            elementSources.put(entry.getKey(), entry.getValue()[piece].sources());
        }
        return new Fragment(
                withEdgeSettings(lattice, whole, elementSources.getOrDefault(ElementKind.EDGE, new int[0])),
                sources,
                ownShares,
                elementSources);
    }

    static Lattice withEdgeSettings(Lattice lattice, Lattice whole, int[] edgeSources) {
        int firstCellEdge = whole.count(ElementKind.EDGE) - whole.cellEdgeCount();
        int cellEdges = 0;
        Map<Integer, Softness> softness = new HashMap<>();
        while (cellEdges < edgeSources.length && edgeSources[edgeSources.length - 1 - cellEdges] >= firstCellEdge) {
            cellEdges++;
        }
        for (int edge = 0, count = whole.edgeSoftness().isEmpty() ? 0 : edgeSources.length; edge < count; edge++) {
            Softness own = whole.edgeSoftness().get(edgeSources[edge]);
            if (own != null) {
                softness.put(edge, own);
            }
        }
        return lattice.cellEdgeCount(cellEdges).edgeSoftness(softness);
    }

    /** Shares each split particle among its copies by the size of their elements. */
    private double[] shares() {
        double[] shares = new double[pieceOf.length];
        Arrays.fill(shares, 1);
        for (int copy = whole.particleCount(); copy < shares.length; copy++) {
            int[] fan = carriers.wholeFan(carriers.source(copy));
            double[] sizes = new double[fan.length];
            double total = 0;
            for (int i = 0; i < fan.length; i++) {
                sizes[i] = size(fan[i] / carriers.arity);
                total += sizes[i];
                shares[carriers.now[fan[i]]] = 0;
            }
            // Even a sliver's corner keeps some mass.
            double floor = total > 0 ? 1e-6 * total : 1;

            for (int i = 0; i < fan.length; i++) {
                shares[carriers.now[fan[i]]] += (sizes[i] + floor) / (total + fan.length * floor);
            }
        }
        return shares;
    }

    /** Returns a multiple of an element's length, area or volume. */
    private double size(int element) {
        int first = element * carriers.arity;
        Vec origin = whole.position(carriers.before[first]);
        Vec side = whole.position(carriers.before[first + 1]).minus(origin);
        if (carriers.arity == 2) {
            return side.length();
        }
        Vec area = side.cross(whole.position(carriers.before[first + 2]).minus(origin));
        return carriers.arity == 3
                ? area.length()
                : Math.abs(area.dot(whole.position(carriers.before[first + 3]).minus(origin)));
    }
}
