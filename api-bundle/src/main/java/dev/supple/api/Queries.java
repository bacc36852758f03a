package dev.supple.api;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;

/**
 * Questions about where things are now: rigid colliders, and soft bodies as deformed, with their skin. A query changes
 * nothing and wakes nothing. Directions need not have unit length; distances are in metres and may be infinite. A list
 * holds one hit for each collider or soft body, nearest first.
 */
@ProviderType
public interface Queries {
    /** Returns the same queries, seeing what a filter lets through instead of {@link QueryFilter#DEFAULT}. */
    Queries with(QueryFilter filter);

    /** Returns the first thing on a ray. One that starts inside something hits it at distance 0. */
    Optional<Hit> castRay(Vec origin, Vec direction, double maxDistance);

    /** Returns where a ray first meets each thing on it. */
    List<Hit> castRayThrough(Vec origin, Vec direction, double maxDistance);

    /** Returns the first thing that a shape meets as it moves without turning; at distance 0 if it overlaps one. */
    Optional<Hit> castShape(Shape shape, Pose start, Vec direction, double maxDistance);

    /** Returns the point of any surface that is nearest to a point, or of the thing that it is deepest inside. */
    Optional<Hit> closestPoint(Vec point, double maxDistance);

    /** Returns the things that a point is inside, each with the nearest point of its surface. */
    List<Hit> containing(Vec point);

    /** Returns the things that a shape touches or overlaps, each with a point of its surface near the overlap. */
    List<Hit> overlapping(Shape shape, Pose pose);
}
