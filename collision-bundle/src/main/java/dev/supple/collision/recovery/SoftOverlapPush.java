package dev.supple.collision.recovery;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SuspectPair;
import dev.supple.collision.query.SoftSurface;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;

/** Joins each particle that is inside the other body to the place where it will come out, and pushes them apart. */
final class SoftOverlapPush implements RecoveryMechanism.Worker {
    private final VolumeNormal.Shell[] shells;
    private final VolumeNormal volumeNormal = new VolumeNormal();
    private final Indices[] inside = {new Indices(), new Indices()};
    private final Vector3 direction = new Vector3();
    private final Vector3 far = new Vector3();
    private final Vector3 weights = new Vector3();
    private final Vector3 scratch = new Vector3();

    SoftOverlapPush(int dimension) {
        shells = new VolumeNormal.Shell[] {new VolumeNormal.Shell(dimension), new VolumeNormal.Shell(dimension)};
    }

    @Override
    public void examine(SuspectPair pair) {
        if (!Pairs.areTwoSolids(pair)) {
            return;
        }
        SoftCollidable first = pair.first();
        SoftCollidable second = (SoftCollidable) pair.second();
        if (pair.crossingCount() == 0 && !isBoxWithin(first, second) && !isBoxWithin(second, first)) {
            return;
        }
        double skin = first.radius() + second.radius();
        shells[0].surface.load(first, first);
        shells[1].surface.load(second, first);
        volumeNormal.clear();
        double depth = Math.max(measure(0, skin), measure(1, skin));
        if (pair.crossingCount() == 0 && depth <= 0) {
            return;
        }
        volumeNormal.direction(scratch.difference(shells[0].centroid, shells[1].centroid), direction);
        ContactList contacts = pair.contacts();
        int found = contacts.count();
        for (int side = 0; side < 2; side++) {
            for (int i = 0; i < inside[side].count(); i++) {
                pair.mark(side, inside[side].get(i));
                leadOut(contacts, side, inside[side].get(i), skin);
            }
            direction.negate();
        }
        if (contacts.count() == found) {
            pushAtCrossings(pair, skin);
        }
        Pairs.dropOpposing(pair, found, direction);
    }

    private static boolean isBoxWithin(SoftCollidable inner, SoftCollidable outer) {
        for (int axis = 0; axis < 3; axis++) {
            double offset = inner.origin(axis) - outer.origin(axis);
            if (inner.positionRange()[axis] + offset < outer.positionRange()[axis]
                    || inner.positionRange()[3 + axis] + offset > outer.positionRange()[3 + axis]) {
                return false;
            }
        }
        return true;
    }

    /** Lists the particles of one side that are inside the other or flush with it, and returns the greatest depth. */
    private double measure(int side, double skin) {
        VolumeNormal.Shell shell = shells[side];
        SoftSurface other = shells[1 - side].surface;
        shell.findNormals();
        inside[side].clear();
        double deepest = 0;
        for (int particle = 0; particle < shell.surface.particleCount(); particle++) {
            Vector3 point = shell.surface.point(particle);
            if (shell.normal(particle).lengthSquared() > 0
                    && Boxes.distanceSquared(other.bounds, 0, point) < skin * skin) {
                double distance = other.distance(point) * (other.encloses(point) ? -1 : 1);
                volumeNormal.add(side, shell.normal(particle), distance, skin);
                deepest = Math.max(deepest, -distance);
                if (distance < skin / 2) {
                    inside[side].add(particle);
                }
            }
        }
        return deepest;
    }

    /** Adds a contact between a particle that trails along the direction and the facet through which it will leave. */
    private void leadOut(ContactList contacts, int side, int particle, double skin) {
        if (shells[side].normal(particle).dot(direction) >= 0) {
            return;
        }
        SoftSurface other = shells[1 - side].surface;
        Vector3 point = shells[side].surface.point(particle);
        Indices met = other.along(point, far.set(point).addScaled(direction, other.diameter()));
        int exit = -1;
        double nearest = 2;
        for (int i = 0; i < met.count(); i++) {
            int facet = met.get(i);
            double share = facet < other.surfaceCount() ? other.pierce(facet, point, far, weights) : -1;
            boolean nearer = share < nearest || (share == nearest && facet < exit);
            if (share >= 0 && nearer && other.areaNormal(facet, scratch).dot(direction) > 0) {
                nearest = share;
                exit = facet;
            }
        }
        if (exit >= 0) {
            other.pierce(exit, point, far, weights);
            Pairs.push(contacts, side, particle, direction, nearest * other.diameter(), skin);
            Pairs.addTerm(contacts, side, particle, 1);
            Pairs.addTerms(contacts, 1 - side, other, exit, weights);
        }
    }

    /** Coarse bodies can pass through each other with no particle inside; then the crossed edges are pushed. */
    private void pushAtCrossings(SuspectPair pair, double skin) {
        for (int crossing = 0; crossing < pair.crossingCount(); crossing++) {
            int side = pair.crossingSide(crossing);
            int from = pair.crossingEnd(crossing, 0);
            int to = pair.crossingEnd(crossing, 1);
            int element = pair.crossingElement(crossing);
            SoftSurface own = shells[side].surface;
            SoftSurface other = shells[1 - side].surface;
            double share = other.pierce(element, own.point(from), own.point(to), weights);
            if (share < 0) {
                continue;
            }
            // A contact has four terms, so the lightest corner of the triangle is left out.
            int lightest = weights.z <= Math.min(weights.x, weights.y) ? 2 : weights.y <= weights.x ? 1 : 0;
            if (other.cornerCount(element) == 3) {
                weights.set(
                        lightest == 0 ? 0 : weights.x, lightest == 1 ? 0 : weights.y, lightest == 2 ? 0 : weights.z);
                weights.scale(1 / (weights.x + weights.y + weights.z));
            }
            Pairs.push(pair.contacts(), side, from, scratch.set(direction).scale(1 - 2 * side), 0, skin);
            Pairs.addTerm(pair.contacts(), side, from, 1 - share);
            Pairs.addTerm(pair.contacts(), side, to, share);
            Pairs.addTerms(pair.contacts(), 1 - side, other, element, weights);
        }
    }
}
