package dev.supple.engine.contact;

import dev.supple.api.Hit;
import dev.supple.api.Pose;
import dev.supple.api.Queries;
import dev.supple.api.QueryFilter;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the arguments of queries, hands them to the pipeline and sorts its answers. */
record FilteredQueries(QueryScene scene, QueryFilter filter) implements Queries {
    private static final Comparator<Hit> NEAREST_FIRST = Comparator.comparingDouble(Hit::distance)
            .thenComparingInt(hit -> hit.body().id());

    @Override
    public Queries with(QueryFilter filter) {
        return new FilteredQueries(scene, filter);
    }

    @Override
    public Optional<Hit> castRay(Vec origin, Vec direction, double maxDistance) {
        return cast(null, Pose.at(origin), direction, maxDistance, true).findFirst();
    }

    @Override
    public List<Hit> castRayThrough(Vec origin, Vec direction, double maxDistance) {
        return cast(null, Pose.at(origin), direction, maxDistance, false).toList();
    }

    @Override
    public Optional<Hit> castShape(Shape shape, Pose start, Vec direction, double maxDistance) {
        return cast(shape.requireDimension(scene.world.dimension), start, direction, maxDistance, true)
                .findFirst();
    }

    @Override
    public Optional<Hit> closestPoint(Vec point, double maxDistance) {
        return project(point, maxDistance, true).findFirst();
    }

    @Override
    public List<Hit> containing(Vec point) {
        return project(point, 0, false).toList();
    }

    @Override
    public List<Hit> overlapping(Shape shape, Pose pose) {
        int dimension = scene.world.dimension;
        return cast(shape.requireDimension(dimension), pose, Vec.in(dimension, 1, 0, 0), 0, false)
                .toList();
    }

    private Stream<Hit> cast(
            @Nullable Shape shape, Pose start, Vec direction, double maxDistance, boolean nearestOnly) {
        check(start.position(), maxDistance);
        scene.world.requireDimension("the direction", direction.dimension());
        return scene
                .queries()
                .cast(scene.visible(filter), shape, start, direction.normalized(), maxDistance, nearestOnly)
                .stream()
                .sorted(NEAREST_FIRST);
    }

    private Stream<Hit> project(Vec point, double maxDistance, boolean nearestOnly) {
        check(point, maxDistance);
        return scene.queries().project(scene.visible(filter), point, maxDistance, nearestOnly).stream()
                .sorted(NEAREST_FIRST);
    }

    private void check(Vec position, double maxDistance) {
        scene.world.requireDimension("the position of the query", position.dimension());
        if (!(maxDistance >= 0)) {
            throw new IllegalArgumentException("maxDistance must be at least 0, but is " + maxDistance);
        }
    }
}
