package dev.supple.engine.step;

import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.WorldState;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.ArrayList;

/** Sorts the simulated bodies into islands, which sleep as one, and the islands into solve groups. */
public final class Islands {
    private final WorldState world;
    private final ArrayList<BodyState> simulated = new ArrayList<>();
    private final ArrayList<SolveGroup> groups = new ArrayList<>();

    /** Over the places in {@link #simulated}. */
    private final DisjointSets joined = new DisjointSets(0);

    private int[] islandRoot = {};
    private double[] islandStillSeconds = {};
    private int islandCount;
    private int groupCount;

    Islands(WorldState world) {
        this.world = world;
    }

    /**
     * Says that two bodies act on each other. If both are simulated they join one island. A sleeping one is woken by a
     * simulated one, and by a kinematic one that moves.
     */
    public void link(BodyState first, BodyState second) {
        if (first.node >= 0 && second.node >= 0) {
            joined.join(first.node, second.node);
        } else {
            wakeIfMoved(first, second);
            wakeIfMoved(second, first);
        }
    }

    private void wakeIfMoved(BodyState sleeper, BodyState mover) {
        if (sleeper.isDynamic() && mover.isEnabled() && (mover.isDynamic() ? !mover.isAsleep() : !mover.isStill(0))) {
            sleeper.wake();
        }
    }

    /** Links all bodies afresh. Returns false if that woke some, whose own contacts are then still to be found. */
    boolean build() {
        simulated.clear();
        joined.reset(world.bodies.size());
        for (int i = 0; i < world.bodies.size(); i++) {
            BodyState body = world.bodies.get(i);
            body.group = null;
            body.node = body.isSimulated() ? simulated.size() : -1;
            if (body.node >= 0) {
                simulated.add(body);
            }
        }
        long wakings = world.wakings;
        for (int i = 0; i < world.constraintSets.size(); i++) {
            world.constraintSets.get(i).link(this);
        }
        return world.wakings == wakings;
    }

    /** Notes the islands, then joins those that share a pack into groups. */
    void formGroups() {
        islandRoot = Capacity.atLeast(islandRoot, simulated.size());
        islandCount = 0;
        for (int node = 0; node < simulated.size(); node++) {
            islandRoot[node] = joined.find(node);
            islandCount += islandRoot[node] == node ? 1 : 0;
            if (simulated.get(node) instanceof SoftState soft) {
                soft.pack().firstNode = -1;
            }
        }
        for (int node = 0; node < simulated.size(); node++) {
            if (simulated.get(node) instanceof SoftState soft) {
                Pack pack = soft.pack();
                pack.firstNode = pack.firstNode < 0 ? node : pack.firstNode;
                joined.join(pack.firstNode, node);
            }
        }
        for (int i = 0; i < groupCount; i++) {
            groups.get(i).clear();
        }
        groupCount = 0;
        for (int node = 0; node < simulated.size(); node++) {
            joinGroup(node);
        }
    }

    private void joinGroup(int node) {
        BodyState body = simulated.get(node);
        SolveGroup group = simulated.get(joined.find(node)).group;
        if (group == null) {
            if (groupCount == groups.size()) {
                groups.add(new SolveGroup(groupCount));
            }
            group = groups.get(groupCount++);
        }
        body.group = group;
        if (body instanceof SoftState soft) {
            group.softBodies.add(soft);
            if (soft.pack().firstNode == node) {
                group.packs.add(soft.pack());
            }
        } else {
            group.otherBodies.add(body);
        }
    }

    /** Puts to sleep each island whose bodies have all been still for long enough. */
    void sleep(double stepSeconds) {
        islandStillSeconds = Capacity.atLeast(islandStillSeconds, simulated.size());
        for (int node = 0; node < simulated.size(); node++) {
            BodyState body = simulated.get(node);
            boolean still = body.canSleep() && body.isStill(world.settings.sleepSpeed());
            body.stillSeconds = still ? body.stillSeconds + stepSeconds : 0;
            int root = islandRoot[node];
            islandStillSeconds[root] =
                    root == node ? body.stillSeconds : Math.min(islandStillSeconds[root], body.stillSeconds);
        }
        for (int node = 0; node < simulated.size(); node++) {
            if (islandStillSeconds[islandRoot[node]] >= world.settings.sleepDelay()) {
                simulated.get(node).sleepWith(simulated.get(islandRoot[node]));
            }
        }
    }

    int islandCount() {
        return islandCount;
    }

    int groupCount() {
        return groupCount;
    }

    SolveGroup group(int index) {
        return groups.get(index);
    }
}
