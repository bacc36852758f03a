package dev.supple.conformance;

import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import java.util.ArrayList;
import java.util.List;

/** A collision pipeline must find the contacts that are there, and none that are not. */
final class PipelineChecks {
    private PipelineChecks() {}

    static List<Check> of(Subject subject) {
        List<Check> checks = new ArrayList<>();
        for (Specimen block : List.of(Specimen.springBlock(2), Specimen.springBlock(3))) {
            String space = block.dimension() + "D ";
            checks.add(new Check(
                    "contact", space + "rigid on rigid", () -> Stacks.rigidOnRigid(subject, block.dimension())));
            checks.add(new Check("contact", space + "rigid on soft", () -> Stacks.rigidOnSoft(subject, block)));
            checks.add(new Check("contact", space + "soft on soft", () -> Stacks.softOnSoft(subject, block)));
            checks.add(new Check("near miss", space + "soft past rigid", () -> nearMiss(subject, block)));
            checks.add(new Check("tunnelling", space + "soft at a plate", () -> tunnelling(subject, block)));
            checks.addAll(StateChecks.of(subject, block));
        }
        checks.add(LeakCheck.of(subject, Specimen.springBlock(3)));
        return checks;
    }

    private static Verdict nearMiss(Subject subject, Specimen block) {
        try (Trial trial = subject.newTrial(block.dimension())) {
            trial.switchGravityOff();
            trial.addGround();
            SoftBody body = trial.add(block.at(0, 0.01).velocity(trial.vector(1, 0, 0)));
            Vec before = body.momentum();
            trial.step(30);
            return Verdict.atMost(
                    "1 cm over the ground, the velocity changed by",
                    body.momentum().distanceTo(before) / body.mass(),
                    1e-3,
                    "m/s");
        }
    }

    /** In one step the block moves further than it is thick. */
    private static Verdict tunnelling(Subject subject, Specimen block) {
        try (Trial trial = subject.newTrial(block.dimension())) {
            trial.world().add(RigidBodySpec.fixed().collider(Shape.cuboid(trial.vector(5, 0.01, 5))));
            SoftBody body = trial.add(block.at(0, 1.2).velocity(trial.vector(0, -30, 0)));
            trial.step(10);
            return Verdict.atMost(
                    "at 30 m/s it went through by",
                    Math.max(0, -body.bounds().min().y()),
                    0.005,
                    "m");
        }
    }
}
