package dev.supple.scenes;

import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftForces;
import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.function.BiConsumer;

/** The actions that put a lasting force, or an impulse, on a body. */
final class Pushes {
    private static final Vocabulary LOAD = Vocabulary.of("particles", "force");

    private final Stage stage;
    private final boolean lasting;

    private Pushes(Stage stage, boolean lasting) {
        this.stage = stage;
        this.lasting = lasting;
    }

    static Pushes forces(Stage stage) {
        return new Pushes(stage, true);
    }

    static Pushes impulses(Stage stage) {
        return new Pushes(stage, false);
    }

    static Runnable reset(Node node, Stage stage) {
        Node name = node.get("body");
        return stage.body(name) instanceof SoftBody soft ? soft.forces()::reset : stage.rigid(name)::resetForces;
    }

    /** Returns the action that puts a body in balance with gravity and some loads. */
    static Runnable solveStatic(Node node, Stage stage) {
        SoftBody body = stage.soft(node.get("body"));
        int dimension = node.dimension();
        double[] forces = new double[body.particleCount() * dimension];
        for (Node load : node.items("loads")) {
            int[] particles = Regions.atLeastOne(LOAD.check(load).get("particles"), body);
            spread(load.get("force").vec(), body, particles, (particle, share) -> {
                for (int axis = 0; axis < dimension; axis++) {
                    forces[particle * dimension + axis] += share.get(axis);
                }
            });
        }
        return () -> body.analysis().solveStatic(forces);
    }

    Runnable linear(Node node) {
        Vec amount = node.get(lasting ? "force" : "impulse").vec();
        node.atMostOneOf("particles", "point");
        if (node.has("particles") || node.has("radius") || stage.body(node.get("body")) instanceof SoftBody) {
            return onSoftBody(node, stage.soft(node.get("body")), amount);
        }
        RigidBody body = stage.rigid(node.get("body"));
        if (node.has("point")) {
            Vec point = node.get("point").vec();
            return lasting ? () -> body.addForce(amount, point) : () -> body.applyImpulse(amount, point);
        }
        return lasting ? () -> body.addForce(amount) : () -> body.applyImpulse(amount);
    }

    Runnable angular(Node node) {
        Vec amount = node.get(lasting ? "torque" : "impulse").angular();
        RigidBody body = stage.frame(node.get("body"));
        return lasting ? () -> body.addTorque(amount) : () -> body.applyAngularImpulse(amount);
    }

    Runnable radial(Node node) {
        SoftForces forces = stage.soft(node.get("body")).forces();
        Vec center = node.get("center").vec();
        double strength = node.get("strength").number();
        double radius = node.get("radius").positive();
        return lasting
                ? () -> forces.addRadial(center, strength, radius)
                : () -> forces.applyRadialImpulse(center, strength, radius);
    }

    private Runnable onSoftBody(Node node, SoftBody body, Vec amount) {
        SoftForces forces = body.forces();
        if (node.has("point") || node.has("radius")) {
            Vec point = node.get("point").vec();
            double radius = node.get("radius").positive();
            return lasting ? () -> forces.add(amount, point, radius) : () -> forces.applyImpulse(amount, point, radius);
        }
        if (!node.has("particles")) {
            return lasting ? () -> forces.add(amount) : () -> forces.applyImpulse(amount);
        }
        int[] particles = Regions.atLeastOne(node.get("particles"), body);
        return () -> spread(amount, body, particles, lasting ? forces::add : forces::applyImpulse);
    }

    private static void spread(Vec total, SoftBody body, int[] particles, BiConsumer<Integer, Vec> receiver) {
        double mass =
                Arrays.stream(particles).mapToDouble(body.particles()::mass).sum();
        for (int particle : particles) {
            receiver.accept(particle, total.times(body.particles().mass(particle) / mass));
        }
    }
}
