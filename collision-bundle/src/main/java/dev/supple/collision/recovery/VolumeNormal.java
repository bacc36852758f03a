package dev.supple.collision.recovery;

import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Vector3;

/**
 * The direction in which moving one body shrinks an overlap fastest. The gradient of the common volume is the sum of
 * the area normals of that body's surface inside the other, or minus that of the other's inside it.
 */
final class VolumeNormal {
    /** The cosine within which a contact's normal counts as pushing the same way. */
    static final double AGREEMENT = 0.7;

    /** With the sum below this share of the area, the surface inside faces all ways: a body is swallowed or run through. */
    private static final double DECISIVE = 0.3;

    private final Vector3 sum = new Vector3();
    private double area;

    /** A closed surface, with the area normal that belongs to each of its particles. */
    static final class Shell {
        final SoftSurface surface;
        final Vector3 centroid = new Vector3();
        private final Vector3 scratch = new Vector3();
        private Vector3[] normals = {};

        Shell(int dimension) {
            surface = new SoftSurface(dimension);
        }

        void findNormals() {
            int count = surface.particleCount();
            if (normals.length < count) {
                normals = Vector3.array(count);
            }
            centroid.set(0, 0, 0);
            for (int particle = 0; particle < count; particle++) {
                normals[particle].set(0, 0, 0);
                centroid.addScaled(surface.point(particle), 1.0 / count);
            }
            for (int facet = 0; facet < surface.surfaceCount(); facet++) {
                surface.areaNormal(facet, scratch);
                for (int k = 0; k < surface.cornerCount(facet); k++) {
                    normals[surface.particle(facet, k)].add(scratch);
                }
            }
        }

        /** Returns the zero vector for a particle that is not on the surface. */
        Vector3 normal(int particle) {
            return normals[particle];
        }
    }

    void clear() {
        sum.set(0, 0, 0);
        area = 0;
    }

    /** Counts a particle's share of the surface. It fades over the skin, so that two flush faces cancel. */
    void add(int side, Vector3 areaNormal, double signedDistance, double skin) {
        double inside = Math.max(0, Math.min(1, 0.5 - 0.5 * signedDistance / skin));
        sum.addScaled(areaNormal, side == 0 ? -inside : inside);
        area += inside * areaNormal.length();
    }

    /** Writes the unit direction for the first side: the volume normal if it is decisive, or else a fallback. */
    Vector3 direction(Vector3 fallback, Vector3 out) {
        return sum.length() > DECISIVE * area
                ? out.set(sum).normalize()
                : out.set(fallback).normalize();
    }
}
