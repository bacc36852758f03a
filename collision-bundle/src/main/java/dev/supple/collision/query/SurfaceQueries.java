package dev.supple.collision.query;

import dev.supple.api.Hit;
import dev.supple.api.Pose;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.RigidCollidable;
import dev.supple.api.spi.SoftCollidable;
import dev.supple.api.spi.SpatialQueries;
import dev.supple.collision.shape.Caster;
import dev.supple.collision.shape.Geometry;
import dev.supple.collision.shape.Simplex;
import dev.supple.collision.shape.Touch;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The queries of the built-in pipelines. Each looks closer at the collidables whose boxes it meets. */
public final class SurfaceQueries implements SpatialQueries {
    private final int dimension;
    private final Caster caster;
    private final SoftQueries soft;
    private final Simplex rayPoint;
    private final Frame frame = new Frame();
    private final double[] box = new double[6];
    private final Shortlist shortlist = new Shortlist(this::boxOf);

    /** The last shape that was cast: a caller tends to cast one shape many times. */
    private @Nullable Shape lastShape;

    private Geometry lastGeometry;

    public SurfaceQueries(int dimension) {
        this.dimension = dimension;
        caster = new Caster(dimension);
        soft = new SoftQueries(dimension, caster);
        Vector3 zero = new Vector3();
        rayPoint = new Simplex(dimension).set(1, zero, zero, zero, 0);
        lastGeometry = rayPoint;
    }

    @Override
    public List<Hit> cast(
            List<Collidable> collidables,
            @Nullable Shape shape,
            Pose start,
            Vec direction,
            double maxDistance,
            boolean nearestOnly) {
        Geometry mover = shape == null ? rayPoint : prepare(shape);
        Frame from = new Frame().set(start);
        Vector3 along = Vector3.of(direction);
        Vector3 travel = new Vector3();
        double[] moverBox = new double[6];
        mover.bounds(from, moverBox, 0);
        double distance = Math.min(maxDistance, Geometry.FAR);
        List<Hit> hits = new ArrayList<>();
        for (Collidable collidable :
                shortlist.along(collidables, moverBox, travel.set(along).scale(distance))) {
            if (!Boxes.meets(moverBox, travel.set(along).scale(distance), boxOf(collidable), 0)) {
                continue;
            }
            Hit hit = collidable instanceof RigidCollidable collider
                    ? castOn(collider, mover, from, along, distance)
                    : soft.cast((SoftCollidable) collidable, mover, from, along, distance);
            if (hit != null) {
                hits.add(hit);
                distance = nearestOnly ? hit.distance() : distance;
            }
        }
        return hits;
    }

    @Override
    public List<Hit> project(List<Collidable> collidables, Vec point, double maxDistance, boolean nearestOnly) {
        Vector3 at = Vector3.of(point);
        double limit = maxDistance;
        List<Hit> hits = new ArrayList<>();
        double[] reach = Boxes.empty();
        Boxes.include(reach, 0, at);
        Boxes.grow(reach, 0, Math.min(maxDistance, Geometry.FAR));
        for (Collidable collidable : shortlist.along(collidables, reach, new Vector3())) {
            if (Math.sqrt(Boxes.distanceSquared(boxOf(collidable), 0, at)) > Math.max(limit, 0)) {
                continue;
            }
            Hit hit = collidable instanceof RigidCollidable collider
                    ? hit(collider, caster.project(geometryOf(collider), frame, at))
                    : soft.project((SoftCollidable) collidable, at);
            if (hit.distance() <= limit) {
                hits.add(hit);
                limit = nearestOnly ? hit.distance() : limit;
            }
        }
        return hits;
    }

    private Geometry prepare(Shape shape) {
        if (!shape.equals(lastShape)) {
            lastGeometry = Geometry.of(shape, dimension);
            lastShape = shape;
        }
        return lastGeometry;
    }

    /** Returns the box of a collidable, and leaves the frame at a collider. */
    private double[] boxOf(Collidable collidable) {
        if (collidable instanceof RigidCollidable collider) {
            geometryOf(collider).bounds(Colliders.frame(collider, 0, 0, 0, frame), box, 0);
        } else if (collidable instanceof SoftCollidable body) {
            float[] range = body.positionRange();
            for (int i = 0; i < 6; i++) {
                box[i] = body.origin(i % 3) + range[i];
            }
            Boxes.grow(box, 0, body.radius());
        }
        return box;
    }

    private Geometry geometryOf(RigidCollidable collider) {
        Geometry geometry = Colliders.geometry(collider, dimension);
        collider.setCache(geometry);
        return geometry;
    }

    private @Nullable Hit castOn(RigidCollidable collider, Geometry mover, Frame from, Vector3 along, double distance) {
        Touch touch = caster.cast(geometryOf(collider), frame, mover, from, along, distance);
        return touch == null ? null : hit(collider, touch);
    }

    private Hit hit(RigidCollidable collider, Touch touch) {
        return new Hit(
                collider.body(),
                collider.collider(),
                null,
                touch.point.toVec(dimension),
                touch.normal.toVec(dimension),
                touch.separation,
                touch.part,
                touch.facet,
                List.of(),
                List.of());
    }
}
