package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.GRAVITY;
import static dev.supple.acceptance.fem.Rigs.STEP;
import static dev.supple.acceptance.fem.Rigs.box;
import static dev.supple.acceptance.fem.Rigs.cantilever;
import static dev.supple.acceptance.fem.Rigs.elastic;
import static dev.supple.acceptance.fem.Rigs.face;
import static dev.supple.acceptance.fem.Rigs.run;
import static dev.supple.acceptance.fem.Rigs.shift;
import static dev.supple.acceptance.fem.Rigs.tipSag;
import static dev.supple.acceptance.fem.Rigs.traction;

import dev.supple.acceptance.fem.Rigs.Ringing;
import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Bodies of cells whose answers are known. Each case runs on one provider, at default settings. */
final class SolidCases {
    static final Material BEAM = elastic(1e8, 0.3);
    /** The sag of the beam under 10 N at its tip by 3D elasticity, in mm. */
    static final double TIP_SAG = 4.00;

    private SolidCases() {}

    static double sagUnderTipLoad(World world, String solver, FemElement element, int across) {
        SoftBody beam = cantilever(world, solver, BEAM, element, across);
        beam.analysis().solveStatic(traction(beam, 1, Vec.of(0, -10, 0)));
        return 1e3 * tipSag(beam);
    }

    static List<Check> tipLoad(World world, String solver) {
        world.setGravity(Vec.zero(3));
        return List.of(
                new Check(
                        "sag, 21 x 3 x 3", "mm", TIP_SAG, 0.03, sagUnderTipLoad(world, solver, FemElement.ENHANCED, 2)),
                new Check(
                        "sag, quadratic",
                        "mm",
                        TIP_SAG,
                        0.03,
                        sagUnderTipLoad(world, solver, FemElement.QUADRATIC, 2)));
    }

    static List<Check> ownWeight(World world, String solver) {
        SoftBody beam = cantilever(world, solver, BEAM, FemElement.ENHANCED, 2);
        beam.reconfigure(beam.spec().linearDamping(20));
        run(world, 1.5);
        return List.of(
                new Check("sag", "mm", 14.72, 0.03, 1e3 * tipSag(beam)),
                new Check(
                        "clamp force",
                        "N",
                        98.1,
                        0.005,
                        beam.loads().totalReaction().y()),
                new Check(
                        "clamp moment",
                        "N·m",
                        49.05,
                        0.005,
                        beam.loads().reactionTorque(Vec.of(-0.5, 0, 0)).z()));
    }

    static List<Check> firstMode(World world, String solver) {
        world.setGravity(Vec.zero(3));
        SoftBody beam = cantilever(world, solver, BEAM.elasticDampingRatio(0), FemElement.ENHANCED, 2);
        double eigenfrequency = beam.analysis().modes(1).get(0).frequency();
        beam.analysis().solveStatic(traction(beam, 1, Vec.of(0, -10, 0)));
        int[] tip = face(beam, 0, 1);
        Ringing ringing = Ringing.of(world, 1e-3, 1, () -> shift(beam, tip, 1));
        return List.of(
                new Check("ringing at steps of 1 ms", "Hz", 5.09, 0.03, ringing.frequency()),
                new Check("modal analysis", "Hz", 5.09, 0.03, eigenfrequency));
    }

    private static SoftBody hang(
            World world, String solver, double youngModulus, double length, int across, int along) {
        SoftBody bar = world.add(box(solver, elastic(youngModulus, 0), Vec.of(0.1, length, 0.1), across, along, across)
                .linearDamping(20)
                .noSurface());
        bar.particles().pin(face(bar, 1, 1));
        run(world, 0.5);
        return bar;
    }

    static List<Check> hangingBar(World world, String solver) {
        SoftBody bar = hang(world, solver, 1e6, 1, 3, 21);
        double stress = IntStream.range(0, bar.lattice().count(ElementKind.CELL))
                .filter(cell -> IntStream.range(0, 4)
                        .map(corner -> bar.lattice().corner(ElementKind.CELL, cell, corner))
                        .allMatch(particle -> Math.abs(bar.lattice().coordinate(particle, 1)) < 0.051))
                .mapToDouble(cell -> bar.loads().stress(cell).yy())
                .average()
                .orElseThrow();
        return List.of(
                new Check("stretch", "mm", 4.905, 0.01, -1e3 * shift(bar, face(bar, 1, -1), 1)),
                new Check("stress at mid-height", "Pa", 4905, 0.05, stress));
    }

    static List<Check> stiffnessSweep(World world, String solver) {
        List<Check> checks = new ArrayList<>();
        for (int across : new int[] {3, 5}) {
            for (double megapascals : new double[] {0.1, 10, 2e3, 2e5}) {
                SoftBody bar = hang(world, solver, 1e6 * megapascals, 0.5, across, 5 * across - 4);
                checks.add(new Check(
                        megapascals + " MPa, " + across + " across",
                        "µm",
                        1000 * GRAVITY * 0.25 / (2 * megapascals),
                        0.05,
                        -1e6 * shift(bar, face(bar, 1, -1), 1)));
                world.remove(bar);
            }
        }
        return checks;
    }

    static List<Check> rubberBeam(World world, String solver) {
        List<Check> checks = new ArrayList<>();
        for (FemElement element : List.of(FemElement.ENHANCED, FemElement.QUADRATIC)) {
            SoftBody beam = cantilever(world, solver, elastic(1e8, 0.499), element, 2);
            beam.analysis().solveStatic();
            String name = element == FemElement.QUADRATIC ? ", quadratic" : "";
            checks.add(new Check("sag" + name, "mm", 14.4, 0.1, 1e3 * tipSag(beam)));
            checks.add(new Check("volume" + name, "l", 10, 0.005, 1e3 * beam.volume()));
        }
        return checks;
    }

    /** The beam in smoothed cells, which a plastic body and an unstructured mesh get. */
    static List<Check> smoothedBeam(World world, String solver) {
        SoftBody rubber = cantilever(world, solver, elastic(1e8, 0.499), FemElement.SMOOTHED, 2);
        rubber.analysis().solveStatic();
        world.setGravity(Vec.zero(3));
        return List.of(
                new Check("sag, tip load", "mm", TIP_SAG, 0.1, sagUnderTipLoad(world, solver, FemElement.SMOOTHED, 2)),
                new Check("sag, rubber", "mm", 14.4, 0.1, 1e3 * tipSag(rubber)));
    }

    static List<Check> poissonContraction(World world, String solver) {
        world.setGravity(Vec.zero(3));
        SoftBody bar = world.add(box(solver, elastic(1e6, 0.3), Vec.of(1, 0.1, 0.1), 8, 3, 4));
        double[] forces = traction(bar, 1, Vec.of(10, 0, 0));
        double[] opposite = traction(bar, -1, Vec.of(-10, 0, 0));
        Arrays.setAll(forces, i -> forces[i] + opposite[i]);
        bar.analysis().solveStatic(forces);
        return List.of(
                new Check("stretch under 10 N", "mm", 1, 0.01, 1e3 * growth(bar, 0)),
                new Check("narrowing", "µm", 30, 0.01, -1e6 * growth(bar, 1)),
                new Check("swelling", "ppm", 400, 0.01, 1e6 * (bar.volume() / bar.restVolume() - 1)));
    }

    private static double growth(SoftBody body, int axis) {
        return shift(body, face(body, axis, 1), axis) - shift(body, face(body, axis, -1), axis);
    }

    /** The ends are held at the width that theory gives; the rest starts at full width and has to find it. */
    static List<Check> neoHookeanPull(World world, String solver) {
        world.setGravity(Vec.zero(3));
        List<Check> checks = new ArrayList<>();
        for (double[] row : new double[][] {{0.7, -1296.6, 1.1693}, {1.5, 1076.6, 0.83}, {2, 1797.4, 0.7246}}) {
            SoftBody cube = world.add(box(solver, elastic(3e5, 0.45), Vec.of(0.1, 0.1, 0.1), 5, 3, 3)
                    .cellModel(CellModel.NEO_HOOKEAN));
            cube.particles().pin(face(cube, 0, -1));
            cube.particles().pin(face(cube, 0, 1));
            for (int particle = 0; particle < cube.particleCount(); particle++) {
                Vec rest = cube.lattice().position(particle);
                double side = cube.particles().isPinned(particle) ? row[2] : 1;
                cube.particles().setPosition(particle, Vec.of(row[0] * rest.x(), side * rest.y(), side * rest.z()));
            }
            cube.analysis().solveStatic();
            double force = Arrays.stream(face(cube, 0, 1))
                    .mapToDouble(particle -> cube.loads().reaction(particle).x())
                    .sum();
            double width = cube.position(25).distanceTo(cube.position(19));
            checks.add(new Check("force at a stretch of " + row[0], "N", row[1], 0.01, force));
            checks.add(new Check("width at a stretch of " + row[0], "mm", 100 * row[2], 0.01, 1e3 * width));
        }
        return checks;
    }

    private static double sway(World world, String solver, double load) {
        SoftBody column = world.add(box(solver, BEAM, Vec.of(1, 0.05, 0.05), 41, 3, 3));
        column.particles().pin(face(column, 0, -1));
        column.analysis().solveStatic(traction(column, 1, Vec.of(-load, -1e-3 * load, 0)));
        return tipSag(column);
    }

    /** Below the critical load P, a side load H sways a column by (H L / F) (tan u / u − 1), with u = π √(F / P) / 2. */
    static List<Check> buckling(World world, String solver) {
        world.setGravity(Vec.zero(3));
        double below = sway(world, solver, 102.8);
        double halfway = sway(world, solver, 51.4);
        // Southwell's plot: sway over load is linear in sway, with a slope of 1 / P.
        double critical = (below - halfway) / (below / 102.8 - halfway / 51.4);
        double u = Math.PI / 2 * Math.sqrt(102.8 / 128.5);
        return List.of(
                new Check("critical load", "N", 128.5, 0.05, critical),
                new Check("sway at 102.8 N", "mm", Math.tan(u) / u - 1, 0.1, 1e3 * below),
                new Check("sway at 154.2 N", "m", 0.649, 0.1, sway(world, solver, 154.2)));
    }

    /** Rests a slab on level ground, and then tilts gravity. */
    static SoftBody slabOnSlope(World world, String solver, double degrees) {
        world.setGravity(Vec.of(0, -GRAVITY, 0));
        SoftBody slab = world.add(box(solver, elastic(1e6, 0.3), Vec.of(0.2, 0.05, 0.2), 5, 3, 5)
                .particleRadius(0.005)
                .at(0, 0.03, 0));
        run(world, 0.25);
        double angle = Math.toRadians(degrees);
        world.setGravity(Vec.of(GRAVITY * Math.sin(angle), -GRAVITY * Math.cos(angle), 0));
        run(world, 0.5);
        return slab;
    }

    static List<Check> incline(World world, String solver) {
        Rigs.addGround(world, 0);
        List<Check> checks = new ArrayList<>();
        for (double[] row : new double[][] {{28, 0.2747, 0.1}, {35, 1.6088, 0.03}}) {
            SoftBody slab = slabOnSlope(world, solver, row[0]);
            double before = slab.momentum().x();
            run(world, 1);
            double acceleration = (slab.momentum().x() - before) / slab.mass();
            checks.add(new Check("acceleration at " + (int) row[0] + "°", "m/s²", row[1], row[2], acceleration));
            world.remove(slab);
        }
        return checks;
    }

    static List<Check> momentum(World world, String solver) {
        world.setGravity(Vec.zero(3));
        SoftBody jelly = world.add(box(solver, elastic(1e5, 0.3), Vec.of(0.2, 0.2, 0.2), 4, 4, 4)
                .mass(2)
                .at(-1, 0.05, 0)
                .velocity(Vec.of(3, 0, 0)));
        RigidBody cube = world.add(RigidBodySpec.dynamic()
                .collider(new Shape.Cuboid(Vec.of(0.1, 0.1, 0.1)))
                .mass(1));
        run(world, 2);
        double spin = jelly.angularMomentum()
                .plus(jelly.centerOfMass().cross(jelly.momentum()))
                .plus(cube.angularMomentum())
                .plus(cube.centerOfMass().cross(cube.momentum()))
                .z();
        double energy = jelly.kineticEnergy() + cube.kineticEnergy();
        return List.of(
                new Check(
                        "linear",
                        "kg·m/s",
                        6,
                        1e-4,
                        jelly.momentum().x() + cube.momentum().x()),
                new Check("angular", "kg·m²/s", -0.3, 0.02, spin),
                new Check("kinetic energy, from 6 to 9", "J", 7.5, 0.2, energy));
    }

    static Ringing ring(World world, String solver, FemOptions options) {
        int dimension = world.dimension();
        world.setGravity(Vec.zero(dimension));
        Vec size = dimension == 2 ? Vec.of(1, 0.1) : Vec.of(1, 0.1, 0.1);
        SoftBody bar = world.add(box(solver, elastic(1e5, 0).elasticDampingRatio(0), size, 21, 3, 3)
                .fem(options));
        double[] positions = bar.positions();
        Arrays.setAll(positions, i -> positions[i] * (i % dimension == 0 ? 1.01 : 1));
        bar.particles().setPositions(positions);
        // The first mode alone: the ends of a stretched bar also carry the higher ones.
        return Ringing.of(
                world,
                STEP,
                8,
                () -> IntStream.range(0, bar.particleCount())
                        .mapToDouble(p -> bar.particles().mass(p)
                                * Math.sin(Math.PI * bar.lattice().coordinate(p, 0))
                                * (bar.position(p).x() - bar.lattice().coordinate(p, 0)))
                        .sum());
    }

    static List<Check> wobble(World world, String solver) {
        return List.of(new Check(
                "frequency",
                "Hz",
                5,
                0.05,
                ring(world, solver, FemOptions.DEFAULT).frequency()));
    }

    /** A strip 1 m thick under 100 N: P L³ / 3 E' I + P L / κ G A, where E' is E / (1 − ν²) in plane strain. */
    static List<Check> planeCantilever(World world, String solver) {
        FemOptions options = FemOptions.DEFAULT;
        return List.of(
                strip(world, solver, "plane strain", options, 0.3, 0.03),
                strip(world, solver, "plane stress", options.planeStress(true), 0.3, 0.03));
    }

    static List<Check> smoothedPlaneCantilever(World world, String solver) {
        FemOptions options = FemOptions.DEFAULT.element(FemElement.SMOOTHED);
        return List.of(
                strip(world, solver, "plane strain", options, 0.3, 0.1),
                strip(world, solver, "plane stress", options.planeStress(true), 0.3, 0.1),
                strip(world, solver, "rubber in plane strain", options, 0.499, 0.1));
    }

    private static Check strip(
            World world, String solver, String name, FemOptions options, double poissonRatio, double tolerance) {
        world.setGravity(Vec.zero(2));
        SoftBody strip = world.add(
                box(solver, elastic(1e8, poissonRatio), Vec.of(1, 0.1), 21, 3).fem(options));
        strip.particles().pin(face(strip, 0, -1));
        strip.analysis().solveStatic(traction(strip, 1, Vec.of(0, -100)));
        double bending = options.planeStress() ? 4 : 4 * (1 - poissonRatio * poissonRatio);
        double shear = 0.024 * (1 + poissonRatio);
        return new Check("sag, " + name, "mm", bending + shear, tolerance, 1e3 * tipSag(strip));
    }
}
