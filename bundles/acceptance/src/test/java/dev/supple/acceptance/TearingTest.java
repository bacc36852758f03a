package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.Material;
import dev.supple.api.Region;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.TearEvent;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tears under load, at the thresholds that the material states. */
class TearingTest {
    private static final Material CORD =
            Material.DEFAULT.edgeSoftness(Softness.stiffness(10_000, 1)).bendSoftness(Softness.NONE);

    /** A cord of ten edges of 0.1 m, both ends pinned. */
    private static SoftBodySpec cord(int dimension, Tearing tearing) {
        return SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 1, 0, 0), 11)
                .mass(1)
                .material(CORD.tearing(tearing))
                .pinned(0, 10)
                .noSurface();
    }

    /** Draws the last particles along x at 0.2 m/s until something tears, and returns how far they went. */
    private static double drawUntilTorn(World world, SoftBody body, int... particles) {
        Arrays.stream(particles)
                .forEach(particle -> body.particles().setVelocity(particle, Vec.in(world.dimension(), 0.2, 0, 0)));
        while (world.tearEvents().isEmpty() && world.time() < 5) {
            world.step(STEP);
        }
        return 0.2 * world.time();
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "3,fem"})
    void aCordTearsAtItsStrainOrItsForce(int dimension, String solver) {
        for (Tearing tearing : List.of(Tearing.atStrain(0.1), Tearing.atForce(100))) {
            try (World world = weightless(dimension)) {
                SoftBody cord = world.add(cord(dimension, tearing).solver(solver));
                assertThat(drawUntilTorn(world, cord, 10)).isCloseTo(0.1, within(0.005));
                TearEvent.Break first = world.tearEvents().get(0).breaks().get(0);
                assertThat(first.cause())
                        .isEqualTo(tearing.force().isPresent() ? TearEvent.Cause.FORCE : TearEvent.Cause.STRAIN);
                assertThat(first.load()).isBetween(1.0, 1.05);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aBarTearsInTwoAtItsStrain(int dimension, String solver) {
        try (World world = weightless(dimension)) {
            Material brittle = Material.DEFAULT
                    .cellModel(CellModel.COROTATIONAL)
                    .youngModulus(1e6)
                    .poissonRatio(0)
                    .tearing(Tearing.atStrain(0.1));
            SoftBody bar = world.add(box(dimension, Vec.of(1, 0.2, 0.2), 11, 3, 3)
                    .material(brittle)
                    .solver(solver)
                    .linearDamping(2));
            bar.particles().pin(layer(bar, 0, -0.5));
            bar.particles().pin(layer(bar, 0, 0.5));
            assertThat(drawUntilTorn(world, bar, layer(bar, 0, 0.5))).isCloseTo(0.1, within(0.015));
            run(world, 2);
            assertThat(world.softBodies())
                    .hasSizeGreaterThan(1)
                    .noneMatch(piece -> piece.bounds().size().x() > 1.15);
        }
    }

    @Test
    void aPerforationTearsFirst() {
        try (World world = weightless(3)) {
            SoftBody cord = world.add(cord(3, Tearing.atStrain(0.1)).edgeTearResistance(Map.of(6, 0.5)));
            assertThat(drawUntilTorn(world, cord, 10)).isCloseTo(0.05, within(0.005));
            assertThat(world.tearEvents().get(0).breaks())
                    .extracting(TearEvent.Break::element)
                    .containsExactly(6);
        }
    }

    @Test
    void smoothingDelaysATearByItsTime() {
        try (World world = weightless(3)) {
            // A first-order lag follows a ramp one time constant behind: 0.1 s at 0.2 m/s.
            assertThat(drawUntilTorn(
                            world, world.add(cord(3, Tearing.atStrain(0.1).smoothing(0.1))), 10))
                    .isCloseTo(0.12, within(0.005));
        }
    }

    @Test
    void noTearLeavesAPieceUnderTheSmallest() {
        try (World world = weightless(3)) {
            SoftBody cord = world.add(cord(3, Tearing.atStrain(0.1).minPiece(6)));
            drawUntilTorn(world, cord, 10);
            assertThat(world.softBodies()).hasSize(1);
            assertThat(cord.diagnostics().loadedElements()).isEqualTo(10);
        }
    }

    @Test
    void withNoSmallestPieceARopeBreaksWhereItHangs() {
        try (World world = Trials.world(2)) {
            world.add(SoftBodySpec.rope(Vec.of(0, 0), Vec.of(0, -1), 21)
                    .particleMass(1)
                    .material(Material.ROPE.tearing(Tearing.atForce(190).smoothing(0.1)))
                    .pinned(0));
            Trials.run(world, 1);
            assertThat(world.softBodies()).extracting(SoftBody::particleCount).containsExactly(20, 2);
        }
    }

    private static SoftBody stretchedSheet(World world, Tearing tearing, double stretch) {
        SoftBody sheet = world.add(SoftBodySpec.cloth(1, 1, 9, 9).material(Material.DEFAULT.tearing(tearing)));
        Trials.deform(sheet, point -> point.times(stretch));
        sheet.particles().pin(IntStream.range(0, 81).toArray());
        world.step(STEP);
        return sheet;
    }

    @ParameterizedTest
    @CsvSource({"1.15,2,2", "1.25,10,200"})
    void theLimitOnTearsHoldsBelowTwiceTheThreshold(double stretch, int least, int most) {
        try (World world = weightless(3)) {
            stretchedSheet(world, Tearing.atStrain(0.1).maxPerStep(2), stretch);
            assertThat(world.tearEvents().get(0).breaks()).hasSizeBetween(least, most);
        }
    }

    @Test
    void aToughInteriorTearsFromTheBorder() {
        try (World world = weightless(3)) {
            stretchedSheet(world, Tearing.atStrain(0.1).interiorStrength(2), 1.15);
            assertThat(world.tearEvents().get(0).breaks())
                    .allMatch(broken -> Math.max(
                                    Math.abs(broken.position().x()),
                                    Math.abs(broken.position().z()))
                            > 1.15 * 0.43);
        }
    }

    /** The world that loads the file works everything out afresh; the other only patches what it had. */
    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem"})
    void aBodyPatchedAfterEachTearGoesOnAsOneLoadedFromAFile(int dimension, String solver, @TempDir Path folder)
            throws IOException {
        try (World world = Trials.world(dimension);
                World loaded = Trials.world(dimension)) {
            SoftBodySpec shape = dimension == 3
                    ? SoftBodySpec.cloth(1, 1, 24, 24)
                    : SoftBodySpec.grid(Vec.of(1, 1), 24, 24).cellModel(CellModel.COROTATIONAL);
            SoftBody sheet = world.add(shape.material(Material.DEFAULT.tearing(Tearing.atStrain(0.5)))
                    .solver(solver)
                    .pinned(0, 23));
            for (int round = 0; round < 3; round++) {
                world.step(STEP);
                assertThat(
                                round == 1
                                        ? sheet.tears()
                                                .tear(Region.box(
                                                        Vec.in(dimension, -0.1, -0.1, -0.1),
                                                        Vec.in(dimension, 0.1, 0.1, 0.1)))
                                        : sheet.tears().tear(ElementKind.EDGE, 100 + round, 200 + round, 300 + round))
                        .isPresent();
                sheet.particles().pin(500 + round);
                world.save(folder.resolve("torn.supple"));
                loaded.load(folder.resolve("torn.supple"));
                world.step(STEP);
                loaded.step(STEP);
                assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
            }
            assertThat(world.softBodies()).hasSizeGreaterThan(1);
        }
    }
}
