package dev.supple.conformance;

import dev.supple.api.Body;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;

/** Bodies dropped on the ground and on each other must end up still, apart, and carrying each other's weight. */
final class Stacks {
    private static final double DROP = 0.05;
    private static final int SETTLING_STEPS = 120;
    private static final double DAMPING = 5;
    private static final double SLAB_HALF_HEIGHT = 0.05;
    private static final double SLAB_MASS = 4;

    private Stacks() {}

    static Verdict rigidOnSoft(Subject subject, Specimen specimen) {
        try (Trial trial = subject.newTrial(specimen.dimension())) {
            RigidBody ground = trial.addGround();
            SoftBody block = trial.add(specimen.at(0, DROP).linearDamping(DAMPING));
            RigidBody slab = addSlab(trial, block.bounds().max().y() + DROP);
            trial.step(SETTLING_STEPS);
            return apart("the ground", 0, underside(block))
                    .and(apart("the slab", top(block), slab.position().y() - SLAB_HALF_HEIGHT))
                    .and(Verdict.atMost(
                            "height lost",
                            100
                                    * (1
                                            - (block.bounds().max().y()
                                                            - block.bounds()
                                                                    .min()
                                                                    .y())
                                                    / (2 * Specimen.HALF_SIZE)),
                            30,
                            "%"))
                    .and(carries(trial, ground, block, Specimen.MASS + SLAB_MASS));
        }
    }

    static Verdict rigidOnRigid(Subject subject, int dimension) {
        try (Trial trial = subject.newTrial(dimension)) {
            RigidBody ground = trial.addGround();
            RigidBody slab = addSlab(trial, DROP);
            trial.step(SETTLING_STEPS);
            return apart("the ground", 0, slab.position().y() - SLAB_HALF_HEIGHT)
                    .and(carries(trial, ground, slab, SLAB_MASS));
        }
    }

    /** The particles are so large that they leave no gap, because a pipeline may know nothing of surfaces. */
    static Verdict softOnSoft(Subject subject, Specimen specimen) {
        double radius = 0.6 * Specimen.HALF_SIZE;
        try (Trial trial = subject.newTrial(specimen.dimension())) {
            RigidBody ground = trial.addGround();
            SoftBody lower =
                    trial.add(specimen.at(0, radius).particleRadius(radius).linearDamping(DAMPING));
            SoftBody upper = trial.add(specimen.at(0.05, lower.bounds().max().y() + 2 * radius)
                    .particleRadius(radius)
                    .linearDamping(DAMPING));
            trial.step(SETTLING_STEPS);
            double overlap = lower.bounds().max().y() - upper.bounds().min().y();
            return Verdict.atMost("the blocks overlap by", Math.max(0, overlap), 0.005, "m")
                    .and(carries(trial, ground, lower, 2 * Specimen.MASS));
        }
    }

    private static RigidBody addSlab(Trial trial, double height) {
        return trial.world()
                .add(RigidBodySpec.dynamic()
                        .collider(Shape.cuboid(trial.vector(0.3, SLAB_HALF_HEIGHT, 0.3)))
                        .at(trial.vector(0, height + SLAB_HALF_HEIGHT, 0))
                        .mass(SLAB_MASS)
                        .linearDamping(DAMPING)
                        .canSleep(false));
    }

    private static double underside(SoftBody body) {
        return body.bounds().min().y() - Specimen.PARTICLE_RADIUS;
    }

    private static double top(SoftBody body) {
        return body.bounds().max().y() + Specimen.PARTICLE_RADIUS;
    }

    private static Verdict apart(String from, double below, double above) {
        return Verdict.atMost("gap or overlap with " + from, Math.abs(above - below), 0.005, "m");
    }

    private static Verdict carries(Trial trial, RigidBody ground, Body body, double mass) {
        return Verdict.near(
                "ground force", trial.world().contacts().force(body, ground).y(), mass * Trial.GRAVITY, "N", 5);
    }
}
