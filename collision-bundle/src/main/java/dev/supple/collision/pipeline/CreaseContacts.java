package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.collision.index.Candidates;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Vector3;

/** Finds where the creases of two skins, or of one, cross each other's way. One instance serves one thread. */
final class CreaseContacts {
    private static final double SUMMIT_LEEWAY = 0.2;
    private static final double END_SHARE = 1e-3;
    private static final float ROUNDING = 1e-5f;
    private static final long OF_CREASE = 2L << 32;

    /** A fold becomes a crease when it may hide half its radius. With that much less skin, its contact starts gently. */
    private static final double FOLD_ALLOWANCE = 0.25;

    private final Encounter encounter;
    private final Reach reach = new Reach();
    private final Candidates nearCreases = new Candidates();

    /** Creases of the second skin, tagged with an edge of the first. */
    private final Candidates batch = new Candidates();

    private final Vector3 offset = new Vector3();
    private final Vector3 a = new Vector3();
    private final Vector3 b = new Vector3();
    private final Vector3 c = new Vector3();
    private final Vector3 d = new Vector3();
    private final Vector3 shares = new Vector3();
    private final Vector3 onFirst = new Vector3();
    private final Vector3 onSecond = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 scratch = new Vector3();

    CreaseContacts(Encounter encounter) {
        this.encounter = encounter;
    }

    void find(Skin first, Skin second, ContactList contacts) {
        reach.aim(second.body, first, encounter);
        nearCreases.size = 0;
        first.findCreases(reach.ofBody(second.body), 0, nearCreases);
        reach.aim(first.body, second, encounter);
        Encounter.offset(first.body, second.body, offset);
        int[] edges = first.mesh.edges;
        for (int next = 0; next < nearCreases.size; ) {
            batch.size = 0;
            while (next < nearCreases.size && batch.size < Candidates.BATCH) {
                int edge = first.creases[Candidates.item(nearCreases.entries[next++])];
                int[] box = reach.ofEdge(
                        first.body.positions(), first.body.velocities(), edges[4 * edge], edges[4 * edge + 1]);
                second.findCreases(box, edge, batch);
            }
            if (first == second) {
                dropRepeats(first);
            }
            dropPassing(first, second);
            for (int i = 0; i < batch.size; i++) {
                int edge = Candidates.tag(batch.entries[i]);
                int other = second.creases[Candidates.item(batch.entries[i])];
                if (first != second || !meet(edges, edges[4 * edge], edges[4 * edge + 1], other)) {
                    test(first, edge, second, other, contacts);
                }
            }
        }
    }

    /** Within one skin, each two creases find each other twice. */
    private void dropRepeats(Skin skin) {
        long[] entries = batch.entries;
        int kept = 0;
        for (int i = 0; i < batch.size; i++) {
            long entry = entries[i];
            entries[kept] = entry;
            kept += (Candidates.tag(entry) - skin.creases[Candidates.item(entry)]) >>> 31;
        }
        batch.size = kept;
    }

    /** Drops the creases whose lines come nearest beyond an end of either. */
    private void dropPassing(Skin first, Skin second) {
        float[] p = first.body.positions();
        float[] q = second.body.positions();
        long[] entries = batch.entries;
        int kept = 0;
        for (int i = 0; i < batch.size; i++) {
            long entry = entries[i];
            int edge = 4 * Candidates.tag(entry);
            int other = 4 * second.creases[Candidates.item(entry)];
            int from = 3 * first.mesh.edges[edge];
            int to = 3 * first.mesh.edges[edge + 1];
            int otherFrom = 3 * second.mesh.edges[other];
            int otherTo = 3 * second.mesh.edges[other + 1];
            float ux = p[to] - p[from];
            float uy = p[to + 1] - p[from + 1];
            float uz = p[to + 2] - p[from + 2];
            float vx = q[otherTo] - q[otherFrom];
            float vy = q[otherTo + 1] - q[otherFrom + 1];
            float vz = q[otherTo + 2] - q[otherFrom + 2];
            float wx = q[otherFrom] - p[from] - reach.offset[0];
            float wy = q[otherFrom + 1] - p[from + 1] - reach.offset[1];
            float wz = q[otherFrom + 2] - p[from + 2] - reach.offset[2];
            float uu = ux * ux + uy * uy + uz * uz;
            float vv = vx * vx + vy * vy + vz * vz;
            float uv = ux * vx + uy * vy + uz * vz;
            float uw = ux * wx + uy * wy + uz * wz;
            float vw = vx * wx + vy * wy + vz * wz;
            // The shares of the two edges are s and t over twice the half.
            float half = 0.5f * (uu * vv - uv * uv);
            float s = uw * vv - uv * vw;
            float t = uw * uv - uu * vw;
            float within = half + ROUNDING * uu * vv;
            entries[kept] = entry;
            kept += Candidates.isNegative(Math.abs(s - half) - within)
                    & Candidates.isNegative(Math.abs(t - half) - within);
        }
        batch.size = kept;
    }

    private static boolean meet(int[] edges, int from, int to, int edge) {
        return edges[4 * edge] == from
                || edges[4 * edge] == to
                || edges[4 * edge + 1] == from
                || edges[4 * edge + 1] == to;
    }

    private void test(Skin first, int edge, Skin second, int other, ContactList contacts) {
        int from = first.mesh.edges[4 * edge];
        int to = first.mesh.edges[4 * edge + 1];
        int otherFrom = second.mesh.edges[4 * other];
        int otherTo = second.mesh.edges[4 * other + 1];
        Skin.load(first.body.positions(), from, a).add(offset);
        Skin.load(first.body.positions(), to, b).add(offset);
        Skin.load(second.body.positions(), otherFrom, c);
        Skin.load(second.body.positions(), otherTo, d);
        Closest.betweenSegments(a, b, c, d, shares);
        double s = shares.x;
        double t = shares.y;
        if (s < END_SHARE || s > 1 - END_SHARE || t < END_SHARE || t > 1 - END_SHARE) {
            return;
        }
        onFirst.between(a, b, s);
        onSecond.between(c, d, t);
        double distance = normal.difference(onFirst, onSecond).length();
        if (distance < 1e-9) {
            normal.cross(b.sub(a), d.sub(c));
        }
        normal.normalize();
        if (first != second && (facing(second, other) < 0 || facing(first, edge) > 0)) {
            if (distance > encounter.skin + encounter.margin) {
                return;
            }
            normal.negate();
            distance = -distance;
        }
        double skin = encounter.skin;
        if (first == second) {
            double[] rest = first.mesh.rest;
            a.between(a.load(rest, from), b.load(rest, to), s);
            c.between(c.load(rest, otherFrom), d.load(rest, otherTo), t);
            skin = encounter.selfSkin(a.sub(c).length());
        }
        if (first.mesh.size(first.mesh.edges[4 * edge + 2]) == 3
                || second.mesh.size(second.mesh.edges[4 * other + 2]) == 3) {
            skin *= 1 - FOLD_ALLOWANCE;
        }
        a.between(Skin.load(first.body.velocities(), from, a), Skin.load(first.body.velocities(), to, b), s);
        c.between(
                Skin.load(second.body.velocities(), otherFrom, c), Skin.load(second.body.velocities(), otherTo, d), t);
        if (!encounter.mayClose(distance - skin, normal.along(c, a))
                || !second.isSummit(otherFrom, otherTo, onSecond, normal, SUMMIT_LEEWAY, null)
                || !first.isSummit(from, to, onFirst.sub(offset), a.set(normal).negate(), SUMMIT_LEEWAY, null)) {
            return;
        }
        contacts.add(
                OF_CREASE | edge,
                (float) normal.x,
                (float) normal.y,
                (float) normal.z,
                (float) (distance - skin),
                (float) skin);
        contacts.addTerm(from, (float) (1 - s));
        contacts.addTerm(to, (float) s);
        contacts.addTerm(otherFrom, (float) (t - 1));
        contacts.addTerm(otherTo, (float) -t);
    }

    /** Returns how far the normal goes the way that an edge of an oriented surface faces; 0 for any other edge. */
    private double facing(Skin skin, int edge) {
        int right = skin.mesh.edges[4 * edge + 3];
        if (right == SkinMesh.NONE || !skin.body.isOriented()) {
            return 0;
        }
        return normal.dot(Skin.load(skin.normals, skin.mesh.edges[4 * edge + 2], scratch))
                + normal.dot(Skin.load(skin.normals, right, scratch));
    }
}
