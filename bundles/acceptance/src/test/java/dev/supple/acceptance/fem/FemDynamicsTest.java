package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.GRAVITY;
import static dev.supple.acceptance.fem.Rigs.STEP;
import static dev.supple.acceptance.fem.Rigs.addGround;
import static dev.supple.acceptance.fem.Rigs.box;
import static dev.supple.acceptance.fem.Rigs.cantilever;
import static dev.supple.acceptance.fem.Rigs.elastic;
import static dev.supple.acceptance.fem.Rigs.face;
import static dev.supple.acceptance.fem.Rigs.greatestSpeed;
import static dev.supple.acceptance.fem.Rigs.run;
import static dev.supple.acceptance.fem.Rigs.shift;
import static dev.supple.acceptance.fem.Rigs.tipSag;
import static dev.supple.acceptance.fem.Rigs.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.acceptance.fem.Rigs.Ringing;
import dev.supple.api.CellModel;
import dev.supple.api.ColliderSpec;
import dev.supple.api.ElementKind;
import dev.supple.api.FemElement;
import dev.supple.api.FemOptions;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FemDynamicsTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void anUndampedBarRingsOnUnlessTheStepsAreOfFirstOrder(int dimension) {
        try (World world = world(dimension, 0)) {
            Ringing ringing = SolidCases.ring(world, "fem", FemOptions.DEFAULT);
            assertThat(ringing.frequency()).isCloseTo(5, withinPercentage(5));
            assertThat(ringing.dampingRatio()).isBetween(-0.001, 0.01);
        }
        try (World world = world(dimension, 0)) {
            // Backward Euler damps by about ω h / 2.
            assertThat(SolidCases.ring(world, "fem", FemOptions.DEFAULT.secondOrder(false))
                            .dampingRatio())
                    .isBetween(0.2, 0.3);
        }
    }

    @Test
    void halvingTheStepQuartersTheErrorInThePeriod() {
        double[] errors = new double[2];
        for (int halvings = 0; halvings < 2; halvings++) {
            try (World world = world(3, 0)) {
                SoftBody beam =
                        cantilever(world, "fem", SolidCases.BEAM.elasticDampingRatio(0), FemElement.ENHANCED, 1);
                double exact = beam.analysis().modes(1).get(0).frequency();
                beam.analysis().solveStatic(Rigs.traction(beam, 1, Vec.of(0, -1, 0)));
                errors[halvings] = exact
                        - Ringing.of(world, 0.01 / (1 << halvings), 10, () -> tipSag(beam))
                                .frequency();
            }
        }
        assertThat(errors[0] / errors[1]).isBetween(3.3, 4.7);
    }

    private static SoftBody cube(World world, CellModel model) {
        Vec size = Vec.in(world.dimension(), 0.2, 0.2, world.dimension() == 2 ? 0 : 0.2);
        return world.add(box("fem", elastic(1e5, 0.3), size, 6, 6, 6).cellModel(model));
    }

    private static void assertRecovers(World world, SoftBody cube) {
        run(world, 2);
        assertThat(cube.volume()).isCloseTo(cube.restVolume(), withinPercentage(1));
        Lattice lattice = cube.lattice();
        for (int cell = 0; cell < lattice.count(ElementKind.CELL); cell++) {
            assertThat(cube.loads().strain(ElementKind.CELL, cell)).isGreaterThan(-1);
            for (int corner = 0; corner <= world.dimension(); corner++) {
                int a = lattice.corner(ElementKind.CELL, cell, corner);
                int b = lattice.corner(ElementKind.CELL, cell, (corner + 1) % (world.dimension() + 1));
                assertThat(cube.position(a).distanceTo(cube.position(b)))
                        .isCloseTo(lattice.position(a).distanceTo(lattice.position(b)), withinPercentage(1));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,COROTATIONAL", "3,COROTATIONAL", "2,NEO_HOOKEAN", "3,NEO_HOOKEAN"})
    void aCubeRecoversFromAPress(int dimension, CellModel model) {
        try (World world = world(dimension, 0)) {
            SoftBody cube = cube(world, model);
            int[] top = face(cube, 1, 1);
            cube.particles().pin(face(cube, 1, -1));
            for (int step = 1; step <= 30; step++) {
                for (int particle : top) {
                    Vec drop = Vec.in(dimension, 0, -0.16 * step / 30, 0);
                    cube.particles()
                            .setKinematicTarget(
                                    particle, cube.lattice().position(particle).plus(drop));
                }
                world.step(STEP);
            }
            cube.particles().release(IntStream.range(0, cube.particleCount()).toArray());
            assertRecovers(world, cube);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2,COROTATIONAL,ENHANCED",
        "3,COROTATIONAL,ENHANCED",
        "2,NEO_HOOKEAN,ENHANCED",
        "3,NEO_HOOKEAN,ENHANCED",
        "3,COROTATIONAL,LINEAR",
        "3,NEO_HOOKEAN,SMOOTHED"
    })
    void aCubeRecoversFromLyingInOnePlane(int dimension, CellModel model, FemElement element) {
        try (World world = world(dimension, 0)) {
            SoftBody cube = cube(world, model);
            cube.reconfigure(cube.spec().fem(FemOptions.DEFAULT.element(element)));
            double[] positions = cube.positions();
            Arrays.setAll(positions, i -> i % dimension == 1 ? 0 : positions[i]);
            cube.particles().setPositions(positions);
            assertRecovers(world, cube);
        }
    }

    private static double[] swing(List<String> swaps) {
        try (World world = world(3, GRAVITY)) {
            SoftBody beam =
                    cantilever(world, swaps.get(0), SolidCases.BEAM.elasticDampingRatio(0), FemElement.ENHANCED, 2);
            double[] sags = new double[200];
            for (int step = 0; step < sags.length; step++) {
                if (step == 100) {
                    beam.setSolver(swaps.get(1));
                }
                world.step(STEP);
                sags[step] = tipSag(beam);
            }
            return sags;
        }
    }

    @ParameterizedTest
    @CsvSource({"fem,fem-ejml", "fem-ejml,fem-ojalgo", "fem-ojalgo,fem"})
    void aSwapLeavesASwingingBeamOnItsWay(String from, String to) {
        double[] steady = swing(List.of(from, from));
        double[] late = Arrays.copyOfRange(steady, 100, 200);
        double amplitude = (Arrays.stream(late).max().orElseThrow()
                        - Arrays.stream(late).min().orElseThrow())
                / 2;
        assertThat(amplitude).isGreaterThan(0.01);
        assertThat(swing(List.of(from, to))).containsExactly(steady, within(0.01 * amplitude));
    }

    @Test
    void aRestingBeamDoesNotTwitchAtASwap() {
        try (World world = world(3, GRAVITY)) {
            SoftBody beam = cantilever(world, "fem", SolidCases.BEAM, FemElement.ENHANCED, 2);
            beam.analysis().solveStatic();
            double sag = tipSag(beam);
            for (String solver : List.of("fem", "fem-ejml", "fem-ojalgo", "fem", "fem-ojalgo", "fem-ejml", "fem")) {
                beam.setSolver(solver);
                for (int step = 0; step < 10; step++) {
                    world.step(STEP);
                    assertThat(greatestSpeed(beam)).isLessThan(5e-5);
                }
            }
            assertThat(tipSag(beam)).isCloseTo(sag, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fem", "fem-ejml", "fem-ojalgo"})
    void aSlabDoesNotCreepDownAGentleSlope(String solver) {
        try (World world = world(3, GRAVITY)) {
            addGround(world, 0);
            SoftBody slab = SolidCases.slabOnSlope(world, solver, 25);
            run(world, 0.5);
            double start = slab.centerOfMass().x();
            run(world, 10);
            assertThat(slab.centerOfMass().x()).isCloseTo(start, within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aLightBlockCarriesAHeavySlab(int dimension) {
        try (World world = world(dimension, GRAVITY)) {
            double depth = dimension == 2 ? 0 : 1;
            addGround(world, 0);
            SoftBody block = world.add(box("fem", elastic(1e6, 0), Vec.in(dimension, 0.5, 0.5, 0.5 * depth), 5, 5, 5)
                    .mass(0.5)
                    .particleRadius(0.01)
                    .at(Vec.in(dimension, 0, 0.26, 0)));
            world.add(RigidBodySpec.dynamic()
                    .collider(new Shape.Cuboid(Vec.in(dimension, 0.3, 0.1, 0.3 * depth)))
                    .mass(500)
                    .linearDamping(10)
                    .at(Vec.in(dimension, 0, 0.62, 0)));
            run(world, 2);
            double area = dimension == 2 ? 0.5 : 0.25;
            assertThat(shortening(block)).isCloseTo(500 * GRAVITY * 0.5 / (1e6 * area), withinPercentage(2));
        }
    }

    private static double shortening(SoftBody body) {
        return shift(body, face(body, 1, -1), 1) - shift(body, face(body, 1, 1), 1);
    }

    @Test
    void cubesStandOnEachOther() {
        try (World world = world(3, GRAVITY)) {
            addGround(world, 0);
            for (int level = 0; level < 3; level++) {
                world.add(box("fem", elastic(1e6, 0), Vec.of(0.2, 0.2, 0.2), 5, 5, 5)
                        .particleRadius(0.005)
                        .at(0, 0.105 + 0.21 * level, 0));
            }
            run(world, 2.5);
            assertThat(world.softBodies()).allMatch(cube -> greatestSpeed(cube) < 0.01);
            assertThat(world.softBodies().stream()
                            .mapToDouble(FemDynamicsTest::shortening)
                            .sum())
                    .isCloseTo(1.77e-3, withinPercentage(10));
        }
    }

    @Test
    void anUnstructuredMeshRestsWhereTheReferenceDoes() {
        double[] shortenings = new double[2];
        for (int provider = 0; provider < 2; provider++) {
            try (World world = world(3, GRAVITY)) {
                // Friction would lock in a stress that depends on how the landing went.
                world.add(RigidBodySpec.fixed()
                        .collider(ColliderSpec.of(new Shape.Cuboid(Vec.of(5, 0.5, 5)))
                                .friction(0))
                        .at(0, -0.5, 0));
                SoftBody lump = world.add(Lumps.lump(5, false)
                        .solver(Rigs.PROVIDERS.get(provider))
                        .material(elastic(1e8, 0.3))
                        .canSleep(false)
                        .friction(0)
                        .at(0, 0.35, 0));
                run(world, 1);
                shortenings[provider] = shortening(lump);
            }
        }
        assertThat(shortenings[0]).isCloseTo(shortenings[1], withinPercentage(2));
        assertThat(shortenings[0]).isCloseTo(1000 * GRAVITY * 0.36 / 2e8, withinPercentage(5));
    }

    @Test
    void afterAHardLandingWithFrictionAStiffMeshRestsWhereTheReferenceDoes() {
        double[] shortenings = new double[2];
        for (int provider = 0; provider < 2; provider++) {
            try (World world = world(3, GRAVITY)) {
                addGround(world, 0);
                SoftBody lump = world.add(Lumps.lump(5, false)
                        .solver(Rigs.PROVIDERS.get(provider))
                        .material(elastic(1e8, 0.3))
                        .canSleep(false)
                        .at(0, 0.82, 0));
                run(world, 1);
                shortenings[provider] = shortening(lump);
            }
        }
        assertThat(shortenings[0]).isCloseTo(shortenings[1], withinPercentage(2));
    }

    @Test
    void aRopeThatSnapsTautGainsNoEnergy() {
        try (World world = world(3, GRAVITY)) {
            SoftBody rope =
                    world.add(EdgeCases.rope("fem", Vec.of(2, 0, 0), 21).mass(1).tensionOnly(true));
            double[] positions = rope.positions();
            Arrays.setAll(positions, i -> 0.3 * positions[i]);
            rope.particles().setPositions(positions);
            for (int step = 0; step < 180; step++) {
                world.step(STEP);
                assertThat(rope.kineticEnergy() + rope.gravitationalEnergy()).isLessThan(0.01 * GRAVITY);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aHollowBodyKeepsTheVolumeThatItIsGiven(int dimension) {
        try (World world = world(dimension, 0)) {
            SoftBodySpec ball = dimension == 2 ? SoftBodySpec.disk(0.5, 24) : SoftBodySpec.sphere(0.5, 1);
            SoftBody body = world.add(ball.solver("fem")
                    .material(Material.DEFAULT.volumeSoftness(Softness.RIGID))
                    .volumeFactor(1.2));
            run(world, 0.5);
            assertThat(body.volume()).isCloseTo(1.2 * body.restVolume(), withinPercentage(0.1));
        }
    }
}
