package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.MeshReport;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A mesh with those flaws mended that have one clear meaning. */
public final class Repair {
    final Lattice lattice;
    /** The particle of each vertex, or -1. */
    final int[] particleOfVertex;
    /** The lattice's elements as the user wound them. */
    final int[] asGiven;

    private final ElementKind kind;
    private final MeshReport report;

    private Repair(Mesh mesh, ElementKind kind, int[] representative, int[] kept, int givenCount) {
        this.kind = kind;
        int arity = kind.arity(mesh.dimension());
        if (kept.length == 0) {
            throw new IllegalArgumentException(
                    kind == ElementKind.CELL
                            ? "a solid needs at least one cell of some size, but the mesh has none"
                            : "a shell needs at least one face of some size, but the mesh has none");
        }
        int[] used = Simplices.used(kept, mesh.vertexCount());
        Lattices.checkedCount(used.length);
        int[] numbers = Simplices.places(used, mesh.vertexCount());
        particleOfVertex = Simplices.renumbered(representative, numbers);
        asGiven = Simplices.renumbered(kept, numbers);
        Lattice unwound =
                Lattice.of(mesh.dimension(), Points.of(mesh).positions(used)).with(kind, asGiven);
        int[] wound = kind == ElementKind.CELL ? Solids.positiveCells(unwound) : Winding.outward(unwound);
        lattice = unwound.with(kind, wound);
        int turned = 0;
        for (int last = arity - 1; last < wound.length; last += arity) {
            turned += wound[last] == asGiven[last] ? 0 : 1;
        }
        int unused = (int)
                Arrays.stream(particleOfVertex).filter(particle -> particle < 0).count();
        report = new MeshReport(
                mesh.vertexCount() - unused - used.length,
                unused,
                givenCount - kept.length / arity,
                turned,
                Optional.empty());
    }

    /** Welds the faces of a mesh, drops those that collapse, and winds each piece one way: outward if it is closed. */
    public static Repair ofFaces(Mesh mesh) {
        int[] first = Welding.allowingForRounding(mesh);
        int[] kept = Simplices.uncollapsed(Simplices.renumbered(mesh.faces(), first), mesh.dimension());
        return new Repair(mesh, ElementKind.SURFACE, first, kept, mesh.faceCount());
    }

    /** Drops the flat and repeated cells of a mesh, and turns those that are inside out. */
    public static Repair ofCells(Mesh mesh) {
        int arity = mesh.dimension() + 1;
        int[] cells = mesh.cells();
        Points points = Points.of(mesh);
        Set<List<Integer>> seen = new HashSet<>();
        int[] kept = Simplices.filtered(
                cells,
                arity,
                first -> !points.isFlat(cells, first)
                        && seen.add(Arrays.stream(cells, first, first + arity)
                                .sorted()
                                .boxed()
                                .toList()));
        int[] themselves = new int[mesh.vertexCount()];
        Arrays.setAll(themselves, vertex -> vertex);
        return new Repair(mesh, ElementKind.CELL, themselves, kept, mesh.cellCount());
    }

    /** Returns the mended vertices with their faces or cells. */
    public Mesh mesh() {
        Mesh vertices = Mesh.of(lattice.dimension(), lattice.positions());
        return kind == ElementKind.CELL
                ? vertices.cells(lattice.elements(kind))
                : vertices.faces(lattice.elements(kind));
    }

    /** Returns what was mended. */
    public MeshReport report() {
        return report;
    }
}
