package dev.supple.conformance;

import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A world for one experiment, in which nothing sleeps and every soft body has one solver. */
record Trial(World world, String solver) implements AutoCloseable {
    static final double GRAVITY = 9.81;
    private static final double STEP_SECONDS = 1.0 / 60;

    Vec vector(double x, double y, double z) {
        return Vec.in(world.dimension(), x, y, z);
    }

    SoftBody add(SoftBodySpec spec) {
        SoftBodySpec matched = spec.shapeMatching() ? spec.shapeMatcher(solver) : spec;
        return world.add(matched.solver(solver).canSleep(false));
    }

    /** Adds ground whose top is at y = 0. */
    RigidBody addGround() {
        return world.add(
                RigidBodySpec.fixed().collider(Shape.cuboid(vector(20, 1, 20))).at(vector(0, -1, 0)));
    }

    /** Adds a body that flies, spins and is being stretched one way and squeezed the other. */
    SoftBody addTumbling(SoftBodySpec spec) {
        SoftBody body = add(spec);
        Vec centre = body.centerOfMass();
        for (int particle = 0; particle < body.particleCount(); particle++) {
            Vec arm = body.position(particle).minus(centre);
            Vec velocity = vector(0.2 + arm.x() - arm.y(), 0.1 + arm.x() - 0.5 * arm.y(), 0.5 * arm.z());
            body.particles().setVelocity(particle, velocity);
        }
        return body;
    }

    void switchGravityOff() {
        world.setGravity(vector(0, 0, 0));
    }

    /** Steps, and throws after a fault or if a body is held still: that would pass for being at rest. */
    void step(int steps) {
        for (int step = 0; step < steps; step++) {
            world.step(STEP_SECONDS);
        }
        if (!world.faults().isEmpty()) {
            throw new IllegalStateException(world.faults().get(0).toString());
        }
        for (SoftBody body : world.softBodies()) {
            body.heldReason().ifPresent(reason -> {
                throw new IllegalStateException("the body is held still: " + reason);
            });
        }
    }

    /** Returns the coordinates of all particles. */
    double[] positions() {
        return world.softBodies().stream()
                .flatMapToDouble(body -> Arrays.stream(body.positions()))
                .toArray();
    }

    static double greatestDifference(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> Math.abs(first[i] - second[i]))
                .max()
                .orElse(0);
    }

    @Override
    public void close() {
        world.close();
    }
}
