package dev.supple.collision.pipeline;

import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.index.BoxIndex;
import dev.supple.collision.index.Grid;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SkinMesh} where it is now: the normals of its facets, its creases, and an index of each.
 *
 * <p>A <i>crease</i> is an edge that sticks out: a wire, a border, or a fold deep enough to matter beside the radius. Where
 * either of two surfaces is flat, vertices against faces find all there is to find, so only creases meet creases.
 */
final class Skin {
    /** The cosine of the most that a facet of a sheet may lean from the mean for the sheet to count as unfolded. */
    private static final double UNFOLDED_COSINE = 0.5;

    private static final int REQUESTS_FOR_PATCHES = 3;
    private static final float PIECE_SPACING = 16;
    private static final BoxIndex NO_INDEX = new BoxIndex(0, 3);

    final SoftCollidable body;
    final SkinMesh mesh;
    final Grid grid = new Grid();

    // Made on first use: a body that meets only colliders needs none of them.
    float[] normals = {};
    BoxIndex facetIndex = NO_INDEX;
    BoxIndex creaseIndex = NO_INDEX;

    /** The edge of each entry of {@link #creaseIndex}. */
    int[] creases = {};

    /** Where each particle lies on the grid. */
    private int[] cells = {};

    private float[] restPlaces = {};
    private @Nullable Patches patches;
    private long patchesRevision = -1;
    private int requests;
    private long normalsRevision = -1;
    private long indexRevision = -1;

    Skin(SoftCollidable body, SkinMesh mesh) {
        this.body = body;
        this.mesh = mesh;
    }

    static Vector3 load(float[] triples, int index, Vector3 target) {
        return target.set(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
    }

    /** Brings the normals and indices up to date. Pairs that share the body may ask at once. */
    synchronized void index() {
        if (cells.length == 0) {
            facetIndex = new BoxIndex(mesh.facetCount, mesh.dimension);
            creaseIndex = new BoxIndex(mesh.edgeCount, mesh.dimension);
            creases = new int[mesh.edgeCount];
            cells = new int[mesh.rest.length];
        }
        if (indexRevision != body.revision()) {
            findNormals();
            grid.span(body.positionRange());
            grid.locate(body.positions(), cells);
            indexFacets();
            indexCreases();
            indexRevision = body.revision();
        }
    }

    /** Returns the {@link #restPlace} of each facet's first corner, four floats each. */
    synchronized float[] restPlaces() {
        if (restPlaces.length == 0) {
            restPlaces = new float[4 * mesh.facetCount];
            for (int at = 0; at < restPlaces.length; at++) {
                restPlaces[at] = restPlace(mesh.corners[3 * (at / 4)], at % 4);
            }
        }
        return restPlaces;
    }

    /** Returns where a particle is at rest, in mean sides. On a fourth axis, the pieces of the mesh lie far apart. */
    float restPlace(int particle, int axis) {
        return axis == 3
                ? PIECE_SPACING * mesh.piece[particle]
                : (float) ((mesh.rest[3 * particle + axis] - mesh.rest[axis]) / Math.max(mesh.meanSide, 1e-9));
    }

    /** Returns its patches where they are now, or null until enough colliders have asked to repay keeping them up. */
    synchronized @Nullable Patches patches() {
        requests = patchesRevision == body.revision() ? requests + 1 : 1;
        patchesRevision = body.revision();
        if (requests == REQUESTS_FOR_PATCHES) {
            patches = patches != null ? patches : new Patches(mesh);
            patches.follow(body.positions());
        }
        return requests >= REQUESTS_FOR_PATCHES ? patches : null;
    }

    private void findNormals() {
        if (normalsRevision == body.revision()) {
            return;
        }
        normalsRevision = body.revision();
        if (normals.length == 0) {
            normals = new float[3 * mesh.facetCount];
        }
        float[] p = body.positions();
        int[] corners = mesh.corners;
        for (int at = 0; at < corners.length; at += 3) {
            if (mesh.hasNormal[at / 3]) {
                int a = 3 * corners[at];
                int b = 3 * corners[at + 1];
                int c = 3 * corners[at + 2];
                float ux = p[b] - p[a];
                float uy = p[b + 1] - p[a + 1];
                float uz = p[b + 2] - p[a + 2];
                // A segment in 2D is a triangle whose third corner lies along z.
                float vx = b == c ? 0 : p[c] - p[a];
                float vy = b == c ? 0 : p[c + 1] - p[a + 1];
                float vz = b == c ? 1 : p[c + 2] - p[a + 2];
                float x = uy * vz - uz * vy;
                float y = uz * vx - ux * vz;
                float z = ux * vy - uy * vx;
                float scale = 1 / (float) Math.sqrt(x * x + y * y + z * z + 1e-36f);
                normals[at] = x * scale;
                normals[at + 1] = y * scale;
                normals[at + 2] = z * scale;
            }
        }
    }

    private void indexFacets() {
        int[] corners = mesh.corners;
        for (int facet = 0; facet < mesh.facetCount; facet++) {
            enclose(corners[3 * facet], corners[3 * facet + 1], corners[3 * facet + 2], facetIndex.boxes, facet);
        }
        facetIndex.build(mesh.facetCount);
    }

    private void indexCreases() {
        int[] edges = mesh.edges;
        int count = 0;
        for (int edge = 0; edge < mesh.edgeCount; edge++) {
            int a = edges[4 * edge];
            int b = edges[4 * edge + 1];
            if (edges[4 * edge + 3] == SkinMesh.NONE
                    || isFold(3 * a, 3 * b, 3 * edges[4 * edge + 2], 3 * edges[4 * edge + 3])) {
                enclose(a, b, b, creaseIndex.boxes, count);
                creases[count++] = edge;
            }
        }
        creaseIndex.build(count);
    }

    /** A fold of angle θ hides at most θ/4 of an edge's length from the vertices; up to half the radius is let go. */
    private boolean isFold(int a, int b, int left, int right) {
        float[] p = body.positions();
        float[] n = normals;
        float ex = p[b] - p[a];
        float ey = p[b + 1] - p[a + 1];
        float ez = p[b + 2] - p[a + 2];
        float angleSquared = 2 - 2 * (n[left] * n[right] + n[left + 1] * n[right + 1] + n[left + 2] * n[right + 2]);
        float radius = body.radius();
        if (angleSquared * (ex * ex + ey * ey + ez * ez) < 4 * radius * radius) {
            return false;
        }
        float convexity = ex * (n[left + 1] * n[right + 2] - n[left + 2] * n[right + 1])
                + ey * (n[left + 2] * n[right] - n[left] * n[right + 2])
                + ez * (n[left] * n[right + 1] - n[left + 1] * n[right]);
        return convexity >= 0 || !body.isOriented();
    }

    private void enclose(int a, int b, int c, int[] boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            int first = cells[3 * a + axis];
            int second = cells[3 * b + axis];
            int third = cells[3 * c + axis];
            boxes[6 * box + axis] = Math.min(first, Math.min(second, third));
            boxes[6 * box + 3 + axis] = Math.max(first, Math.max(second, third));
        }
    }

    /**
     * Returns whether this is a sheet that cannot be touching itself: all of it faces one way, and seen from there its
     * border goes once round its middle, without turning back. The arguments are scratch space.
     */
    synchronized boolean isUnfolded(Vector3 facing, Vector3 middle, Vector3 from, Vector3 to, Vector3 across) {
        if (!mesh.isSheet) {
            return false;
        }
        findNormals();
        facing.set(0, 0, 0);
        for (int facet = 0; facet < mesh.facetCount; facet++) {
            facing.add(load(normals, facet, from));
        }
        facing.normalize();
        for (int facet = 0; facet < mesh.facetCount; facet++) {
            if (facing.dot(load(normals, facet, from)) < UNFOLDED_COSINE) {
                return false;
            }
        }
        float[] range = body.positionRange();
        middle.between(load(range, 0, from), load(range, 1, to), 0.5);
        across.perpendicularTo(facing);
        int turns = 0;
        for (int at = 0; at < mesh.edges.length; at += 4) {
            if (mesh.edges[at + 3] == SkinMesh.NONE) {
                load(body.positions(), mesh.edges[at], from).sub(middle);
                load(body.positions(), mesh.edges[at + 1], to).sub(middle);
                turns += across.dot(from) < 0 && across.dot(to) >= 0 ? 1 : 0;
                if (facing.dot(from.cross(from, to)) <= 0) {
                    return false;
                }
            }
        }
        return turns == 1;
    }

    /**
     * Returns whether a point on the edge from {@code a} to {@code b}, or at the vertex if they are equal, is the farthest
     * of the facets round it in a direction, and sums their normals. If it is not, a point nearby makes the true contact.
     *
     * @param leeway the sine of the angle by which a facet may rise above the point
     * @param normalSum null unless the skin has been {@linkplain #index indexed}
     */
    boolean isSummit(int a, int b, Vector3 point, Vector3 direction, double leeway, @Nullable Vector3 normalSum) {
        float[] p = body.positions();
        if (normalSum != null) {
            normalSum.set(0, 0, 0);
        }
        for (int i = mesh.aroundStart[a]; i < mesh.aroundStart[a + 1]; i++) {
            int facet = mesh.facetsAround[i];
            if (!mesh.contains(facet, b)) {
                continue;
            }
            for (int at = 3 * facet; at < 3 * facet + 3; at++) {
                int corner = mesh.corners[at];
                if (corner != a && corner != b) {
                    double x = p[3 * corner] - point.x;
                    double y = p[3 * corner + 1] - point.y;
                    double z = p[3 * corner + 2] - point.z;
                    double rise = x * direction.x + y * direction.y + z * direction.z;
                    if (rise > 0 && rise * rise > leeway * leeway * (x * x + y * y + z * z)) {
                        return false;
                    }
                }
            }
            if (normalSum != null) {
                normalSum.set(
                        normalSum.x + normals[3 * facet],
                        normalSum.y + normals[3 * facet + 1],
                        normalSum.z + normals[3 * facet + 2]);
            }
        }
        return true;
    }

    /** Returns whether a particle is on the skin, and the skin there does not face the way of a push. */
    boolean facesAgainst(int particle, Vector3 push) {
        double along = 0;
        for (int i = mesh.aroundStart[particle]; i < mesh.aroundStart[particle + 1]; i++) {
            int at = 3 * mesh.facetsAround[i];
            along += normals[at] * push.x + normals[at + 1] * push.y + normals[at + 2] * push.z;
        }
        return mesh.aroundStart[particle] < mesh.aroundStart[particle + 1] && along <= 0;
    }
}
