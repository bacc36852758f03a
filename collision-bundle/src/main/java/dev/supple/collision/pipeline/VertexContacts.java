package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.collision.index.Candidates;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** Finds where the vertices of one skin meet the facets of another, or of the same. One instance serves one thread. */
final class VertexContacts {
    private static final double SUMMIT_LEEWAY = 0.02;
    private static final double LEAST_WEIGHT = 1e-4;
    private static final long OF_SECOND = 1L << 32;

    private final Encounter encounter;
    private final VertexCandidates candidates;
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
        candidates = new VertexCandidates(encounter);
    }

    /** Adds the contacts of the vertices of {@code from}; {@code side} is 1 if that is the pair's first, else −1. */
    void find(Skin from, Skin onto, int side, ContactList contacts) {
        Encounter.offset(from.body, onto.body, offset);
        candidates.start(from, onto);
        while (candidates.advance(from, onto)) {
            for (int at = 0; at < candidates.batch.size; ) {
                at = findOfVertex(at, from, onto, side, contacts);
            }
        }
    }

    /** Takes the candidates of one vertex from {@code first} on, and returns where those of the next begin. */
    private int findOfVertex(int first, Skin from, Skin onto, int side, ContactList contacts) {
        long[] entries = candidates.batch.entries;
        int particle = Candidates.tag(entries[first]);
        Skin.load(from.body.positions(), particle, vertex).add(offset);
        boolean self = from == onto;
        double reach = encounter.skin + encounter.margin;
        int start = contacts.count();
        double nearestFront = Double.POSITIVE_INFINITY;
        double nearestBack = reach;
        int backFacet = SkinMesh.NONE;
        int next = first;
        while (next < candidates.batch.size && Candidates.tag(entries[next]) == particle) {
            int facet = Candidates.item(entries[next++]);
            double distance = approach(onto, facet);
            int feature = featureSize();
            if (!mayClose(distance - encounter.skin, from, particle, onto, facet) || !isSummit(onto, facet, feature)) {
                continue;
            }
            double skin = self ? encounter.selfSkin(restDistance(particle, onto.mesh, facet)) : encounter.skin;
            if (skin < encounter.skin && (skin == 0 || !mayClose(distance - skin, from, particle, onto, facet))) {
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
        return next;
    }

    /** Finds the nearest point of a facet, its weights and the direction from it to the vertex; returns the distance. */
    private double approach(Skin onto, int facet) {
        float[] positions = onto.body.positions();
        int[] corners = onto.mesh.corners;
        Skin.load(positions, corners[3 * facet], a);
        Skin.load(positions, corners[3 * facet + 1], b);
        if (corners[3 * facet + 1] != corners[3 * facet + 2]) {
            Closest.onTriangle(vertex, a, b, Skin.load(positions, corners[3 * facet + 2], c), weights);
            Closest.blend(weights, a, b, c, nearest);
        } else {
            double along = Closest.onSegment(vertex, a, b);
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

    /** Only a gap beyond the margin needs its speed to be known. */
    private boolean mayClose(double gap, Skin from, int particle, Skin onto, int facet) {
        return gap < encounter.margin || encounter.mayClose(gap, opening(from, particle, onto, facet));
    }

    /** Returns the speed at which the vertex leaves the nearest point. */
    private double opening(Skin from, int particle, Skin onto, int facet) {
        float[] velocities = onto.body.velocities();
        int[] corners = onto.mesh.corners;
        return along(from.body.velocities(), particle)
                - weights.x * along(velocities, corners[3 * facet])
                - weights.y * along(velocities, corners[3 * facet + 1])
                - weights.z * along(velocities, corners[3 * facet + 2]);
    }

    private double along(float[] triples, int index) {
        return triples[3 * index] * direction.x
                + triples[3 * index + 1] * direction.y
                + triples[3 * index + 2] * direction.z;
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
