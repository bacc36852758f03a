package dev.supple.collision.pipeline;

import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.shape.Convex;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.NarrowPhase;
import dev.supple.collision.shape.Touch;
import dev.supple.collision.shape.Touches;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Vector3;

/**
 * Finds where a soft body meets a collider: first its particles, then those facets between whose corners the collider
 * may bulge. One instance serves one thread.
 */
final class SolidContacts {
    /** The share of the radius by which a collider may bulge into a facet's skin before the facet is tested. Facets have
     * that much less skin, so they stay out of it while the particles can carry a load.
     */
    private static final double BULGE_ALLOWANCE = 0.5;

    /** How much longer than at rest a side is taken to be, where it is not measured. */
    private static final double STRETCH_ALLOWANCE = 1.5;

    /** The share of the radius that a body may move before a list is found anew in a later step: half the least margin. */
    private static final double LEEWAY = 0.25;

    private static final double CORNER_WEIGHT = 0.999;
    private static final long OF_FACET = 1L << 32;

    private final NarrowPhase narrowPhase;
    private final Solid solid = new Solid();
    private final Vicinity vicinity = new Vicinity();
    private final double[] box = new double[6];
    private final Vector3 point = new Vector3();
    private final Vector3 normal = new Vector3();
    private final Vector3 motion = new Vector3();
    private final Vector3 scratch = new Vector3();
    private final Vector3 clearances = new Vector3();
    private final Vector3[] corners = Vector3.array(3);

    /** For each particle, the collider's normal at the nearest point, and the distance; infinity if it is not known. */
    private float[] normals = new float[0];

    private float[] distances = new float[0];
    private double seconds;
    private double margin;
    private boolean mayBeInside;

    SolidContacts(NarrowPhase narrowPhase) {
        this.narrowPhase = narrowPhase;
    }

    void reserve(int particles) {
        if (distances.length < particles) {
            distances = new float[particles];
            normals = new float[3 * particles];
        }
    }

    void find(Skin skin, RigidCollidable collider, double minSeconds, double maxSeconds, ContactList contacts) {
        SoftCollidable body = skin.body;
        Geometry geometry = solid.see(collider, body.origin(0), body.origin(1), body.origin(2));
        Skin.load(body.velocityRange(), 0, point).sub(solid.velocity);
        Skin.load(body.velocityRange(), 1, motion).sub(solid.velocity);
        double speed = solid.rimSpeed
                + scratch.set(Math.max(-point.x, motion.x), Math.max(-point.y, motion.y), Math.max(-point.z, motion.z))
                        .length();
        double radius = body.radius();
        double feature = Math.min(skin.mesh.meanSide, 2 * geometry.boundingRadius());
        // A tangent plane strays from a curve of radius R by s² / 2R over a distance s.
        double range = Math.max(Math.max(2 * radius, feature), Math.sqrt(solid.roundness * radius));
        // The pieces in reach grow with its square, so they are looked for only as far ahead as the list will last.
        boolean expires = !(geometry instanceof Convex) && speed * maxSeconds > range;
        seconds = expires ? Math.max(minSeconds, range / speed) : maxSeconds;
        margin = marginOf(body, seconds) + collider.slack();
        mayBeInside = body.isOriented()
                && encloses(body.positionRange(), solid.frame.origin, geometry.boundingRadius())
                && !collider.collider().spec().sensor();
        if (mayBeInside) {
            skin.index();
        }
        double side = STRETCH_ALLOWANCE * skin.mesh.longestSide;
        double reach = radius + margin + speed * seconds;
        contacts.keepWithin(LEEWAY * radius);
        if (findParticles(skin, geometry, reach + side, contacts)) {
            contacts.expireAfter(Double.POSITIVE_INFINITY, speed);
            return;
        }
        contacts.expireAfter(range, speed);
        if (side * side > 8 * solid.roundness * BULGE_ALLOWANCE * radius) {
            findFacets(skin, geometry, reach, contacts);
        }
    }

    /** Returns the gap within which a contact is kept whatever its velocity: the body's other parts may drag a particle. */
    static double marginOf(SoftCollidable body, double seconds) {
        float[] range = body.velocityRange();
        double spread = Math.max(range[3] - range[0], Math.max(range[4] - range[1], range[5] - range[2]));
        return 0.5 * body.radius() + body.slack() + 0.5 * spread * seconds;
    }

    private static boolean encloses(float[] range, Vector3 center, double radius) {
        boolean flat = range[2] == range[5];
        for (int axis = 0; axis < (flat ? 2 : 3); axis++) {
            if (center.get(axis) - radius < range[axis] || center.get(axis) + radius > range[3 + axis]) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether all particles within {@code near} face one flat side of the collider. */
    private boolean findParticles(Skin skin, Geometry geometry, double near, ContactList contacts) {
        if (geometry instanceof Convex convex && findOverFlatSide(skin, convex, near, contacts)) {
            return true;
        }
        geometry.bounds(solid.frame, box, 0);
        Boxes.grow(box, 0, near);
        vicinity.find(skin, box);
        if (geometry instanceof Convex convex) {
            return findOnConvex(skin, convex, near, contacts);
        }
        findOnPieces(skin, geometry, contacts);
        return false;
    }

    /**
     * Does the work, and returns true, if the whole body faces one flat side of a collider that does not turn. The distance
     * is a convex function, so it is linear within a box if it has one slope at all the corners.
     */
    private boolean findOverFlatSide(Skin skin, Convex convex, double near, ContactList contacts) {
        int cornerCount = 1 << skin.mesh.dimension;
        float[] positions = skin.body.positions();
        if (mayBeInside || solid.spin.lengthSquared() > 0 || positions.length < 3 * 2 * cornerCount) {
            return false;
        }
        float[] range = skin.body.positionRange();
        double height = 0;
        for (int corner = cornerCount - 1; corner >= 0; corner--) {
            point.set(range[3 * (corner & 1)], range[1 + 3 * (corner >> 1 & 1)], range[2 + 3 * (corner >> 2)]);
            solid.frame.toLocal(scratch.set(point));
            height = convex.distance(scratch.x, scratch.y, scratch.z, motion);
            if (corner == cornerCount - 1) {
                normal.set(motion);
            } else if (normal.distanceSquared(motion) > 1e-20) {
                return false;
            }
        }
        solid.frame.rotate(normal);
        double radius = skin.body.radius();
        double gapAtOrigin = height - normal.dot(point) - radius;
        double ownSpeed = normal.dot(solid.velocity);
        double x = normal.x;
        double y = normal.y;
        double z = normal.z;
        float[] v = skin.body.velocities();
        for (int at = 0; at < positions.length; at += 3) {
            double gap = gapAtOrigin + x * positions[at] + y * positions[at + 1] + z * positions[at + 2];
            if (gap < margin
                    || (gap < near
                            && gap + seconds * (x * v[at] + y * v[at + 1] + z * v[at + 2] - ownSpeed) < margin)) {
                contacts.add(at / 3, (float) x, (float) y, (float) z, (float) gap, (float) radius);
                contacts.addTerm(at / 3, 1);
            }
        }
        return true;
    }

    private boolean findOnConvex(Skin skin, Convex convex, double near, ContactList contacts) {
        float[] positions = skin.body.positions();
        double radius = skin.body.radius();
        int firstNear = -1;
        boolean flat = true;
        for (int particle = vicinity.particleFrom(0);
                particle < positions.length / 3;
                particle = vicinity.particleFrom(particle + 1)) {
            solid.frame.toLocal(Skin.load(positions, particle, scratch));
            double distance = convex.distance(scratch.x, scratch.y, scratch.z, normal);
            remember(particle, distance, solid.frame.rotate(normal));
            if (distance < near) {
                firstNear = firstNear < 0 ? particle : firstNear;
                flat = flat && normal.dot(Skin.load(normals, firstNear, scratch)) > 1 - 1e-6;
                if (mayClose(skin, particle, distance - radius)) {
                    contacts.add(
                            particle,
                            (float) normal.x,
                            (float) normal.y,
                            (float) normal.z,
                            (float) (distance - radius),
                            (float) radius);
                    contacts.addTerm(particle, 1);
                }
            }
        }
        return flat;
    }

    private void findOnPieces(Skin skin, Geometry geometry, ContactList contacts) {
        float[] positions = skin.body.positions();
        double radius = skin.body.radius();
        for (int particle = vicinity.particleFrom(0);
                particle < positions.length / 3;
                particle = vicinity.particleFrom(particle + 1)) {
            Touches touches = narrowPhase.point(
                    geometry, solid.frame, Skin.load(positions, particle, point), reachOf(skin, particle));
            distances[particle] = Float.POSITIVE_INFINITY;
            int start = contacts.count();
            for (int i = 0; i < touches.count(); i++) {
                Touch touch = touches.get(i);
                normal.set(touch.normal);
                if (touch.separation < distances[particle]) {
                    remember(particle, touch.separation, normal);
                }
                double gap = touch.separation - radius;
                if (mayClose(skin, particle, gap)
                        && Directions.addDistinct(contacts, start, particle, normal, gap, radius)) {
                    contacts.addTerm(particle, 1);
                }
            }
        }
    }

    /** Returns the distance from which a particle can come within the margin. */
    private double reachOf(Skin skin, int particle) {
        double speed = Skin.load(skin.body.velocities(), particle, motion)
                        .sub(solid.velocity)
                        .length()
                + solid.rimSpeed;
        return skin.body.radius() + margin + speed * seconds;
    }

    private void remember(int particle, double distance, Vector3 direction) {
        distances[particle] = (float) distance;
        normals[3 * particle] = (float) direction.x;
        normals[3 * particle + 1] = (float) direction.y;
        normals[3 * particle + 2] = (float) direction.z;
    }

    private boolean mayClose(Skin skin, int particle, double gap) {
        if (mayBeInside && !skin.facesAgainst(particle, normal)) {
            return false;
        }
        if (gap < margin) {
            return true;
        }
        solid.velocityAt(Skin.load(skin.body.positions(), particle, point), motion);
        return gap + seconds * normal.along(motion, Skin.load(skin.body.velocities(), particle, scratch)) < margin;
    }

    private void findFacets(Skin skin, Geometry geometry, double reach, ContactList contacts) {
        SkinMesh mesh = skin.mesh;
        double allowance = BULGE_ALLOWANCE * skin.body.radius();
        double far = reach + STRETCH_ALLOWANCE * mesh.longestSide;
        boolean convex = geometry instanceof Convex;
        for (int facet = vicinity.facetFrom(0); facet < mesh.facetCount; facet = vicinity.facetFrom(facet + 1)) {
            int a = mesh.corners[3 * facet];
            int b = mesh.corners[3 * facet + 1];
            int c = mesh.corners[3 * facet + 2];
            if (a == b || (convex && distances[a] > far)) {
                continue;
            }
            float nearest = Math.min(distances[a], Math.min(distances[b], distances[c]));
            if (distances[a] + distances[b] + distances[c] < Float.POSITIVE_INFINITY) {
                double bulge = Math.max(bulge(skin, a, b), Math.max(bulge(skin, b, c), bulge(skin, c, a)));
                if (bulge < allowance || nearest - 2 * bulge > reach) {
                    continue;
                }
            }
            findOnFacet(skin, facet, geometry, contacts);
        }
    }

    /** Returns the most by which a convex function, here the distance, can sag between two points, given its slopes there. */
    private double bulge(Skin skin, int from, int to) {
        float[] positions = skin.body.positions();
        double turn = 0;
        for (int axis = 0; axis < 3; axis++) {
            turn += (normals[3 * to + axis] - normals[3 * from + axis])
                    * (positions[3 * to + axis] - positions[3 * from + axis]);
        }
        return 0.25 * turn;
    }

    private void findOnFacet(Skin skin, int facet, Geometry geometry, ContactList contacts) {
        SkinMesh mesh = skin.mesh;
        double allowance = BULGE_ALLOWANCE * skin.body.radius();
        double thickness = skin.body.radius() - allowance;
        double reach = 0;
        for (int k = 0; k < 3; k++) {
            int particle = mesh.corners[3 * facet + k];
            Skin.load(skin.body.positions(), particle, corners[k]);
            double own = reachOf(skin, particle) - allowance;
            reach = Math.max(reach, own);
            clearances.set(clearances.y, clearances.z, Math.min(own, distances[particle] - allowance));
        }
        Touches touches = narrowPhase.facet(geometry, solid.frame, corners, mesh.size(facet), clearances, reach);
        for (int i = 0; i < touches.count(); i++) {
            Touch touch = touches.get(i);
            point.set(1 - touch.u - touch.v, touch.u, touch.v);
            if (Math.max(point.x, Math.max(point.y, point.z)) > CORNER_WEIGHT || !isOutermost(skin, facet, touch)) {
                continue;
            }
            solid.velocityAt(touch.point, motion);
            for (int k = 0; k < 3; k++) {
                motion.addScaled(
                        Skin.load(skin.body.velocities(), mesh.corners[3 * facet + k], scratch), -point.get(k));
            }
            double gap = touch.separation - thickness;
            if (gap < margin + seconds * Math.max(0, touch.normal.dot(motion))) {
                contacts.add(
                        OF_FACET | facet,
                        (float) touch.normal.x,
                        (float) touch.normal.y,
                        (float) touch.normal.z,
                        (float) gap,
                        (float) thickness);
                for (int k = 0; k < 3; k++) {
                    if (point.get(k) > 0) {
                        contacts.addTerm(mesh.corners[3 * facet + k], (float) point.get(k));
                    }
                }
            }
        }
    }

    /** Returns whether a touch is on the side of the surface that collides, and not on an edge that a neighbour shields. */
    private boolean isOutermost(Skin skin, int facet, Touch touch) {
        SkinMesh mesh = skin.mesh;
        if (skin.body.isOriented() && mesh.hasNormal[facet]) {
            Vector3 outward = mesh.size(facet) == 3
                    ? scratch.areaNormal(corners[0], corners[1], corners[2])
                    : scratch.set(corners[1].y - corners[0].y, corners[0].x - corners[1].x, 0);
            if (outward.dot(touch.normal) > 0) {
                return false;
            }
        }
        int idle = point.x < 1 - CORNER_WEIGHT
                ? 0
                : point.y < 1 - CORNER_WEIGHT ? 1 : point.z < 1 - CORNER_WEIGHT ? 2 : -1;
        if (mesh.size(facet) < 3 || idle < 0) {
            return true;
        }
        int from = (idle + 1) % 3;
        int to = (idle + 2) % 3;
        motion.between(corners[from], corners[to], point.get(to));
        return skin.isSummit(
                mesh.corners[3 * facet + from],
                mesh.corners[3 * facet + to],
                motion,
                normal.set(touch.normal).negate(),
                0.2,
                null);
    }
}
