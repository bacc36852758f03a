package dev.supple.meshing;

import dev.supple.api.Mesh;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.Arrays;
import java.util.OptionalDouble;

/**
 * The counts and sizes of a mesh as it is. Those of edges and parts are taken after joining exactly equal vertices,
 * without the faces that this collapses. For a mesh with cells, the faces meant are those of its boundary.
 *
 * @param vertices how many are stored
 * @param weldedVertices how many distinct places the faces use; with cells, how many vertices those use
 * @param faces triangles, or in 2D segments
 * @param cells tetrahedra, or in 2D triangles
 * @param area that of the faces; in 2D their length
 * @param volume the sum of the cells' sizes, or that inside a closed surface that is wound one way
 * @param parts how many pieces hang together by vertices
 * @param openEdges edges with one face
 * @param nonManifoldEdges edges with more than two
 * @param clashingEdges edges whose two faces are wound against each other
 * @param collapsedFaces faces with two corners at one place
 * @param invertedCells cells of negative volume
 */
public record MeshFigures(
        int vertices,
        int weldedVertices,
        int faces,
        int cells,
        double area,
        OptionalDouble volume,
        int parts,
        int openEdges,
        int nonManifoldEdges,
        int clashingEdges,
        int collapsedFaces,
        int invertedCells) {

    /** Measures a mesh. */
    public static MeshFigures of(Mesh mesh) {
        int dimension = mesh.dimension();
        Points points = Points.of(mesh);
        int[] cells = mesh.cells();
        int inverted = 0;
        for (int cell = 0; cell < mesh.cellCount(); cell++) {
            if (points.volume(cells, cell * (dimension + 1)) < 0) {
                Simplices.turn(cells, dimension + 1, cell);
                inverted++;
            }
        }
        int[] all = cells.length > 0
                ? new Sides(cells, dimension + 1).unshared()
                : Simplices.renumbered(mesh.faces(), Welding.exactly(mesh));
        int[] faces = Simplices.uncollapsed(all, dimension);
        Sides sides = new Sides(faces, dimension);
        DisjointSets parts = new DisjointSets(mesh.vertexCount());
        int open = 0;
        int crowded = 0;
        int clashing = 0;
        for (int side = 0; side < faces.length; side++) {
            parts.join(faces[side], faces[side - side % dimension]);
            if (sides.earlier(side) >= 0) {
                continue;
            }
            if (sides.sharing(side) == 2) {
                clashing += sides.woundAlike(side, sides.twin(side)) ? 0 : 1;
            } else if (sides.sharing(side) == 1) {
                open++;
            } else {
                crowded++;
            }
        }
        OptionalDouble enclosed =
                open + clashing == 0 ? OptionalDouble.of(Math.abs(points.enclosed(faces))) : OptionalDouble.empty();
        return new MeshFigures(
                mesh.vertexCount(),
                Simplices.used(cells.length > 0 ? cells : all, mesh.vertexCount()).length,
                all.length / dimension,
                mesh.cellCount(),
                points.area(faces),
                cells.length > 0 ? OptionalDouble.of(points.filled(cells)) : enclosed,
                (int) Arrays.stream(Simplices.used(faces, mesh.vertexCount()))
                        .filter(vertex -> parts.find(vertex) == vertex)
                        .count(),
                open,
                crowded,
                clashing,
                (all.length - faces.length) / dimension,
                inverted);
    }

    /** Returns whether no edge is open. */
    public boolean closed() {
        return openEdges == 0;
    }
}
