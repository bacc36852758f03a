package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.Material;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Rotation;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;

/** Parts that the tests of rigid bodies, joints and frames share. All of them lie in the xy plane, in either dimension. */
final class Rigs {
    private Rigs() {}

    static Vec vec(World world, double x, double y) {
        return Vec.in(world.dimension(), x, y, 0);
    }

    static Rotation turn(World world, double aboutZ) {
        return world.dimension() == 2 ? Rotation.angle(aboutZ) : Rotation.axisAngle(Vec.of(0, 0, 1), aboutZ);
    }

    static RigidBody anchor(World world, double x, double y) {
        return world.add(RigidBodySpec.fixed().at(vec(world, x, y)));
    }

    /** Returns a body with no collider, and the inertia of a solid ball of radius 0.1 m. */
    static RigidBodySpec ball(World world, double mass, double x, double y) {
        return RigidBodySpec.dynamic()
                .mass(mass)
                .inertia(0.004 * mass)
                .canSleep(false)
                .at(vec(world, x, y));
    }

    /** Returns a cube or square of 0.2 m and 2 kg about the origin, 4 particles a side, E = 0.1 MPa (2D: 20 kN/m), ν = 0. */
    static SoftBodySpec jelly(World world, String solver) {
        boolean flat = world.dimension() == 2;
        return box(world.dimension(), Vec.of(0.2, 0.2, 0.2), 4, 4, 4)
                .density(flat ? 50 : 250)
                .solver(solver)
                .material(Material.JELLY
                        .youngModulus(flat ? 2e4 : 1e5)
                        .poissonRatio(0)
                        .elasticDampingRatio(1));
    }

    static void assertNear(Vec actual, Vec expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as("the distance from %s to %s", actual, expected)
                .isLessThanOrEqualTo(tolerance);
    }
}
