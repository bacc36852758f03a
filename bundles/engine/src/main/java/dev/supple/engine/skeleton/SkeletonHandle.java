package dev.supple.engine.skeleton;

import static dev.supple.engine.skeleton.Skinning.POSE_LENGTH;

import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Vec;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The user's view of a skeleton. */
final class SkeletonHandle implements Skeleton, Entity {
    final SoftState owner;
    final Rig rig;

    SkeletonHandle(SoftState owner, Rig rig) {
        this.owner = owner;
        this.rig = rig;
    }

    static double[] flatten(List<Pose> poses) {
        return poses.stream()
                .flatMapToDouble(pose -> {
                    Vec at = pose.position();
                    Rotation turn = pose.rotation();
                    return DoubleStream.of(at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w());
                })
                .toArray();
    }

    @Override
    public boolean exists() {
        return owner.exists() && owner.skeleton != null && owner.skeleton.handle == this;
    }

    @Override
    public SkeletonSpec spec() {
        return state().spec;
    }

    @Override
    public void setRotations(List<Rotation> rotations, Vec at) {
        List<Pose> bind = spec().bindPoses();
        requireCount("rotations", rotations.size(), bind.size());
        body().world.requireDimension("the position", at.dimension());
        // Each motion takes a bone from its bind pose to its place: its own turn about its joint, then its parent's
        // motion.
        List<Pose> motions = new ArrayList<>();
        Pose shift = Pose.at(at.minus(bind.get(0).position()));
        for (int bone = 0; bone < bind.size(); bone++) {
            body().world
                    .requireDimension(
                            "the rotation of bone " + bone, rotations.get(bone).dimension());
            Vec joint = bind.get(bone).position();
            Pose turn = new Pose(joint, rotations.get(bone)).times(Pose.at(joint.times(-1)));
            int parent = state().spec.parent(bone);
            motions.add((parent < 0 ? shift : motions.get(parent)).times(turn));
        }
        setPoses(IntStream.range(0, bind.size())
                .mapToObj(bone -> motions.get(bone).times(bind.get(bone)))
                .toList());
    }

    @Override
    public void setPoses(List<Pose> poses) {
        requireCount("poses", poses.size(), spec().bindPoses().size());
        poses.forEach(pose -> owner.world.requireDimension("a bone's pose", pose.dimension()));
        setPoses(flatten(poses));
    }

    @Override
    public void setPoses(double[] poses) {
        body().world.requireIdle();
        requireCount("numbers", poses.length, rig.poses.length);
        for (int at = 0; at < poses.length; at += POSE_LENGTH) {
            boolean leavesPlane =
                    owner.world.dimension == 2 && (poses[at + 2] != 0 || poses[at + 3] != 0 || poses[at + 4] != 0);
            double length = quaternionLength(poses, at);
            if (leavesPlane || !(length > 0) || !Double.isFinite(length + poses[at] + poses[at + 1] + poses[at + 2])) {
                throw new IllegalArgumentException("the pose of bone " + at / POSE_LENGTH
                        + (leavesPlane
                                ? " leaves the plane of a 2D world"
                                : " must be finite, with a quaternion that is not zero"));
            }
        }
        for (int at = 0; at < poses.length; at += POSE_LENGTH) {
            double length = quaternionLength(poses, at);
            for (int i = at; i < at + POSE_LENGTH; i++) {
                double value = i < at + 3 ? poses[i] : poses[i] / length;
                if (value != rig.poses[i]) {
                    rig.poses[i] = value;
                    rig.wakeFollowers();
                }
            }
        }
    }

    private static double quaternionLength(double[] poses, int at) {
        double square = 0;
        for (int i = at + 3; i < at + POSE_LENGTH; i++) {
            square += poses[i] * poses[i];
        }
        return Math.sqrt(square);
    }

    @Override
    public List<Pose> poses() {
        return unflatten(rig.poses, body().world.dimension);
    }

    static List<Pose> unflatten(double[] p, int dimension) {
        return IntStream.iterate(0, at -> at < p.length, at -> at + POSE_LENGTH)
                .mapToObj(at -> new Pose(
                        Vec.in(dimension, p[at], p[at + 1], p[at + 2]),
                        new Rotation(p[at + 3], p[at + 4], p[at + 5], p[at + 6], dimension)))
                .toList();
    }

    @Override
    public void teleport() {
        SoftState body = body();
        body.beginChange();
        double[] values = new double[body.world.dimension * body.slots().length];
        body.handle().particles().setVelocities(values);
        // The origin goes first, since floats far from it are coarse.
        body.shiftOrigin(skinnedPosition(0).minus(body.position(0)));
        copySkinnedPositions(values);
        body.handle().particles().setPositions(values);
        state().skipToEnd();
    }

    @Override
    public Vec skinnedPosition(int particle) {
        body().requireParticle(particle);
        Skinning.Points skin = state().posed();
        return Vec.in(
                owner.world.dimension,
                skin.coordinate(particle, 0),
                skin.coordinate(particle, 1),
                skin.coordinate(particle, 2));
    }

    @Override
    public void copySkinnedPositions(double[] target) {
        int dimension = body().world.dimension;
        int length = dimension * state().spec.particleCount();
        if (target.length < length) {
            throw new IllegalArgumentException(
                    this + " needs room for " + length + " numbers, but there is room for " + target.length);
        }
        Skinning.Points skin = state().posed();
        for (int i = 0; i < length; i++) {
            target[i] = skin.coordinate(i / dimension, i % dimension);
        }
    }

    @Override
    public void remove() {
        Skeletons.unbind(body());
    }

    private void requireCount(String what, int actual, int expected) {
        if (actual != expected) {
            throw new IllegalArgumentException(this + " needs " + expected + " " + what + ", but was given " + actual);
        }
    }

    private SkeletonState state() {
        return Objects.requireNonNull(body().skeleton);
    }

    private SoftState body() {
        if (!exists()) {
            throw new StaleHandleException(this + " has been removed");
        }
        return owner;
    }

    @Override
    public String toString() {
        return "the skeleton of body '" + owner.name + "'";
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(owner, rig);
    }

    private record Saved(SoftState owner, Rig rig) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SkeletonHandle(owner, rig);
        }

        @Override
        public Object identity() {
            return this;
        }
    }
}
