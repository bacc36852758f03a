package dev.supple.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place on a body that a query found.
 *
 * @param body the soft or rigid body
 * @param collider the collider of a rigid body; null for a soft body
 * @param skin the skin of a soft body, if that was hit and not the body's own surface
 * @param point the place on its surface, which for a soft body is the outside of its skin
 * @param normal the outward unit normal there
 * @param distance in metres: how far a cast went, or how far the surface is from a point, negative if that is inside
 * @param part which part of a compound shape; otherwise 0
 * @param face which surface element of a soft body (in 2D a segment), or triangle or segment of a rigid mesh,
 *     polyline or height field; otherwise -1
 * @param particles of a soft body, the corners of the triangle or wire segment, or the lone particle, or those that
 *     carry the skin there; otherwise empty
 * @param weights the barycentric weight of each of those particles
 */
public record Hit(
        Body body,
        @Nullable Collider collider,
        @Nullable Skin skin,
        Vec point,
        Vec normal,
        double distance,
        int part,
        int face,
        List<Integer> particles,
        List<Double> weights) {
    /** Copies the lists, and refuses them unless they are equally long. */
    public Hit {
        particles = List.copyOf(particles);
        weights = List.copyOf(weights);
        Checks.between("the number of weights", weights.size(), particles.size(), particles.size());
    }

    /** Returns the point of a soft body that was hit, to follow it or to attach it. A rigid body has none. */
    public MaterialPoint materialPoint() {
        if (particles.isEmpty()) {
            throw new IllegalStateException("a hit on the rigid body '" + body.name() + "' has no material point");
        }
        return MaterialPoint.of(
                particles.stream().mapToInt(Integer::intValue).toArray(),
                weights.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
