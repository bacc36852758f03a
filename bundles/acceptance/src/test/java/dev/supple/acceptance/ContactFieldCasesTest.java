package dev.supple.acceptance;

import static dev.supple.acceptance.Props.vec;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Axis;
import dev.supple.api.Body;
import dev.supple.api.Contact;
import dev.supple.api.ContactPoint;
import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Friction, momentum and resting loads against their formulas, at the default settings. */
class ContactFieldCasesTest {
    private static final double SKIN = 0.005;

    /** A slab of friction 0.5 on a floor, with gravity tilted by the slope. */
    private static Body slabOnSlope(World world, String solver, double degrees) {
        Props.floor(world);
        Body slab = solver.equals("rigid")
                ? world.add(RigidBodySpec.dynamic()
                        .collider(Props.box(world, 0.1, 0.025, 0.1))
                        .at(vec(world, 0, 0.025, 0))
                        .canSleep(false))
                : world.add(Props.jelly(world, Vec.of(0.2, 0.05, 0.2), 5, 2, 1e6)
                        .solver(solver)
                        .at(vec(world, 0, 0.025 + SKIN, 0)));
        double slope = Math.toRadians(degrees);
        world.setGravity(vec(world, GRAVITY * Math.sin(slope), -GRAVITY * Math.cos(slope), 0));
        return slab;
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem", "2,rigid", "3,rigid"})
    void aSlabDoesNotCreepBelowTheAngleOfFriction(int dimension, String solver) {
        try (World world = Trials.world(dimension)) {
            Body slab = slabOnSlope(world, solver, 25);
            run(world, 0.5);
            Vec start = slab.centerOfMass();
            run(world, 10);
            assertThat(slab.centerOfMass().distanceTo(start)).isLessThan(1e-4);
            assertThat(start.x()).isLessThan(1e-3);
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem", "2,rigid", "3,rigid"})
    void aSlabSlidesAsCoulombSaysAboveIt(int dimension, String solver) {
        assertThat(accelerationOnSlope(dimension, solver, 28)).isCloseTo(0.2747, withinPercentage(10));
        assertThat(accelerationOnSlope(dimension, solver, 35)).isCloseTo(1.6088, withinPercentage(3));
    }

    private static double accelerationOnSlope(int dimension, String solver, double degrees) {
        try (World world = Trials.world(dimension)) {
            Body slab = slabOnSlope(world, solver, degrees);
            run(world, 0.5);
            double before = slab.momentum().x();
            run(world, 1);
            return (slab.momentum().x() - before) / slab.mass();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2,constraints,false",
        "3,constraints,false",
        "2,fem,false",
        "3,fem,false",
        "2,constraints,true",
        "3,constraints,true",
        "3,fem,true"
    })
    void aCollisionKeepsMomentumAndAddsNoEnergy(int dimension, String solver, boolean softTarget) {
        try (World world = Trials.weightless(dimension)) {
            SoftBody jelly = world.add(Props.cube(world, 5, 1e5)
                    .solver(solver)
                    .mass(2)
                    .at(vec(world, -1, 0.05, 0))
                    .velocity(vec(world, 3, 0, 0)));
            Body target = softTarget
                    ? world.add(Props.cube(world, 4, 1e5).solver(solver).mass(1))
                    : world.add(RigidBodySpec.dynamic()
                            .collider(Props.box(world, 0.1, 0.1, 0.1))
                            .mass(1));
            for (int step = 0; step < 120; step++) {
                world.step(Trials.STEP);
                assertThat(jelly.momentum().plus(target.momentum()).distanceTo(vec(world, 6, 0, 0)))
                        .isLessThan(6e-4);
                assertThat(spinAboutOrigin(jelly) + spinAboutOrigin(target)).isCloseTo(-0.3, withinPercentage(2));
                assertThat(jelly.kineticEnergy() + target.kineticEnergy()).isLessThan(9.0001);
            }
            assertThat(target.momentum().x()).isGreaterThan(1.5);
        }
    }

    private static double spinAboutOrigin(Body body) {
        Vec center = body.centerOfMass();
        return body.angularMomentum().z()
                + center.x() * body.momentum().y()
                - center.y() * body.momentum().x();
    }

    @ParameterizedTest
    @CsvSource({"2,constraints", "3,constraints", "2,fem", "3,fem"})
    void aStackOfJelliesStandsAndShortensLikeAColumn(int dimension, String solver) {
        try (World world = Trials.world(dimension)) {
            Props.floor(world);
            List<SoftBody> cubes = IntStream.range(0, 3)
                    .mapToObj(level -> world.add(Props.cube(world, 5, 1e6)
                            .solver(solver)
                            .at(vec(world, 0, (level + 0.5) * (0.2 + 2 * SKIN), 0))))
                    .toList();
            run(world, 5);
            double lost = 0;
            double below = 0;
            for (SoftBody cube : cubes) {
                assertThat(Props.bottom(cube)).isGreaterThan(below);
                assertThat(Math.hypot(
                                cube.centerOfMass().x(), cube.centerOfMass().z()))
                        .isLessThan(1e-3);
                assertThat(Trials.greatestSpeed(cube)).isLessThan(5e-3);
                below = Props.top(cube);
                lost += 0.2 - Trials.mean(cube, face(cube, 0.1), 1) + Trials.mean(cube, face(cube, -0.1), 1);
            }
            assertThat(lost).isCloseTo(1.77e-3, withinPercentage(10));
        }
    }

    private static int[] face(SoftBody cube, double height) {
        return Trials.layer(cube, 1, cube.lattice().position(0).y() + 0.1 + height);
    }

    @ParameterizedTest
    @CsvSource({"2,constraints,60", "3,constraints,60", "3,constraints,240", "2,fem,240", "3,fem,60", "3,fem,240"})
    void contactForcesWeighWhatRestsOnThem(int dimension, String solver, int stepsPerSecond) {
        try (World world = Trials.world(dimension)) {
            RigidBody plate = Props.floor(world);
            SoftBody jelly = world.add(Props.jelly(world, Vec.of(0.2, 0.05, 0.2), 5, 3, 1e5)
                    .solver(solver)
                    .mass(2)
                    .at(vec(world, 0, 0.025 + SKIN, 0)));
            RigidBody box = world.add(RigidBodySpec.dynamic()
                    .collider(Props.box(world, 0.06, 0.05, 0.06))
                    .mass(1)
                    .at(vec(world, 0, 0.1 + 2 * SKIN, 0)));
            for (int step = 0; step < 2 * stepsPerSecond; step++) {
                world.step(1.0 / stepsPerSecond);
            }
            assertThat(world.contacts().force(jelly, plate).y()).isCloseTo(29.43, withinPercentage(1));
            assertThat(world.contacts().force(box, jelly).y()).isCloseTo(9.81, withinPercentage(1));
            Contact underBox = world.contacts().of(box).get(0);
            assertThat(underBox.points().stream()
                            .mapToDouble(point -> point.force().y())
                            .sum())
                    .isCloseTo(9.81, withinPercentage(1));
            assertThat(underBox.points().stream()
                            .mapToDouble(ContactPoint::normalForce)
                            .sum())
                    .isCloseTo(9.81, withinPercentage(1));
            for (ContactPoint point : underBox.points()) {
                assertThat(point.normal().y()).isGreaterThan(0.99);
                assertThat(point.position().y()).isCloseTo(box.position().y() - 0.05, within(0.002));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"2,constraints,0", "3,constraints,0", "3,constraints,0.1", "2,fem,0", "3,fem,0", "3,fem,0.1"})
    void threeHundredKilogramsRestOnFive(int dimension, String solver, double dropHeight) {
        try (World world = Trials.world(dimension)) {
            Props.floor(world);
            double modulus = dimension == 3 ? 2e6 : 4e5;
            SoftBody block = world.add(Props.jelly(world, Vec.of(0.3, 0.2, 0.3), 5, 4, modulus)
                    .solver(solver)
                    .mass(5)
                    .at(vec(world, 0, 0.1 + SKIN, 0)));
            RigidBody slab = world.add(RigidBodySpec.dynamic()
                    .collider(Props.box(world, 0.2, 0.05, 0.2))
                    .mass(300)
                    .linearDamping(4)
                    .at(vec(world, 0, 0.25 + 2 * SKIN + dropHeight, 0)));
            run(world, 4);
            double shortening = 300 * GRAVITY * 0.2 / (modulus * Math.pow(0.3, dimension - 1));
            assertThat(0.2 + SKIN - Trials.mean(block, Trials.layer(block, 1, 0.2 + SKIN), 1))
                    .isCloseTo(shortening, withinPercentage(25));
            assertThat(slab.position().y() - 0.05).isGreaterThan(Props.top(block));
            assertThat(slab.velocity().length()).isLessThan(2e-3);
            assertThat(world.contacts().force(slab, block).y()).isCloseTo(300 * GRAVITY, withinPercentage(1));
        }
    }

    /** A cloth of 0.1 kg whose top is between two pads that each press with this force. */
    private static SoftBody pinch(World world, double newtons) {
        SoftBody cloth =
                world.add(SoftBodySpec.cloth(Vec.of(-0.1, 0.04, 0), Vec.of(0.02, 0, 0), Vec.of(0, -0.02, 0), 11, 21)
                        .material(Material.CLOTH)
                        .mass(0.1)
                        .particleRadius(SKIN)
                        .canSleep(false));
        for (int side = -1; side <= 1; side += 2) {
            world.add(RigidBodySpec.dynamic()
                            .collider(Props.box(world, 0.15, 0.05, 0.01))
                            .mass(0.1)
                            .lock(Axis.X, Axis.Y, Axis.ROTATION_X, Axis.ROTATION_Y, Axis.ROTATION_Z)
                            .at(0, 0, side * (0.01 + SKIN)))
                    .addForce(Vec.of(0, 0, -side * newtons));
        }
        return cloth;
    }

    @Test
    void aFirmPinchHoldsACloth() {
        try (World world = Trials.world(3)) {
            SoftBody cloth = pinch(world, 2);
            run(world, 1);
            Vec start = cloth.position(0);
            run(world, 29);
            assertThat(start.y()).isGreaterThan(0.03);
            assertThat(cloth.position(0).distanceTo(start)).isLessThan(1e-4);
        }
    }

    @Test
    void aWeakPinchOnlySlowsIt() {
        try (World world = Trials.world(3)) {
            SoftBody cloth = pinch(world, 0.5);
            run(world, 0.1);
            assertThat(-cloth.momentum().y() / cloth.mass() / 0.1).isCloseTo(4.81, withinPercentage(10));
        }
    }
}
