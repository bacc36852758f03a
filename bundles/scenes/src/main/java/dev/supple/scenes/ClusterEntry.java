package dev.supple.scenes;

import dev.supple.api.Cluster;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.Softness;
import java.util.function.Consumer;

/** The items of a soft body's "clusters". */
final class ClusterEntry {
    private static final Vocabulary POSE = Vocabulary.of("position", "rotation");

    /** What an action can also change while the body runs. */
    static final Keys<Cluster> SETTINGS = new Keys<Cluster>()
            .setter("stiffnessScale", Node::positive, Cluster::setStiffnessScale)
            .change("edgeSoftness", ClusterEntry::edgeSoftness)
            .change("shapeMatching", ClusterEntry::shapeMatching)
            .change("shapeTarget", ClusterEntry::shapeTarget)
            .setter("tearResistance", Node::positive, Cluster::setTearResistance)
            .setter("pinned", Node::bool, Cluster::setPinned);

    static final Vocabulary KEYS = SETTINGS.and("name", "particles", "colliders", "motion");

    private ClusterEntry() {}

    /** Adds a cluster to one copy of a body. Its region and its motion are written for the first copy. */
    static void add(Node node, Copy copy, Stage stage) {
        Region region = Region.of(copy.particles(KEYS.check(node).get("particles")));
        Cluster cluster = node.checked(() -> node.find("name")
                .map(name -> copy.body().clusters().add(copy.name(name.text()), region))
                .orElseGet(() -> copy.body().clusters().add(region)));
        stage.register(node, cluster);
        SETTINGS.apply(node, cluster);
        addColliders(node, cluster.frame());
        node.find("motion").ifPresent(keys -> {
            Motion motion = new Motion(
                    keys, Pose.at(copy.offset()).inverse().times(cluster.frame().pose()));
            stage.world()
                    .addHook(Motion.driving(
                            motion.path(copy.offset(), stage), cluster::exists, cluster::setKinematicTarget));
        });
    }

    static void addColliders(Node owner, RigidBody frame) {
        owner.items("colliders")
                .forEach(collider -> collider.checked(() -> frame.addCollider(RigidBodyEntry.collider(collider))));
    }

    private static Consumer<Cluster> edgeSoftness(Node node) {
        Softness softness = node.isFalse() ? null : Materials.softness(node);
        return cluster -> cluster.setEdgeSoftness(softness);
    }

    private static Consumer<Cluster> shapeMatching(Node node) {
        if (node.isText() || node.isObject()) {
            Softness softness = Materials.softness(node);
            return cluster -> cluster.setShapeMatching(softness);
        }
        boolean enabled = node.bool();
        return cluster -> cluster.setShapeMatching(enabled);
    }

    private static Consumer<Cluster> shapeTarget(Node node) {
        Pose target = node.isFalse() ? null : POSE.check(node).pose("position");
        return cluster -> cluster.setShapeTarget(target);
    }
}
