package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Body;
import dev.supple.api.ContactSettings;
import dev.supple.api.Material;
import dev.supple.api.Queries;
import dev.supple.api.QueryFilter;
import dev.supple.api.Recovery;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StepHook;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.SuspectPair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tangles come apart gently, and each mechanism has a tangle that stays when it is off. */
class RecoveryTest {
    private static final double STEP = 1.0 / 60;

    /** Builds a tangle in a world, and returns the test of whether it is undone. */
    private interface Setup {
        BooleanSupplier build(World world);
    }

    private static World world(int dimension) {
        World world = Supple.newWorld(WorldSpec.of(dimension).threads(1));
        world.setGravity(Vec.zero(dimension));
        return world;
    }

    /** Returns whether the tangle is undone after 2 s with some mechanisms off. */
    private static boolean recovers(int dimension, Setup setup, String... off) {
        try (World world = world(dimension)) {
            Arrays.stream(off).forEach(name -> world.recovery().setEnabled(name, false));
            var undone = setup.build(world);
            run(world, 120);
            return undone.getAsBoolean();
        }
    }

    private static void assertNeeds(int dimension, Setup setup, String... mechanisms) {
        assertThat(recovers(dimension, setup)).as("recovers with all on").isTrue();
        for (String mechanism : mechanisms) {
            assertThat(recovers(dimension, setup, mechanism))
                    .as("recovers without %s", mechanism)
                    .isFalse();
        }
    }

    private static void run(World world, int steps) {
        IntStream.range(0, steps).forEach(step -> world.step(STEP));
    }

    private static SoftBodySpec jelly(int dimension) {
        return (dimension == 2
                        ? SoftBodySpec.grid(Vec.of(0.2, 0.2), 5, 5)
                        : SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 3, 3, 3))
                .material(Material.JELLY)
                .density(1000)
                .particleRadius(0.01);
    }

    private static SoftBodySpec balloon(int dimension) {
        return (dimension == 2 ? SoftBodySpec.disk(0.5, 32) : SoftBodySpec.sphere(0.5, 2))
                .mass(1)
                .particleRadius(0.02);
    }

    /** Returns whether no particle of one body is in the core of another, by its own queries. */
    private static boolean isOutside(World world, SoftBody body, Body other, double skin) {
        Queries queries = world.queries().with(QueryFilter.DEFAULT.only(other::equals));
        return IntStream.range(0, body.particleCount())
                .allMatch(particle -> queries.containing(body.position(particle)).stream()
                        .allMatch(hit -> hit.distance() > -skin / 2));
    }

    private static Setup twoJellies(Vec offset) {
        return world -> {
            SoftBody first = world.add(jelly(world.dimension()));
            SoftBody second = world.add(jelly(world.dimension()).at(offset));
            return () -> isOutside(world, first, second, 0.01) && isOutside(world, second, first, 0.01);
        };
    }

    @ParameterizedTest
    @CsvSource({"2, 0.2, 0, 0", "3, 0.2, 0, 0", "2, 0.17, 0.06, 0", "3, 0.17, 0.06, -0.03", "3, 0, 0, 0"})
    void jelliesInsideEachOtherPartWithoutBeingFlung(int dimension, double x, double y, double z) {
        try (World world = world(dimension)) {
            var apart = twoJellies(Vec.in(dimension, x, y, z)).build(world);
            world.step(STEP);
            assertThat(world.recovery().tangles()).singleElement().satisfies(tangle -> {
                assertThat(List.of(tangle.first(), tangle.second())).isEqualTo(world.softBodies());
                assertThat(tangle.secondParticles()).isNotEmpty();
            });
            run(world, 119);
            assertThat(apart.getAsBoolean()).isTrue();
            assertThat(world.recovery().tangles()).isEmpty();
            for (SoftBody body : world.softBodies()) {
                assertThat(body.momentum().length() / body.mass()).isLessThan(ContactSettings.DEFAULT.recoveryPace());
                assertThat(body.volume()).isCloseTo(body.restVolume(), withinPercentage(3));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBalloonHalfInTheFloorRisesWithoutBeingFlung(int dimension) {
        try (World world = Supple.newWorld(WorldSpec.of(dimension).threads(1))) {
            world.add(RigidBodySpec.fixed()
                    .collider(Shape.cuboid(Vec.in(dimension, 5, 0.2, 5)))
                    .at(Vec.in(dimension, 0, -0.2, 0)));
            SoftBody balloon = world.add(balloon(dimension));
            for (int step = 0; step < 120; step++) {
                world.step(STEP);
                // Leaving at the pace of 1 m/s lifts it by 5 cm.
                assertThat(balloon.centerOfMass().y()).isLessThan(0.52 + 0.1);
            }
            assertThat(balloon.bounds().min().y()).isPositive();
            assertThat(balloon.volume()).isCloseTo(balloon.restVolume(), withinPercentage(5));
        }
    }

    @Test
    void thePaceSetsHowFastAnOverlapOpens() {
        try (World world = world(3)) {
            world.contacts().setSettings(ContactSettings.DEFAULT.recoveryPace(0.1));
            SoftBodySpec fine = jelly(3).shape(
                            SoftBodySpec.cuboid(Vec.of(0.2, 0.2, 0.2), 5, 5, 5).shape());
            world.add(fine);
            world.add(fine.at(0.2, 0, 0));
            run(world, 60);
            // A spring whose end is pushed at some speed leaves at up to twice that.
            assertThat(world.softBodies()
                            .get(1)
                            .centerOfMass()
                            .minus(world.softBodies().get(0).centerOfMass())
                            .x())
                    .isBetween(0.2 + 0.1, 0.2 + 2 * 0.1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void overlappingSolidsNeedTheirCrossingsFoundAndTheirVolumeParted(int dimension) {
        assertNeeds(
                dimension,
                twoJellies(Vec.in(dimension, 0.13, 0.04, 0.03)),
                Recovery.BODY_CROSSINGS,
                Recovery.SOFT_OVERLAP);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBalloonRoundAPlateOrABallNeedsRigidOverlap(int dimension) {
        for (Shape shape : List.of(Shape.cuboid(Vec.in(dimension, 2, 0.01, 2)), Shape.ball(0.05))) {
            assertNeeds(
                    dimension,
                    world -> {
                        world.add(RigidBodySpec.fixed().collider(shape));
                        SoftBody balloon = world.add(balloon(dimension).at(Vec.in(dimension, 0, 0.1, 0)));
                        return () -> balloon.bounds().min().y() > 0;
                    },
                    Recovery.RIGID_OVERLAP);
        }
    }

    /** A ring twisted into a figure of eight. */
    private static BooleanSupplier selfCrossedDisk(World world) {
        SoftBody disk = world.add(balloon(2).selfContacts(true).linearDamping(1));
        for (int particle = 0; particle < 32; particle++) {
            Vec at = disk.position(particle);
            disk.particles().setPosition(particle, Vec.of(at.x(), 0.6 * at.y() * StrictMath.tanh(5 * (0.2 - at.x()))));
        }
        return () -> crossingsOfRing(disk) == 0 && disk.volume() > 0.9 * disk.restVolume();
    }

    private static long crossingsOfRing(SoftBody ring) {
        int n = ring.particleCount();
        return IntStream.range(0, n * n)
                .filter(at -> straddles(ring, at / n, at % n) && straddles(ring, at % n, at / n))
                .count();
    }

    private static boolean straddles(SoftBody ring, int segment, int line) {
        int n = ring.particleCount();
        Vec start = ring.position(line);
        Vec along = ring.position((line + 1) % n).minus(start);
        return along.cross(ring.position(segment).minus(start)).z()
                        * along.cross(ring.position((segment + 1) % n).minus(start))
                                .z()
                < 0;
    }

    @Test
    void aSelfCrossedDiskUntangles() {
        assertNeeds(2, RecoveryTest::selfCrossedDisk, Recovery.SELF_CROSSINGS);
    }

    /** A sheet held all round, and a second one just over it whose middle has been put through it. */
    private static Setup pokedSheet(boolean oneBody) {
        return world -> {
            SoftBodySpec lower = SoftBodySpec.cloth(1, 1, 9, 9);
            SoftBodySpec upper = SoftBodySpec.cloth(0.8, 0.8, 9, 9).at(0.02, 0.03, 0.01);
            // Repulsion would overpower the contacts that are in the way.
            world.recovery().setEnabled(Recovery.CROSSING_REPULSION, false);
            int[] rim = IntStream.range(0, 162)
                    .filter(i -> i < 81 || i % 9 % 8 == 0 || i / 9 % 9 % 8 == 0)
                    .toArray();
            UnaryOperator<SoftBodySpec> finish =
                    spec -> spec.particleRadius(0.005).linearDamping(2);
            SoftBody sheet;
            if (oneBody) {
                sheet = world.add(
                        finish.apply(lower.append(upper)).selfContacts(true).pinned(rim));
            } else {
                world.add(finish.apply(lower).pinned(Arrays.copyOf(rim, 81)));
                sheet = world.add(finish.apply(upper)
                        .pinned(Arrays.stream(rim).skip(81).map(i -> i - 81).toArray()));
            }
            int middle = sheet.particleCount() - 41;
            sheet.particles().setPosition(middle, sheet.position(middle).minus(Vec.of(0, 0.05, 0)));
            return () -> sheet.position(middle).y() > 0;
        };
    }

    @Test
    void aSheetPokedThroughItselfNeedsTheCrossingFoundAndItsContactsStoodDown() {
        assertNeeds(3, pokedSheet(true), Recovery.SELF_CROSSINGS, Recovery.STAND_DOWN);
    }

    @Test
    void aSheetPokedThroughAnotherNeedsTheSame() {
        assertNeeds(3, pokedSheet(false), Recovery.BODY_CROSSINGS, Recovery.STAND_DOWN);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSlackRopeThroughASheetNeedsRepulsion(int dimension) {
        assertNeeds(
                dimension,
                world -> {
                    SoftBodySpec sheet = dimension == 2
                            ? SoftBodySpec.rope(Vec.of(-1, 0), Vec.of(1, 0), 20).pinned(0, 19)
                            : SoftBodySpec.cloth(1, 1, 8, 8).pinned(0, 7, 56, 63);
                    SoftBody held = world.add(sheet.particleRadius(0.005).mass(10));
                    SoftBody rope = world.add(SoftBodySpec.rope(
                                    Vec.in(dimension, 0.02, -0.13, 0.01), Vec.in(dimension, 0.02, 0.87, 0.01), 21)
                            .particleRadius(0.005)
                            .mass(0.1));
                    return () -> rope.bounds().min().y() > held.centerOfMass().y();
                },
                Recovery.CROSSING_REPULSION);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aJellyTurnedInsideOutNeedsItsInvertedCellsFound(int dimension) {
        assertNeeds(
                dimension,
                world -> {
                    // Slow and thick-skinned, so that its faces meet in contact and do not just shoot past each other.
                    SoftBody jelly = world.add(jelly(dimension)
                            .selfContacts(true)
                            .particleRadius(0.04)
                            .linearDamping(250));
                    for (int particle = 0; particle < jelly.particleCount(); particle++) {
                        Vec at = jelly.position(particle);
                        jelly.particles().setPosition(particle, Vec.in(dimension, at.x(), -0.5 * at.y(), at.z()));
                    }
                    return () -> jelly.volume() > 0.95 * jelly.restVolume();
                },
                Recovery.INVERTED_CELLS);
    }

    @Test
    void barsThatMeetEdgeFirstNeedEdgeSpeculation() {
        assertNeeds(
                3,
                world -> {
                    SoftBodySpec bar = jelly(3).shape(SoftBodySpec.cuboid(Vec.of(0.5, 0.1, 0.1), 2, 2, 2)
                            .shape());
                    Rotation onEdge = Rotation.axisAngle(Vec.of(1, 0, 0), Math.PI / 4);
                    world.add(bar.rotated(onEdge));
                    world.add(bar.rotated(Rotation.axisAngle(Vec.of(0, 1, 0), Math.PI / 2)
                                    .times(onEdge))
                            .at(0, 0.4, 0)
                            .velocity(Vec.of(0, -0.5, 0)));
                    List<Double> heights = new ArrayList<>();
                    world.addHook(new StepHook() {
                        @Override
                        public void afterStep(World stepped, double seconds) {
                            heights.add(world.softBodies().get(1).bounds().min().y()
                                    - world.softBodies().get(0).bounds().max().y());
                        }
                    });
                    return () -> Collections.min(heights) > 0;
                },
                Recovery.EDGE_SPECULATION);
    }

    @Test
    void aRecoveryGoesOnTheSameAfterASnapshotOnAnyThreadCount() {
        List<String> hashes = new ArrayList<>();
        for (int threads : new int[] {1, 2}) {
            try (World world = Supple.newWorld(WorldSpec.of(3).threads(threads))) {
                twoJellies(Vec.of(0.1, 0.05, 0)).build(world);
                world.add(jelly(3).at(-0.2, 0.1, 0.1));
                world.add(RigidBodySpec.dynamic().collider(Shape.ball(0.1)));
                run(world, 3);
                Snapshot tangled = world.save();
                run(world, 12);
                hashes.add(world.stateHash());
                world.recovery().setEnabled(Recovery.SOFT_OVERLAP, false);
                world.restore(tangled);
                run(world, 12);
                hashes.add(world.stateHash());
            }
        }
        assertThat(hashes).containsOnly(hashes.get(0));
    }

    @Test
    void aMechanismIsSwitchedAndReplacedWhileRunning() {
        try (World world = world(3)) {
            var apart = twoJellies(Vec.of(0.13, 0.04, 0.03)).build(world);
            List<SuspectPair> seen = new ArrayList<>();
            RecoveryMechanism idle = new Watcher(Recovery.SOFT_OVERLAP, RecoveryMechanism.Stage.PUSH, seen);
            world.services().add(idle, "test", "99");
            try {
                run(world, 60);
                assertThat(seen).hasSizeGreaterThanOrEqualTo(30);
                assertThat(apart.getAsBoolean()).isFalse();
            } finally {
                world.services().remove(idle);
            }
            world.recovery().setEnabled(Recovery.SOFT_OVERLAP, false);
            assertThat(world.recovery().mechanisms()).hasSize(7);
            world.recovery().setEnabled(Recovery.SOFT_OVERLAP, true);
            run(world, 120);
            assertThat(apart.getAsBoolean()).isTrue();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.recovery().setEnabled("standdown", true))
                    .withMessageContaining(Recovery.STAND_DOWN);
        }
    }

    private record Watcher(String name, Stage stage, List<SuspectPair> seen) implements RecoveryMechanism {
        @Override
        public Worker newWorker(int dimension) {
            return seen::add;
        }
    }
}
