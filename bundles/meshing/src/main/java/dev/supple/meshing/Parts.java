package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Sorts a repaired surface into the solids that it bounds: with small holes capped, and cavities given to their hosts. */
final class Parts {
    static final int MAX_PARTS = 1000;

    /** Holes that take more to cover than this share of a part's own area leave its inside a guess. */
    private static final double SMALL_HOLES = 0.3;

    final List<Enclosure> solids = new ArrayList<>();
    /** The solid that each particle of the repair belongs to, or -1 in a stray part. */
    final int[] solidOfParticle;

    int strays;
    int cappedHoles;

    private final Points points;
    private final int dimension;
    private final int[] faces;
    private final Sides sides;

    /** A part with its holes capped, wound outward, and whether the user had wound it so. */
    @SuppressWarnings("ArrayRecordComponent") // It is neither compared nor changed.
    private record Closed(int[] faces, double volume, int holes, boolean givenOutward) {}

    Parts(Repair repair) {
        points = Points.of(repair.lattice);
        dimension = points.dimension;
        faces = repair.lattice.elements(ElementKind.SURFACE);
        sides = new Sides(faces, dimension);
        solidOfParticle = new int[points.count()];
        Arrays.fill(solidOfParticle, -1);
        List<Closed> closed = new ArrayList<>();
        for (int[] part : connectedParts()) {
            Closed candidate = close(part, repair.asGiven);
            if (candidate.volume > 0) {
                closed.add(candidate);
            } else {
                strays++;
            }
        }
        if (closed.isEmpty()) {
            throw noInside();
        }
        if (closed.size() > MAX_PARTS) {
            throw new IllegalArgumentException(
                    "a fill takes at most " + MAX_PARTS + " parts, but the mesh has " + closed.size());
        }
        closed.sort(Comparator.comparingDouble(Closed::volume).reversed());
        nest(closed);
    }

    private IllegalArgumentException noInside() {
        int open = sides.unshared().length / (dimension - 1);
        String ends = dimension == 3 ? " open edges" : " open ends";
        return new IllegalArgumentException("the mesh has no inside to fill: "
                + (open == 0
                        ? "it is flat"
                        : "it has " + open + ends + " in " + strays + (strays == 1 ? " part" : " parts")
                                + ", too wide to cap")
                + "; use it as a shell, or fill its surface only");
    }

    /** Faces that meet in twos are one part. Where more meet, so are those whose parts are not closed without each other. */
    private int[][] connectedParts() {
        DisjointSets parts = new DisjointSets(faces.length / dimension);
        int[] crowded = IntStream.range(0, faces.length)
                .filter(side -> sides.sharing(side) > 2)
                .toArray();
        IntStream.range(0, faces.length)
                .filter(side -> sides.sharing(side) == 2)
                .forEach(side -> parts.join(side / dimension, sides.twin(side) / dimension));
        Map<Integer, Integer> firstAtEdge = new HashMap<>();
        Map<List<Integer>, Integer> uses = new HashMap<>();
        List<List<Integer>> edgeAndPart = new ArrayList<>();
        for (int side : crowded) {
            firstAtEdge.put(side, firstAtEdge.getOrDefault(sides.earlier(side), side));
            edgeAndPart.add(List.of(firstAtEdge.getOrDefault(side, side), parts.find(side / dimension)));
            uses.merge(edgeAndPart.get(edgeAndPart.size() - 1), 1, Integer::sum);
        }
        Map<Integer, Integer> openAtEdge = new HashMap<>();
        for (List<Integer> use : edgeAndPart) {
            if (uses.getOrDefault(use, 0) % 2 == 1) {
                parts.join(use.get(1), openAtEdge.computeIfAbsent(use.get(0), edge -> use.get(1)));
            }
        }
        return parts.sets();
    }

    /** Returns a part closed, or with volume 0 if it has no inside. */
    private Closed close(int[] part, int[] asGiven) {
        int[] own = Simplices.chosen(faces, dimension, part);
        int[] rim = IntStream.range(0, own.length)
                .map(corner -> part[corner / dimension] * dimension + corner % dimension)
                .filter(side -> sides.sharing(side) == 1)
                .toArray();
        List<int[]> holes = holes(rim);
        int[] caps =
                holes.stream().flatMapToInt(hole -> Arrays.stream(cap(hole))).toArray();
        int[] whole = IntStream.concat(Arrays.stream(own), Arrays.stream(caps)).toArray();
        double area = points.area(own);
        double volume = points.enclosed(whole);
        boolean hasInside = points.area(caps) <= SMALL_HOLES * area
                && Math.abs(volume) > 1e-6 * area * Points.diagonal(points.bounds(own));
        boolean kept = Arrays.equals(own, 0, dimension, asGiven, part[0] * dimension, (part[0] + 1) * dimension);
        return new Closed(
                volume < 0 ? reversed(whole) : whole,
                hasInside ? Math.abs(volume) : 0,
                holes.size(),
                kept == (volume > 0));
    }

    /** Groups open sides into loops. In 2D the ends of one outline make its one gap. */
    private List<int[]> holes(int[] rim) {
        if (dimension == 2) {
            return rim.length == 0 ? List.of() : List.of(rim);
        }
        DisjointSets loops = new DisjointSets(rim.length);
        Map<Integer, Integer> sideAtParticle = new HashMap<>();
        for (int i = 0; i < rim.length; i++) {
            int current = i;
            for (int particle : sides.particles(rim[i])) {
                loops.join(i, sideAtParticle.computeIfAbsent(particle, unused -> current));
            }
        }
        return Arrays.stream(loops.sets())
                .map(loop -> Simplices.renumbered(loop, rim))
                .toList();
    }

    /** Returns a fan from the middle of a hole: each open side's own face, turned over and pointed at that middle. */
    private int[] cap(int[] hole) {
        int[] rim = Arrays.stream(hole)
                .flatMap(side -> Arrays.stream(sides.particles(side)))
                .toArray();
        int middle = points.add(points.centre(rim, 0, rim.length));
        int[] fan = Simplices.chosen(
                faces,
                dimension,
                Arrays.stream(hole).map(side -> side / dimension).toArray());
        for (int i = 0; i < hole.length; i++) {
            fan[i * dimension + hole[i] % dimension] = middle;
        }
        return reversed(fan);
    }

    /** A part inside a larger one is its cavity if it was wound the other way, and always in 2D; else it only rides along. */
    private void nest(List<Closed> largestFirst) {
        List<Closed> hosts = new ArrayList<>();
        for (Closed part : largestFirst) {
            int host = IntStream.range(0, solids.size())
                    .filter(solid -> Arrays.stream(part.faces)
                            .allMatch(corner -> solids.get(solid).contains(points.get(corner))))
                    .findFirst()
                    .orElse(solids.size());
            if (host == solids.size()) {
                hosts.add(part);
                solids.add(new Enclosure(points, part.faces));
            } else if (dimension == 2 || hosts.get(host).givenOutward != part.givenOutward) {
                int[] hollowed = IntStream.concat(
                                Arrays.stream(solids.get(host).faces), Arrays.stream(reversed(part.faces)))
                        .toArray();
                solids.set(host, new Enclosure(points, hollowed));
            } else {
                strays++;
                continue;
            }
            cappedHoles += part.holes;
            Arrays.stream(part.faces)
                    .filter(corner -> corner < solidOfParticle.length)
                    .forEach(corner -> solidOfParticle[corner] = host);
        }
    }

    private int[] reversed(int[] elements) {
        int[] turned = elements.clone();
        IntStream.range(0, turned.length / dimension).forEach(element -> Simplices.turn(turned, dimension, element));
        return turned;
    }
}
