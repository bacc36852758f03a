package dev.supple.benchmarks;

import dev.supple.api.Pose;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StepHook;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;

/** A figure of two bones that runs along x at 4 m/s, bobbing and twisting, with a cape of 20 by 30 particles. */
final class Runner implements StepHook {
    private static final int ACROSS = 20;
    private static final int DOWN = 30;
    private static final int POSE_LENGTH = 7;

    private final int lane;
    private final Skeleton skeleton;
    private final double[] poses = new double[2 * POSE_LENGTH];

    Runner(World world, int lane) {
        this.lane = lane;
        int[] bones = new int[SkeletonSpec.INFLUENCES * ACROSS * DOWN];
        double[] weights = new double[bones.length];
        double[] slack = new double[ACROSS * DOWN];
        for (int particle = 0; particle < slack.length; particle++) {
            double depth = particle % DOWN / (DOWN - 1.0);
            int first = SkeletonSpec.INFLUENCES * particle;
            bones[first + 1] = 1;
            weights[first] = 1 - 0.7 * depth;
            weights[first + 1] = 0.7 * depth;
            slack[particle] = 0.06 * depth;
        }
        List<Pose> bind = List.of(Pose.at(Vec.of(0, 1.5, 2 * lane)), Pose.at(Vec.of(0, 1, 2 * lane)));
        skeleton = world.add(SoftBodySpec.cloth(
                        Vec.of(0, 1.5, 2 * lane - 0.3),
                        Vec.of(0, 0, 0.6 / (ACROSS - 1)),
                        Vec.of(0, -1.0 / (DOWN - 1), 0),
                        ACROSS,
                        DOWN))
                .bindSkeleton(SkeletonSpec.of(new int[] {-1, 0}, bind, bones, weights, slack));
    }

    @Override
    public void beforeStep(World world, double seconds) {
        double time = world.time() + seconds;
        double pace = Math.min(1, time);
        for (int bone = 0; bone < 2; bone++) {
            int at = POSE_LENGTH * bone;
            poses[at] = 4 * pace * (time - pace / 2);
            poses[at + 1] = 1.5 - 0.5 * bone + 0.025 * pace * Math.sin(12 * time + lane);
            poses[at + 2] = 2 * lane;
            poses[at + 4] = (bone == 0 ? 0.075 : -0.075) * pace * Math.sin(6 * time + lane);
            poses[at + 6] = 1;
        }
        skeleton.setPoses(poses);
    }
}
