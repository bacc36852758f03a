package dev.supple.meshing;

import static dev.supple.api.ElementKind.BEND_EDGE;
import static dev.supple.api.ElementKind.DIHEDRAL;
import static dev.supple.api.ElementKind.SURFACE;

import dev.supple.api.Lattice;

/** Completes a mesh of triangles, or in 2D of segments. */
final class Shells {
    private Shells() {}

    /** Returns a mesh, which is wound one way, with edges and bending elements. */
    static Lattice complete(Lattice mesh) {
        int dimension = mesh.dimension();
        int[] surface = mesh.elements(SURFACE);
        requireExtent(mesh, surface);
        Lattice shell = dimension == 2
                ? mesh.with(BEND_EDGE, bendEdges(surface))
                : mesh.with(DIHEDRAL, dihedrals(mesh, surface));
        Assembly assembly = new Assembly(dimension);
        assembly.add(shell);
        assembly.addEdges(Simplices.edges(surface, dimension), 0);
        return assembly.toLattice();
    }

    private static void requireExtent(Lattice mesh, int[] surface) {
        for (int first = 0; first < surface.length; first += mesh.dimension()) {
            if (mesh.dimension() == 2
                    ? Simplices.distance(mesh, surface[first], surface[first + 1]) > 0
                    : !Simplices.inLine(mesh, surface[first], surface[first + 1], surface[first + 2])) {
                return;
            }
        }
        throw new IllegalArgumentException(
                mesh.dimension() == 2
                        ? "a polyline needs at least one segment of some length, but has none"
                        : "a triangle mesh needs at least one triangle of some area, but has none");
    }

    /** Joins the far ends of segments that meet, unless a segment or another bending edge does already. */
    private static int[] bendEdges(int[] segments) {
        ParticleSets joined = new ParticleSets(segments.length / 2 + segments.length);
        for (int first = 0; first < segments.length; first += 2) {
            joined.add(segments[first], segments[first + 1]);
        }
        Sides sides = new Sides(segments, 2);
        IntList edges = new IntList();
        for (int side = 0; side < segments.length; side++) {
            int other = sides.earlier(side);
            if (other >= 0 && segments[other] != segments[side] && joined.add(segments[other], segments[side])) {
                edges.add(segments[other], segments[side]);
            }
        }
        return edges.toArray();
    }

    /** Pairs the triangles that meet at each edge. One without area has no normal, and so no angle to keep. */
    private static int[] dihedrals(Lattice mesh, int[] triangles) {
        Sides sides = new Sides(triangles, 3);
        IntList dihedrals = new IntList();
        for (int side = 0; side < triangles.length; side++) {
            int other = sides.earlier(side);
            if (other >= 0 && triangles[other] != triangles[side]) {
                int[] hinge = sides.particles(other);
                if (!Simplices.inLine(mesh, hinge[0], hinge[1], triangles[other])
                        && !Simplices.inLine(mesh, hinge[0], hinge[1], triangles[side])) {
                    dihedrals.add(hinge[0], hinge[1], triangles[other], triangles[side]);
                }
            }
        }
        return dihedrals.toArray();
    }
}
