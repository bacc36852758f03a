package dev.supple.benchmarks;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.Mesh;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import dev.supple.meshing.Lattices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Bodies and meshes of about a given size, and the removal of the files that benchmarks write. */
final class Specimens {
    private Specimens() {}

    /** A square sheet about the origin, with a particle each centimetre, hung by two corners. */
    static SoftBodySpec sheet(int particles) {
        int side = (int) Math.round(Math.sqrt(particles));
        return SoftBodySpec.cloth(0.01 * side, 0.01 * side, side, side)
                .selfContacts(false)
                .pinned(0, side - 1)
                .canSleep(false);
    }

    /** A cube of jelly 2 m wide, about the origin. */
    static SoftBodySpec block(int particles) {
        int side = (int) Math.round(Math.cbrt(particles));
        return SoftBodySpec.cuboid(Vec.of(1, 1, 1), side, side, side)
                .material(Material.JELLY)
                .canSleep(false);
    }

    /** A sphere of radius 1 m, with 10 · 4^subdivisions + 2 vertices. */
    static Mesh sphere(int subdivisions) {
        Lattice lattice = Lattices.build(new SoftShape.Sphere(Vec.zero(3), 1, subdivisions));
        return Mesh.of(3, lattice.positions()).faces(lattice.elements(ElementKind.SURFACE));
    }

    /** A mesh with the vertices and triangles of a body's surface. */
    static Mesh surfaceOf(SoftBody body) {
        return Mesh.of(3, body.positions()).faces(body.lattice().elements(ElementKind.SURFACE));
    }

    static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
