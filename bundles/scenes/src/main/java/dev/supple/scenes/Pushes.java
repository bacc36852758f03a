package dev.supple.scenes;

import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftForces;
import dev.supple.api.Vec;
import java.util.Arrays;

/** The actions that put a lasting force, or an impulse, on a body. */
final class Pushes {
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
            return lasting
                    ? () -> forces.addAt(amount, point, radius)
                    : () -> forces.applyImpulseAt(amount, point, radius);
        }
        if (!node.has("particles")) {
            return lasting ? () -> forces.add(amount) : () -> forces.applyImpulse(amount);
        }
        int[] particles = Regions.atLeastOne(node.get("particles"), body);
        return () -> {
            double mass =
                    Arrays.stream(particles).mapToDouble(body.particles()::mass).sum();
            for (int particle : particles) {
                Vec share = amount.times(body.particles().mass(particle) / mass);
                if (lasting) {
                    forces.add(particle, share);
                } else {
                    forces.applyImpulse(particle, share);
                }
            }
        };
    }
}
