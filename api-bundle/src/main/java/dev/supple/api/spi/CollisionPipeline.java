package dev.supple.api.spi;

import org.osgi.annotation.versioning.ConsumerType;

/** A way to find contacts. A world uses one, and can change it between steps. */
@ConsumerType
public interface CollisionPipeline extends Service {
    /** Returns a detector for a world of 2 or 3 dimensions, which at most {@code workers} threads call at once. */
    CollisionDetector newDetector(int dimension, int workers);

    /** Returns what answers the queries of a world of 2 or 3 dimensions. A pipeline need not offer them. */
    default SpatialQueries newQueries(int dimension) {
        throw new UnsupportedOperationException("the collision pipeline '" + name() + "' answers no queries");
    }
}
