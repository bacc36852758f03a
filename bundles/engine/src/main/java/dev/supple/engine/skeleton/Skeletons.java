package dev.supple.engine.skeleton;

import dev.supple.api.Pose;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.engine.soft.Pack;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds skinned bodies to their skeletons. It is the last of the constraint sets, so that its limits win. */
public final class Skeletons implements ConstraintSet {
    private final WorldState world;
    /** For each worker, the spheres of each pack of the group that it is solving. */
    private final List<List<PackSpheres>> spheres;

    private record PackSpheres(Spheres leashes, Spheres backStops) {}

    public Skeletons(WorldState world) {
        this.world = world;
        spheres = Stream.<List<PackSpheres>>generate(ArrayList::new)
                .limit(world.parallel.workers())
                .toList();
    }

    /** Gives a body a skeleton in its bind pose, in place of any other; or throws and changes nothing. */
    public static Skeleton bind(SoftState body, SkeletonSpec spec) {
        body.beginChange();
        body.world.requireDimension("the skeleton", spec.bindPoses().get(0).dimension());
        if (spec.particleCount() != body.slots().length) {
            throw new IllegalArgumentException("the skeleton has weights for " + spec.particleCount()
                    + " particles, but body '" + body.name + "' has " + body.slots().length);
        }
        SkeletonState skeleton = new SkeletonState(
                new SkeletonHandle(body, new Rig(body, SkeletonHandle.flatten(spec.bindPoses()))), spec);
        skeleton.spheres.requireNormals();
        unbind(body);
        adopt(skeleton);
        return skeleton.handle;
    }

    private static void adopt(SkeletonState skeleton) {
        skeleton.setHeld(true);
        skeleton.body.skeleton = skeleton;
        skeleton.handle.rig.followers.add(skeleton.body);
    }

    @Override
    public void bodySplit(Split split) {
        SkeletonState whole = split.body.skeleton;
        bodyRemoved(split.body);
        for (int piece = 0; whole != null && piece < split.pieces.size(); piece++) {
            adopt(whole.forPiece(split.pieces.get(piece), split.fragments.get(piece).particleSources));
        }
    }

    @Override
    public void bodyRemoved(BodyState body) {
        if (body instanceof SoftState soft && soft.skeleton != null) {
            soft.skeleton.handle.rig.followers.remove(soft);
        }
    }

    static void unbind(SoftState body) {
        body.beginChange();
        if (body.skeleton != null) {
            body.skeleton.setHeld(false);
            body.skeleton.handle.rig.followers.remove(body);
            body.skeleton = null;
        }
    }

    public static Optional<Skeleton> of(SoftState body) {
        return Optional.ofNullable(body.skeleton).map(skeleton -> skeleton.handle);
    }

    @Override
    public void teleported(SoftState body, Pose motion) {
        if (body.skeleton != null && body.skeleton.handle.rig.owner == body) {
            for (double[] poses : List.of(body.skeleton.startPoses, body.skeleton.endPoses)) {
                List<Pose> moved = SkeletonHandle.unflatten(poses, world.dimension).stream()
                        .map(motion::times)
                        .toList();
                System.arraycopy(SkeletonHandle.flatten(moved), 0, poses, 0, poses.length);
            }
        }
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            if (group.softBodies.get(i).skeleton != null) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void prepare(SolveGroup group) {
        List<PackSpheres> own = spheres.get(group.worker);
        for (int i = 0; i < group.packs.size(); i++) {
            if (i == own.size()) {
                own.add(new PackSpheres(new Spheres(true), new Spheres(false)));
            }
            Pack pack = group.packs.get(i);
            own.get(i).leashes.clear();
            own.get(i).backStops.clear();
            List<SoftState> members = pack.members();
            for (int k = 0; k < members.size(); k++) {
                SkeletonState skeleton = members.get(k).skeleton;
                if (skeleton != null && members.get(k).group != null) {
                    skeleton.layOut(own.get(i).leashes, own.get(i).backStops);
                }
            }
        }
    }

    @Override
    public void solve(SolveGroup group, int iteration) {
        List<PackSpheres> own = spheres.get(group.worker);
        for (int i = 0; i < group.packs.size(); i++) {
            own.get(i).backStops.enforce(group.packs.get(i), world.particles, world.dimension, group);
            own.get(i).leashes.enforce(group.packs.get(i), world.particles, world.dimension, group);
        }
    }

    @Override
    public void finish(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            SkeletonState skeleton = group.softBodies.get(i).skeleton;
            if (skeleton != null) {
                skeleton.arrive();
            }
        }
    }

    /** Each body transfers its own skeleton. */
    @Override
    public void transfer(StateArchive archive) {}
}
