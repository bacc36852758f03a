package dev.supple.collision.query;

import dev.supple.api.Hit;
import dev.supple.api.Lattice;
import dev.supple.api.MaterialPoint;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.collision.shape.Caster;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.Simplex;
import dev.supple.collision.shape.Touch;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Indices;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Casts and projections on one soft body at a time. */
final class SoftQueries {
    private static final Frame ORIGIN = new Frame();

    private final int dimension;
    private final Caster caster;
    private final Simplex facet;
    private final Frame local = new Frame();
    private final Indices candidates = new Indices();
    private final double[] box = new double[6];
    private final Map<SoftCollidable, Copy> copies = new WeakHashMap<>();

    private record Copy(SoftSurface surface, Lattice lattice, long revision) {}

    SoftQueries(int dimension, Caster caster) {
        this.dimension = dimension;
        this.caster = caster;
        facet = new Simplex(dimension);
    }

    @Nullable
    Hit cast(SoftCollidable body, Geometry mover, Frame start, Vector3 direction, double distance) {
        SoftSurface surface = surfaceOf(body);
        local.set(start).origin.sub(originOf(body));
        Vector3 inner = local.toWorld(mover.anyPoint(new Vector3()));
        if (body.isOriented() && surface.encloses(inner)) {
            Hit exit = project(body, inner.add(originOf(body)));
            return new Hit(
                    exit.body(),
                    null,
                    body.skin(),
                    exit.point(),
                    exit.normal(),
                    0,
                    0,
                    exit.face(),
                    exit.particles(),
                    exit.weights());
        }
        mover.bounds(local, box, 0);
        Boxes.grow(box, 0, body.radius());
        surface.tree().sweep(box, new Vector3().addScaled(direction, distance), candidates);
        candidates.sort();
        Hit first = null;
        for (int i = 0; i < candidates.count(); i++) {
            Simplex target = surface.facet(candidates.get(i), body.radius(), facet);
            Touch touch = caster.cast(target, ORIGIN, mover, local, direction, distance);
            if (touch != null && (first == null || touch.separation < distance)) {
                distance = touch.separation;
                first = hit(body, surface, candidates.get(i), touch.point, touch.normal, distance);
            }
        }
        return first;
    }

    Hit project(SoftCollidable body, Vector3 inWorld) {
        SoftSurface surface = surfaceOf(body);
        Vector3 point = new Vector3().difference(inWorld, originOf(body));
        surface.distance(point);
        Vector3 normal = new Vector3();
        double distance = surface.facet(surface.nearestFacet(), 0, facet).distance(point.x, point.y, point.z, normal);
        if (body.isOriented() && distance > 0 && surface.encloses(point)) {
            distance = -distance;
            normal.negate();
        }
        distance -= body.radius();
        return hit(body, surface, surface.nearestFacet(), point.addScaled(normal, -distance), normal, distance);
    }

    private Hit hit(
            SoftCollidable body, SoftSurface surface, int index, Vector3 point, Vector3 normal, double distance) {
        Vector3 weights = facet.weights(new Vector3().set(point).addScaled(normal, -body.radius()), new Vector3());
        int count = surface.cornerCount(index);
        MaterialPoint material = body.materialPoint(
                IntStream.range(0, count).map(k -> surface.particle(index, k)).toArray(),
                IntStream.range(0, count).mapToDouble(weights::get).toArray());
        return new Hit(
                body.body(),
                null,
                body.skin(),
                originOf(body).add(point).toVec(dimension),
                normal.toVec(dimension),
                distance,
                0,
                index < surface.surfaceCount() && body.skin() == null ? index : -1,
                Arrays.stream(material.particles()).boxed().toList(),
                Arrays.stream(material.weights()).boxed().toList());
    }

    private SoftSurface surfaceOf(SoftCollidable body) {
        Copy copy = copies.get(body);
        if (copy == null || copy.revision != body.revision() || copy.lattice != body.lattice()) {
            SoftSurface surface = copy == null ? new SoftSurface(dimension) : copy.surface;
            copy = new Copy(surface.load(body, body), body.lattice(), body.revision());
            copies.put(body, copy);
        }
        return copy.surface;
    }

    private static Vector3 originOf(Collidable body) {
        return Vector3.of(body.origin(0), body.origin(1), body.origin(2));
    }
}
