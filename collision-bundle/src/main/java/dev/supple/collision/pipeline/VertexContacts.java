package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** Finds where the vertices of one skin meet the facets of another, or of the same. One instance serves one thread. */
final class VertexContacts {
    private static final double SUMMIT_LEEWAY = 0.02;
    private static final double LEAST_WEIGHT = 1e-4;
    private static final long OF_SECOND = 1L << 32;

    private static final float THIRD = 1f / 3;

    /** A surface cannot come back to itself, facing the same way to this cosine, within so many sides of its mesh. */
    private static final double NEIGHBOUR_SIDES = 3;

    private static final float UNFOLDED_COSINE = 0.5f;

    private final Encounter encounter;
    private final IntStack nearFacets = new IntStack();
    private final IntStack candidates = new IntStack();
    private final float[] box = new float[6];
    private final Vector3 offset = new Vector3();
    private final Vector3 vertex = new Vector3();
    private final Vector3 a = new Vector3();
    private final Vector3 b = new Vector3();
    private final Vector3 c = new Vector3();
    private final Vector3 weights = new Vector3();
    private final Vector3 nearest = new Vector3();
    private final Vector3 direction = new Vector3();
    private final Vector3 outward = new Vector3();

    VertexContacts(Encounter encounter) {
        this.encounter = encounter;
    }

    /** Adds the contacts of the vertices of {@code from}; {@code side} is 1 if that is the pair's first, else −1. */
    void find(Skin from, Skin onto, int side, ContactList contacts) {
        Encounter.offset(onto.body, from.body, offset);
        encounter.sweep(onto.body.positionRange(), onto.body.velocityRange(), 0, 3, offset, from.body, box);
        nearFacets.size = 0;
        from.facetIndex.query(box, nearFacets);
        offset.negate();
        for (int i = 0; i < nearFacets.size; i++) {
            int facet = nearFacets.items[i];
            for (int own = from.mesh.ownCorners[facet]; own != 0; own &= own - 1) {
                findOf(
                        from.mesh.corners[3 * facet + Integer.numberOfTrailingZeros(own)],
                        facet,
                        from,
                        onto,
                        side,
                        contacts);
            }
        }
    }

    private void findOf(int particle, int ownFacet, Skin from, Skin onto, int side, ContactList contacts) {
        encounter.sweep(
                from.body.positions(), from.body.velocities(), 3 * particle, 3 * particle, offset, onto.body, box);
        candidates.size = 0;
        onto.facetIndex.query(box, candidates);
        if (candidates.size == 0) {
            return;
        }
        Skin.load(from.body.positions(), particle, vertex).add(offset);
        boolean self = from == onto;
        double reach = encounter.skin + encounter.margin;
        int start = contacts.count();
        double nearestFront = Double.POSITIVE_INFINITY;
        double nearestBack = reach;
        int backFacet = SkinMesh.NONE;
        for (int i = 0; i < candidates.size; i++) {
            int facet = candidates.items[i];
            if ((self && isNeighbour(particle, ownFacet, onto, facet))
                    || staysClear(from.body.velocities(), particle, onto, facet)) {
                continue;
            }
            double distance = approach(onto, facet);
            Skin.load(from.body.velocities(), particle, a).sub(blend(onto.body.velocities(), onto.mesh, facet, b));
            double opening = a.dot(direction);
            double skin = encounter.skin;
            if (!encounter.mayClose(distance - skin, opening)) {
                continue;
            }
            if (self) {
                skin = encounter.selfSkin(restDistance(particle, onto.mesh, facet));
                if (skin == 0 || !encounter.mayClose(distance - skin, opening)) {
                    continue;
                }
            }
            int feature = featureSize();
            if (!isSummit(onto, facet, feature)) {
                continue;
            }
            if (onto.body.isOriented() && outward.dot(direction) < 0) {
                // Behind its own surface lies the body's own inside.
                if (!self && distance < nearestBack) {
                    nearestBack = distance;
                    backFacet = facet;
                }
                continue;
            }
            nearestFront = Math.min(nearestFront, distance);
            // Two vertices find each other twice.
            if (feature > 1 || (self ? particle < heaviestCorner(onto.mesh, facet) : side > 0)) {
                add(particle, onto.mesh, facet, side, distance - skin, skin, start, contacts);
            }
        }
        if (backFacet != SkinMesh.NONE && nearestBack < nearestFront) {
            while (contacts.count() > start) {
                contacts.remove(contacts.count() - 1);
            }
            approach(onto, backFacet);
            direction.negate();
            add(particle, onto.mesh, backFacet, side, -nearestBack - encounter.skin, encounter.skin, start, contacts);
        }
    }

    /** Returns whether a facet has the particle, or lies close by at rest and is not folded back against its own. */
    private static boolean isNeighbour(int particle, int ownFacet, Skin skin, int facet) {
        float[] n = skin.normals;
        int own = 3 * ownFacet;
        int at = 3 * facet;
        if (n[own] * n[at] + n[own + 1] * n[at + 1] + n[own + 2] * n[at + 2] > UNFOLDED_COSINE) {
            double[] rest = skin.mesh.rest;
            int corner = 3 * skin.mesh.corners[at];
            double x = rest[corner] - rest[3 * particle];
            double y = rest[corner + 1] - rest[3 * particle + 1];
            double z = rest[corner + 2] - rest[3 * particle + 2];
            double near = NEIGHBOUR_SIDES * skin.mesh.meanSide;
            if (x * x + y * y + z * z < near * near && skin.mesh.piece[particle] == skin.mesh.piece[corner / 3]) {
                return true;
            }
        }
        return skin.mesh.contains(facet, particle);
    }

    /**
     * Returns whether the vertex is out of a facet's reach now and at the end of the time ahead, as seen along the line
     * from the facet's middle. That is true of most candidates, and much cheaper to tell than the nearest point.
     */
    private boolean staysClear(float[] ownVelocities, int particle, Skin onto, int facet) {
        float[] p = onto.body.positions();
        float[] v = onto.body.velocities();
        int[] corners = onto.mesh.corners;
        int i = 3 * corners[3 * facet];
        int j = 3 * corners[3 * facet + 1];
        int k = 3 * corners[3 * facet + 2];
        float x = (float) vertex.x - (p[i] + p[j] + p[k]) * THIRD;
        float y = (float) vertex.y - (p[i + 1] + p[j + 1] + p[k + 1]) * THIRD;
        float z = (float) vertex.z - (p[i + 2] + p[j + 2] + p[k + 2]) * THIRD;
        float nearest = greatest(dot(p, i, x, y, z), dot(p, j, x, y, z), dot(p, k, x, y, z));
        float fastest = greatest(dot(v, i, x, y, z), dot(v, j, x, y, z), dot(v, k, x, y, z));
        float closing = fastest - dot(ownVelocities, 3 * particle, x, y, z);
        double clear = vertex.x * x + vertex.y * y + vertex.z * z - nearest - encounter.seconds * Math.max(0, closing);
        double reach = encounter.skin + encounter.margin;
        return clear > 0 && clear * clear > reach * reach * (x * x + y * y + z * z);
    }

    private static float dot(float[] triples, int at, float x, float y, float z) {
        return triples[at] * x + triples[at + 1] * y + triples[at + 2] * z;
    }

    private static float greatest(float a, float b, float c) {
        return Math.max(a, Math.max(b, c));
    }

    /** Finds the nearest point of a facet, its weights and the direction from it to the vertex; returns the distance. */
    private double approach(Skin onto, int facet) {
        float[] positions = onto.body.positions();
        int[] corners = onto.mesh.corners;
        Skin.load(positions, corners[3 * facet], a);
        Skin.load(positions, corners[3 * facet + 1], b);
        int size = onto.mesh.size(facet);
        if (size == 3) {
            Closest.onTriangle(vertex, a, b, Skin.load(positions, corners[3 * facet + 2], c), weights);
            nearest.set(a).scale(weights.x).addScaled(b, weights.y).addScaled(c, weights.z);
        } else {
            double along = size == 2 ? Closest.onSegment(vertex, a, b) : 0;
            weights.set(1 - along, along, 0);
            nearest.between(a, b, along);
        }
        double distance = direction.difference(vertex, nearest).length();
        if (distance > 1e-9) {
            direction.scale(1 / distance);
        } else {
            Skin.load(onto.normals, facet, direction).normalize();
        }
        return distance;
    }

    private Vector3 blend(float[] triples, SkinMesh mesh, int facet, Vector3 target) {
        Skin.load(triples, mesh.corners[3 * facet], target).scale(weights.x);
        target.addScaled(Skin.load(triples, mesh.corners[3 * facet + 1], c), weights.y);
        return target.addScaled(Skin.load(triples, mesh.corners[3 * facet + 2], c), weights.z);
    }

    private double restDistance(int particle, SkinMesh mesh, int facet) {
        a.load(mesh.rest, particle);
        for (int k = 0; k < 3; k++) {
            a.addScaled(b.load(mesh.rest, mesh.corners[3 * facet + k]), -weights.get(k));
        }
        double distance = a.length();
        // The lips of a cut are one place at rest, but for rounding.
        return distance < LEAST_WEIGHT * mesh.meanSide ? 0 : distance;
    }

    /** Returns 3 if the nearest point is within a triangle, 2 if within an edge and 1 if it is a vertex. */
    private int featureSize() {
        return (weights.x > LEAST_WEIGHT ? 1 : 0)
                + (weights.y > LEAST_WEIGHT ? 1 : 0)
                + (weights.z > LEAST_WEIGHT ? 1 : 0);
    }

    private int heaviestCorner(SkinMesh mesh, int facet) {
        return mesh.corners[3 * facet + (weights.x > 0.5 ? 0 : weights.y > 0.5 ? 1 : 2)];
    }

    /** Returns whether no neighbouring facet comes nearer to the vertex, and finds the surface's outward direction. */
    private boolean isSummit(Skin onto, int facet, int feature) {
        if (feature == 3) {
            Skin.load(onto.normals, facet, outward);
            return true;
        }
        int first = weights.x > LEAST_WEIGHT ? 0 : weights.y > LEAST_WEIGHT ? 1 : 2;
        int last = weights.z > LEAST_WEIGHT ? 2 : weights.y > LEAST_WEIGHT ? 1 : 0;
        int[] corners = onto.mesh.corners;
        return onto.isSummit(
                corners[3 * facet + first], corners[3 * facet + last], nearest, direction, SUMMIT_LEEWAY, outward);
    }

    private void add(
            int particle,
            SkinMesh mesh,
            int facet,
            int side,
            double gap,
            double skin,
            int start,
            ContactList contacts) {
        long key = side > 0 ? particle : particle | OF_SECOND;
        if (Directions.addDistinct(contacts, start, key, direction.scale(side), gap, skin)) {
            contacts.addTerm(particle, side);
            for (int k = 0; k < 3; k++) {
                if (weights.get(k) > 0) {
                    contacts.addTerm(mesh.corners[3 * facet + k], (float) (-side * weights.get(k)));
                }
            }
        }
    }
}
