package dev.supple.scenes;

import dev.supple.api.Pose;
import dev.supple.api.Skeleton;
import dev.supple.api.SoftBody;
import dev.supple.api.StepHook;
import dev.supple.api.World;
import dev.supple.meshfiles.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The "animation" of a soft body: a clip of the glTF file that its shape is made from, played on its skeleton. */
final class AnimationEntry {
    static final Vocabulary KEYS = Vocabulary.of("clip", "speed", "loop", "maxDistance", "regions");
    private static final Vocabulary REGION = Vocabulary.of("particles", "maxDistance");

    private final Node node;
    private final Rig rig;
    private final String clip;
    private final double speed;
    private final boolean loop;
    private final double scale;
    private final Pose placement;

    AnimationEntry(Node body) {
        node = KEYS.check(body.get("animation"));
        body.atMostOneOf("skeleton", "animation");
        Node shape = body.get("shape");
        node.require(shape.has("file") && node.dimension() == 3, "a 3D body whose shape has a glTF file");
        rig = shape.get("file").rig();
        if (rig.clips().isEmpty()) {
            throw node.mistake("the shape's file has no animation");
        }
        clip = node.get(
                "clip",
                name -> name.choice(rig.clips().stream()
                        .distinct()
                        .collect(Collectors.toMap(Function.identity(), Function.identity()))),
                rig.clips().get(0));
        speed = node.get("speed", Node::notNegative, 1.0);
        loop = node.get("loop", Node::bool, true);
        scale = shape.get("scale", Node::positive, 1.0);
        placement = body.pose("translation");
    }

    /** Binds a body to the rig, and puts it in the clip's first pose. */
    void play(Copy copy, World world) {
        SoftBody body = copy.body();
        double[] maxDistances = new double[body.particleCount()];
        Arrays.fill(maxDistances, node.get("maxDistance").notNegative());
        for (Node region : node.items("regions")) {
            double distance = REGION.check(region).get("maxDistance").notNegative();
            Arrays.stream(copy.particles(region.get("particles")))
                    .forEach(particle -> maxDistances[particle] = distance);
        }
        Skeleton skeleton = node.checked(() -> body.bindSkeleton(
                rig.skeleton(placed(rig.bindPoses(), copy), body.meshes().nearestVertices(), maxDistances)));
        skeleton.setPoses(node.checked(() -> posesAt(0, copy)));
        skeleton.teleport();
        world.addHook(new StepHook() {
            @Override
            public void beforeStep(World stepped, double seconds) {
                if (skeleton.exists()) {
                    skeleton.setPoses(node.checked(() -> posesAt(stepped.time() + seconds, copy)));
                }
            }
        });
    }

    private List<Pose> posesAt(double time, Copy copy) {
        double duration = rig.duration(clip);
        return placed(rig.poses(clip, loop && duration > 0 ? speed * time % duration : speed * time), copy);
    }

    private List<Pose> placed(List<Pose> poses, Copy copy) {
        Pose frame = Pose.at(copy.offset()).times(placement);
        return poses.stream()
                .map(pose -> frame.times(new Pose(pose.position().times(scale), pose.rotation())))
                .toList();
    }
}
