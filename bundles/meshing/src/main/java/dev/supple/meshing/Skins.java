package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.SkinSpec;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ties skins to lattices, and splits them where a lattice has torn. */
public final class Skins {
    /** An anchor is drawn this share of the way to its element's centre, so that it lies on one side of any crack. */
    private static final double INSET = 1e-3;

    private Skins() {}

    /** Ties a skin, given in the lattice's coordinates, to the whole of it. */
    public static BoundSkin bind(Lattice body, SkinSpec spec) {
        return bind(body, spec.mesh(), spec.binding(), 0, body.particleCount());
    }

    /** Ties a mesh to the particles from {@code first} up to {@code end}, which a direct binding has been made to name. */
    static BoundSkin bind(Lattice body, Mesh mesh, SkinSpec.Binding binding, int first, int end) {
        if (binding instanceof SkinSpec.Binding.Direct direct) {
            return direct(
                    body,
                    mesh,
                    direct.particles().stream().mapToInt(Integer::intValue).toArray());
        }
        Points vertices = Points.of(mesh);
        if (binding instanceof SkinSpec.Binding.ByPosition near) {
            Locator particles =
                    new Locator(Points.of(body), IntStream.range(first, end).toArray(), 1);
            int[] nearest = new int[vertices.count()];
            for (int vertex = 0; vertex < nearest.length; vertex++) {
                nearest[vertex] = first + particles.find(vertices.get(vertex));
                if (particles.distance > near.maxDistance()) {
                    throw new IllegalArgumentException("vertex " + vertex + " of the skin is " + particles.distance
                            + " m from the nearest particle, which is more than the " + near.maxDistance()
                            + " m allowed");
                }
            }
            return direct(body, mesh, nearest);
        }
        Locator carriers = carriers(body, first, end)
                .orElseThrow(() -> new IllegalArgumentException(
                        "an embedded skin needs cells or a surface to carry it; bind it directly"));
        int[] hosts = IntStream.range(0, vertices.count())
                .map(vertex -> carriers.find(vertices.get(vertex)))
                .toArray();
        return embedded(body, mesh, carriers.elements, carriers.arity, hosts);
    }

    static BoundSkin embedded(Lattice body, Mesh mesh, int[] elements, int arity, int[] hostOfVertex) {
        Drawable drawable = Drawable.of(mesh);
        int[] hosts = Simplices.renumbered(drawable.sources, hostOfVertex);
        return new BoundSkin(body, drawable, Simplices.chosen(elements, arity, hosts), arity, false);
    }

    /** Each vertex's normal turns with the largest face that it is a corner of. */
    static BoundSkin direct(Lattice body, Mesh mesh, int[] particleOfVertex) {
        int dimension = body.dimension();
        Arrays.stream(particleOfVertex).forEach(body::position);
        Points particles = Points.of(body);
        Mesh snapped = Mesh.of(dimension, particles.positions(particleOfVertex)).faces(mesh.faces());
        Mesh textured = mesh.uvs().map(snapped::uvs).orElse(snapped);
        Drawable drawable = Drawable.of(mesh.normals().map(textured::normals).orElse(textured));
        int[] own = Simplices.renumbered(drawable.sources, particleOfVertex);
        int[] faces = drawable.mesh.faces();
        int[] corners = Simplices.renumbered(faces, own);
        int[] patches = IntStream.range(0, dimension * own.length)
                .map(i -> own[i / dimension])
                .toArray();
        double[] largest = new double[own.length];
        for (int corner = 0; corner < faces.length; corner++) {
            int start = corner - corner % dimension;
            double area = particles.areaVector(corners, start).length();
            if (area > largest[faces[corner]]) {
                largest[faces[corner]] = area;
                for (int k = 0; k < dimension; k++) {
                    patches[dimension * faces[corner] + k] = corners[start + (corner + k) % dimension];
                }
            }
        }
        return new BoundSkin(body, drawable, patches, dimension, true);
    }

    /**
     * Returns the share of a skin that a torn lattice carries, if any. That lattice has its particles where their material
     * started. Each face goes with the element under its middle, and takes a copy of any corner that a crack parts it from.
     */
    public static Optional<BoundSkin> split(BoundSkin whole, Lattice torn) {
        Optional<Locator> before = carriers(whole.body, 0, whole.body.particleCount());
        Optional<Locator> after = carriers(torn, 0, torn.particleCount());
        if (before.isEmpty() || after.isEmpty()) {
            return Optional.empty();
        }
        Locator now = after.get();
        Points vertices = Points.of(whole.mesh());
        int dimension = vertices.dimension;
        int[] faces = whole.mesh().faces();
        int[] ownHosts = IntStream.range(0, vertices.count())
                .map(vertex -> host(vertices.get(vertex), before.get(), now))
                .toArray();
        Map<Long, Integer> copies = new HashMap<>();
        IntList kept = new IntList();
        IntList hosts = new IntList();
        IntList keptFaces = new IntList();
        for (int first = 0; first < faces.length; first += dimension) {
            int faceHost = host(vertices.centre(faces, first, dimension), before.get(), now);
            for (int corner = first; faceHost >= 0 && corner < first + dimension; corner++) {
                int vertex = faces[corner];
                int host = ownHosts[vertex] >= 0 && !isCracked(now, ownHosts[vertex], faceHost)
                        ? ownHosts[vertex]
                        : faceHost;
                keptFaces.add(copies.computeIfAbsent(vertex * 0x1_0001_0001L + host, unused -> {
                    kept.add(vertex);
                    hosts.add(host);
                    return kept.size() - 1;
                }));
            }
        }
        if (kept.size() == 0) {
            return Optional.empty();
        }
        Drawable share = whole.drawable.subset(kept.toArray(), keptFaces.toArray());
        return Optional.of(new BoundSkin(
                torn, share, Simplices.chosen(now.elements, now.arity, hosts.toArray()), now.arity, false));
    }

    /** Returns the element of the torn lattice that holds the material nearest to a place, or -1 if another piece has it. */
    private static int host(Vector3 place, Locator before, Locator now) {
        int element = before.find(place);
        Vector3 centre = before.points.centre(before.elements, element * before.arity, before.arity);
        double tolerance = 1e-6 * Math.sqrt(centre.distanceSquared(before.corner(element, 0)));
        return now.find(new Vector3().between(before.nearest, centre, INSET), tolerance);
    }

    /** A crack shows as two particles where the material had one. */
    private static boolean isCracked(Locator elements, int first, int second) {
        for (int i = 0; i < elements.arity; i++) {
            for (int j = 0; j < elements.arity; j++) {
                int a = elements.elements[first * elements.arity + i];
                int b = elements.elements[second * elements.arity + j];
                if (a != b && elements.points.distance(a, b) == 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Optional<Locator> carriers(Lattice body, int first, int end) {
        Points points = Points.of(body);
        for (ElementKind kind : new ElementKind[] {CELL, SURFACE}) {
            int arity = kind.arity(body.dimension());
            int[] all = body.elements(kind);
            int[] own = Simplices.filtered(
                    all,
                    arity,
                    at -> all[at] >= first
                            && all[at] < end
                            && (kind == CELL || points.areaVector(all, at).length() > 0));
            if (own.length > 0) {
                return Optional.of(new Locator(points, own, arity));
            }
        }
        return Optional.empty();
    }
}
