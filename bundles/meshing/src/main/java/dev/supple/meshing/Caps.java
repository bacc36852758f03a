package dev.supple.meshing;

import dev.supple.api.Vec;
import dev.supple.numerics.shape.EarClipping;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Closes the openings that cracks leave in the skin of a solid, with faces that lie on the cracks. A <i>side</i> runs from
 * a corner of a face to the next, and has that corner's number; in 2D it is the corner alone.
 */
final class Caps {
    /** How often a cap's faces may be halved to bring them on to the crack. */
    private static final int HALVINGS = 6;

    /** As shares of the cells' size: how far a cap may stand off its crack, and the shortest side that is halved for it. */
    private static final double STANDOFF = 0.02;

    private static final double SHORTEST = 0.25;

    /** Takes the corners of new faces, each with the cell that carries it. */
    interface Sink {
        void add(int vertex, int host);
    }

    private final Patchwork skin;
    private final TornMaterial material;
    private final Points points;
    private final int dimension;
    private final int[] faces;
    private final int[] faceHosts;

    /** The side of the neighbouring face that meets each side, or −1 at a border of the skin. */
    private final int[] twins;

    /** The sides that the piece has and that a crack parts from their twins. */
    private final BitSet open = new BitSet();

    Caps(Patchwork skin, TornMaterial material, int[] faces, int[] faceHosts) {
        this.skin = skin;
        this.material = material;
        this.faces = faces;
        this.faceHosts = faceHosts;
        points = skin.points;
        dimension = points.dimension;
        Map<List<Double>, Integer> numbers = new HashMap<>();
        int[] places = Arrays.stream(faces)
                .map(vertex -> numbers.computeIfAbsent(skin.place(vertex), unused -> numbers.size()))
                .toArray();
        Sides sides = new Sides(places, dimension);
        twins = new int[faces.length];
        // Sides names a side by the corner opposite it.
        Arrays.setAll(twins, side -> sides.sharing(previous(side)) == 2 ? next(sides.twin(previous(side))) : -1);
        for (int side = 0; side < faces.length; side++) {
            open.set(side, faceHosts[side / dimension] >= 0 && twins[side] >= 0 && isCracked(side));
        }
    }

    private int next(int corner) {
        return corner - corner % dimension + (corner + 1) % dimension;
    }

    private int previous(int corner) {
        return corner - corner % dimension + (corner + dimension - 1) % dimension;
    }

    private boolean isCracked(int side) {
        return faceHosts[twins[side] / dimension] < 0
                || (material.cracks.find(middle(side), material.spacing) >= 0
                        && material.areParted(hostAt(side), hostAt(twins[side])));
    }

    private Vector3 middle(int side) {
        return new Vector3().between(points.get(faces[side]), points.get(faces[next(side)]), dimension == 3 ? 0.5 : 0);
    }

    private int hostAt(int side) {
        Vector3 centre = points.centre(faces, side - side % dimension, dimension);
        int host = material.host(centre.between(middle(side), centre, SkinShare.CLEARANCE));
        return material.areParted(host, faceHosts[side / dimension]) ? faceHosts[side / dimension] : host;
    }

    void close(Sink sink) {
        if (Arrays.stream(faceHosts).allMatch(host -> host < 0)) {
            coverCore(sink);
            return;
        }
        if (dimension == 2) {
            closeOutline(sink);
            return;
        }
        BitSet left = (BitSet) open.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(0)) {
            List<Integer> rim = new ArrayList<>();
            int side = first;
            while (side >= 0 && left.get(side)) {
                left.clear(side);
                rim.add(side);
                side = following(side);
            }
            if (side == first) {
                lips(rim).forEach(lip -> fill(lip, sink));
            }
        }
    }

    /** A piece from within a closed skin has no rim, and shows its cracks as they are. */
    private void coverCore(Sink sink) {
        Locator cells = material.elements;
        Enclosure inside = new Enclosure(points, faces);
        if (Arrays.stream(twins).anyMatch(twin -> twin < 0)
                || !inside.contains(cells.points.centre(cells.elements, 0, cells.arity))) {
            return;
        }
        for (int corner = 0; corner < material.facets.length; corner++) {
            int facet = corner / dimension;
            Vector3 place = cells.points.get(material.facets[corner]);
            Vector3 normal =
                    cells.points.areaVector(material.facets, dimension * facet).normalize();
            sink.add(
                    skin.like(faces[dimension * inside.surface.find(place)], place, normal),
                    material.facetCells[facet]);
        }
    }

    /** Turns about the end of an open side to the next one; −1 if the skin's own border comes first. */
    private int following(int side) {
        int next = next(side);
        for (int turns = 0; turns < faces.length && twins[next] >= 0; turns++) {
            if (open.get(next)) {
                return next;
            }
            next = next(twins[next]);
        }
        return -1;
    }

    /** Returns the vertices of a rim, backward. That of a slit doubles back at each tip, and gives one list for each lip. */
    private List<int[]> lips(List<Integer> rim) {
        int size = rim.size();
        int[] tips = IntStream.range(0, size)
                .filter(i -> twins[rim.get(i)] == rim.get((i + 1) % size))
                .toArray();
        if (tips.length < 2) {
            return List.of(IntStream.range(0, size)
                    .map(i -> faces[rim.get(size - 1 - i)])
                    .toArray());
        }
        int[] root = tips.length == 2
                ? new int[0]
                : new int[] {
                    rootOf(Arrays.stream(tips)
                            .map(tip -> faces[next(rim.get(tip))])
                            .toArray())
                };
        List<int[]> lips = new ArrayList<>();
        for (int tip = 0; tip < tips.length; tip++) {
            int end = tips[(tip + 1) % tips.length];
            IntStream lip = IntStream.rangeClosed(0, Math.floorMod(end - tips[tip], size))
                    .map(i -> faces[next(rim.get(Math.floorMod(end - i, size)))]);
            lips.add(IntStream.concat(lip, Arrays.stream(root)).toArray());
        }
        return lips;
    }

    /** Adds the vertex on a branched crack, between its tips, at which all its lips meet. */
    private int rootOf(int[] tips) {
        material.cracks.find(points.centre(tips, 0, tips.length));
        int root = skin.between(tips[0], tips[1], 0.5);
        points.get(root).set(material.cracks.nearest);
        return root;
    }

    private void fill(int[] outline, Sink sink) {
        if (outline.length < 3) {
            return;
        }
        List<Vec> corners = Arrays.stream(outline)
                .mapToObj(vertex -> points.get(vertex).toVec(3))
                .toList();
        int[] cap = Simplices.renumbered(EarClipping.triangles(corners), outline);
        Vector3 facing = new Vector3();
        for (int first = 0; first < cap.length; first += 3) {
            facing.add(points.areaVector(cap, first));
        }
        // The two faces of a slit lie in one place at rest, and only their normals tell them apart.
        Points body = material.elements.points;
        int[] agreeing = IntStream.range(0, material.facetCells.length)
                .filter(facet -> body.areaVector(material.facets, 3 * facet).dot(facing) > 0)
                .toArray();
        int[] own = agreeing.length > 0
                ? agreeing
                : IntStream.range(0, material.facetCells.length).toArray();
        Locator crack = new Locator(body, Simplices.chosen(material.facets, 3, own), 3);
        int[] fitted = fitted(cap, outline, crack);
        Map<List<Integer>, Integer> copies = new HashMap<>();
        for (int first = 0; first < fitted.length; first += 3) {
            int facet = crack.find(points.centre(fitted, first, 3));
            Vector3 normal = body.areaVector(crack.elements, 3 * facet).normalize();
            for (int corner = first; corner < first + 3; corner++) {
                int vertex = fitted[corner];
                sink.add(
                        copies.computeIfAbsent(
                                List.of(vertex, facet), unused -> skin.like(vertex, points.get(vertex), normal)),
                        material.facetCells[own[crack.find(points.get(vertex))]]);
            }
        }
    }

    /** Halves the inner sides of a cap until it lies on the crack, and is fine enough to bend with the cells. */
    private int[] fitted(int[] flat, int[] outline, Locator crack) {
        // A rim may pass through a vertex twice.
        Set<List<Integer>> rim = new HashSet<>();
        for (int i = 0; i < outline.length; i++) {
            rim.add(List.of(outline[i], outline[(i + 1) % outline.length]));
        }
        int[] cap = flat;
        for (int round = 0, count = 0; round < HALVINGS && count < cap.length; round++) {
            count = cap.length;
            cap = skin.divide(
                    cap,
                    (from, to) -> rim.contains(List.of(from, to)) || rim.contains(List.of(to, from))
                            ? -1
                            : halve(from, to, crack));
        }
        return cap;
    }

    private int halve(int from, int to, Locator crack) {
        double length = points.distance(from, to) / material.spacing;
        crack.find(new Vector3().between(points.get(from), points.get(to), 0.5));
        if (length < (crack.distance > STANDOFF * material.spacing ? SHORTEST : 2)) {
            return -1;
        }
        // A side outside the cells would be drawn in to their border again and again.
        if (length < 2
                && Math.min(
                                crack.nearest.distanceSquared(points.get(from)),
                                crack.nearest.distanceSquared(points.get(to)))
                        < crack.distance * crack.distance) {
            return -1;
        }
        int middle = skin.between(from, to, 0.5);
        points.get(middle).set(crack.nearest);
        return middle;
    }

    /** In 2D, follows the crack from each place where the outline ends to the first where it goes on. */
    private void closeOutline(Sink sink) {
        int[] facets = material.facets;
        Points body = material.elements.points;
        Map<Integer, Integer> facetFrom = new HashMap<>();
        IntStream.range(0, facets.length / 2).forEach(facet -> facetFrom.put(facets[2 * facet], facet));
        Map<Integer, Integer> facetOf = new HashMap<>();
        open.stream().forEach(side -> facetOf.put(side, facetAt(side)));
        for (int end : open.stream().filter(side -> side % 2 == 1).toArray()) {
            List<Integer> path = new ArrayList<>();
            Vector3 from = points.get(faces[end]);
            int facet = facetOf.getOrDefault(end, -1);
            int start = -1;
            while (start < 0 && facet >= 0 && path.size() <= facetFrom.size()) {
                path.add(facet);
                start = firstStartOn(facet, path.size() == 1 ? from : null, facetOf);
                facet = facetFrom.getOrDefault(facets[2 * facet + 1], -1);
            }
            for (int i = 0; start >= 0 && i < path.size(); i++) {
                int at = path.get(i);
                Vector3 to = i == path.size() - 1 ? points.get(faces[start]) : body.get(facets[2 * at + 1]);
                Vector3 normal = body.areaVector(facets, 2 * at).normalize();
                sink.add(skin.like(faces[end], from, normal), material.facetCells[at]);
                sink.add(skin.like(faces[end], to, normal), material.facetCells[at]);
                from = to;
            }
        }
    }

    /** Returns the nearest facet on the same side of the crack as an open end of the outline. */
    private int facetAt(int side) {
        int host = hostAt(side);
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int facet = 0; facet < material.facetCells.length; facet++) {
            double squared = material.cracks.distanceSquared(facet, points.get(faces[side]));
            if (squared < least && !material.areParted(host, material.facetCells[facet])) {
                least = squared;
                nearest = facet;
            }
        }
        return nearest;
    }

    private int firstStartOn(int facet, @Nullable Vector3 after, Map<Integer, Integer> facetOf) {
        Points body = material.elements.points;
        Vector3 along = new Vector3()
                .difference(body.get(material.facets[2 * facet + 1]), body.get(material.facets[2 * facet]));
        return open.stream()
                .filter(side -> side % 2 == 0 && facetOf.getOrDefault(side, -1) == facet)
                .filter(side -> after == null || along.along(after, points.get(faces[side])) > 0)
                .boxed()
                .min(Comparator.comparingDouble(side -> along.dot(points.get(faces[side]))))
                .orElse(-1);
    }
}
