package dev.supple.scenes;

import dev.supple.api.Axis;
import dev.supple.api.ColliderSpec;
import dev.supple.api.Pose;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One item of "rigidBodies". */
final class RigidBodyEntry {
    static final Keys<ColliderSpec> COLLIDER = new Keys<ColliderSpec>()
            .key("position", Node::vec, ColliderSpec::at)
            .key("rotation", Node::rotation, ColliderSpec::rotation)
            .key("density", Node::number, ColliderSpec::density)
            .key("sensor", Node::bool, ColliderSpec::sensor)
            .including(Materials.SURFACE, ColliderSpec::surface, ColliderSpec::surface);

    private static final Keys<RigidBodySpec> SPEC = new Keys<RigidBodySpec>()
            .key("name", Node::text, RigidBodySpec::name)
            .key("velocity", Node::vec, RigidBodySpec::velocity)
            .key("angularVelocity", Node::angular, RigidBodySpec::angularVelocity)
            .key("colliders", node -> node.list(RigidBodyEntry::collider), RigidBodySpec::colliders)
            .key("mass", Node::number, RigidBodySpec::mass)
            .key("centerOfMass", Node::vec, RigidBodySpec::centerOfMass)
            .key("inertia", RigidBodyEntry::inertia)
            .key("linearDamping", Node::number, RigidBodySpec::linearDamping)
            .key("angularDamping", Node::number, RigidBodySpec::angularDamping)
            .key("gravityScale", Node::number, RigidBodySpec::gravityScale)
            .key(
                    "lockedAxes",
                    (spec, node) -> spec.lock(node.list(RigidBodyEntry::axis).toArray(Axis[]::new)))
            .key("dominance", Node::integer, RigidBodySpec::dominance)
            .key("canSleep", Node::bool, RigidBodySpec::canSleep);

    /** What an action can change while the body runs. */
    static final Keys<RigidBody> SETTINGS = new Keys<RigidBody>()
            .setter("bodyType", RigidBodyEntry::type, RigidBody::setType)
            .setter("mass", Node::positive, RigidBody::setMass)
            .setter("velocity", Node::vec, RigidBody::setVelocity)
            .setter("angularVelocity", Node::angular, RigidBody::setAngularVelocity)
            .setter("linearDamping", Node::notNegative, RigidBody::setLinearDamping)
            .setter("angularDamping", Node::notNegative, RigidBody::setAngularDamping)
            .setter("gravityScale", Node::number, RigidBody::setGravityScale)
            .setter("dominance", Node::integer, RigidBody::setDominance)
            .setter("lockedAxes", node -> Set.copyOf(node.list(RigidBodyEntry::axis)), RigidBody::setLockedAxes);

    static final Vocabulary KEYS = SPEC.and("type", "position", "rotation", "motion", "copies");

    private final Node node;
    private final RigidBodySpec spec;
    private final Pose pose;
    private final Optional<Motion> motion;
    private final Copies copies;

    RigidBodyEntry(Node node, Census census) {
        this.node = KEYS.check(node);
        spec = SPEC.apply(node, RigidBodySpec.of(type(node.get("type"))));
        Pose given = node.pose("position");
        motion = node.find("motion").map(keys -> new Motion(keys, given));
        if (motion.isPresent()) {
            node.get("type").require(spec.type() == RigidBodyType.KINEMATIC, "\"kinematic\", as the body has a motion");
            node.atMostOneOf("motion", "velocity");
            node.atMostOneOf("motion", "angularVelocity");
        }
        pose = motion.map(path -> path.at(0)).orElse(given);
        copies = new Copies(node);
        census.add(node, copies.count(), 0);
    }

    static ColliderSpec collider(Node node) {
        COLLIDER.and("shape").check(node);
        return COLLIDER.apply(node, ColliderSpec.of(RigidShapes.read(node.get("shape"))));
    }

    static Axis axis(Node node) {
        return node.constant(Arrays.stream(Axis.values())
                .filter(axis -> axis.existsIn(node.dimension()))
                .toList());
    }

    void addTo(Stage stage) {
        for (int copy = 0; copy < copies.count(); copy++) {
            Vec offset = copies.offset(copy);
            RigidBodySpec moved = spec.pose(Pose.at(offset).times(pose));
            RigidBodySpec each =
                    spec.name().isPresent() ? moved.name(spec.name().get() + copies.suffix(copy)) : moved;
            RigidBody body =
                    stage.register(node, node.checked(() -> stage.world().add(each)));
            motion.ifPresent(given -> stage.drive(body, given.path(offset, stage)));
        }
    }

    private static RigidBodyType type(Node node) {
        return node.constant(List.of(RigidBodyType.FIXED, RigidBodyType.KINEMATIC, RigidBodyType.DYNAMIC));
    }

    private static RigidBodySpec inertia(RigidBodySpec spec, Node node) {
        if (node.dimension() == 2 || !node.isList()) {
            return spec.inertia(node.number());
        }
        Vec moments = node.vec();
        return spec.inertia(moments.x(), moments.y(), moments.z());
    }
}
