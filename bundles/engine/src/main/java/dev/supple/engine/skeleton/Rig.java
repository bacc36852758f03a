package dev.supple.engine.skeleton;

import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.ArrayList;
import java.util.List;

/** The pose last given to a skeleton, which all pieces of a torn body go on following. */
final class Rig implements Entity {
    /** The body that it was made for. */
    final SoftState owner;

    final double[] poses;
    final ArrayList<SoftState> followers = new ArrayList<>();

    Rig(SoftState owner, double[] poses) {
        this.owner = owner;
        this.poses = poses;
    }

    void wakeFollowers() {
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).wake();
        }
    }

    void transfer(StateArchive archive) {
        archive.array(poses, poses.length);
        archive.list(followers);
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(owner, poses);
    }

    @SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
    private record Saved(SoftState owner, double[] poses) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new Rig(owner, poses);
        }

        @Override
        public Object identity() {
            return List.of(owner, poses.length);
        }
    }
}
