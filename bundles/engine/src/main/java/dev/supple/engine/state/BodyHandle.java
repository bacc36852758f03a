package dev.supple.engine.state;

import dev.supple.api.Body;
import dev.supple.api.Fault;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The part of a handle that all kinds of body share. */
public abstract class BodyHandle<S extends BodyState> implements Body {
    /** Check {@link BodyState#requireLive} or {@link BodyState#beginChange} before any use for a caller. */
    public final S state;

    private @Nullable Object userData;

    protected BodyHandle(S state) {
        this.state = state;
    }

    /** Returns the state, once it is known to be readable. */
    protected final S live() {
        state.requireLive();
        return state;
    }

    /** Returns the state, awake, once it is known to be changeable. */
    protected final S changing() {
        state.beginChange();
        return state;
    }

    @Override
    public final int id() {
        return state.id;
    }

    @Override
    public final String name() {
        return state.name;
    }

    @Override
    public final boolean exists() {
        return state.exists();
    }

    @Override
    public final boolean isAsleep() {
        return live().isAsleep();
    }

    @Override
    public final void wake() {
        state.beginChange();
    }

    @Override
    public final boolean isEnabled() {
        return live().isEnabled();
    }

    @Override
    public final void setEnabled(boolean enabled) {
        state.setEnabled(enabled);
    }

    @Override
    public final Optional<Fault> fault() {
        return Optional.ofNullable(live().substance().fault());
    }

    @Override
    public final void resume() {
        live().substance().resume();
    }

    @Override
    public final @Nullable Object userData() {
        return userData;
    }

    @Override
    public final void setUserData(@Nullable Object userData) {
        this.userData = userData;
    }

    @Override
    public final String toString() {
        return "body '" + state.name + "'";
    }
}
