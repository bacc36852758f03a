package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.List;

/** A sphere made by cutting each triangle of an icosahedron into four, again and again. */
final class Icosphere {
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private Icosphere() {}

    static Lattice of(SoftShape.Sphere sphere) {
        List<Vec> directions = icosahedronCorners();
        int[] triangles = icosahedronFaces(directions);
        for (int level = 0; level < sphere.subdivisions(); level++) {
            triangles = subdivide(directions, triangles);
        }
        Lattice particles = Lattices.particles(
                directions.size(), i -> directions.get(i).times(sphere.radius()).plus(sphere.center()));
        return Shells.complete(
                particles.with(ElementKind.SURFACE, Winding.outward(particles.with(ElementKind.SURFACE, triangles))));
    }

    /** The cyclic permutations of (0, ±1, ±φ). */
    private static List<Vec> icosahedronCorners() {
        List<Vec> corners = new ArrayList<>();
        for (double one : new double[] {-1, 1}) {
            for (double phi : new double[] {-GOLDEN_RATIO, GOLDEN_RATIO}) {
                corners.add(Vec.of(0, one, phi).normalized());
                corners.add(Vec.of(one, phi, 0).normalized());
                corners.add(Vec.of(phi, 0, one).normalized());
            }
        }
        return corners;
    }

    /** Any three corners that are all neighbours, in either winding. Only neighbours are under 90° apart. */
    private static int[] icosahedronFaces(List<Vec> corners) {
        IntList faces = new IntList();
        for (int a = 0; a < corners.size(); a++) {
            for (int b = a + 1; b < corners.size(); b++) {
                for (int c = b + 1; c < corners.size(); c++) {
                    if (corners.get(a).dot(corners.get(b)) > 0
                            && corners.get(b).dot(corners.get(c)) > 0
                            && corners.get(c).dot(corners.get(a)) > 0) {
                        faces.add(a, b, c);
                    }
                }
            }
        }
        return faces.toArray();
    }

    private static int[] subdivide(List<Vec> directions, int[] triangles) {
        int firstMidpoint = directions.size();
        ParticleSets edges = new ParticleSets(triangles.length / 2);
        IntList finer = new IntList();
        int[] middle = new int[3];
        for (int first = 0; first < triangles.length; first += 3) {
            for (int k = 0; k < 3; k++) {
                int a = triangles[first + k];
                int b = triangles[first + (k + 1) % 3];
                middle[k] = firstMidpoint + edges.numberOf(a, b, ParticleSets.ABSENT);
                if (middle[k] == directions.size()) {
                    directions.add(directions.get(a).plus(directions.get(b)).normalized());
                }
            }
            for (int k = 0; k < 3; k++) {
                finer.add(triangles[first + k], middle[k], middle[(k + 2) % 3]);
            }
            finer.add(middle);
        }
        return finer.toArray();
    }
}
