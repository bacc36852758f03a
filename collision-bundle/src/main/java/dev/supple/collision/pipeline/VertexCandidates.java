package dev.supple.collision.pipeline;

import static dev.supple.collision.index.Candidates.differ;
import static dev.supple.collision.index.Candidates.isNegative;

import dev.supple.collision.index.Candidates;

/** Lists, a batch at a time, the facets of one skin that each vertex of another may reach. One instance serves one thread. */
final class VertexCandidates {
    /** A surface cannot come back to itself, facing the same way to this cosine, within so many sides of its mesh. */
    private static final float NEIGHBOUR_SIDES = 3;

    private static final float UNFOLDED_COSINE = 0.5f;

    /** Facets, tagged with their vertex. Those of one vertex stand together. */
    final Candidates batch = new Candidates();

    private final Encounter encounter;
    private final Reach reach = new Reach();
    private final Candidates nearFacets = new Candidates();
    private int next;

    VertexCandidates(Encounter encounter) {
        this.encounter = encounter;
    }

    void start(Skin from, Skin onto) {
        reach.aim(onto.body, from, encounter);
        nearFacets.size = 0;
        from.findFacets(reach.ofBody(onto.body), 0, nearFacets);
        reach.aim(from.body, onto, encounter);
        next = 0;
    }

    /** Fills the batch, or returns false if no vertex is left. */
    boolean advance(Skin from, Skin onto) {
        if (next == nearFacets.size) {
            return false;
        }
        float[] positions = from.body.positions();
        float[] velocities = from.body.velocities();
        float[] places = from == onto ? onto.restPlaces() : positions;
        batch.size = 0;
        while (next < nearFacets.size && batch.size < Candidates.BATCH) {
            int facet = Candidates.item(nearFacets.entries[next++]);
            for (int own = from.mesh.ownCorners[facet]; own != 0; own &= own - 1) {
                int particle = from.mesh.corners[3 * facet + Integer.numberOfTrailingZeros(own)];
                int start = batch.size;
                onto.findFacets(reach.ofParticle(positions, velocities, particle), particle, batch);
                if (from == onto) {
                    dropNeighbours(onto, places, particle, facet, start);
                }
            }
        }
        if (from == onto) {
            dropOwn(onto.mesh.corners);
        }
        dropClear(positions, velocities, onto);
        return true;
    }

    /** Drops the facets that lie close to a particle at rest, and are not folded back against its own. */
    private void dropNeighbours(Skin skin, float[] places, int particle, int ownFacet, int start) {
        float[] n = skin.normals;
        float normalX = n[3 * ownFacet];
        float normalY = n[3 * ownFacet + 1];
        float normalZ = n[3 * ownFacet + 2];
        float restX = skin.restPlace(particle, 0);
        float restY = skin.restPlace(particle, 1);
        float restZ = skin.restPlace(particle, 2);
        float piece = skin.restPlace(particle, 3);
        long[] entries = batch.entries;
        int kept = start;
        for (int i = start; i < batch.size; i++) {
            long entry = entries[i];
            int facet = Candidates.item(entry);
            float x = places[4 * facet] - restX;
            float y = places[4 * facet + 1] - restY;
            float z = places[4 * facet + 2] - restZ;
            float w = places[4 * facet + 3] - piece;
            float cosine = normalX * n[3 * facet] + normalY * n[3 * facet + 1] + normalZ * n[3 * facet + 2];
            entries[kept] = entry;
            kept += isNegative(cosine - UNFOLDED_COSINE)
                    | isNegative(NEIGHBOUR_SIDES * NEIGHBOUR_SIDES - (x * x + y * y + z * z + w * w));
        }
        batch.size = kept;
    }

    private void dropOwn(int[] corners) {
        long[] entries = batch.entries;
        int kept = 0;
        for (int i = 0; i < batch.size; i++) {
            long entry = entries[i];
            int particle = Candidates.tag(entry);
            int at = 3 * Candidates.item(entry);
            entries[kept] = entry;
            kept += differ(corners[at], particle)
                    & differ(corners[at + 1], particle)
                    & differ(corners[at + 2], particle);
        }
        batch.size = kept;
    }

    /**
     * Drops the facets whose vertex is out of reach now and at the end of the time ahead, as seen along the line from the
     * facet's middle. That is true of most, and much cheaper to tell than the nearest point.
     */
    private void dropClear(float[] ownPositions, float[] ownVelocities, Skin onto) {
        float[] p = onto.body.positions();
        float[] v = onto.body.velocities();
        int[] corners = onto.mesh.corners;
        float offsetX = reach.offset[0];
        float offsetY = reach.offset[1];
        float offsetZ = reach.offset[2];
        float seconds = (float) encounter.seconds;
        float distance = (float) (encounter.skin + encounter.margin);
        long[] entries = batch.entries;
        int kept = 0;
        for (int entry = 0; entry < batch.size; entry++) {
            int own = 3 * Candidates.tag(entries[entry]);
            int at = 3 * Candidates.item(entries[entry]);
            int i = 3 * corners[at];
            int j = 3 * corners[at + 1];
            int k = 3 * corners[at + 2];
            float ownX = ownPositions[own] + offsetX;
            float ownY = ownPositions[own + 1] + offsetY;
            float ownZ = ownPositions[own + 2] + offsetZ;
            float x = 3 * ownX - (p[i] + p[j] + p[k]);
            float y = 3 * ownY - (p[i + 1] + p[j + 1] + p[k + 1]);
            float z = 3 * ownZ - (p[i + 2] + p[j + 2] + p[k + 2]);
            float nearest = greatest(dot(p, i, x, y, z), dot(p, j, x, y, z), dot(p, k, x, y, z));
            float fastest = greatest(dot(v, i, x, y, z), dot(v, j, x, y, z), dot(v, k, x, y, z));
            float closing = Reach.positivePart(fastest - dot(ownVelocities, own, x, y, z));
            float clear = ownX * x + ownY * y + ownZ * z - nearest - seconds * closing;
            entries[kept] = entries[entry];
            kept += 1 - isNegative(distance * distance * (x * x + y * y + z * z) - clear * Math.abs(clear));
        }
        batch.size = kept;
    }

    private static float dot(float[] triples, int at, float x, float y, float z) {
        return triples[at] * x + triples[at + 1] * y + triples[at + 2] * z;
    }

    private static float greatest(float a, float b, float c) {
        float ofTwo = a + Reach.positivePart(b - a);
        return ofTwo + Reach.positivePart(c - ofTwo);
    }
}
