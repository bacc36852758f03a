package dev.supple.collision.shape;

import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** The depth of an overlap of two convex cores in 3D, by expanding a polytope inside their difference. */
final class Epa {
    private static final int MAX_FACES = 2 * Difference.CAPACITY;
    private static final double RELATIVE_ERROR = 1e-5;

    private final int[] faces = new int[3 * MAX_FACES];
    private final Vector3[] normals = Vector3.array(MAX_FACES);
    private final double[] offsets = new double[MAX_FACES];
    private final int[] rim = new int[6 * MAX_FACES];
    private final Vector3 direction = new Vector3();
    private final Vector3 axis = new Vector3();
    private int faceCount;
    private int rimLength;

    /** Writes the shortest way out of the overlap, starting from the simplex that {@link Gjk} left. */
    void findDepth(Difference difference, Touch gap) {
        if (!completeTetrahedron(difference)) {
            gap.normal.set(direction);
            gap.separation = 0;
            setWitness(difference, 0, Math.min(1, difference.count - 1), difference.count - 1, gap);
            return;
        }
        Vector3[] corners = difference.corners;
        boolean mirrored = axis.areaNormal(corners[0], corners[1], corners[2]).along(corners[0], corners[3]) > 0;
        int b = mirrored ? 2 : 1;
        int c = 3 - b;
        faceCount = 0;
        addFace(corners, 0, b, c);
        addFace(corners, b, 0, 3);
        addFace(corners, c, b, 3);
        addFace(corners, 0, c, 3);
        gap.separation = Double.NEGATIVE_INFINITY;
        while (difference.count < Difference.CAPACITY) {
            int face = nearestFace();
            double depth = difference.probe(normals[face]).dot(normals[face]);
            if (-depth > gap.separation) {
                gap.separation = -depth;
                gap.normal.set(normals[face]).negate();
            }
            if (-gap.separation - offsets[face] <= RELATIVE_ERROR * depth + difference.noise() || !expand(difference)) {
                break;
            }
        }
        findWitness(difference, gap);
    }

    /** Adds corners until there are four; false if the difference is flat, with its normal left in the direction. */
    private boolean completeTetrahedron(Difference difference) {
        Vector3[] corners = difference.corners;
        while (difference.count < 4) {
            boolean found;
            if (difference.count == 3) {
                found = addEitherWay(
                        difference,
                        direction.areaNormal(corners[0], corners[1], corners[2]).normalize());
            } else {
                axis.difference(corners[difference.count - 1], corners[0]).normalize();
                found = addEitherWay(difference, direction.perpendicularTo(axis))
                        || addEitherWay(difference, direction.cross(axis, direction))
                        || (difference.count == 1 && addEitherWay(difference, direction.set(axis)));
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    private static boolean addEitherWay(Difference difference, Vector3 way) {
        for (int side = 0; side < 2; side++) {
            if (way.along(difference.corners[0], difference.probe(way)) > difference.noise()) {
                difference.count++;
                return true;
            }
            way.negate();
        }
        return false;
    }

    private int nearestFace() {
        int nearest = 0;
        for (int face = 1; face < faceCount; face++) {
            nearest = offsets[face] < offsets[nearest] ? face : nearest;
        }
        return nearest;
    }

    /** Replaces the faces that the probed corner sees by a fan to it; false if rounding has made that impossible. */
    private boolean expand(Difference difference) {
        Vector3 corner = difference.corners[difference.count];
        double noise = difference.noise() / 100;
        int seen = 0;
        rimLength = 0;
        for (int face = 0; face < faceCount; face++) {
            if (normals[face].dot(corner) - offsets[face] > noise) {
                seen++;
                for (int i = 0; i < 3; i++) {
                    toggleSide(faces[3 * face + i], faces[3 * face + (i + 1) % 3]);
                }
            }
        }
        // The rim of a patch of n triangles that is a disk has at most n + 2 sides.
        if (rimLength == 0 || rimLength / 2 > seen + 2) {
            return false;
        }
        for (int face = faceCount - 1; face >= 0; face--) {
            if (normals[face].dot(corner) - offsets[face] > noise) {
                System.arraycopy(faces, 3 * --faceCount, faces, 3 * face, 3);
                normals[face].set(normals[faceCount]);
                offsets[face] = offsets[faceCount];
            }
        }
        for (int i = 0; i < rimLength; i += 2) {
            addFace(difference.corners, rim[i], rim[i + 1], difference.count);
        }
        difference.count++;
        return true;
    }

    private void toggleSide(int from, int to) {
        for (int i = 0; i < rimLength; i += 2) {
            if (rim[i] == to && rim[i + 1] == from) {
                rim[i + 1] = rim[--rimLength];
                rim[i] = rim[--rimLength];
                return;
            }
        }
        rim[rimLength++] = from;
        rim[rimLength++] = to;
    }

    private void addFace(Vector3[] corners, int a, int b, int c) {
        faces[3 * faceCount] = a;
        faces[3 * faceCount + 1] = b;
        faces[3 * faceCount + 2] = c;
        offsets[faceCount] = normals[faceCount]
                .areaNormal(corners[a], corners[b], corners[c])
                .normalize()
                .dot(corners[a]);
        faceCount++;
    }

    /** Several faces may share the nearest plane; the witness comes from the one that holds the nearest point. */
    private void findWitness(Difference difference, Touch gap) {
        Vector3[] corners = difference.corners;
        direction.set(gap.normal).scale(gap.separation);
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < 3 * faceCount; i += 3) {
            double squared = Closest.onTriangle(
                    direction, corners[faces[i]], corners[faces[i + 1]], corners[faces[i + 2]], axis);
            if (squared < least) {
                least = squared;
                best = i;
            }
        }
        setWitness(difference, faces[best], faces[best + 1], faces[best + 2], gap);
    }

    private void setWitness(Difference difference, int a, int b, int c, Touch gap) {
        direction.set(gap.normal).scale(gap.separation);
        Closest.onTriangle(direction, difference.corners[a], difference.corners[b], difference.corners[c], axis);
        Closest.blend(axis, difference.onFirst[a], difference.onFirst[b], difference.onFirst[c], gap.point);
    }
}
