package dev.supple.meshing;

import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.SkinSpec;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** Ties skins to lattices, and splits them where a lattice has torn. */
public final class Skins {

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

    /** Returns the share of a skin that a torn lattice carries, if any. That lattice rests where its material started. */
    public static Optional<BoundSkin> split(BoundSkin whole, Lattice torn) {
        Optional<Locator> before = carriers(whole.body, 0, whole.body.particleCount());
        Optional<Locator> after = carriers(torn, 0, torn.particleCount());
        return before.isEmpty() || after.isEmpty()
                ? Optional.empty()
                : new SkinShare(whole.drawable, new TornMaterial(before.get(), after.get())).boundTo(torn);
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
