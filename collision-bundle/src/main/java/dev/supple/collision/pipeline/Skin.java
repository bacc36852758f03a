package dev.supple.collision.pipeline;

import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.index.BoxIndex;
import dev.supple.collision.index.Candidates;
import dev.supple.collision.index.Grid;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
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

    /** A skin with so many facets gives windows to those with a small share of its own, so many for each revision. */
    private static final int LARGE = 2048;

    private static final int SMALL_SHARE = 8;
    private static final int MOST_WINDOWS = 4;

    /** In {@link #beyond}, marks the corners of the listed facets. */
    private static final int LISTED = 1 << 6;

    private static final float PIECE_SPACING = 16;
    private static final BoxIndex NO_INDEX = new BoxIndex(0, 3);

    final SoftCollidable body;
    final SkinMesh mesh;
    final Grid grid = new Grid();

    // Made on first use: a body that meets only colliders needs none of them.
    float[] normals = {};
    private BoxIndex facetIndex = NO_INDEX;
    private BoxIndex creaseIndex = NO_INDEX;

    /** The edge of each entry of {@link #creaseIndex}. */
    int[] creases = {};

    /** Where each particle lies on the grid. */
    private int[] cells = {};

    /** In a window: the facet of each entry of its index, and for each particle the sides of the box that it lies beyond. */
    private int[] listedFacets = {};

    private byte[] beyond = {};
    private @Nullable Skin[] windows = {};
    private long windowsRevision = -1;
    private int windowCount;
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
        allocate();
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

    private void allocate() {
        if (cells.length == 0) {
            facetIndex = new BoxIndex(mesh.facetCount, mesh.dimension);
            creaseIndex = new BoxIndex(mesh.edgeCount, mesh.dimension);
            creases = new int[mesh.edgeCount];
            cells = new int[mesh.rest.length];
        }
    }

    /**
     * Returns itself, indexed, or a <i>window</i>: a worker's own copy with only the part indexed that a much smaller skin
     * can reach. Both give that skin the same answers.
     */
    Skin indexedFor(Skin other, Encounter encounter, Reach reach, int worker) {
        Skin window = mesh.facetCount >= Math.max(LARGE, SMALL_SHARE * other.mesh.facetCount) ? window(worker) : null;
        if (window == null) {
            index();
            return this;
        }
        window.grid.span(body.positionRange());
        reach.aim(other.body, window, encounter);
        window.indexWithin(reach.ofBody(other.body));
        return window;
    }

    private synchronized @Nullable Skin window(int worker) {
        windowCount = windowsRevision == body.revision() ? windowCount + 1 : 1;
        windowsRevision = body.revision();
        if (windowCount > MOST_WINDOWS || indexRevision == body.revision()) {
            return null;
        }
        windows = worker < windows.length ? windows : Arrays.copyOf(windows, worker + 1);
        if (windows[worker] == null) {
            Skin window = new Skin(body, mesh);
            window.allocate();
            window.normals = new float[3 * mesh.facetCount];
            window.listedFacets = new int[mesh.facetCount];
            window.beyond = new byte[mesh.rest.length / 3];
            windows[worker] = window;
        }
        return windows[worker];
    }

    private void indexWithin(int[] box) {
        float[] positions = body.positions();
        grid.locate(positions, cells);
        for (int particle = 0; particle < beyond.length; particle++) {
            int sides = sidesBeyond(box, particle, 0) | sidesBeyond(box, particle, 1) << 2;
            beyond[particle] = (byte) (mesh.dimension == 2 ? sides : sides | sidesBeyond(box, particle, 2) << 4);
        }
        int[] corners = mesh.corners;
        int count = 0;
        for (int at = 0; at < corners.length; at += 3) {
            if ((beyond[corners[at]] & beyond[corners[at + 1]] & beyond[corners[at + 2]] & ~LISTED) == 0) {
                enclose(corners[at], corners[at + 1], corners[at + 2], facetIndex.boxes, count);
                listedFacets[count++] = at / 3;
                for (int k = 0; k < 3; k++) {
                    beyond[corners[at + k]] |= LISTED;
                }
            }
        }
        facetIndex.build(count);
        for (int at = 0; at < corners.length; at += 3) {
            if (((beyond[corners[at]] | beyond[corners[at + 1]] | beyond[corners[at + 2]]) & LISTED) != 0) {
                findNormal(positions, at);
            }
        }
        indexCreases();
    }

    private int sidesBeyond(int[] box, int particle, int axis) {
        int cell = cells[3 * particle + axis];
        return (cell - box[axis]) >>> 31 | (box[3 + axis] - cell) >>> 31 << 1;
    }

    /** Adds the facets near a box on its grid, under a tag. */
    void findFacets(int[] box, int tag, Candidates found) {
        int start = found.size;
        find(facetIndex, box, tag, found);
        for (int i = start; listedFacets.length > 0 && i < found.size; i++) {
            int entry = Candidates.item(found.entries[i]);
            found.entries[i] += listedFacets[entry] - entry;
        }
    }

    /** Adds likewise the places of creases in {@link #creases}. */
    void findCreases(int[] box, int tag, Candidates found) {
        find(creaseIndex, box, tag, found);
    }

    /** The near misses of a window would be others than those of the whole. */
    private void find(BoxIndex index, int[] box, int tag, Candidates found) {
        int start = found.size;
        index.query(box, tag, found);
        if (mesh.facetCount >= LARGE) {
            index.dropMisses(box, start, found);
        }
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
        for (int at = 0; at < mesh.corners.length; at += 3) {
            findNormal(p, at);
        }
    }

    private void findNormal(float[] p, int at) {
        int[] corners = mesh.corners;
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
            if (beyond.length > 0 && (beyond[a] & beyond[b] & ~LISTED) != 0) {
                continue;
            }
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
