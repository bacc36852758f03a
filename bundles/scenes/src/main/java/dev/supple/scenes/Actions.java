package dev.supple.scenes;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.Cluster;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.StepHook;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The items of "actions": calls of the API, each made before the step in which its time falls. */
final class Actions implements StepHook {
    /** A time that is a whole number of steps belongs to the step that starts then, however the sum was rounded. */
    private static final double ROUNDING = 1e-9;

    private final Stage stage;
    private final NavigableMap<Double, List<Runnable>> byTime = new TreeMap<>();
    private final List<Repeating> repeating = new ArrayList<>();

    private record Repeating(double first, double period, Runnable action) {
        double timesBefore(double time) {
            return Math.max(0, Math.ceil((time - first) / period));
        }
    }

    Actions(Stage stage) {
        this.stage = stage;
    }

    static void schedule(List<Node> items, Stage stage) {
        if (items.isEmpty()) {
            return;
        }
        Actions actions = new Actions(stage);
        Types<Runnable> types = actions.types();
        for (Node item : items) {
            Runnable action = types.read(item);
            double time = item.get("time").notNegative() + ROUNDING;
            if (item.has("every")) {
                actions.repeating.add(new Repeating(time, item.get("every").positive(), () -> item.perform(action)));
            } else {
                actions.byTime
                        .computeIfAbsent(time, unused -> new ArrayList<>())
                        .add(() -> item.perform(action));
            }
        }
        stage.world().addHook(actions);
    }

    @Override
    public void beforeStep(World world, double seconds) {
        byTime.subMap(world.time(), world.time() + seconds).values().forEach(due -> due.forEach(Runnable::run));
        for (Repeating each : repeating) {
            if (each.timesBefore(world.time() + seconds) > each.timesBefore(world.time())) {
                each.action.run();
            }
        }
    }

    Types<Runnable> types() {
        Pushes forces = Pushes.forces(stage);
        Pushes impulses = Pushes.impulses(stage);
        return new Types<Runnable>(List.of("time", "every"))
                .type("changeWorld", this::changeWorld, WorldKeys.KEYS.and())
                .type("changeSoftBody", this::changeSoftBody, SoftBodyEntry.SETTINGS.and("body"))
                .type("changeRigidBody", this::changeRigidBody, RigidBodyEntry.SETTINGS.and("body"))
                .type("changeCluster", this::changeCluster, ClusterEntry.SETTINGS.and("cluster"))
                .type("changeJoint", node -> Joints.change(node, stage), Joints.SETTINGS.and("joint"))
                .type("removeJoint", node -> stage.joint(node.get("joint"))::remove, "joint")
                .type(
                        "pin",
                        node -> onParticles(
                                node, (body, region) -> body.particles().pin(region)),
                        "body",
                        "particles")
                .type(
                        "release",
                        node -> onParticles(
                                node, (body, region) -> body.particles().release(region)),
                        "body",
                        "particles")
                .type("attach", this::attach, Ties.KEYS.plus(Vocabulary.of("to")))
                .type("detach", this::detach, "body", "particles", "from")
                .type("setParticles", node -> ParticleWrites.read(node, stage), ParticleWrites.KEYS)
                .type(
                        "removeParticles",
                        node -> onParticles(
                                node, (body, region) -> body.particles().remove(Region.of(region))),
                        "body",
                        "particles")
                .type("changeField", node -> Fields.change(node, stage), "field", "parameters")
                .type("removeField", node -> stage.field(node.get("field"))::remove, "field")
                .type("force", forces::linear, "body", "force", "particles", "point", "radius")
                .type("impulse", impulses::linear, "body", "impulse", "particles", "point", "radius")
                .type("torque", forces::angular, "body", "torque")
                .type("angularImpulse", impulses::angular, "body", "impulse")
                .type("radialForce", forces::radial, "body", "center", "strength", "radius")
                .type("radialImpulse", impulses::radial, "body", "center", "strength", "radius")
                .type("resetForces", node -> Pushes.reset(node, stage), "body")
                .type("solveStatic", node -> Pushes.solveStatic(node, stage), "body", "loads")
                .type(
                        "changeRegion",
                        node -> RegionEntry.change(node, stage),
                        RegionEntry.SETTINGS.and("body", "region"))
                .type("cut", node -> Damage.cut(node, stage), "body", "plane", "blade")
                .type("tear", node -> Damage.tear(node, stage), "body", "particles", "edges", "cells")
                .type(
                        "drive",
                        node -> Structures.drive(node, stage),
                        "body",
                        "links",
                        "group",
                        "length",
                        "scale",
                        "speed")
                .type("resetDents", node -> stage.soft(node.get("body")).dents()::reset, "body")
                .type("repair", node -> stage.soft(node.get("body")).dents()::repair, "body")
                .type("addVelocity", this::addVelocity, "body", "velocity")
                .type("teleport", this::teleport, "body", "translation", "rotation")
                .type("enable", node -> onBody(node, body -> body.setEnabled(true)), "body")
                .type("disable", node -> onBody(node, body -> body.setEnabled(false)), "body")
                .type("wake", node -> onBody(node, Body::wake), "body")
                .type("remove", node -> onBody(node, stage.world()::remove), "body");
    }

    private Runnable changeWorld(Node node) {
        WorldKeys.rehearse(node);
        return () -> WorldKeys.KEYS.apply(node, stage.world());
    }

    private Runnable changeSoftBody(Node node) {
        SoftBody body = stage.soft(node.get("body"));
        SoftBodyEntry.configured(node, body.spec());
        return () -> body.reconfigure(SoftBodyEntry.configured(node, body.spec()));
    }

    private Runnable changeRigidBody(Node node) {
        RigidBody body = stage.rigid(node.get("body"));
        RigidBodyEntry.SETTINGS.rehearse(node);
        return () -> RigidBodyEntry.SETTINGS.apply(node, body);
    }

    private Runnable changeCluster(Node node) {
        Cluster cluster = stage.cluster(node.get("cluster"));
        ClusterEntry.SETTINGS.rehearse(node);
        return () -> ClusterEntry.SETTINGS.apply(node, cluster);
    }

    private Runnable attach(Node node) {
        Supplier<Attachment> tie = Ties.read(node, Copy.only(stage.soft(node.get("body"))), node.get("to"), stage);
        return () -> node.checked(tie);
    }

    private Runnable detach(Node node) {
        if (node.oneOf("particles", "from").equals("particles")) {
            return onParticles(
                    node, (body, particles) -> Arrays.stream(particles).forEach(body.attachments()::detach));
        }
        SoftBody body = stage.soft(node.get("body"));
        Body other = stage.body(node.get("from"));
        return () -> body.attachments().detachFrom(other);
    }

    private Runnable addVelocity(Node node) {
        Vec change = node.get("velocity").vec();
        return onBody(node, body -> {
            if (body instanceof SoftBody soft) {
                soft.particles().addVelocity(change);
            } else if (body instanceof RigidBody rigid) {
                rigid.setVelocity(rigid.velocity().plus(change));
            }
        });
    }

    private Runnable teleport(Node node) {
        Pose given = node.pose("translation");
        return onBody(node, body -> {
            Pose center = Pose.at(body.centerOfMass());
            Pose motion = center.times(given).times(center.inverse());
            if (body instanceof SoftBody soft) {
                soft.teleport(motion);
            } else if (body instanceof RigidBody rigid) {
                rigid.setPose(motion.times(rigid.pose()));
            }
        });
    }

    private Runnable onBody(Node node, Consumer<Body> action) {
        Body body = stage.body(node.get("body"));
        return () -> action.accept(body);
    }

    private Runnable onParticles(Node node, BiConsumer<SoftBody, int[]> action) {
        SoftBody body = stage.soft(node.get("body"));
        int[] particles = Regions.particles(node.get("particles"), body);
        return () -> action.accept(body, particles);
    }
}
