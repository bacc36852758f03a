package dev.supple.api.spi;

import dev.supple.api.Hit;
import dev.supple.api.Pose;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Answers the {@linkplain dev.supple.api.Queries queries} of one world, one at a time. All that it holds is a cache.
 * When it is given the same list instance again, none of the collidables has changed, so it may keep an index of them.
 */
@ConsumerType
public interface SpatialQueries {
    /**
     * Returns where a moving shape first meets each collidable, in any order. With a distance of 0 it tests for overlap.
     *
     * @param shape what moves, or null for the point of a ray
     * @param direction a unit vector
     * @param nearestOnly whether hits other than the nearest may be left out
     */
    List<Hit> cast(
            List<Collidable> collidables,
            @Nullable Shape shape,
            Pose start,
            Vec direction,
            double maxDistance,
            boolean nearestOnly);

    /** Returns the nearest point of each collidable whose signed distance from a point is at most so much. */
    List<Hit> project(List<Collidable> collidables, Vec point, double maxDistance, boolean nearestOnly);
}
