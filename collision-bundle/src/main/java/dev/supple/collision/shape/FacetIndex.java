package dev.supple.collision.shape;

import dev.supple.collision.index.BoxIndex;
import dev.supple.collision.index.Candidates;
import dev.supple.collision.index.Grid;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/** The facets of a {@link Mesh}, arranged for the thousands of small questions that a soft body asks. It never changes. */
final class FacetIndex {
    /** A record holds four planes, the facet's own and one through each side that looks inwards, and then a slope. */
    private static final int SLOPE = 16;

    private static final int LENGTH = 17;

    /** Beyond this angle, in radians, a slope says nothing. */
    private static final double STEEPEST = 1.3;

    private static final float ANY_SLOPE = 1e12f;

    /** The facet of each entry. */
    final int[] order;

    /** What rounding can do to a height, in metres. */
    final float tolerance;

    private final Grid grid = new Grid();
    private final BoxIndex index;
    private final float[] records;

    /** @param boxes those of the facets, which the tree holds */
    FacetIndex(Facets facets, Fans fans, Vector3[] vertexNormals, BoxTree tree, double[] boxes, double[] bounds) {
        Indices leaves = new Indices();
        tree.query(bounds, 0, leaves);
        order = new int[leaves.count()];
        float[] range = new float[6];
        float farthest = 0;
        for (int i = 0; i < 6; i++) {
            range[i] = (float) bounds[i];
            farthest = Math.max(farthest, Math.abs(range[i]));
        }
        tolerance = 16 * Math.ulp(farthest);
        grid.span(range);
        index = new BoxIndex(order.length, facets.dimension());
        records = new float[LENGTH * order.length];
        Vector3[] axes = Vector3.array(vertexNormals.length);
        double[] spreads = new double[axes.length];
        for (int vertex = 0; vertex < axes.length; vertex++) {
            spreads[vertex] = spreadAt(
                    facets,
                    vertex,
                    fans.around(vertex),
                    axes[vertex].set(vertexNormals[vertex]).normalize());
        }
        for (int entry = 0; entry < order.length; entry++) {
            int facet = leaves.get(entry);
            order[entry] = facet;
            for (int i = 0; i < 6; i++) {
                index.boxes[6 * entry + i] = Math.max(0, grid.cell(i % 3, (float) boxes[6 * facet + i]));
            }
            setPlanes(facets, facet, LENGTH * entry);
            double angle = 0;
            for (int corner = 0; corner < facets.dimension(); corner++) {
                int vertex = facets.vertex(facet, corner);
                angle = Math.max(angle, spreads[vertex] + angleAbove(facets.normal(facet), axes[vertex]));
            }
            // From cos a ≥ 1 − a² / 2 and sin a ≤ a.
            records[LENGTH * entry + SLOPE] =
                    angle < STEEPEST ? (float) (angle / (1 - angle * angle / 2) + 1e-3) : ANY_SLOPE;
        }
        index.build(order.length);
    }

    /** Returns how far the facets round a vertex lean from an axis, in radians; a half turn unless they close round it. */
    private static double spreadAt(Facets facets, int vertex, int[] fan, Vector3 axis) {
        int dimension = facets.dimension();
        double spread = 0;
        long unmatched = 0;
        for (int facet : fan) {
            spread = Math.max(spread, angleAbove(facets.normal(facet), axis));
            for (int corner = 0; corner < dimension; corner++) {
                if (facets.vertex(facet, corner) == vertex) {
                    unmatched += dimension == 2
                            ? 2 * corner - 1
                            : facets.vertex(facet, (corner + 1) % 3) - facets.vertex(facet, (corner + 2) % 3);
                }
            }
        }
        return unmatched == 0 ? spread : Math.PI;
    }

    /** Returns a little more than the angle between two unit vectors, as far as a right angle. */
    private static double angleAbove(Vector3 a, Vector3 b) {
        return 1.12 * Math.sqrt(a.distanceSquared(b));
    }

    private void setPlanes(Facets facets, int facet, int at) {
        Vector3 normal = facets.normal(facet);
        setPlane(at, normal, facets.corner(facet, 0));
        Vector3 inward = new Vector3();
        for (int side = 0; side < 3; side++) {
            Vector3 from = facets.corner(facet, side % facets.dimension());
            inward.difference(facets.corner(facet, (side + 1) % facets.dimension()), from);
            setPlane(
                    at + 4 + 4 * side,
                    (facets.dimension() == 3 ? inward.cross(normal, inward) : inward).normalize(),
                    from);
        }
    }

    private void setPlane(int at, Vector3 normal, Vector3 point) {
        records[at] = (float) normal.x;
        records[at + 1] = (float) normal.y;
        records[at + 2] = (float) normal.z;
        records[at + 3] = (float) -normal.dot(point);
    }

    /** Lists the entries near a box; {@code cells} is scratch space. */
    void query(double[] box, int[] cells, Candidates found) {
        for (int axis = 0; axis < 3; axis++) {
            cells[axis] = grid.cell(axis, (float) box[axis]);
            cells[3 + axis] = grid.cell(axis, (float) box[3 + axis]);
        }
        found.size = 0;
        index.query(cells, 0, found);
    }

    /** Returns the height of a point over the plane of an entry. */
    float height(int entry, float x, float y, float z) {
        return over(LENGTH * entry, x, y, z);
    }

    private float over(int at, float x, float y, float z) {
        return records[at] * x + records[at + 1] * y + records[at + 2] * z + records[at + 3];
    }

    /**
     * Keeps the entries within reach on which the distance from a point can have a local minimum. The line from there to
     * the point leans no more than the facets round about do.
     */
    void keepFacing(Vector3 point, double reach, Candidates found) {
        float x = (float) point.x;
        float y = (float) point.y;
        float z = (float) point.z;
        float farthest = (float) reach + tolerance;
        long[] entries = found.entries;
        int kept = 0;
        for (int i = 0; i < found.size; i++) {
            long entry = entries[i];
            int at = LENGTH * Candidates.item(entry);
            float height = Math.abs(over(at, x, y, z));
            float aside = aside(at, height, farthest);
            int missed = Candidates.isNegative(farthest - height)
                    | Candidates.isNegative(over(at + 4, x, y, z) + aside)
                    | Candidates.isNegative(over(at + 8, x, y, z) + aside)
                    | Candidates.isNegative(over(at + 12, x, y, z) + aside);
            entries[kept] = entry;
            kept += 1 - missed;
        }
        found.size = kept;
    }

    /** Returns whether that holds of an entry for some point of a triangle, which lies no higher over its plane than this. */
    boolean mayFace(int entry, Vector3[] corners, float height, double reach) {
        int at = LENGTH * entry;
        float aside = aside(at, height, (float) reach + tolerance);
        int missed = 0;
        for (int side = at + 4; side < at + SLOPE; side += 4) {
            missed |= isBeyond(side, corners[0], aside)
                    & isBeyond(side, corners[1], aside)
                    & isBeyond(side, corners[2], aside);
        }
        return missed == 0;
    }

    private int isBeyond(int side, Vector3 point, float aside) {
        return Candidates.isNegative(over(side, (float) point.x, (float) point.y, (float) point.z) + aside);
    }

    /** Returns how far beyond the sides of a facet a point at this height can be. */
    private float aside(int at, float height, float farthest) {
        return Math.min(farthest, records[at + SLOPE] * (height + tolerance) + tolerance);
    }
}
