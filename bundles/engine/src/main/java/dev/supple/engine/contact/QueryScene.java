package dev.supple.engine.contact;

import dev.supple.api.QueryFilter;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.SpatialQueries;
import dev.supple.engine.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What queries look at. It has sides of its own, so that asking between steps cannot change the next step. */
final class QueryScene {
    final WorldState world;
    private final Supplier<String> pipelineName;
    private Sides sides;
    private @Nullable CollisionPipeline pipeline;
    private @Nullable SpatialQueries queries;
    private long seenChanges = -1;

    /** The last list of {@link #visible}, with its filter if the list still holds. */
    private List<Collidable> visible = List.of();

    private @Nullable QueryFilter visibleTo;

    QueryScene(WorldState world, Supplier<String> pipelineName) {
        this.world = world;
        this.pipelineName = pipelineName;
        sides = new Sides(world);
    }

    /** Returns the queries of the world's pipeline. */
    @SuppressWarnings("ReferenceEquality") // A service is one instance, whatever its equals says.
    SpatialQueries queries() {
        CollisionPipeline current = world.providers.registry.find(CollisionPipeline.class, pipelineName.get());
        if (current == null) {
            throw new IllegalStateException(
                    "queries need the collision pipeline '" + pipelineName.get() + "', which is not installed");
        }
        if (current != pipeline || queries == null) {
            forget();
            queries = current.newQueries(world.dimension);
            pipeline = current;
        }
        return queries;
    }

    /** Lets go of the pipeline and of all that it has made. */
    void forget() {
        if (pipeline != null) {
            pipeline = null;
            queries = null;
            sides = new Sides(world);
            seenChanges = -1;
            visible = List.of();
        }
    }

    /** Returns the collidables that pass a filter, as they are now. */
    List<Collidable> visible(QueryFilter filter) {
        world.requireBetweenSteps();
        if (seenChanges != world.changes) {
            // These sides are never settled, so they count as disturbed and are read afresh, asleep or not.
            sides.update(0);
            sides.gather(SoftSide.BETWEEN_STEPS);
            seenChanges = world.changes;
            visibleTo = null;
        }
        if (!filter.equals(visibleTo)) {
            visible = passing(filter);
            // A user's test may answer otherwise the next time.
            visibleTo = filter.bodies().equals(QueryFilter.DEFAULT.bodies()) ? filter : null;
        }
        return visible;
    }

    private List<Collidable> passing(QueryFilter filter) {
        List<Collidable> passing = new ArrayList<>(sides.colliding().size());
        for (int i = 0; i < sides.colliding().size(); i++) {
            Side side = sides.get(i);
            if ((side.surface.groups() & filter.mask()) != 0
                    && (filter.sensors() || !side.sensor)
                    && filter.bodies().test(side.body())) {
                passing.add(side);
            }
        }
        return passing;
    }
}
