package dev.supple.collision.shape;

import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/** Casts, overlap tests and projections on placed shapes. Each thread needs its own; each call reuses one answer. */
public final class Caster extends PieceWalk {
    private static final int MAX_ADVANCES = 48;

    /** A cast stops this share of the sizes short, where the normal is still defined, and extrapolates the rest. */
    private static final double SHORT = 1e-8;

    private final Touch hit = new Touch();
    private final Vector3 direction = new Vector3();
    private final Vector3 local = new Vector3();
    private final Frame partFrame = new Frame();
    private boolean found;

    public Caster(int dimension) {
        super(dimension);
    }

    /**
     * Moves a shape along a unit direction, and returns where it first meets a target, or null if it does not within a
     * distance. The touch is on the target, and its separation is the distance travelled: 0 if they overlap at once.
     */
    public @Nullable Touch cast(
            Geometry target, Frame targetFrame, Geometry mover, Frame start, Vector3 along, double distance) {
        found = false;
        hit.separation = distance;
        direction.set(along);
        first.travel.set(along).scale(Math.min(distance, Geometry.FAR));
        second.travel.set(first.travel).negate();
        walk(target, targetFrame, mover, start, SHORT);
        return found ? hit : null;
    }

    /** Returns whether two shapes touch or overlap. */
    public boolean overlap(Geometry a, Frame frameA, Geometry b, Frame frameB) {
        return cast(a, frameA, b, frameB, direction.set(0, 0, 0), 0) != null;
    }

    /** Returns the point of a shape's surface nearest to another, with a negative separation if that is inside. */
    public Touch project(Geometry shape, Frame frame, Vector3 point) {
        hit.separation = Double.POSITIVE_INFINITY;
        if (shape instanceof Compound compound) {
            for (int part = 0; part < compound.parts.length; part++) {
                projectOnPart(compound.parts[part], part, partFrame.compose(frame, compound.frames[part]), point);
            }
        } else {
            projectOnPart(shape, 0, frame, point);
        }
        hit.point.set(point).addScaled(hit.normal, -hit.separation);
        return hit;
    }

    private void projectOnPart(Geometry part, int index, Frame frame, Vector3 point) {
        frame.toLocal(local.set(point));
        double distance = part instanceof Mesh mesh
                ? meshProbe.distance(mesh, local, wayOut)
                : ((Convex) part).distance(local.x, local.y, local.z, wayOut);
        if (distance < hit.separation) {
            hit.separation = distance;
            frame.rotate(hit.normal.set(wayOut));
            hit.part = index;
            hit.facet = part instanceof Mesh mesh ? mesh.facets.source(meshProbe.facet()) : -1;
        }
    }

    @Override
    void visitParts() {
        if (isSettled()) {
            return;
        }
        if (isBuried(second, first)) {
            record(0, first.frame, exit, wayOut);
        } else if (first.part instanceof Convex && isBuried(first, second)) {
            record(0, second.frame, exit, wayOut.negate());
        } else {
            super.visitParts();
        }
    }

    /** The gap is a convex function of the distance travelled, so Newton's steps approach its root without passing it. */
    @Override
    void visitPieces() {
        if (isSettled()) {
            return;
        }
        pair.set(first.piece, first.frame, second.piece, second.frame);
        first.frame.unrotate(local.set(direction));
        double near = SHORT * (1 + finiteSize(first.piece) + finiteSize(second.piece));
        double travelled = 0;
        for (int advance = 0; advance < MAX_ADVANCES && travelled <= hit.separation; advance++) {
            double gap = pair.measure();
            double closing = -pair.gap.normal.dot(local);
            if (gap <= 0 && advance == 0) {
                recordGap(0);
                return;
            } else if (closing <= 1e-12) {
                return;
            } else if (gap <= near) {
                recordGap(travelled + gap / Math.max(closing, 1e-3));
                return;
            }
            double step = (gap - near / 2) / closing;
            travelled += step;
            pair.relative().origin.addScaled(local, step);
        }
    }

    private static double finiteSize(Convex shape) {
        return shape instanceof HalfSpace ? 0 : shape.size();
    }

    private boolean isSettled() {
        return found && hit.separation == 0;
    }

    private void recordGap(double travelled) {
        if (travelled < hit.separation || (travelled == hit.separation && !found)) {
            Vector3 normal = pair.gap.normal;
            if (first.part instanceof Mesh && second.piece.size() == 0) {
                // A ray through a shared edge has the normal of a facet, and not one that leans across the edge.
                Vector3 ofFacet = first.facetShape.faceNormal();
                normal.set(ofFacet).scale(ofFacet.dot(local) > 0 ? -1 : 1);
            }
            record(travelled, first.frame, pair.gap.point, normal);
        }
    }

    private void record(double travelled, Frame frame, Vector3 point, Vector3 normal) {
        found = true;
        hit.separation = travelled;
        frame.toWorld(hit.point.set(point));
        frame.rotate(hit.normal.set(normal));
        first.name(hit);
    }
}
