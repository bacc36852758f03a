package dev.supple.engine.soft;

import dev.supple.api.Pose;
import dev.supple.api.Vec;
import dev.supple.engine.state.Capacity;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The particles of a body that forces do not move: those that the user pinned, and those that the engine drives. */
public final class Pins implements Entity {
    private static final int PINNED = 1;
    private static final int TARGETED = 2;

    /** The flags count, in multiples of this, how many of the engine's drivers hold a particle. */
    private static final int HOLD = 4;

    private final SoftState body;
    private final int[] flags;

    /** Three world coordinates for each particle, once any has had a target. */
    private double[] targets = {};

    private int targetCount;

    /** Whether any particle has ever been fixed; until then the flags are left out of snapshots. */
    private boolean used;

    Pins(SoftState body, int particleCount) {
        this.body = body;
        flags = new int[particleCount];
    }

    /** Returns whether the user pinned a particle. */
    public boolean isPinned(int particle) {
        return (flags[particle] & PINNED) != 0;
    }

    /** Returns whether a particle is pinned or driven. */
    public boolean isFixed(int particle) {
        return flags[particle] != 0;
    }

    public void pin(int particle) {
        setFlags(particle, (flags[particle] | PINNED) & ~TARGETED);
        body.stop(particle);
    }

    public void release(int particle) {
        setFlags(particle, flags[particle] & ~(PINNED | TARGETED));
    }

    /** Fixes a particle for a driver, which then sets its velocity. Holds are counted. */
    public void hold(int particle) {
        setFlags(particle, flags[particle] + HOLD);
    }

    public void letGo(int particle) {
        setFlags(particle, flags[particle] - HOLD);
        if (isPinned(particle)) {
            body.stop(particle);
        }
    }

    /** Pins a particle and sends it to a world position during the next step. */
    public void setTarget(int particle, double x, double y, double z) {
        if (targets.length < 3 * flags.length) {
            targets = new double[3 * flags.length];
        }
        targets[3 * particle] = x;
        targets[3 * particle + 1] = y;
        targets[3 * particle + 2] = z;
        setFlags(particle, flags[particle] | PINNED | TARGETED);
    }

    /** Forgets a target, for a particle that the user has moved another way. */
    void dropTarget(int particle) {
        setFlags(particle, flags[particle] & ~TARGETED);
    }

    private void setFlags(int particle, int changed) {
        int old = flags[particle];
        flags[particle] = changed;
        used |= changed != 0;
        targetCount += Integer.signum((changed & TARGETED) - (old & TARGETED));
        if ((old == 0) != (changed == 0)) {
            body.writeMass(particle);
            body.touchPack();
        }
    }

    /** Gives each particle with a target the velocity that takes it there. */
    void aim(double stepSeconds) {
        for (int particle = 0; targetCount > 0 && particle < flags.length; particle++) {
            for (int axis = 0; (flags[particle] & TARGETED) != 0 && axis < body.world.dimension; axis++) {
                aim(particle, axis, targets[3 * particle + axis], stepSeconds);
            }
        }
    }

    /** Gives a fixed particle the velocity on one axis that takes it to a world coordinate in a step. */
    public void aim(int particle, int axis, double coordinate, double stepSeconds) {
        double wanted = coordinate - body.origin[axis];
        double now = body.local(particle, axis);
        boolean there = now == wanted || now == (float) wanted;
        body.world.particles.velocity(axis)[body.slots[particle]] = there ? 0 : (float) ((wanted - now) / stepSeconds);
    }

    /** Takes out the rounding of the substeps, so that a particle at its target is exactly still in the next step. */
    void arrive() {
        for (int particle = 0; targetCount > 0 && particle < flags.length; particle++) {
            for (int axis = 0; (flags[particle] & TARGETED) != 0 && axis < body.world.dimension; axis++) {
                body.setCoordinate(particle, axis, targets[3 * particle + axis]);
            }
        }
    }

    void teleport(Pose motion) {
        for (int particle = 0; targetCount > 0 && particle < flags.length; particle++) {
            if ((flags[particle] & TARGETED) != 0) {
                int at = 3 * particle;
                Vec moved = motion.apply(Vec.in(motion.dimension(), targets[at], targets[at + 1], targets[at + 2]));
                setTarget(particle, moved.x(), moved.y(), moved.z());
            }
        }
    }

    void transfer(StateArchive archive) {
        boolean wasUsed = used;
        used = archive.value(used);
        if (used) {
            archive.array(flags, flags.length);
        } else if (wasUsed) {
            Arrays.fill(flags, 0);
        }
        targetCount = archive.value(targetCount);
        targets = Capacity.atLeast(targets, targetCount > 0 ? 3 * flags.length : 0);
        for (int particle = 0; targetCount > 0 && particle < flags.length; particle++) {
            for (int at = 3 * particle; (flags[particle] & TARGETED) != 0 && at < 3 * particle + 3; at++) {
                targets[at] = archive.value(targets[at]);
            }
        }
    }

    /** Takes over the user's pins and targets from before a tear. The engine's drivers must take hold anew. */
    void inherit(Pins old, int[] sources) {
        IntStream.range(0, old.used ? flags.length : 0).forEach(particle -> {
            int at = 3 * sources[particle];
            if ((old.flags[sources[particle]] & TARGETED) != 0) {
                setTarget(particle, old.targets[at], old.targets[at + 1], old.targets[at + 2]);
            } else if (old.isPinned(sources[particle])) {
                setFlags(particle, PINNED);
            }
        });
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(body);
    }

    private record Saved(SoftState body) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new Pins(body, body.lattice().particleCount());
        }
    }
}
