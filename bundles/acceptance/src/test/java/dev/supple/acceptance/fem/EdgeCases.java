package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.STEP;
import static dev.supple.acceptance.fem.Rigs.run;

import dev.supple.acceptance.fem.Rigs.Ringing;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;

/** Ropes and trusses whose answers are known. */
final class EdgeCases {
    static final Material STIFF = Material.DEFAULT.edgeSoftness(Softness.RIGID).bendSoftness(Softness.NONE);

    private EdgeCases() {}

    static SoftBodySpec rope(String solver, Vec to, int count) {
        return SoftBodySpec.rope(Vec.zero(to.dimension()), to, count)
                .solver(solver)
                .material(STIFF)
                .pinned(0)
                .noSurface()
                .canSleep(false);
    }

    static List<Check> truss(World world, String solver) {
        Lattice bars = Lattice.of(2, 0, 0.6, 0, 0, 0.8, 0).with(ElementKind.EDGE, 0, 2, 1, 2);
        SoftBody truss = world.add(SoftBodySpec.of(bars)
                .solver(solver)
                .material(STIFF)
                .particleMass(10)
                .pinned(0, 1));
        run(world, 0.5);
        return List.of(
                new Check("tie", "N", 163.5, 0.005, truss.loads().force(ElementKind.EDGE, 0)),
                new Check("strut", "N", -130.8, 0.005, truss.loads().force(ElementKind.EDGE, 1)));
    }

    static List<Check> catenary(World world, String solver) {
        SoftBody rope =
                world.add(rope(solver, Vec.of(2.5, 0, 0), 101).density(0.4).pinned(0, 100));
        for (int particle = 0; particle <= 100; particle++) {
            rope.particles()
                    .setPosition(particle, Vec.of(0.02 * particle, -0.015 * Math.min(particle, 100 - particle), 0));
        }
        rope.analysis().solveStatic();
        return List.of(
                new Check("sag", "m", 0.66359, 0.01, -rope.position(50).y()),
                new Check(
                        "pull across",
                        "N",
                        3.3178,
                        0.01,
                        -rope.loads().reaction(0).x()),
                new Check(
                        "pull down", "N", 4.905, 0.01, rope.loads().reaction(0).y()));
    }

    static List<Check> pendulum(World world, String solver) {
        return List.of(
                new Check("period from 5°", "s", 2.00702, 0.005, period(world, solver, 5)),
                new Check("period from 60°", "s", 2.15287, 0.005, period(world, solver, 60)));
    }

    private static Vec swung(double length, double degrees) {
        return Vec.of(length * Math.sin(Math.toRadians(degrees)), -length * Math.cos(Math.toRadians(degrees)), 0);
    }

    private static double period(World world, String solver, double degrees) {
        SoftBody bob = world.add(rope(solver, swung(1, degrees), 2));
        return 1 / Ringing.of(world, STEP, 2, () -> bob.position(1).x()).frequency();
    }

    static List<Check> crane(World world, String solver) {
        SoftBody rope = world.add(rope(solver, swung(2, 5), 41).mass(0.2));
        RigidBody ball = world.add(RigidBodySpec.dynamic()
                .collider(new Shape.Ball(0.2))
                .mass(100)
                .canSleep(false)
                .at(swung(2, 5)));
        rope.attachments().attach(40, ball);
        double period =
                1 / Ringing.of(world, STEP, 2, () -> ball.centerOfMass().x()).frequency();
        ball.setLinearDamping(4);
        run(world, 3);
        return List.of(
                new Check("period", "s", 2.838, 0.01, period),
                new Check("length", "m", 2, 0.01, ball.centerOfMass().length()),
                new Check("pin force", "N", 983, 0.01, rope.loads().reaction(0).y()));
    }
}
