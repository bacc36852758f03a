package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.deform;
import static dev.supple.acceptance.Trials.greatestMagnitude;
import static dev.supple.acceptance.Trials.greatestSpeed;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.mean;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.strains;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.where;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Settings;
import dev.supple.api.SoftBody;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Elastic cells under the {@code constraints} model, against the theory of elasticity. */
class ConstraintCellsTest {
    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @CsvSource({"2, COROTATIONAL", "2, NEO_HOOKEAN", "3, COROTATIONAL", "3, NEO_HOOKEAN"})
    @interface ForEachLaw {}

    @ForEachLaw
    void hangingBar(int dimension, CellModel law) {
        try (World world = world(dimension)) {
            SoftBody bar = world.add(box(dimension, Vec.of(0.1, 1, 0.1), 3, 21, 3)
                    .material(elastic(law, 1e6, 0))
                    .linearDamping(20));
            bar.particles().pin(layer(bar, 1, 0.5));
            run(world, 1.5);
            assertThat(-0.5 - mean(bar, layer(bar, 1, -0.5), 1)).isCloseTo(4.905e-3, withinPercentage(1));
            assertThat(bar.loads().totalReaction().y()).isCloseTo(bar.mass() * GRAVITY, withinPercentage(0.5));
            int cells = bar.lattice().count(ElementKind.CELL);
            double meanStress = IntStream.range(0, cells)
                    .mapToDouble(cell -> bar.loads().stress(cell).yy())
                    .average()
                    .orElseThrow();
            assertThat(meanStress).isCloseTo(4905, withinPercentage(5));
            // Half the work of gravity is stored: m g times a mean drop of 2/3 of the tip's.
            assertThat(bar.loads().elasticEnergy()).isCloseTo(bar.mass() * GRAVITY * 4.905e-3 / 3, withinPercentage(2));
        }
    }

    /** In 2D, which is plane strain, E becomes E / (1 − ν²) and ν becomes ν / (1 − ν). */
    @ForEachLaw
    void poissonContraction(int dimension, CellModel law) {
        double narrowing = 1e-3 * (dimension == 2 ? 0.3 / 0.7 : 0.3);
        try (World world = weightless(dimension)) {
            SoftBody bar = world.add(box(dimension, Vec.of(1, 0.1, 0.1), 11, 3, 3)
                    .material(elastic(law, 1e6, 0.3))
                    .linearDamping(20));
            Pull pull = pull(world, bar, 0.5, 1.001, 1 - narrowing);
            assertThat(pull.force).isCloseTo(dimension == 2 ? 100 / 0.91 : 10, withinPercentage(1));
            assertThat(1 - pull.sideStretch).isCloseTo(narrowing, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.7, -1296.6, 1.1693", "1.5, 1076.6, 0.8300", "2, 1797.4, 0.7246"})
    void neoHookeanPull(double stretch, double force, double sideStretch) {
        try (World world = weightless(3)) {
            SoftBody cube = world.add(box(3, Vec.of(0.1, 0.1, 0.1), 3, 3, 3)
                    .material(elastic(CellModel.NEO_HOOKEAN, 3e5, 0.45))
                    .linearDamping(20));
            Pull pull = pull(world, cube, 0.05, stretch, sideStretch);
            assertThat(pull.force).isCloseTo(force, withinPercentage(1));
            assertThat(pull.sideStretch).isCloseTo(sideStretch, withinPercentage(1));
        }
    }

    @ForEachLaw
    void wobble(int dimension, CellModel law) {
        try (World world = weightless(dimension)) {
            SoftBody bar = world.add(box(dimension, Vec.of(1, 0.1, 0.1), 21, 3, 3)
                    .material(elastic(law, 1e5, 0).elasticDampingRatio(0)));
            deform(bar, point -> Vec.in(dimension, 1.01 * point.x(), point.y(), point.z()));
            double[] mode = new double[121];
            for (int step = 0; step < mode.length; step++) {
                mode[step] = firstMode(bar);
                world.step(STEP);
            }
            List<Double> crossings = new ArrayList<>();
            for (int step = 1; step < mode.length; step++) {
                if (mode[step - 1] * mode[step] < 0) {
                    crossings.add(STEP * (step - mode[step] / (mode[step] - mode[step - 1])));
                }
            }
            double frequency = (crossings.size() - 1) / (2 * (crossings.get(crossings.size() - 1) - crossings.get(0)));
            double decay = greatestMagnitude(Arrays.copyOfRange(mode, 0, 12))
                    / greatestMagnitude(Arrays.copyOfRange(mode, 108, 120));
            assertThat(frequency).isCloseTo(5, withinPercentage(5));
            assertThat(Math.log(decay) / (2 * Math.PI * frequency * 108 * STEP)).isBetween(-0.001, 0.05);
        }
    }

    @ForEachLaw
    void crush(int dimension, CellModel law) {
        try (World world = weightless(dimension)) {
            SoftBody cube =
                    world.add(box(dimension, Vec.of(0.2, 0.2, 0.2), 6, 6, 6).material(elastic(law, 1e5, 0.3)));
            int[] plates = where(cube, point -> Math.abs(point.y()) > 0.099);
            for (int step = 1; step <= 30; step++) {
                for (int particle : plates) {
                    Vec rest = cube.lattice().position(particle);
                    cube.particles()
                            .setKinematicTarget(
                                    particle, Vec.in(dimension, rest.x(), rest.y() * (1 - 0.8 * step / 30), rest.z()));
                }
                world.step(STEP);
            }
            run(world, 0.2);
            cube.particles().release(plates);
            assertRecovers(world, cube);
            for (double height : new double[] {0.2, 0}) {
                deform(cube, point -> Vec.in(dimension, point.x(), height * point.y(), point.z()));
                cube.particles().setVelocities(new double[dimension * cube.particleCount()]);
                assertRecovers(world, cube);
            }
        }
    }

    @ForEachLaw
    void anInvertedCornerComesBack(int dimension, CellModel law) {
        try (World world = weightless(dimension)) {
            SoftBody cube =
                    world.add(box(dimension, Vec.of(0.2, 0.2, 0.2), 4, 4, 4).material(elastic(law, 1e5, 0.3)));
            cube.particles().setPosition(0, Vec.zero(dimension));
            assertRecovers(world, cube);
        }
    }

    @ForEachLaw
    void steelIsStableInOneSubstep(int dimension, CellModel law) {
        try (World world = world(dimension)) {
            world.setSettings(Settings.DEFAULT.substeps(1));
            SoftBody block = world.add(box(dimension, Vec.of(0.4, 0.4, 0.4), 3, 3, 3)
                    .material(elastic(law, 2e11, 0.3))
                    .linearDamping(2));
            block.particles().pin(layer(block, 1, 0.2));
            run(world, 4);
            assertThat(greatestSpeed(block)).isLessThan(0.01);
            assertThat(block.volume()).isCloseTo(block.restVolume(), withinPercentage(5));
        }
    }

    @ParameterizedTest
    @CsvSource({"COROTATIONAL, 1", "COROTATIONAL, 4", "VOLUME, 1", "VOLUME, 4"})
    void aCantileverSettlesAtAnyStiffness(CellModel model, int iterations) {
        for (double frequency : new double[] {85, 2300}) {
            try (World world = world(3)) {
                world.setSettings(Settings.DEFAULT.substeps(8).iterations(iterations));
                Material material = Material.uniform(Softness.hertz(frequency, 1))
                        .cellModel(model)
                        .youngModulus(15 * frequency * frequency);
                SoftBody bar = world.add(box(3, Vec.of(0.6, 0.2, 0.1), 10, 4, 3)
                        .material(material)
                        .linearDamping(4));
                bar.particles().pin(layer(bar, 0, -0.3));
                run(world, 4);
                assertThat(greatestSpeed(bar)).as("speed at %s Hz", frequency).isLessThan(0.005);
            }
        }
    }

    @ForEachLaw
    void aSpinningBodyKeepsItsMomentum(int dimension, CellModel law) {
        try (World world = weightless(dimension)) {
            SoftBody jelly =
                    world.add(box(dimension, Vec.of(0.3, 0.2, 0.2), 5, 4, 4).material(elastic(law, 5e4, 0.4)));
            for (int particle = 0; particle < jelly.particleCount(); particle++) {
                Vec point = jelly.position(particle);
                jelly.particles().setVelocity(particle, Vec.in(dimension, 1 - 10 * point.y(), 10 * point.x(), 0));
            }
            double spin = spin(jelly);
            run(world, 2);
            assertThat(jelly.momentum().x()).isCloseTo(jelly.mass(), withinPercentage(0.01));
            assertThat(spin(jelly)).isCloseTo(spin, withinPercentage(2));
        }
    }

    @ForEachLaw
    void aStressedBodyIsNotDisturbedByAHalfTurn(int dimension, CellModel law) {
        try (World world = weightless(dimension)) {
            SoftBody bar = world.add(box(dimension, Vec.of(0.4, 0.1, 0.1), 5, 3, 3)
                    .material(elastic(law, 1e5, 0.3))
                    .linearDamping(20));
            pull(world, bar, 0.2, 1.2, 1);
            Rotation turn = dimension == 2 ? Rotation.angle(2) : Rotation.axisAngle(Vec.of(1, 2, 3), Math.PI);
            bar.teleport(new Pose(Vec.zero(dimension), turn));
            world.step(STEP);
            assertThat(greatestSpeed(bar)).isCloseTo(0, within(1e-3));
        }
    }

    private record Pull(double force, double sideStretch) {}

    /** Holds both ends of a bar along x where a uniform deformation puts them. The rest starts too wide. */
    private static Pull pull(World world, SoftBody bar, double halfLength, double stretch, double endStretch) {
        deform(bar, point -> {
            double side = Math.abs(point.x()) > 0.999 * halfLength ? endStretch : 1;
            return Vec.in(world.dimension(), stretch * point.x(), side * point.y(), side * point.z());
        });
        bar.particles().pin(where(bar, point -> Math.abs(point.x()) > 0.999 * halfLength));
        run(world, 1);
        double force = Arrays.stream(layer(bar, 0, halfLength))
                .mapToDouble(particle -> bar.loads().reaction(particle).x())
                .sum();
        int[] top = where(bar, point -> Math.abs(point.x()) < 1e-9 && point.y() > 0.049);
        int[] bottom = where(bar, point -> Math.abs(point.x()) < 1e-9 && point.y() < -0.049);
        return new Pull(force, (mean(bar, top, 1) - mean(bar, bottom, 1)) / 0.1);
    }

    private static void assertRecovers(World world, SoftBody body) {
        run(world, 2);
        assertThat(body.volume()).isCloseTo(body.restVolume(), withinPercentage(1));
        assertThat(Arrays.stream(strains(body, ElementKind.CELL)).min().orElseThrow())
                .isGreaterThan(-1);
        Lattice lattice = body.lattice();
        for (int edge = 0; edge < lattice.count(ElementKind.EDGE); edge++) {
            int a = lattice.corner(ElementKind.EDGE, edge, 0);
            int b = lattice.corner(ElementKind.EDGE, edge, 1);
            assertThat(body.position(a).distanceTo(body.position(b)))
                    .isCloseTo(lattice.position(a).distanceTo(lattice.position(b)), withinPercentage(1));
        }
    }

    private static double firstMode(SoftBody bar) {
        return IntStream.range(0, bar.particleCount())
                .mapToDouble(particle -> {
                    double x = bar.lattice().position(particle).x();
                    return bar.particles().mass(particle)
                            * Math.sin(Math.PI * x)
                            * (bar.position(particle).x() - x);
                })
                .sum();
    }

    private static double spin(SoftBody body) {
        Vec centre = body.centerOfMass();
        return IntStream.range(0, body.particleCount())
                .mapToDouble(particle -> {
                    Vec arm = body.position(particle).minus(centre);
                    Vec velocity = body.velocity(particle);
                    return body.particles().mass(particle) * (arm.x() * velocity.y() - arm.y() * velocity.x());
                })
                .sum();
    }

    private static Material elastic(CellModel law, double youngModulus, double poissonRatio) {
        return Material.DEFAULT.cellModel(law).youngModulus(youngModulus).poissonRatio(poissonRatio);
    }
}
