package dev.supple.engine.contact;

import dev.supple.api.Body;
import dev.supple.api.Collider;
import dev.supple.api.Skin;
import dev.supple.api.Surface;
import dev.supple.api.spi.Collidable;
import dev.supple.engine.rigid.RigidState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import org.jspecify.annotations.Nullable;

/** One side of a pair: a soft body's skin or a collider, as the pipeline sees it. */
abstract class Side implements Collidable, Entity {
    static final int GONE = -1;

    final BodyState body;

    /** What sides are sorted by. */
    final long order;

    /** Its place among this step's sides, or {@link #GONE}. */
    int index;

    /** Whether it is new, or was put elsewhere or changed, since the last step; its pairs are then found even at rest. */
    boolean disturbed = true;

    /** The first link of the chain of its pairs that {@link Pairs} makes on demand. */
    int firstLink = -1;

    Surface surface = Surface.DEFAULT;
    int dominance;
    boolean sensor;
    boolean moving;
    double slack;
    long revision;

    @Nullable
    Object cache;

    Side(BodyState body, long order) {
        this.body = body;
        this.order = order;
    }

    /** Returns the order of a body's collider, or with −1 of its skin. */
    static long orderOf(BodyState body, int colliderId) {
        return (long) body.id << 32 | (colliderId + 1);
    }

    /** Catches up with the body at the start of a step. */
    abstract void update();

    /** Returns the rigid body, or null for a soft one. */
    abstract @Nullable RigidState motion();

    abstract @Nullable Collider colliderOrNull();

    public @Nullable Skin skin() {
        return null;
    }

    /** Returns whether it is still in the world, and enabled. */
    abstract boolean isPresent();

    void dropCache() {
        cache = null;
    }

    void transfer(StateArchive archive) {
        disturbed = archive.value(disturbed);
    }

    @Override
    public final Body body() {
        return body.handle();
    }

    @Override
    public final Surface surface() {
        return surface;
    }

    @Override
    public final boolean isMoving() {
        return moving;
    }

    @Override
    public final double slack() {
        return slack;
    }

    @Override
    public final long revision() {
        return revision;
    }

    @Override
    public final @Nullable Object cache() {
        return cache;
    }

    @Override
    public final void setCache(Object cache) {
        this.cache = cache;
    }

    @Override
    public final boolean isSensor() {
        return sensor;
    }
}
