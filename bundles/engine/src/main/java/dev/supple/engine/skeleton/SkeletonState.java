package dev.supple.engine.skeleton;

import dev.supple.api.SkeletonSpec;
import dev.supple.engine.skeleton.SphereSkinning.Centers;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.Entity;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The skeleton of one soft body: the pose that the last step ended in, and the one that the next will. */
public final class SkeletonState implements Entity {
    final SoftState body;
    final SkeletonSpec spec;
    final SkeletonHandle handle;
    final double[] startPoses;
    final double[] endPoses;

    final SphereSkinning spheres;
    private final Skinning skinning;

    /** The particles whose maximum distance is 0. */
    private final int[] driven;

    private final Skinning.Points drivenPoints;

    private Posed start;
    private Posed end;

    /** The skin in some poses, which is worked out again only when they change. */
    private final class Posed {
        final double[] poses = new double[endPoses.length];
        final Centers centers = spheres.new Centers();

        Centers in(double[] wanted) {
            if (!Arrays.equals(poses, wanted)) {
                System.arraycopy(wanted, 0, poses, 0, poses.length);
                spheres.skin(skinning.in(poses), centers);
            }
            return centers;
        }
    }

    SkeletonState(SkeletonHandle handle, SkeletonSpec spec) {
        this.handle = handle;
        body = handle.owner;
        this.spec = spec;
        skinning = new Skinning(spec, body.lattice());
        spheres = new SphereSkinning(spec, body.lattice());
        driven = IntStream.range(0, spec.particleCount())
                .filter(particle -> spec.maxDistance(particle) == 0)
                .toArray();
        drivenPoints = skinning.new Points(spec, body.lattice(), driven);
        startPoses = SkeletonHandle.flatten(spec.bindPoses());
        endPoses = handle.rig.poses;
        start = new Posed();
        end = new Posed();
    }

    /** Returns the skeleton of a piece of its body, whose particles came from these. */
    SkeletonState forPiece(SoftState piece, int[] sources) {
        int[] bones = new int[SkeletonSpec.INFLUENCES * sources.length];
        double[] weights = new double[bones.length];
        Arrays.setAll(bones, i -> spec.bone(sources[i / SkeletonSpec.INFLUENCES], i % SkeletonSpec.INFLUENCES));
        Arrays.setAll(weights, i -> spec.weight(sources[i / SkeletonSpec.INFLUENCES], i % SkeletonSpec.INFLUENCES));
        int[] parents =
                IntStream.range(0, spec.bindPoses().size()).map(spec::parent).toArray();
        SkeletonSpec renumbered = SkeletonSpec.of(
                        parents,
                        spec.bindPoses(),
                        bones,
                        weights,
                        Arrays.stream(sources).mapToDouble(spec::maxDistance).toArray())
                .backStops(
                        Arrays.stream(sources)
                                .mapToDouble(spec::backStopDistance)
                                .toArray(),
                        Arrays.stream(sources).mapToDouble(spec::backStopRadius).toArray());
        SkeletonState inherited =
                new SkeletonState(piece == body ? handle : new SkeletonHandle(piece, handle.rig), renumbered);
        System.arraycopy(startPoses, 0, inherited.startPoses, 0, startPoses.length);
        return inherited;
    }

    void setHeld(boolean held) {
        for (int particle : driven) {
            if (held) {
                body.pins().hold(particle);
            } else {
                body.pins().letGo(particle);
            }
        }
    }

    /** Returns the skin in the last pose given. */
    Skinning.Points posed() {
        return skinning.in(endPoses).all;
    }

    /** Sends the kinematic particles on their way, for contacts to see. */
    public void aim(double stepSeconds) {
        skinning.in(endPoses);
        for (int i = 0; i < driven.length; i++) {
            for (int axis = 0; axis < body.world.dimension; axis++) {
                body.pins().aim(driven[i], axis, drivenPoints.coordinate(i, axis), stepSeconds);
            }
        }
    }

    void layOut(Spheres leashes, Spheres backStops) {
        Centers from = start.in(startPoses);
        Centers to = end.in(endPoses);
        leashes.set(body, from, to, spheres.maxDistances);
        if (spheres.backStopRadii.length > 0) {
            backStops.set(body, from, to, spheres.backStopRadii);
        }
    }

    /** Ends a step, with the rounding of its substeps taken out of the kinematic particles. */
    void arrive() {
        skinning.in(endPoses);
        for (int i = 0; i < driven.length; i++) {
            for (int axis = 0; axis < body.world.dimension; axis++) {
                body.setCoordinate(driven[i], axis, drivenPoints.coordinate(i, axis));
            }
        }
        if (!Arrays.equals(startPoses, endPoses)) {
            skipToEnd();
        }
    }

    /** Makes the last pose given the one that the next step starts from. */
    void skipToEnd() {
        System.arraycopy(endPoses, 0, startPoses, 0, endPoses.length);
        Posed spare = start;
        start = end;
        end = spare;
    }

    public void transfer(StateArchive archive) {
        archive.array(startPoses, startPoses.length);
        handle.rig.transfer(archive);
    }

    @Override
    public Entity.Blueprint blueprint() {
        return new Saved(handle, spec);
    }

    private record Saved(SkeletonHandle handle, SkeletonSpec spec) implements Entity.Blueprint {
        @Override
        public Entity build(WorldState world) {
            return new SkeletonState(handle, spec);
        }
    }
}
