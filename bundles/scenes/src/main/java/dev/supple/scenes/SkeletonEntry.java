package dev.supple.scenes;

import static dev.supple.api.SkeletonSpec.INFLUENCES;

import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.StepHook;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The "skeleton" of a soft body: regions of its particles that follow rigid bodies as their bones. */
final class SkeletonEntry {
    static final Vocabulary REGION = Vocabulary.of("particles", "bones", "weights", "maxDistance", "backStop");
    private static final Vocabulary BACK_STOP = Vocabulary.of("distance", "radius");

    private final Stage stage;
    private final List<RigidBody> bodies = new ArrayList<>();
    private final int[] bones;
    private final double[] weights;
    private final double[] maxDistances;
    private final double[] backStopDistances;
    private final double[] backStopRadii;

    private SkeletonEntry(Stage stage, int particleCount) {
        this.stage = stage;
        bones = new int[INFLUENCES * particleCount];
        weights = new double[bones.length];
        maxDistances = new double[particleCount];
        backStopDistances = new double[particleCount];
        backStopRadii = new double[particleCount];
        Arrays.setAll(weights, i -> i % INFLUENCES == 0 ? 1 : 0);
        Arrays.fill(maxDistances, Double.POSITIVE_INFINITY);
    }

    static void bind(Node regions, Copy copy, Stage stage) {
        SkeletonEntry entry = new SkeletonEntry(stage, copy.body().particleCount());
        regions.items().forEach(region -> entry.read(REGION.check(region), copy.particles(region.get("particles"))));
        regions.require(!entry.bodies.isEmpty(), "at least one region with bones");
        regions.perform(() -> entry.follow(copy.body()));
    }

    private void read(Node region, int[] particles) {
        if (region.has("bones") || region.has("weights")) {
            Node names = region.get("bones");
            List<Integer> indices = names.list(this::bone);
            names.require(!indices.isEmpty() && indices.size() <= INFLUENCES, "one to four bones");
            double[] shares = region.has("weights")
                    ? region.get("weights").numbers(indices.size())
                    : indices.stream().mapToDouble(bone -> 1).toArray();
            for (int particle : particles) {
                for (int i = 0; i < INFLUENCES; i++) {
                    bones[INFLUENCES * particle + i] = i < shares.length ? indices.get(i) : 0;
                    weights[INFLUENCES * particle + i] = i < shares.length ? shares[i] : 0;
                }
            }
        }
        region.find("maxDistance").ifPresent(node -> fill(maxDistances, particles, node.notNegative()));
        region.find("backStop").map(BACK_STOP::check).ifPresent(node -> {
            fill(backStopDistances, particles, node.get("distance", Node::notNegative, 0.0));
            fill(backStopRadii, particles, node.get("radius").notNegative());
        });
    }

    private int bone(Node name) {
        RigidBody body = stage.rigid(name);
        if (!bodies.contains(body)) {
            bodies.add(body);
        }
        return bodies.indexOf(body);
    }

    private void follow(SoftBody body) {
        int[] roots = bodies.stream().mapToInt(bone -> -1).toArray();
        List<Pose> bindPoses = bodies.stream().map(RigidBody::pose).toList();
        Skeleton skeleton = body.bindSkeleton(SkeletonSpec.of(roots, bindPoses, bones, weights, maxDistances)
                .backStops(backStopDistances, backStopRadii));
        stage.world().addHook(new StepHook() {
            @Override
            public void beforeStep(World world, double seconds) {
                if (skeleton.exists() && bodies.stream().allMatch(RigidBody::exists)) {
                    skeleton.setPoses(bodies.stream()
                            .map(bone -> stage.poseAfter(bone, seconds))
                            .toList());
                }
            }
        });
    }

    private static void fill(double[] values, int[] particles, double value) {
        Arrays.stream(particles).forEach(particle -> values[particle] = value);
    }
}
