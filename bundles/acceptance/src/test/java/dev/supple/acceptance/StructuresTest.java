package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.FemOptions;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Links;
import dev.supple.api.Material;
import dev.supple.api.MaterialRegion;
import dev.supple.api.Plane;
import dev.supple.api.Region;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.TearEvent;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Structures of links, and ropes with a length, against statics. */
class StructuresTest {
    /** A weight of 10 kg that hangs by one link of 1 m. */
    private static SoftBody hanger(World world, Link link, String solver) {
        Lattice points = Lattice.of(2, 0, 0, 0, -1);
        return world.add(SoftBodySpec.structure(points, List.of(link))
                .particleMass(10)
                .pinned(0)
                .solver(solver));
    }

    private static Links.State read(SoftBody structure, int link) {
        return structure.links().read().get(link);
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aTrussHeldToAPlaneReadsItsForces(String solver) {
        try (World world = world(3)) {
            world.setGravity(Vec.of(0, -GRAVITY, 3));
            Lattice points = Lattice.of(3, 0, 0.6, 0, 0, 0, 0, 0.8, 0, 0);
            SoftBody truss = world.add(SoftBodySpec.structure(
                            points, List.of(Link.cable(0, 2).breakForce(327), Link.strut(1, 2)))
                    .particleMass(10)
                    .pinned(0, 1)
                    .solver(solver)
                    .plane(new Plane(Vec.zero(3), Vec.of(0, 0, 1))));
            run(world, 1);
            assertThat(read(truss, 0).force()).isCloseTo(163.5, withinPercentage(0.5));
            assertThat(read(truss, 0).load()).isCloseTo(0.5, withinPercentage(0.5));
            assertThat(read(truss, 1).force()).isCloseTo(-130.8, withinPercentage(0.5));
            assertThat(truss.position(2).z()).isCloseTo(0, within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void eachKindOfLinkFollowsItsLaw(String solver) {
        try (World world = world(2)) {
            SoftBody spring = hanger(world, Link.spring(0, 1, 1000).damping(200).collides(false), solver);
            SoftBody strut = hanger(world, Link.strut(0, 1), solver);
            SoftBody limited = hanger(world, Link.rod(0, 1).maxForce(50), solver);
            SoftBody yielding = hanger(world, Link.rod(0, 1).yieldForce(50).maxStretch(0.2), solver);
            SoftBody ram = hanger(world, Link.actuator(0, 1).targetLength(0.5).speed(0.5), solver);
            world.softBodies().forEach(body -> body.reconfigure(body.spec().noSurface()));
            run(world, 0.2);
            assertThat(strut.velocity(1).y()).isCloseTo(-GRAVITY * 0.2, withinPercentage(1));
            assertThat(limited.velocity(1).y()).isCloseTo(-(GRAVITY - 5) * 0.2, withinPercentage(2));
            assertThat(yielding.velocity(1).y()).isCloseTo(-(GRAVITY - 5) * 0.2, withinPercentage(2));
            assertThat(read(limited, 0).permanentStrain()).isZero();
            assertThat(read(ram, 0).length()).isCloseTo(0.9, withinPercentage(0.5));
            run(world, 1.8);
            assertThat(read(spring, 0).length()).isCloseTo(1.0981, withinPercentage(0.1));
            assertThat(read(yielding, 0).permanentStrain()).isCloseTo(0.2, withinPercentage(1));
            assertThat(read(yielding, 0).length()).isCloseTo(1.2, withinPercentage(0.5));
            assertThat(read(ram, 0).length()).isCloseTo(0.5, withinPercentage(0.5));
            ram.links().drive(0, 2, 0.004);
            run(world, 3);
            assertThat(read(ram, 0).length()).isCloseTo(0.512, withinPercentage(0.2));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aBreakTakesItsGroupAlongAndEveryPieceReadsTheWhole(String solver) {
        try (World world = world(2)) {
            Lattice points = Lattice.of(2, -1, 0, 0, 0, 1, 0, 0, -1, 0, -2);
            List<Link> links = List.of(
                    Link.rod(0, 1),
                    Link.rod(1, 2),
                    Link.rod(0, 3).breakForce(100).breakGroup("hangers"),
                    Link.rod(2, 3).breakGroup("hangers"),
                    Link.rod(3, 4));
            SoftBody frame = world.add(SoftBodySpec.structure(points, links)
                    .particleMass(10)
                    .pinned(0, 1, 2)
                    .solver(solver));
            world.step(STEP);
            TearEvent event = world.tearEvents().get(0);
            assertThat(event.breaks())
                    .extracting(TearEvent.Break::cause)
                    .containsExactly(TearEvent.Cause.FORCE, TearEvent.Cause.BREAK_GROUP);
            assertThat(event.breaks().get(0).link()).hasValue(2);
            assertThat(event.breaks().get(0).force()).isGreaterThanOrEqualTo(0.99 * 20 * GRAVITY / Math.sqrt(2));
            SoftBody piece = event.pieces().get(1).body();
            run(world, 0.5);
            assertThat(frame.links().read())
                    .isEqualTo(piece.links().read())
                    .extracting(Links.State::isBroken)
                    .containsExactly(false, false, true, true, false);
            assertThat(read(frame, 4).body()).contains(piece);
            assertThat(piece.velocity(0).y()).isCloseTo(-GRAVITY / 2, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aCableGoesSlackBesideCells(String solver) {
        try (World world = world(2)) {
            Lattice points = Lattice.of(2, 0, 0, 1, 0, 0, 1, 0, -1).with(ElementKind.CELL, 0, 1, 2);
            SoftBody body = world.add(SoftBodySpec.structure(points, List.of(Link.cable(3, 0)))
                    .particleMass(1)
                    .pinned(3)
                    .solver(solver));
            run(world, 0.2);
            assertThat(body.velocity(0).y()).isCloseTo(-GRAVITY * 0.2, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "3,fem"})
    void aRopeWithALengthIsBuiltHangingAtRest(int dimension, String solver) {
        try (World world = world(dimension)) {
            SoftBody rope =
                    world.add(SoftBodySpec.rope(Vec.in(dimension, -1, 0, 0), Vec.in(dimension, 1, 0, 0), 2.5, 101)
                            .density(0.4)
                            .pinned(0, 100)
                            .solver(solver)
                            .linearDamping(3));
            assertThat(-rope.position(50).y()).isCloseTo(0.66359, withinPercentage(0.1));
            run(world, 1);
            assertThat(-rope.position(50).y()).isCloseTo(0.66359, withinPercentage(0.1));
            assertThat(rope.loads().force(ElementKind.EDGE, 50)).isCloseTo(3.3178, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @CsvSource({"1,0.5", "3,-2", "0,-2", "0.001,0"})
    void aHangingRopeHasItsLengthWhereverItsEndsAre(double across, double up) {
        try (World world = world(2)) {
            SoftBody rope = world.add(SoftBodySpec.rope(Vec.of(0, 0), Vec.of(across, up), 4, 41));
            assertThat(IntStream.range(0, 40)
                            .mapToDouble(i -> rope.position(i).distanceTo(rope.position(i + 1)))
                            .sum())
                    .isCloseTo(4, withinPercentage(0.5));
            assertThat(rope.position(40).distanceTo(Vec.of(across, up))).isLessThan(1e-6);
        }
    }

    @ParameterizedTest
    @CsvSource({"21,constraints", "61,constraints", "21,fem"})
    void aStiffRopeSagsAsABeamAtAnyResolution(int count, String solver) {
        try (World world = world(3)) {
            // The clamp is one edge, centred on the root of a cantilever of 1 m.
            double edge = 1 / (count - 1.5);
            SoftBodySpec rod = SoftBodySpec.rope(Vec.of(-edge / 2, 0, 0), Vec.of(1, 0, 0), 1 + edge / 2, count)
                    .density(1)
                    .material(Material.ROPE.flexuralRigidity(50));
            SoftBody beam =
                    world.add(rod.pinned(0, 1).solver(solver).linearDamping(20).canSleep(false));
            run(world, 2);
            assertThat(-beam.position(count - 1).y()).isCloseTo(GRAVITY / (8 * 50), withinPercentage(3));
        }
    }

    @Test
    void aBrokenLinkLeavesTheMassThatARegionGaveItsEnds() {
        try (World world = world(2)) {
            Lattice points = Lattice.of(2, 0, 0, 0, -1, 0, -2);
            world.add(SoftBodySpec.structure(
                            points, List.of(Link.rod(0, 1), Link.rod(1, 2).breakForce(5)))
                    .density(4)
                    .materialRegions(List.of(MaterialRegion.of("lead", Region.of(1, 2), Material.DEFAULT)
                            .density(30)))
                    .pinned(0));
            run(world, 0.1);
            assertThat(world.softBodies()).extracting(SoftBody::mass).containsExactly(4.0 + 15, 15.0);
        }
    }

    @Test
    void aPieceWithNoCellsBreaksOffAPlate() {
        try (World world = world(2)) {
            Lattice plate = Lattice.of(2, 0, 0, 1, 0, 0, 1, 0, -1).with(ElementKind.CELL, 0, 1, 2);
            SoftBody body = world.add(
                    SoftBodySpec.structure(plate, List.of(Link.rod(0, 3).breakForce(1)))
                            .particleMass(1)
                            .pinned(1, 2)
                            .solver("fem")
                            .fem(FemOptions.DEFAULT.planeStress(true)));
            run(world, 0.1);
            assertThat(world.softBodies()).hasSize(2);
            assertThat(body.spec().fem().planeStress()).isTrue();
        }
    }
}
