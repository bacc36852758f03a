package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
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

    /** A union-find forest over the particles. */
    private final int[] parent;

    private final int[] pieceOf;
    private final int[] numberInPiece;
    private final List<IntList> particles = new ArrayList<>();

    Fragments(Rewiring rewiring) {
        carriers = rewiring.carriers;
        whole = carriers.lattice;
        parent = new int[carriers.particleCount()];
        Arrays.setAll(parent, particle -> particle);
        for (ElementKind kind : ElementKind.values()) {
            Rewiring.Elements rewired = rewiring.of(kind);
            elements.put(kind, rewired);
            // A skin that carries no material holds nothing together.
            if (kind == carriers.kind || (kind != ElementKind.SURFACE && kind != ElementKind.WIRE)) {
                join(rewired.corners(), kind.arity(whole.dimension()));
            }
        }
        pieceOf = new int[parent.length];
        numberInPiece = new int[parent.length];
        assignPieces(rewiring);
    }

    private void join(int[] corners, int arity) {
        for (int first = 0; first < corners.length; first += arity) {
            for (int corner = first + 1; corner < first + arity; corner++) {
                int a = root(corners[first]);
                int b = root(corners[corner]);
                parent[Math.max(a, b)] = Math.min(a, b);
            }
        }
    }

    private int root(int particle) {
        int at = particle;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    private void assignPieces(Rewiring rewiring) {
        int[] size = new int[parent.length];
        boolean[] touched = new boolean[parent.length];
        for (int particle = 0; particle < parent.length; particle++) {
            size[root(particle)]++;
            touched[root(particle)] |= rewiring.broken.get(carriers.source(particle));
        }
        int largest = 0;
        for (int particle = 0; particle < parent.length; particle++) {
            largest = size[particle] > size[largest] ? particle : largest;
        }
        particles.add(new IntList());
        for (int particle = 0; particle < parent.length; particle++) {
            if (root(particle) != particle) {
                pieceOf[particle] = pieceOf[root(particle)];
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
        elements.forEach((kind, all) -> dealt.put(kind, deal(all, kind.arity(whole.dimension()))));
        double[] shares = shares();
        List<Fragment> fragments = new ArrayList<>();
        for (int piece = 0; piece < particles.size(); piece++) {
            fragments.add(fragment(piece, dealt, shares));
        }
        return fragments;
    }

    /** Gives each element to its piece; one of a skin that spans two is dropped. */
    private Rewiring.Elements[] deal(Rewiring.Elements all, int arity) {
        if (particles.size() == 1) {
            return new Rewiring.Elements[] {all};
        }
        IntList[] corners = new IntList[particles.size()];
        IntList[] sources = new IntList[particles.size()];
        Arrays.setAll(corners, piece -> new IntList());
        Arrays.setAll(sources, piece -> new IntList());
        int[] renumbered = new int[arity];
        for (int element = 0; element < all.sources().length; element++) {
            int piece = pieceOf[all.corners()[element * arity]];
            boolean inOne = true;
            for (int corner = 0; corner < arity; corner++) {
                inOne &= pieceOf[all.corners()[element * arity + corner]] == piece;
                renumbered[corner] = numberInPiece[all.corners()[element * arity + corner]];
            }
            if (inOne) {
                corners[piece].add(renumbered);
                sources[piece].add(all.sources()[element]);
            }
        }
        Rewiring.Elements[] dealt = new Rewiring.Elements[particles.size()];
        Arrays.setAll(dealt, piece -> new Rewiring.Elements(corners[piece].toArray(), sources[piece].toArray()));
        return dealt;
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
        for (int edge = 0; edge < edgeSources.length; edge++) {
            cellEdges += edgeSources[edge] >= firstCellEdge ? 1 : 0;
            Softness own =
                    whole.edgeSoftness().isEmpty() ? null : whole.edgeSoftness().get(edgeSources[edge]);
            if (own != null) {
                softness.put(edge, own);
            }
        }
        return lattice.cellEdgeCount(cellEdges).edgeSoftness(softness);
    }

    /** Shares each split particle among its copies by the size of their elements. */
    private double[] shares() {
        double[] shares = new double[parent.length];
        Arrays.fill(shares, 1);
        for (int copy = whole.particleCount(); copy < shares.length; copy++) {
            int[] fan = carriers.wholeFan(carriers.source(copy));
            double[] sizes = Arrays.stream(fan)
                    .mapToDouble(corner -> size(corner / carriers.arity))
                    .toArray();
            double total = Arrays.stream(sizes).sum();
            // Even a sliver's corner keeps some mass.
            double floor = total > 0 ? 1e-6 * total : 1;
            Arrays.stream(fan).forEach(corner -> shares[carriers.now[corner]] = 0);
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
