package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.CellModel;
import dev.supple.api.CellPlasticity;
import dev.supple.api.Diagnostics;
import dev.supple.api.EdgePlasticity;
import dev.supple.api.ElementKind;
import dev.supple.api.Material;
import dev.supple.api.MaterialRegion;
import dev.supple.api.Region;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Permanent deformation, against the yield strain that the material states. */
class PlasticityTest {
    private static final Material CLAY = Material.DEFAULT
            .cellModel(CellModel.COROTATIONAL)
            .youngModulus(1e6)
            .poissonRatio(0.3)
            .cellPlasticity(CellPlasticity.beyond(0.02).creep(30));

    private static void run(World world, double seconds, double step) {
        for (long i = Math.round(seconds / step); i > 0; i--) {
            world.step(step);
        }
    }

    private static void stretchAndRelease(World world, SoftBody body, double stretch, double step) {
        body.particles().release(stretch(world, body, stretch, step));
        run(world, 1.5, step);
    }

    /** Stretches a body along x at a steady rate by its end faces, which narrow with it, and returns those, pinned. */
    private static int[] stretch(World world, SoftBody body, double stretch, double step) {
        int dimension = world.dimension();
        int[] ends = Trials.where(body, point -> Math.abs(Math.abs(point.x()) - 0.5) < 1e-9);
        for (int phase = 1; phase <= 60; phase++) {
            for (int end : ends) {
                Vec now = body.position(end);
                double narrowing = Math.pow(1 + stretch * Math.min(1, phase / 30.0), -0.9 / (dimension - 1));
                Vec built = body.lattice().position(end);
                body.particles().pin(end);
                body.particles()
                        .setVelocity(
                                end,
                                Vec.in(
                                                dimension,
                                                built.x() * (1 + stretch * Math.min(1, phase / 30.0)),
                                                built.y() * narrowing,
                                                built.z() * narrowing)
                                        .minus(now)
                                        .times(30));
            }
            run(world, 1.0 / 30, step);
        }
        return ends;
    }

    private static SoftBody bar(World world, Material material, String solver) {
        return world.add(box(world.dimension(), Vec.of(1, 0.2, 0.2), 6, 3, 3)
                .material(material)
                .solver(solver)
                .linearDamping(8));
    }

    private static double length(SoftBody bar) {
        return Trials.mean(bar, layer(bar, 0, 0.5), 0) - Trials.mean(bar, layer(bar, 0, -0.5), 0);
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aBarKeepsItsStretchLessTheYieldAndItsVolumeAtAnyStep(int dimension, String solver) {
        // In a plain pull the deviator has the norm (1 + ν) √(2/3) ε; in plane strain, ε / (√2 (1 − ν)).
        double springBack = dimension == 3 ? 0.02 / (1.3 * Math.sqrt(2.0 / 3)) : 0.02 * Math.sqrt(2) * 0.7;
        double[] depths = new double[2];
        for (int trial = 0; trial < 2; trial++) {
            try (World world = weightless(dimension)) {
                SoftBody bar = bar(world, CLAY, solver);
                stretchAndRelease(world, bar, 0.2, trial == 0 ? 1.0 / 30 : 1.0 / 240);
                assertThat(length(bar) - 1).isCloseTo(1.2 / (1 + springBack) - 1, withinPercentage(5));
                assertThat(bar.volume()).isCloseTo(bar.restVolume(), withinPercentage(0.5));
                depths[trial] = bar.dents().depth();
                assertThat(depths[trial]).isCloseTo((length(bar) - 1) / 2, withinPercentage(10));
            }
        }
        assertThat(depths[0]).isCloseTo(depths[1], withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aDentFromAnImpactIsTheSameAtAnyStep(String solver) {
        double[] depths = new double[2];
        for (int trial = 0; trial < 2; trial++) {
            try (World world = world(3)) {
                world.add(
                        RigidBodySpec.fixed().collider(Shape.cuboid(2, 0.5, 2)).at(0, -0.71, 0));
                SoftBody lump = world.add(box(3, Vec.of(0.4, 0.4, 0.4), 4, 4, 4)
                        .friction(0.5)
                        .material(CLAY.youngModulus(1e5))
                        .solver(solver)
                        .velocity(Vec.of(0, -3, 0))
                        .linearDamping(1));
                run(world, 1.5, trial == 0 ? 1.0 / 30 : 1.0 / 240);
                depths[trial] = lump.dents().depth();
            }
        }
        assertThat(depths[0]).isGreaterThan(0.01).isCloseTo(depths[1], withinPercentage(5));
    }

    @Test
    void flowStopsAtItsMaximumAndAResetOrRepairUndoesIt() {
        try (World world = weightless(3)) {
            SoftBody bar = bar(
                    world,
                    CLAY.cellPlasticity(CellPlasticity.beyond(0.02).creep(30).max(0.05)),
                    "constraints");
            int[] ends = stretch(world, bar, 0.2, STEP);
            assertThat(bar.dents().permanentStrain(ElementKind.CELL, 40)).isCloseTo(0.05, withinPercentage(2));
            Snapshot dented = world.save();
            bar.dents().repair();
            assertThat(bar.dents().depth()).isZero();
            assertThat(bar.position(18).distanceTo(bar.position(27))).isCloseTo(0.2, within(1e-5));
            world.restore(dented);
            // Its recoil would dent it the other way.
            bar.setMaterial(CLAY.cellPlasticity(null));
            bar.particles().release(ends);
            Trials.run(world, 1.5);
            assertThat(length(bar)).isCloseTo(1 + 0.05 / Math.sqrt(1.5), within(0.003));
            bar.dents().reset();
            Trials.run(world, 1);
            assertThat(length(bar)).isCloseTo(1, within(1e-3));
        }
    }

    @Test
    void anInvertedCellNeverFlows() {
        try (World world = weightless(3)) {
            SoftBody bar = bar(world, CLAY, "constraints");
            Trials.deform(bar, point -> Vec.of(-2 * point.x(), point.y(), point.z()));
            bar.particles().pin(IntStream.range(0, bar.particleCount()).toArray());
            Trials.run(world, 0.2);
            Diagnostics report = bar.diagnostics();
            assertThat(report.dentDepth()).isZero();
            assertThat(report.invertedCells()).isEqualTo(bar.lattice().count(ElementKind.CELL));
            assertThat(report.volumeRatio()).isCloseTo(-2, within(1e-5));
            assertThat(report.pinnedParticles()).isEqualTo(bar.particleCount());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BOTH,1.3,0.1818",
        "TENSION,1.3,0.1818",
        "COMPRESSION,1.3,0",
        "COMPRESSION,0.72,-0.2",
        "TENSION,0.72,0",
        "BOTH,3,0.5"
    })
    void anEdgeFlowsUntilItsStrainIsAtTheYield(EdgePlasticity.Flow flow, double stretch, double set) {
        try (World world = weightless(2)) {
            Material wire = Material.DEFAULT.edgePlasticity(
                    EdgePlasticity.beyond(0.1).creep(Double.POSITIVE_INFINITY).flow(flow));
            SoftBody edge = world.add(SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 2)
                    .material(wire)
                    .pinned(0, 1));
            edge.particles().setPosition(1, Vec.of(stretch, 0));
            Trials.run(world, 0.1);
            assertThat(edge.dents().permanentStrain(ElementKind.EDGE, 0)).isCloseTo(set, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aFoldInASheetStays(String solver) {
        try (World world = weightless(3)) {
            double[] square = {0, 0, 0, 0, 0, 1, 1, 0, 0.5, -1, 0, 0.5};
            Material foil =
                    Material.DEFAULT.edgePlasticity(EdgePlasticity.beyond(0.1).creep(100));
            SoftBody sheet = world.add(SoftBodySpec.trimesh(square, new int[] {0, 1, 2, 1, 0, 3})
                    .shapeMatching(false)
                    .material(foil)
                    .solver(solver)
                    .pinned(0, 1, 2, 3)
                    .linearDamping(3));
            sheet.particles().setPosition(2, Vec.of(0, 1, 0.5));
            Trials.run(world, 0.5);
            sheet.particles().release(2);
            Trials.run(world, 2);
            assertThat(Math.atan2(sheet.position(2).y(), sheet.position(2).x()))
                    .isCloseTo(Math.PI / 2 - 0.1, within(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "3,fem"})
    void writtenRestPositionsAreWhereTheBodySettles(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            SoftBody bar = bar(world, CLAY.cellPlasticity(null), solver);
            double[] rest = bar.dents().restPositions();
            Arrays.setAll(rest, i -> rest[i] * (i % dimension == 0 ? 1.25 : 1));
            bar.dents().setRestPositions(rest);
            Trials.run(world, 1.5);
            assertThat(length(bar)).isCloseTo(1.25, within(1e-3));
            assertThat(bar.dents().restPositions()).isEqualTo(rest);
            assertThat(bar.dents().depth()).isCloseTo(0.125, within(1e-6));
            assertThatThrownBy(() -> bar.dents().setRestPositions(new double[rest.length]))
                    .hasMessageContaining("flatten or invert cell 0");
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "3,fem"})
    void onlyTheWeakRegionYieldsAndItsDentGoesWithItsPiece(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            Region front = Region.box(Vec.in(dimension, 0.09, -1, -1), Vec.in(dimension, 1, 1, 1))
                    .atRest();
            Region cabin = Region.box(Vec.in(dimension, -1, -1, -1), Vec.in(dimension, -0.09, 1, 1))
                    .atRest();
            Material elastic = CLAY.cellPlasticity(null);
            SoftBody bar = bar(world, elastic, solver);
            double mass = bar.mass();
            bar.materialRegions().set(MaterialRegion.of("front", front, CLAY));
            bar.materialRegions().set(MaterialRegion.of("cabin", cabin, elastic).density(2000));
            assertThat(bar.mass()).isCloseTo(1.4 * mass, withinPercentage(1e-6));
            stretchAndRelease(world, bar, 0.1, STEP);
            double dent = bar.materialRegions().permanentStrain("front");
            assertThat(dent).isGreaterThan(0.15);
            assertThat(bar.materialRegions().permanentStrain("cabin")).isZero();
            SoftBody piece =
                    bar.tears().tear(front).orElseThrow().pieces().get(1).body();
            assertThat(piece.materialRegions().permanentStrain("front")).isEqualTo(dent);
            assertThat(bar.mass() + piece.mass()).isCloseTo(1.4 * mass, withinPercentage(1e-6));
        }
    }
}
