package dev.supple.engine;

import dev.supple.api.Snapshot;
import dev.supple.engine.state.StateTape;
import dev.supple.engine.state.WorldState;

/** A recording of one world's state. */
final class WorldSnapshot implements Snapshot {
    private final WorldState world;
    private final StateTape tape = new StateTape();
    private double time;
    private long stepCount;

    WorldSnapshot(WorldState world) {
        this.world = world;
    }

    /** Returns a user's snapshot as one of this world. */
    static WorldSnapshot of(WorldState world, Snapshot snapshot) {
        world.requireIdle();
        if (snapshot instanceof WorldSnapshot own && own.world == world) {
            return own;
        }
        throw new IllegalArgumentException("the snapshot was saved from another world");
    }

    void record() {
        world.transfer(tape.startRecording());
        time = world.time;
        stepCount = world.stepCount;
    }

    void restore() {
        world.transfer(tape.startPlayback());
    }

    @Override
    public double time() {
        return time;
    }

    @Override
    public long stepCount() {
        return stepCount;
    }
}
