package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Takes particles out of a lattice, with the material about them. It cracks that material free and drops it, so the rim
 * of the hole is that of a tear: closed, and with the mass of what is left.
 */
public final class Excision {
    private final Lattice lattice;
    private final Fracture fracture;
    private final BitSet removed = new BitSet();
    private final BitSet lostCarriers = new BitSet();
    private final BitSet lostEdges = new BitSet();

    /** Takes particles out of a lattice, by a fracture of it that has not been used yet. */
    public Excision(Lattice lattice, Fracture fracture, int[] particles) {
        this.lattice = lattice;
        this.fracture = fracture;
        Arrays.stream(particles).forEach(removed::set);
        touching(lattice, fracture.carrier(), removed).forEach(lostCarriers::set);
        touching(lattice, ElementKind.EDGE, removed).filter(fracture::isLoose).forEach(lostEdges::set);
        fracture.open((first, second) -> lostCarriers.get(first) != lostCarriers.get(second));
        lostEdges.stream().forEach(fracture::remove);
    }

    /** Returns the elements of the fracture's carrier kind that go. */
    public IntStream lostCarriers() {
        return lostCarriers.stream();
    }

    /** Returns the loose edges that go. */
    public IntStream lostEdges() {
        return lostEdges.stream();
    }

    /** Returns what is left, the largest piece first; it may be nothing. */
    public List<Fragment> fragments() {
        return fracture.fragments().stream()
                .flatMap(fragment -> remainder(fragment).stream())
                .sorted(Comparator.comparingInt(fragment -> -fragment.lattice.particleCount()))
                .toList();
    }

    private static IntStream touching(Lattice lattice, ElementKind kind, BitSet particles) {
        int arity = kind.arity(lattice.dimension());
        int[] corners = lattice.elements(kind);
        return IntStream.range(0, corners.length)
                .filter(corner -> particles.get(corners[corner]))
                .map(corner -> corner / arity)
                .distinct();
    }

    private Optional<Fragment> remainder(Fragment piece) {
        BitSet gone = goneFrom(piece);
        int[] kept = IntStream.range(0, piece.lattice.particleCount())
                .filter(particle -> !gone.get(particle))
                .toArray();
        if (gone.isEmpty() || kept.length == 0) {
            return Optional.of(piece).filter(unused -> kept.length > 0);
        }
        int dimension = lattice.dimension();
        int[] places = Simplices.places(kept, piece.lattice.particleCount());
        Lattice left = Lattice.of(
                dimension,
                IntStream.range(0, dimension * kept.length)
                        .mapToDouble(i -> piece.lattice.coordinate(kept[i / dimension], i % dimension))
                        .toArray());
        Map<ElementKind, int[]> sources = new EnumMap<>(ElementKind.class);
        for (ElementKind kind : ElementKind.values()) {
            BitSet staying = new BitSet();
            staying.set(0, piece.lattice.count(kind));
            touching(piece.lattice, kind, gone).forEach(staying::clear);
            int[] elements = staying.stream().toArray();
            int[] corners = Simplices.chosen(piece.lattice.elements(kind), kind.arity(dimension), elements);
            left = left.with(kind, Simplices.renumbered(corners, places));
            sources.put(kind, Simplices.renumbered(elements, piece.sources(kind)));
            if (kind == ElementKind.EDGE) {
                left = Fragments.withEdgeSettings(left, piece.lattice, elements);
            }
        }
        return Optional.of(new Fragment(
                left,
                Simplices.renumbered(kept, piece.particleSources),
                Arrays.stream(kept)
                        .mapToDouble(particle -> piece.shares[particle])
                        .toArray(),
                sources));
    }

    /** Returns a piece's removed particles, and the other corners of lost elements, which now belong to no others. */
    private BitSet goneFrom(Fragment piece) {
        BitSet gone = new BitSet();
        IntStream.range(0, piece.lattice.particleCount())
                .filter(particle -> removed.get(piece.particleSources[particle]))
                .forEach(gone::set);
        ElementKind carrier = fracture.carrier();
        int[] sources = piece.sources(carrier);
        int[] corners = piece.lattice.elements(carrier);
        int arity = carrier.arity(lattice.dimension());
        IntStream.range(0, corners.length)
                .filter(corner -> lostCarriers.get(sources[corner / arity]))
                .forEach(corner -> gone.set(corners[corner]));
        return gone;
    }
}
