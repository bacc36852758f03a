package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.box;
import static dev.supple.acceptance.Trials.layer;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Blade;
import dev.supple.api.CellModel;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.MaterialRegion;
import dev.supple.api.Plane;
import dev.supple.api.Region;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.TearEvent;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cuts, and tears on request: what they keep, and what they report. */
class CuttingTest {
    private static double total(World world, ToDoubleFunction<SoftBody> measure) {
        return world.softBodies().stream().mapToDouble(measure).sum();
    }

    /** Returns whether every side of the surface is run through as often one way as the other. */
    private static boolean isClosed(SoftBody body) {
        int[] surface = body.lattice().elements(ElementKind.SURFACE);
        Map<List<Integer>, Integer> balance = new HashMap<>();
        for (int corner = 0; corner < surface.length; corner++) {
            if (body.lattice().dimension() == 2) {
                balance.merge(List.of(surface[corner]), corner % 2 == 0 ? 1 : -1, Integer::sum);
            } else {
                int next = surface[corner - corner % 3 + (corner + 1) % 3];
                balance.merge(
                        List.of(Math.min(surface[corner], next), Math.max(surface[corner], next)),
                        surface[corner] < next ? 1 : -1,
                        Integer::sum);
            }
        }
        return surface.length > 0 && balance.values().stream().allMatch(excess -> excess == 0);
    }

    /** Returns the volume inside the surface at rest, by the divergence theorem. */
    private static double enclosed(SoftBody body) {
        Lattice lattice = body.lattice();
        double sum = 0;
        for (int face = 0; face < lattice.count(ElementKind.SURFACE); face++) {
            Vec cross = lattice.position(lattice.corner(ElementKind.SURFACE, face, 0))
                    .cross(lattice.position(lattice.corner(ElementKind.SURFACE, face, 1)));
            sum += lattice.dimension() == 2
                    ? cross.z() / 2
                    : cross.dot(lattice.position(lattice.corner(ElementKind.SURFACE, face, 2))) / 6;
        }
        return sum;
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aCleanCutRemovesNoMaterialAndAppliesNoForce(int dimension, String solver) {
        try (World world = world(dimension)) {
            Material stiff = Material.DEFAULT.cellModel(CellModel.COROTATIONAL).youngModulus(1e7);
            SoftBody bar = world.add(box(dimension, Vec.of(0.1, 1, 0.1), 3, 21, 3)
                    .density(dimension == 2 ? 100 : 1000)
                    .friction(0.5)
                    .material(stiff)
                    .solver(solver)
                    .linearDamping(10));
            bar.particles().pin(layer(bar, 1, 0.5));
            run(world, 1.5);
            bar.reconfigure(bar.spec().linearDamping(0));
            double volume = bar.restVolume();
            assertThat(bar.tears().cut(new Plane(Vec.zero(dimension), Vec.in(dimension, 0, 1, 0))))
                    .isPresent();
            assertThat(world.softBodies()).hasSize(2).allMatch(CuttingTest::isClosed);
            assertThat(total(world, SoftBody::mass)).isCloseTo(10, withinPercentage(1e-4));
            assertThat(total(world, SoftBody::restVolume)).isCloseTo(volume, withinPercentage(1e-4));
            int upperPlace = world.softBodies().get(0).centerOfMass().y() > 0 ? 0 : 1;
            SoftBody upper = world.softBodies().get(upperPlace);
            SoftBody lower = world.softBodies().get(1 - upperPlace);
            upper.reconfigure(upper.spec().linearDamping(10));
            run(world, 1);
            assertThat(-lower.momentum().y() / lower.mass()).isCloseTo(GRAVITY, withinPercentage(1));
            assertThat(upper.loads().totalReaction().y()).isCloseTo(5 * GRAVITY, withinPercentage(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,1", "2,2", "2,3", "3,4", "3,5", "3,6"})
    void randomCutsAndTearsKeepMassVolumeAndMomentumAndLeaveSolidsClosed(int dimension, long seed) {
        Random random = new Random(seed);
        try (World world = weightless(dimension)) {
            CellModel model = seed % 2 == 0 ? CellModel.VOLUME : CellModel.NEO_HOOKEAN;
            SoftBody first = world.add(box(dimension, Vec.of(1, 1, 1), 7, 6, 5)
                    .cellModel(model)
                    .material(Material.DEFAULT.tearing(Tearing.NEVER.minPiece(1))));
            first.particles()
                    .setVelocities(random.doubles((long) dimension * first.particleCount(), -0.1, 0.2)
                            .toArray());
            double mass = first.mass();
            double volume = first.restVolume();
            Vec momentum = first.momentum();
            for (int round = 0; round < 30; round++) {
                damage(
                        world.softBodies()
                                .get(random.nextInt(
                                        Math.min(3, world.softBodies().size()))),
                        random);
                assertThat(total(world, SoftBody::mass)).isCloseTo(mass, withinPercentage(1e-8));
                assertThat(total(world, SoftBody::restVolume)).isCloseTo(volume, withinPercentage(1e-8));
                assertThat(total(world, CuttingTest::enclosed)).isCloseTo(volume, withinPercentage(1e-8));
                assertThat(world.softBodies()).allMatch(CuttingTest::isClosed);
                assertThat(world.softBodies().stream()
                                .map(SoftBody::momentum)
                                .reduce(Vec::plus)
                                .orElseThrow()
                                .distanceTo(momentum))
                        .isLessThan(1e-4 * momentum.length());
                // The first rounds find the lattice undeformed, so that blades pass exactly through particles and along
                // faces.
                world.step(round < 12 ? 0 : STEP);
            }
            assertThat(world.softBodies()).hasSizeGreaterThan(3);
        }
    }

    private static void damage(SoftBody body, Random random) {
        int dimension = body.lattice().dimension();
        Vec through = body.position(random.nextInt(body.particleCount()));
        Vec aside = Vec.in(dimension, random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        int axis = random.nextInt(dimension);
        switch (random.nextInt(5)) {
            case 0 ->
                body.tears()
                        .cut(new Plane(
                                through, Vec.in(dimension, axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0)));
            case 1 -> body.tears().cut(new Plane(through, aside));
            case 2 ->
                body.tears()
                        .cut(
                                dimension == 2
                                        ? new Blade.Segment(through, through.plus(aside))
                                        : new Blade.Triangle(
                                                through, through.plus(aside), through.plus(Vec.of(1, 0, 0))));
            case 3 ->
                body.tears()
                        .tear(ElementKind.CELL, random.nextInt(body.lattice().count(ElementKind.CELL)));
            default ->
                body.tears()
                        .tear(
                                ElementKind.EDGE,
                                random.ints(4, 0, body.lattice().count(ElementKind.EDGE))
                                        .toArray());
        }
    }

    @Test
    void aShortBladeSlitsAClothAndALongOnePartsIt() {
        try (World world = weightless(3)) {
            SoftBody cloth =
                    world.add(SoftBodySpec.cloth(1, 1, 11, 11).name("sheet").pinned(0));
            TearEvent slit = cloth.tears()
                    .cut(new Blade.Triangle(Vec.of(0.1, -9, 0), Vec.of(0.1, 9, 0), Vec.of(0.1, 0, 9)))
                    .orElseThrow();
            assertThat(slit.pieces()).hasSize(1);
            assertThat(cloth.particleCount()).isEqualTo(121 + 5);
            TearEvent parted = cloth.tears()
                    .cut(new Plane(Vec.of(0.1, 0, 0), Vec.of(1, 0, 0)))
                    .orElseThrow();
            SoftBody piece = parted.pieces().get(1).body();
            assertThat(parted.cause()).isEqualTo(TearEvent.Cause.CUT);
            assertThat(parted.destinations(66))
                    .extracting(TearEvent.Destination::body)
                    .containsExactly(cloth, piece);
            assertThat(piece.tornFrom()).contains("sheet");
            assertThat(cloth.particles().isPinned(0)).isTrue();
            // Each piece has the elements of a sheet built at its size.
            for (ElementKind kind : ElementKind.values()) {
                assertThat(cloth.lattice().count(kind))
                        .isEqualTo(world.add(SoftBodySpec.cloth(1, 1, 7, 11))
                                .lattice()
                                .count(kind));
                assertThat(piece.lattice().count(kind))
                        .isEqualTo(world.add(SoftBodySpec.cloth(1, 1, 5, 11))
                                .lattice()
                                .count(kind));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSlantedCutFollowsTheBladeAndItsPiecesStayAtRest(int dimension) {
        try (World world = weightless(dimension)) {
            SoftBody block = world.add(box(dimension, Vec.of(0.8, 0.4, 0.4), 9, 5, 5)
                    .material(Material.JELLY)
                    .friction(0.5)
                    .canSleep(false));
            double mass = block.mass();
            Plane blade = new Plane(Vec.in(dimension, 0.13, 0, 0), Vec.in(dimension, 1, 0.3, 0.1));
            TearEvent cut = block.tears().cut(blade).orElseThrow();
            List<Integer> sources = cut.pieces().get(0).sources();
            assertThat(IntStream.range(0, sources.size())
                            .filter(particle ->
                                    cut.destinations(sources.get(particle)).size() > 1)
                            .mapToDouble(particle -> Math.abs(blade.distanceTo(block.position(particle))))
                            .average()
                            .orElseThrow())
                    .isLessThan(0.005);
            // The plane leaves 0.53 of the block's 0.8 m behind it.
            assertThat(block.mass()).isCloseTo(mass * 0.53 / 0.8, withinPercentage(1));
            Vec centre = block.centerOfMass();
            run(world, 1);
            assertThat(block.centerOfMass().distanceTo(centre)).isLessThan(1e-5);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSlantedCutLeavesTheBorderOfAMaterialRegionWhereItWas(int dimension) {
        try (World world = weightless(dimension)) {
            Region right = Region.box(Vec.in(dimension, -0.001, -1, -1), Vec.in(dimension, 1, 1, 1))
                    .atRest();
            SoftBody block = world.add(box(dimension, Vec.of(0.4, 0.2, 0.2), 5, 3, 3)
                    .material(Material.JELLY)
                    .materialRegions(List.of(MaterialRegion.of("hard", right, Material.JELLY.youngModulus(1e6)))));
            block.tears().cut(new Plane(Vec.in(dimension, 0.03, 0, 0), Vec.in(dimension, 1, 0.3, 0.1)));
            assertThat(world.softBodies()).hasSize(2);
            assertThat(total(
                            world,
                            piece -> Arrays.stream(piece.materialRegions().elements("hard", ElementKind.CELL))
                                    .mapToDouble(cell -> restVolume(piece.lattice(), cell))
                                    .sum()))
                    .isCloseTo(Math.pow(0.2, dimension), withinPercentage(1e-6));
        }
    }

    private static double restVolume(Lattice lattice, int cell) {
        Vec first = lattice.position(lattice.corner(ElementKind.CELL, cell, 0));
        IntFunction<Vec> side = corner ->
                lattice.position(lattice.corner(ElementKind.CELL, cell, corner)).minus(first);
        Vec cross = side.apply(1).cross(side.apply(2));
        return lattice.dimension() == 2 ? cross.z() / 2 : cross.dot(side.apply(3)) / 6;
    }

    @Test
    void aBladeThatMissesChangesNothing() {
        try (World world = world(3)) {
            SoftBody jelly = world.add(box(3, Vec.of(1, 1, 1), 3, 3, 3));
            String before = world.stateHash();
            assertThat(jelly.tears().cut(new Plane(Vec.of(2, 0, 0), Vec.of(1, 0, 0))))
                    .isEmpty();
            assertThat(world.stateHash()).isEqualTo(before);
            assertThatThrownBy(() -> jelly.tears().cut(new Blade.Segment(Vec.of(0, 0), Vec.of(1, 0))))
                    .hasMessageContaining("the blade is 2D");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aDeferredTearPartsARopeAtTheEndOfTheStepAndARestoreJoinsIt(int dimension) {
        try (World world = world(dimension)) {
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 0, -1, 0), 11)
                    .pinned(0));
            List<TearEvent> heard = new ArrayList<>();
            world.addTearListener(heard::add);
            rope.tears().tearLater(ElementKind.EDGE, 6);
            Snapshot whole = world.save();
            world.step(STEP);
            assertThat(heard).hasSize(1).isEqualTo(world.tearEvents());
            SoftBody piece = heard.get(0).pieces().get(1).body();
            assertThat(List.of(rope.particleCount(), piece.particleCount())).containsExactly(7, 5);
            run(world, 0.5);
            String torn = world.stateHash();
            assertThat(piece.velocity(0).y()).isCloseTo(-GRAVITY / 2, withinPercentage(1));
            world.restore(whole);
            assertThat(piece.exists()).isFalse();
            assertThat(rope.particleCount()).isEqualTo(11);
            run(world, 0.5 + STEP);
            assertThat(world.stateHash()).isEqualTo(torn);
        }
    }

    @Test
    void thePiecesOfADisabledBodyAreDisabled() {
        try (World world = world(3)) {
            SoftBody jelly = world.add(box(3, Vec.of(1, 1, 1), 3, 3, 3));
            jelly.setEnabled(false);
            jelly.tears().cut(new Plane(Vec.zero(3), Vec.of(1, 0, 0)));
            world.step(STEP);
            assertThat(world.softBodies())
                    .hasSize(2)
                    .allMatch(piece -> !piece.isEnabled() && piece.kineticEnergy() == 0);
        }
    }

    @Test
    void aRegionTearsFree() {
        try (World world = weightless(2)) {
            SoftBody plate = world.add(box(2, Vec.of(1, 1, 1), 5, 5, 5));
            TearEvent event = plate.tears()
                    .tear(Region.box(Vec.of(-0.01, -0.01), Vec.of(1, 1)))
                    .orElseThrow();
            assertThat(event.pieces().get(1).body().restVolume()).isCloseTo(0.25, within(1e-12));
        }
    }

    @Test
    void aCutBalloonLosesItsPressure() {
        try (World world = weightless(3)) {
            SoftBody balloon = world.add(SoftBodySpec.sphere(0.5, 2).volumeFactor(1.5));
            run(world, 0.5);
            assertThat(balloon.tears().tear(ElementKind.EDGE, 0)).isPresent();
            run(world, 1);
            assertThat(balloon.spec().volumePreservation()).isFalse();
            assertThat(Trials.greatestMagnitude(Trials.strains(balloon, ElementKind.EDGE)))
                    .isLessThan(0.01);
        }
    }
}
