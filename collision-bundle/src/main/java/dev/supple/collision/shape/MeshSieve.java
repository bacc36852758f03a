package dev.supple.collision.shape;

import dev.supple.collision.index.Candidates;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Closest;
import dev.supple.numerics.shape.Facets;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/** Answers from a {@link FacetIndex} what would take a general search much longer, in the mesh's frame. */
final class MeshSieve {
    private final Candidates found = new Candidates();
    private final double[] box = new double[6];
    private final int[] cells = new int[6];
    private final Vector3 weights = new Vector3();
    private final Vector3 nearest = new Vector3();
    private final Vector3 normal = new Vector3();

    private void setBox(Vector3 point, double reach) {
        box[0] = point.x - reach;
        box[1] = point.y - reach;
        box[2] = point.z - reach;
        box[3] = point.x + reach;
        box[4] = point.y + reach;
        box[5] = point.z + reach;
    }

    /**
     * Adds a touch for each place within reach at which the distance from a point has a local minimum. Returns false if the
     * point may be inside the mesh, and the touches then mean nothing.
     */
    boolean touch(Mesh mesh, Vector3 point, double reach, double slope, Touches touches) {
        setBox(point, reach);
        mesh.index.query(box, cells, found);
        mesh.index.keepFacing(point, reach, found);
        boolean behind = false;
        for (int i = 0; i < found.size; i++) {
            int facet = mesh.index.order[Candidates.item(found.entries[i])];
            double height = mesh.facets.normal(facet).along(mesh.facets.corner(facet, 0), point);
            if (mesh.oneSided && height < 0) {
                behind = true;
            } else {
                touchFacet(mesh, facet, point, height, reach, slope, touches);
            }
        }
        return (touches.count() > 0 && !behind) || !mayHold(mesh, point);
    }

    private void touchFacet(
            Mesh mesh, int facet, Vector3 point, double height, double reach, double slope, Touches touches) {
        Vector3 a = mesh.facets.corner(facet, 0);
        Vector3 b = mesh.facets.corner(facet, 1);
        Vector3 c = mesh.facets.corner(facet, mesh.facets.dimension() - 1);
        double squared = Closest.onTriangle(point, a, b, c, weights);
        if (squared > reach * reach) {
            return;
        }
        Closest.blend(weights, a, b, c, nearest);
        if (squared <= height * height * (1 + 1e-9) + 1e-18) {
            touches.add()
                    .set(
                            nearest,
                            normal.set(mesh.facets.normal(facet)).scale(height < 0 ? -1 : 1),
                            Math.abs(height),
                            facet);
        } else if (mesh.hasNormal(
                facet, weights, nearest, normal.difference(point, nearest).normalize(), slope)) {
            touches.add().set(nearest, normal, Math.sqrt(squared), facet);
        }
    }

    /** Returns false if a point is surely outside: going up from it, one does not leave the material before entering it. */
    boolean mayHold(Mesh mesh, Vector3 point) {
        if (!mesh.mayContain(point)) {
            return false;
        }
        setBox(point, 0);
        box[4] = Boxes.FAR;
        mesh.index.query(box, cells, found);
        double exit = Double.POSITIVE_INFINITY;
        double entry = Double.POSITIVE_INFINITY;
        for (int i = 0; i < found.size; i++) {
            int facet = mesh.index.order[Candidates.item(found.entries[i])];
            double rise = riseTo(mesh.facets, facet, point);
            if (rise >= 0 && mesh.facets.normal(facet).y > 0) {
                exit = Math.min(exit, rise);
            } else if (rise >= 0) {
                entry = Math.min(entry, rise);
            }
        }
        return exit < entry + mesh.index.tolerance;
    }

    /** Returns how far a facet is above a point, or NaN if it is beside it. Facets round alike along a shared side. */
    private static double riseTo(Facets facets, int facet, Vector3 point) {
        Vector3 a = facets.corner(facet, 0);
        Vector3 b = facets.corner(facet, 1);
        Vector3 c = facets.corner(facet, facets.dimension() - 1);
        boolean flat = facets.dimension() == 2;
        double ofA = flat ? b.x - point.x : turn(point, b, c);
        double ofB = flat ? point.x - a.x : turn(point, c, a);
        double ofC = flat ? 0 : turn(point, a, b);
        boolean within = (ofA >= 0 && ofB >= 0 && ofC >= 0) || (ofA <= 0 && ofB <= 0 && ofC <= 0);
        return within ? (ofA * a.y + ofB * b.y + ofC * c.y) / (ofA + ofB + ofC) - point.y : Double.NaN;
    }

    private static double turn(Vector3 about, Vector3 from, Vector3 to) {
        return (from.x - about.x) * (to.z - about.z) - (from.z - about.z) * (to.x - about.x);
    }

    /** Lists the facets that may be nearest to a part of a triangle, but for those whose plane each corner clears by its own distance. */
    void listNearer(Mesh mesh, Vector3[] corners, Vector3 clearances, double reach, Indices out) {
        Vector3 a = corners[0];
        Vector3 b = corners[1];
        Vector3 c = corners[2];
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(a.get(axis), Math.min(b.get(axis), c.get(axis))) - reach;
            box[3 + axis] = Math.max(a.get(axis), Math.max(b.get(axis), c.get(axis))) + reach;
        }
        FacetIndex index = mesh.index;
        index.query(box, cells, found);
        out.clear();
        for (int i = 0; i < found.size; i++) {
            int entry = Candidates.item(found.entries[i]);
            float ofA = index.height(entry, (float) a.x, (float) a.y, (float) a.z);
            float ofB = index.height(entry, (float) b.x, (float) b.y, (float) b.z);
            float ofC = index.height(entry, (float) c.x, (float) c.y, (float) c.z);
            float side = !mesh.oneSided && ofA < 0 ? -1 : 1;
            boolean nearer = side * ofA < clearances.x || side * ofB < clearances.y || side * ofC < clearances.z;
            if (nearer
                    && index.mayFace(
                            entry, corners, Math.max(Math.abs(ofA), Math.max(Math.abs(ofB), Math.abs(ofC))), reach)) {
                out.add(index.order[entry]);
            }
        }
    }
}
