package dev.supple.engine.state;

import dev.supple.api.Body;
import dev.supple.api.Fault;
import dev.supple.api.StaleHandleException;
import dev.supple.engine.step.SolveGroup;
import org.jspecify.annotations.Nullable;

/** What the engine keeps of any body: its identity, and its part in islands and sleep. */
public abstract class BodyState implements Entity {
    public final WorldState world;
    public final int id;
    public final String name;

    /** The group that solves the body in this step; null if it is not {@link #isSimulated}. */
    public @Nullable SolveGroup group;

    /** The body's place among the simulated ones while islands are built, else −1. */
    public int node = -1;

    /** How long the body has been still, in seconds. */
    public double stillSeconds;

    /** Whether a fault of this step concerns it. It is then put back, and held from the end of the step on. */
    public boolean stricken;

    /** Why it is held still, if it is. */
    protected @Nullable Fault fault;

    boolean exists;
    private boolean enabled = true;

    /** The next member of the ring of bodies that fell asleep together; null while awake. */
    private @Nullable BodyState nextAsleep;

    /** Takes the world's next id, so call it only once the spec has passed all checks. */
    protected BodyState(WorldState world, @Nullable String name, String kind) {
        this.world = world;
        this.id = world.nextBodyId();
        this.name = name != null ? name : kind + "-" + id;
    }

    public abstract Body handle();

    /** Returns whether forces move the body. Others join no island, and whoever owns them moves them. */
    public abstract boolean isDynamic();

    /** Returns whether no point of the body is faster than this, in m/s. */
    public abstract boolean isStill(double speed);

    public abstract boolean canSleep();

    /** Says that {@link #isAsleep} or {@link #isEnabled} has changed. A body that fell asleep zeroes its velocity here. */
    protected abstract void activityChanged();

    /** Says that {@link #fault} has come or gone. A body that is held stops here, and drops what may be at fault. */
    protected abstract void holdChanged();

    /** Returns the body that has its mass: itself, or the soft body of a frame. */
    public BodyState substance() {
        return this;
    }

    public final @Nullable Fault fault() {
        return fault;
    }

    /** Holds the body still for a fault, unless an earlier one does. */
    public final void hold(Fault cause) {
        stricken = false;
        if (fault == null && exists) {
            changeHold(cause);
            world.constraintSets.forEach(set -> set.forgetForces(this));
        }
    }

    public final void resume() {
        beginChange();
        if (fault != null) {
            changeHold(null);
        }
    }

    private void changeHold(@Nullable Fault cause) {
        wake();
        world.disturb(this);
        fault = cause;
        holdChanged();
    }

    public final boolean exists() {
        return exists && world.isOpen();
    }

    public boolean isEnabled() {
        return enabled;
    }

    public final boolean isAsleep() {
        return nextAsleep != null;
    }

    /** Returns whether the body takes part in this step's solve. */
    public final boolean isSimulated() {
        return nextAsleep == null && isEnabled() && isDynamic() && !world.halted;
    }

    /** Throws unless the body may be read. */
    public final void requireLive() {
        if (!exists()) {
            throw new StaleHandleException("body '" + name + "' "
                    + (world.isOpen()
                            ? "is no longer in its world: it was removed, or a snapshot from before it was restored"
                            : "belongs to a closed world"));
        }
        world.requireOwnThread();
    }

    /** Throws unless the body may be changed now, and wakes it. */
    public final void beginChange() {
        requireLive();
        world.requireIdle();
        wake();
    }

    /** Wakes the body and all that fell asleep with it. */
    public final void wake() {
        stillSeconds = 0;
        BodyState body = this;
        while (body.nextAsleep != null) {
            BodyState next = body.nextAsleep;
            body.nextAsleep = null;
            body.stillSeconds = 0;
            world.wakings++;
            body.activityChanged();
            body = next;
        }
    }

    /** Puts the body to sleep in the ring of another, which sleeps already or is this body. */
    public final void sleepWith(BodyState other) {
        nextAsleep = other.nextAsleep;
        other.nextAsleep = this;
        activityChanged();
    }

    public final void setEnabled(boolean enabled) {
        beginChange();
        if (this.enabled != enabled) {
            world.disturb(this);
            this.enabled = enabled;
            activityChanged();
        }
    }

    /** Starts a piece, before it is added, switched on or off as the body that it came from. */
    public final void inheritEnabled(BodyState whole) {
        enabled = whole.enabled;
    }

    public void transfer(StateArchive archive) {
        exists = true;
        enabled = archive.value(enabled);
        fault = archive.optional(fault);
        stillSeconds = archive.value(stillSeconds);
        nextAsleep = archive.optional(nextAsleep);
    }
}
