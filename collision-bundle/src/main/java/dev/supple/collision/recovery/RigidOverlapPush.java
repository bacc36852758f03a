package dev.supple.collision.recovery;

import dev.supple.api.Shape;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.Colliders;
import dev.supple.collision.query.SoftSurface;
import dev.supple.collision.shape.Caster;
import dev.supple.collision.shape.Convex;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.Simplex;
import dev.supple.collision.shape.Touch;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;
import org.jspecify.annotations.Nullable;

/**
 * Pushes a closed body off a collider in one direction, where each particle's own nearest way out would pull it apart or
 * leave the collider inside. An overlap whose contacts agree, such as one with a floor, is left to them.
 */
final class RigidOverlapPush implements RecoveryMechanism.Worker {
    private final int dimension;
    private final VolumeNormal.Shell shell;
    private final VolumeNormal volumeNormal = new VolumeNormal();
    private final Caster caster;
    private final Simplex piece;
    private final Frame frame = new Frame();
    private final Frame unmoved = new Frame();
    private final Frame lifted = new Frame();
    private final Vector3 direction = new Vector3();
    private final Vector3 back = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Indices crossed = new Indices();
    private Vector3[] waysOut = {};
    private double[] distances = {};

    RigidOverlapPush(int dimension) {
        this.dimension = dimension;
        shell = new VolumeNormal.Shell(dimension);
        caster = new Caster(dimension);
        piece = new Simplex(dimension);
    }

    @Override
    public void examine(SuspectPair pair) {
        SoftCollidable body = pair.first();
        if (!(pair.second() instanceof RigidCollidable collider)
                || !body.isOriented()
                || collider.shape() instanceof Shape.HalfSpace) {
            return;
        }
        Geometry geometry = Colliders.geometry(collider, dimension);
        Colliders.frame(collider, body.origin(0), body.origin(1), body.origin(2), frame);
        SoftSurface surface = shell.surface.load(body, body);
        findCrossed(geometry);
        boolean swallowed = surface.encloses(frame.toWorld(geometry.anyPoint(scratch)));
        if (crossed.count() == 0 && !swallowed) {
            return;
        }
        shell.findNormals();
        volumeNormal.clear();
        for (int particle = 0; particle < surface.particleCount(); particle++) {
            volumeNormal.add(0, shell.normal(particle), distances[particle], body.radius());
        }
        volumeNormal.direction(caster.project(geometry, frame, shell.centroid).normal, direction);
        if (!swallowed && contactsAgree()) {
            return;
        }
        pair.reportTangle();
        int found = pair.contacts().count();
        leadOut(pair, geometry);
        Pairs.dropOpposing(pair, found, direction);
    }

    /** Measures every particle, and lists the facets that reach into the collider. */
    private void findCrossed(Geometry geometry) {
        SoftSurface surface = shell.surface;
        if (distances.length < surface.particleCount()) {
            distances = new double[surface.particleCount()];
            waysOut = Vector3.array(distances.length);
        }
        for (int particle = 0; particle < surface.particleCount(); particle++) {
            Touch nearest = caster.project(geometry, frame, surface.point(particle));
            distances[particle] = nearest.separation;
            waysOut[particle].set(nearest.normal);
        }
        crossed.clear();
        for (int facet = 0; facet < surface.surfaceCount(); facet++) {
            if (mayReach(facet, geometry instanceof Convex)
                    && caster.overlap(geometry, frame, surface.facet(facet, 0, piece), unmoved)) {
                crossed.add(facet);
            }
        }
    }

    /** The collider is no nearer to a facet than its first corner's distance allows, or a convex one's tangent plane. */
    private boolean mayReach(int facet, boolean convex) {
        SoftSurface surface = shell.surface;
        int first = surface.particle(facet, 0);
        double approach = 0;
        for (int k = 1; k < 3; k++) {
            scratch.difference(surface.point(first), surface.corner(facet, k));
            approach = Math.max(approach, convex ? scratch.dot(waysOut[first]) : scratch.length());
        }
        return distances[first] < approach;
    }

    private boolean contactsAgree() {
        for (int i = 0; i < 3 * crossed.count(); i++) {
            if (waysOut[shell.surface.particle(crossed.get(i / 3), i % 3)].dot(direction) < VolumeNormal.AGREEMENT) {
                return false;
            }
        }
        return true;
    }

    /** Pushes every particle, and every facet between unpushed ones, that still has the collider ahead of it. */
    private void leadOut(SuspectPair pair, Geometry geometry) {
        SoftSurface surface = shell.surface;
        double radius = pair.first().radius();
        double front = Double.NEGATIVE_INFINITY;
        for (int particle = 0; particle < surface.particleCount(); particle++) {
            front = Math.max(front, surface.point(particle).dot(direction));
        }
        for (int particle = 0; particle < surface.particleCount(); particle++) {
            Vector3 point = surface.point(particle);
            if (shell.normal(particle).dot(direction) < 0 || distances[particle] < 0) {
                double lift = front - point.dot(direction) + radius;
                Touch touch = lower(geometry, piece.set(1, point, point, point, 0), lift);
                if (touch != null) {
                    pair.mark(0, particle);
                    Pairs.push(pair.contacts(), 0, particle, direction, lift - touch.separation, radius);
                    Pairs.addTerm(pair.contacts(), 0, particle, 1);
                }
            }
        }
        for (int facet = 0; facet < surface.surfaceCount(); facet++) {
            if (surface.areaNormal(facet, scratch).dot(direction) < 0 && !hasMarkedCorner(pair, facet)) {
                double lift = front - surface.corner(facet, 0).dot(direction) + radius;
                Touch touch = lower(geometry, surface.facet(facet, 0, piece), lift);
                if (touch != null) {
                    double depth = lift - touch.separation;
                    piece.weights(touch.point.addScaled(direction, -depth), scratch);
                    Pairs.push(pair.contacts(), 0, surface.particleCount() + facet, direction, depth, radius);
                    Pairs.addTerms(pair.contacts(), 0, surface, facet, scratch);
                }
            }
        }
        for (int i = 0; i < 3 * crossed.count(); i++) {
            pair.mark(0, surface.particle(crossed.get(i / 3), i % 3));
        }
    }

    private boolean hasMarkedCorner(SuspectPair pair, int facet) {
        SoftSurface surface = shell.surface;
        return pair.isMarked(0, surface.particle(facet, 0))
                || pair.isMarked(0, surface.particle(facet, 1))
                || pair.isMarked(0, surface.particle(facet, 2));
    }

    /** Lifts a piece along the direction, and returns where it meets the collider on its way back. */
    private @Nullable Touch lower(Geometry geometry, Simplex moved, double lift) {
        lifted.origin.set(direction).scale(lift);
        return caster.cast(geometry, frame, moved, lifted, back.set(direction).negate(), lift);
    }
}
