package dev.supple.engine.frame;

import dev.supple.api.Pose;
import dev.supple.api.RigidBodySpec;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.GroupBuckets;
import dev.supple.engine.step.Islands;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The soft frames of a world. This set comes before those that push rigid bodies and takes the frames' motion from the
 * particles; its {@link #closing} comes after them and passes the pushes back.
 */
public final class SoftFrames implements ConstraintSet {
    public final ConstraintSet closing = new Closing();

    private final ArrayList<SoftFrame> frames = new ArrayList<>();
    private final Overlaps overlaps = new Overlaps();
    private final GroupBuckets inUse = new GroupBuckets();

    /** Returns a body's frames in the order made. Read only. */
    List<SoftFrame> of(SoftState soft) {
        return soft.frames.stream().map(SoftFrame.class::cast).toList();
    }

    SoftFrame root(SoftState soft) {
        for (int i = 0; i < soft.frames.size(); i++) {
            if (soft.frames.get(i) instanceof SoftFrame frame && frame.root) {
                return frame;
            }
        }
        soft.world.requireIdle();
        int[] all = IntStream.range(0, soft.slots().length).toArray();
        return add(Membership.of(soft, all), RigidBodySpec.dynamic().name(soft.name + "-frame"), true);
    }

    SoftFrame add(Membership membership, RigidBodySpec spec, boolean root) {
        SoftState soft = membership.soft();
        SoftFrame frame = new SoftFrame(membership, spec.dominance(soft.spec().dominance()), root);
        soft.world.add(frame);
        frames.add(frame);
        soft.frames.add(frame);
        frame.catchUp();
        if (soft.isAsleep()) {
            frame.sleepWith(soft);
        }
        return frame;
    }

    /** Removes a body as its user asks to; for a frame, that is its cluster. */
    public static void removeWithCluster(BodyState body) {
        if (body instanceof SoftFrame frame) {
            frame.cluster.remove();
        } else {
            body.world.remove(body);
        }
    }

    /** Removes the frames that have no particles but these. */
    public void removeWithin(SoftState soft, BitSet particles) {
        of(soft).stream()
                .filter(frame -> Arrays.stream(frame.particles).allMatch(particles::get))
                .forEach(soft.world::remove);
    }

    @Override
    public void forgetForces(BodyState body) {
        if (body instanceof SoftState soft) {
            of(soft).forEach(frame -> soft.world.constraintSets.forEach(set -> set.forgetForces(frame)));
        }
    }

    @Override
    public void bodyRemoved(BodyState body) {
        if (body instanceof SoftState soft) {
            List<SoftFrame> own = of(soft);
            soft.frames.clear();
            frames.removeAll(own);
            own.forEach(soft.world::remove);
        } else if (body instanceof SoftFrame frame && frames.contains(frame)) {
            frame.cluster.withdraw();
            frames.remove(frame);
            frame.soft.frames.remove(frame);
        }
    }

    /** A frame goes with the heaviest part of its cluster, and the root stays. Other parts keep the settings, as new clusters. */
    @Override
    public void bodySplit(Split split) {
        List<SoftFrame> own = of(split.body);
        split.body.frames.clear();
        for (SoftFrame frame : own) {
            List<int[]> parts = IntStream.range(0, split.pieces.size())
                    .mapToObj(piece -> split.copiesIn(piece, frame.particles))
                    .toList();
            double[] masses = IntStream.range(0, parts.size())
                    .mapToDouble(piece -> Membership.mass(split.pieces.get(piece), parts.get(piece)))
                    .toArray();
            int heir = frame.root
                    ? 0
                    : IntStream.range(0, masses.length)
                            .reduce((best, piece) -> masses[piece] > masses[best] ? piece : best)
                            .orElseThrow();
            frame.moveTo(split.pieces.get(heir), parts.get(heir));
            frame.cluster.aimShape(frame.cluster.shapeTarget().orElse(null));
            for (int piece = 0; piece < parts.size(); piece++) {
                if (piece != heir && parts.get(piece).length > 0 && frame.cluster.hasOverrides()) {
                    add(Membership.of(split.pieces.get(piece), parts.get(piece)), RigidBodySpec.dynamic(), frame.root)
                            .cluster
                            .inherit(frame.cluster);
                }
            }
        }
        split.pieces.forEach(ClusterState::reapply);
    }

    @Override
    public void wakeNeighbours(BodyState body) {
        if (body instanceof SoftState soft) {
            for (int i = 0; i < soft.frames.size(); i++) {
                soft.world.disturb(soft.frames.get(i));
            }
        }
    }

    @Override
    public void teleported(SoftState soft, Pose motion) {
        of(soft).forEach(frame -> frame.cluster.teleport(motion));
    }

    @Override
    public void collide(double stepSeconds) {
        for (int i = 0; i < frames.size(); i++) {
            SoftState soft = frames.get(i).soft;
            if (soft.frames.get(0) == frames.get(i) && !soft.isAsleep()) {
                overlaps.share(soft);
            }
        }
        for (int i = 0; i < frames.size(); i++) {
            SoftFrame frame = frames.get(i);
            if (frame.isInUse() && !frame.isAsleep()) {
                frame.fit();
                frame.gather();
                frame.moveColliders();
            }
        }
    }

    @Override
    public void link(Islands islands) {
        for (int i = 0; i < frames.size(); i++) {
            islands.link(frames.get(i), frames.get(i).soft);
        }
    }

    @Override
    public void distribute(int groupCount) {
        inUse.clear();
        for (int i = 0; i < frames.size(); i++) {
            inUse.add(frames.get(i).isInUse() ? frames.get(i).group : null);
        }
        inUse.sort(groupCount);
    }

    private SoftFrame at(int position) {
        return frames.get(inUse.item(position));
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        return inUse.hasAny(group);
    }

    @Override
    public int requiredSubsteps(SolveGroup group) {
        int substeps = 1;
        for (int i = inUse.start(group); i < inUse.end(group); i++) {
            substeps = Math.max(substeps, group.substepsToCouple(at(i).soft));
        }
        return substeps;
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = inUse.start(group); i < inUse.end(group); i++) {
            at(i).applyLastingForces(0, group.substepSeconds);
        }
    }

    @Override
    public void solve(SolveGroup group, int iteration) {
        gather(group);
    }

    @Override
    public void move(SolveGroup group) {
        for (int i = inUse.start(group); i < inUse.end(group); i++) {
            at(i).fit();
        }
    }

    @Override
    public void relax(SolveGroup group) {
        gather(group);
    }

    /** Brings a group's frames and their particles to agree, whichever have been pushed. */
    public void reconcile(SolveGroup group) {
        scatter(group);
        gather(group);
    }

    private void scatter(SolveGroup group) {
        for (int i = inUse.start(group); i < inUse.end(group); i++) {
            at(i).scatter();
        }
    }

    private void gather(SolveGroup group) {
        for (int i = inUse.start(group); i < inUse.end(group); i++) {
            at(i).gather();
        }
    }

    @Override
    public void endStep(double stepSeconds) {
        for (int i = 0; i < frames.size(); i++) {
            if (frames.get(i).isInUse() && frames.get(i).group != null) {
                frames.get(i).catchUp();
            }
        }
    }

    @Override
    public void transfer(StateArchive archive) {
        archive.list(frames);
    }

    private final class Closing implements ConstraintSet {
        @Override
        public boolean actsOn(SolveGroup group) {
            return inUse.hasAny(group);
        }

        @Override
        public void warmStart(SolveGroup group) {
            scatter(group);
        }

        @Override
        public void solve(SolveGroup group, int iteration) {
            scatter(group);
        }

        @Override
        public void relax(SolveGroup group) {
            scatter(group);
        }

        @Override
        public void transfer(StateArchive archive) {}
    }
}
