package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.greatestSpeed;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.weightless;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each kind of spring of the {@code constraints} model, against statics. */
class ConstraintSpringsTest {
    private static final Material LIMP = Material.uniform(Softness.NONE);

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBendingEdgeIsASpring(int dimension) {
        try (World world = world(dimension)) {
            Lattice pair = points(dimension, 0, 0, 0, 0, -1, 0).with(ElementKind.BEND_EDGE, 0, 1);
            SoftBody body =
                    world.add(unitMasses(pair).pinned(0).material(LIMP.bendSoftness(Softness.stiffness(200, 1))));
            run(world, 2);
            assertThat(-1 - body.position(1).y()).isCloseTo(GRAVITY / 200, withinPercentage(0.1));
            assertThat(body.loads().force(ElementKind.BEND_EDGE, 0)).isCloseTo(GRAVITY, withinPercentage(0.1));
            assertThat(body.loads().elasticEnergy()).isCloseTo(GRAVITY * GRAVITY / 400, withinPercentage(0.2));
        }
    }

    /** A weight between two pins, one above and one below: the lower edge shares the load only if it can push. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aTensionOnlyEdgeDoesNotPush(int dimension) {
        for (boolean tensionOnly : new boolean[] {false, true}) {
            try (World world = world(dimension)) {
                Lattice line = points(dimension, 0, 1, 0, 0, 0, 0, 0, -1, 0).with(ElementKind.EDGE, 0, 1, 1, 2);
                SoftBody body = world.add(unitMasses(line)
                        .pinned(0, 2)
                        .tensionOnly(tensionOnly)
                        .material(LIMP.edgeSoftness(Softness.stiffness(500, 1))));
                run(world, 2);
                double upper = tensionOnly ? GRAVITY : GRAVITY / 2;
                assertThat(-body.position(1).y()).isCloseTo(upper / 500, withinPercentage(0.5));
                assertThat(body.loads().force(ElementKind.EDGE, 1)).isCloseTo(upper - GRAVITY, within(0.02));
            }
        }
    }

    /** A flap of 1 kg at 1 m from its hinge rests where k (θ − θ₀) = m g cos θ, with θ below the level. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 1, -1, 2.5, -2.5, 3.1})
    void aDihedralIsATorsionSpring(double restDroop) {
        try (World world = world(3)) {
            Lattice hinge = Lattice.of(3, 0, 0, 0, 1, 0, 0, 0.5, 0, -1, 0.3, -Math.sin(restDroop), Math.cos(restDroop))
                    .with(ElementKind.EDGE, 0, 3, 1, 3)
                    .with(ElementKind.DIHEDRAL, 0, 1, 2, 3);
            SoftBody body = world.add(unitMasses(hinge)
                    .pinned(0, 1, 2)
                    .material(LIMP.edgeSoftness(Softness.RIGID).bendSoftness(Softness.stiffness(40, 1))));
            run(world, 4);
            double droop = restDroop;
            for (int i = 0; i < 50; i++) {
                droop = restDroop + GRAVITY * Math.cos(droop) / 40;
            }
            assertThat(body.position(3).distanceTo(Vec.of(0.3, -Math.sin(droop), Math.cos(droop))))
                    .isLessThan(2e-3);
            assertThat(Math.abs(body.loads().force(ElementKind.DIHEDRAL, 0)))
                    .isCloseTo(Math.abs(GRAVITY * Math.cos(droop)), withinPercentage(1));
        }
    }

    /** The weight of its apex presses on a cell like a piston whose area is the base's over the dimension. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aVolumeCellHasItsBulkModulus(int dimension) {
        try (World world = world(dimension)) {
            Lattice cell = dimension == 2
                    ? Lattice.of(2, 0, 1, 0, 0, 1, 0).with(ElementKind.CELL, 0, 1, 2)
                    : Lattice.of(3, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0).with(ElementKind.CELL, 1, 2, 3, 0);
            SoftBody body = world.add(unitMasses(cell)
                    .pinned(IntStream.rangeClosed(1, dimension).toArray())
                    .material(LIMP.volumeSoftness(Softness.modulus(2000, 1))));
            run(world, 2);
            double pressure = GRAVITY * (dimension == 2 ? 2 : 6);
            assertThat(1 - body.position(0).y()).isCloseTo(pressure / 2000, withinPercentage(0.5));
            assertThat(body.loads().stress(0).yy()).isCloseTo(-pressure, withinPercentage(0.5));
        }
    }

    /** In a regular polygon the tension is the pressure times the distance of an edge from the centre. */
    @Test
    void pressureStretchesARing() {
        try (World world = weightless(2)) {
            SoftBody ring = world.add(inflated(SoftBodySpec.disk(0.5, 40), 100));
            run(world, 3);
            double apothem = 0.5 * Math.cos(Math.PI / 40);
            double stretch = 1 / (1 - 100 * apothem / 1000);
            assertThat(ring.volume() / ring.restVolume()).isCloseTo(stretch * stretch, withinPercentage(0.1));
            assertThat(ring.loads().force(ElementKind.EDGE, 0))
                    .isCloseTo(100 * apothem * stretch, withinPercentage(0.5));
        }
    }

    /** By virtual work under a uniform expansion, the sum of tension times length is 3 p V. */
    @Test
    void pressureStretchesASphere() {
        try (World world = weightless(3)) {
            SoftBody ball = world.add(inflated(SoftBodySpec.sphere(0.5, 2), 500));
            run(world, 3);
            Lattice lattice = ball.lattice();
            double work = 0;
            for (int edge = 0; edge < lattice.count(ElementKind.EDGE); edge++) {
                Vec start = ball.position(lattice.corner(ElementKind.EDGE, edge, 0));
                Vec end = ball.position(lattice.corner(ElementKind.EDGE, edge, 1));
                work += 1000 * ball.loads().strain(ElementKind.EDGE, edge) * start.distanceTo(end);
            }
            assertThat(work).isCloseTo(3 * 500 * ball.volume(), withinPercentage(0.5));
        }
    }

    /** Twenty like bodies share lanes, and each keeps a volume of its own. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void eachBodyReachesItsVolumeFactor(int dimension) {
        try (World world = weightless(dimension)) {
            Material skin = Material.DEFAULT.volumeSoftness(Softness.RIGID);
            for (int i = 0; i < 20; i++) {
                world.add(round(dimension)
                        .material(skin)
                        .volumeFactor(1 + 0.03 * i)
                        .noSurface()
                        .linearDamping(4));
            }
            run(world, 1);
            for (int i = 0; i < 20; i++) {
                SoftBody ball = world.softBodies().get(i);
                assertThat(ball.volume() / ball.restVolume()).isCloseTo(1 + 0.03 * i, withinPercentage(0.1));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void slowMotion(int dimension) {
        try (World world = world(dimension)) {
            world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(Vec.in(dimension, 0, 1, 0))));
            SoftBody ball = world.add(round(dimension)
                    .at(Vec.in(dimension, 0, 0.56, 0))
                    .volumeFactor(1.2)
                    .linearDamping(4)
                    .canSleep(false));
            run(world, 60);
            double volume = ball.volume();
            for (int cycle = 0; cycle < 50; cycle++) {
                for (double seconds : new double[] {1.0 / 30, 1.0 / 60, 1.0 / 240, 1.0 / 6000}) {
                    for (int step = 0; step < 10; step++) {
                        world.step(seconds);
                        assertThat(ball.volume()).isCloseTo(volume, withinPercentage(1));
                        assertThat(greatestSpeed(ball)).isLessThan(0.01);
                    }
                }
                String before = world.stateHash();
                IntStream.range(0, 10).forEach(step -> world.step(0));
                assertThat(world.stateHash()).isEqualTo(before);
            }
        }
    }

    /** The dihedrals of a sliver are far stiffer than at rest, where they are soft enough for their forces to be held. */
    @Test
    void aLimpShellCrushedToSliversStaysCalm() {
        try (World world = weightless(3)) {
            SoftBody shell = world.add(SoftBodySpec.sphere(0.5, 1)
                    .volumePreservation(false)
                    .noSurface()
                    .material(LIMP.bendSoftness(Softness.hertz(2, 1))));
            Trials.deform(shell, at -> Vec.of(at.x(), 1e-3 * at.y(), 1e-3 * at.z()));
            for (int step = 0; step < 30; step++) {
                world.step(Trials.STEP);
                // An angle of π, undone at 2 Hz on an arm as long as the radius, would give 20 m/s.
                assertThat(greatestSpeed(shell)).isLessThan(20);
            }
            assertThat(shell.heldReason()).isEmpty();
        }
    }

    private static SoftBodySpec round(int dimension) {
        return (dimension == 2 ? SoftBodySpec.disk(0.5, 32) : SoftBodySpec.sphere(0.5, 2)).mass(1);
    }

    private static SoftBodySpec inflated(SoftBodySpec shell, double pressure) {
        return shell.mass(5)
                .volumePreservation(false)
                .pressure(pressure)
                .linearDamping(10)
                .material(LIMP.edgeSoftness(Softness.modulus(1000, 1)));
    }

    private static SoftBodySpec unitMasses(Lattice lattice) {
        return SoftBodySpec.of(lattice).particleMass(1).noSurface().canSleep(false);
    }

    private static Lattice points(int dimension, double... xyz) {
        return Lattice.of(
                dimension,
                IntStream.range(0, xyz.length)
                        .filter(i -> i % 3 < dimension)
                        .mapToDouble(i -> xyz[i])
                        .toArray());
    }
}
