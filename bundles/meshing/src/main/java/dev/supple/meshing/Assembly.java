package dev.supple.meshing;

import static dev.supple.api.ElementKind.EDGE;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Pose;
import dev.supple.api.Softness;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** Gathers lattices and further edges into one lattice, keeping the edges of cells at the end of the list. */
final class Assembly {
    private final int dimension;
    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final Map<ElementKind, IntList> elements = new EnumMap<>(ElementKind.class);
    private final IntList cellEdges = new IntList();
    private final Map<Integer, Softness> softnessByEdge = new TreeMap<>();
    private final Map<Integer, Softness> softnessByCellEdge = new TreeMap<>();
    private int particleCount;

    Assembly(int dimension) {
        this.dimension = dimension;
    }

    int particleCount() {
        return particleCount;
    }

    void add(Lattice part) {
        add(part, Pose.identity(dimension));
    }

    void add(Lattice part, Pose pose) {
        int first = particleCount;
        particleCount = Lattices.checkedCount((double) first + part.particleCount());
        for (int particle = 0; particle < part.particleCount(); particle++) {
            for (double coordinate : pose.apply(part.position(particle)).toArray()) {
                positions.add(coordinate);
            }
        }
        int ownEdges = part.count(EDGE) - part.cellEdgeCount();
        part.edgeSoftness().forEach((edge, softness) -> {
            if (edge < ownEdges) {
                softnessByEdge.put(list(EDGE).size() / 2 + edge, softness);
            } else {
                softnessByCellEdge.put(cellEdges.size() / 2 + edge - ownEdges, softness);
            }
        });
        for (ElementKind kind : ElementKind.values()) {
            int[] corners = shifted(part.elements(kind), first);
            int own = kind == EDGE ? 2 * ownEdges : corners.length;
            list(kind).add(Arrays.copyOf(corners, own));
            cellEdges.add(Arrays.copyOfRange(corners, own, corners.length));
        }
    }

    /** Adds structural edges whose indices count from the particle {@code first}. */
    void addEdges(int[] pairs, int first) {
        list(EDGE).add(shifted(pairs, first));
    }

    void addCellEdges(int[] pairs) {
        cellEdges.add(pairs);
    }

    /** Ends the assembly. */
    Lattice toLattice() {
        int ownEdges = list(EDGE).size() / 2;
        softnessByCellEdge.forEach((edge, softness) -> softnessByEdge.put(ownEdges + edge, softness));
        list(EDGE).add(cellEdges.toArray());
        Lattice lattice = Lattice.of(dimension, positions.build().toArray());
        for (ElementKind kind : ElementKind.values()) {
            lattice = lattice.with(kind, list(kind).toArray());
        }
        return lattice.edgeSoftness(softnessByEdge).cellEdgeCount(cellEdges.size() / 2);
    }

    private IntList list(ElementKind kind) {
        return elements.computeIfAbsent(kind, unused -> new IntList());
    }

    private static int[] shifted(int[] particles, int by) {
        return Arrays.stream(particles).map(particle -> particle + by).toArray();
    }
}
