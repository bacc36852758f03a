package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.ball;
import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.layer;

import dev.supple.api.Attachment;
import dev.supple.api.Cluster;
import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Motor;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.stream.IntStream;

/** One world with a little of everything that couples bodies, for the tests of snapshots, threads and allocation. */
final class Fairground implements AutoCloseable {
    final World world;
    final SoftBody jelly;
    final Cluster top;
    final Joint motor;
    final Attachment tie;
    final Skeleton skeleton;
    final Field wind;

    private final double[] pose = {6, 2, 0, 0, 0, 0, 1};

    Fairground(World world) {
        this.world = world;
        int dimension = world.dimension();
        RigidBody ground = world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(vec(world, 0, 1))));
        wind = world.add(FieldSpec.wind(vec(world, 3, 0)));

        jelly = world.add(Rigs.jelly(world, "constraints")
                .name("jelly")
                .surface(Surface.DEFAULT)
                .particleRadius(0.01)
                .at(vec(world, 0, 0.12)));
        jelly.forces().add(0, vec(world, 0.1, 0));
        top = jelly.clusters().add(Region.of(layer(jelly, 1, 0.22)));
        top.setShapeMatching(Softness.hertz(5, 1));
        top.frame().addCollider(Shape.cuboid(Vec.in(dimension, 0.1, 0.02, 0.1)));
        RigidBody rotor = world.add(RigidBodySpec.dynamic()
                .collider(Shape.capsule(0.02, 0.05))
                .mass(0.2)
                .at(vec(world, 0, 0.35)));
        motor = world.join(top.frame(), rotor, JointSpec.revolute().motor(Motor.velocity(4, 0.1)));

        RigidBody crane =
                world.add(RigidBodySpec.kinematic().at(vec(world, 3, 2)).angularVelocity(1));
        SoftBody rope = world.add(
                SoftBodySpec.rope(vec(world, 3.1, 2), vec(world, 3.8, 2), 8).mass(0.2));
        rope.attachments().attach(0, crane);
        RigidBody load = world.add(ball(world, 2, 3.9, 2).inertia(0.01, 0.02, 0.025));
        tie = rope.attachments().attach(7, load);
        world.join(ground, load, JointSpec.rope(1.2).between(vec(world, 3, 2), load.position()));

        SoftBody scarf = world.add(
                dimension == 2
                        ? SoftBodySpec.rope(Vec.of(6, 2), Vec.of(7, 2), 16)
                        : SoftBodySpec.cloth(1, 1, 4, 4).at(6, 2, 0));
        double[] slack =
                IntStream.range(0, 16).mapToDouble(particle -> 0.02 * particle).toArray();
        double[] ones = IntStream.range(0, 64).mapToDouble(i -> 1).toArray();
        skeleton = scarf.bindSkeleton(
                SkeletonSpec.of(new int[] {-1}, List.of(Pose.at(vec(world, 6, 2))), new int[64], ones, slack)
                        .backStops(slack, slack));
    }

    void run(int steps) {
        for (int step = 0; step < steps; step++) {
            pose[0] = 6 + 0.2 * Math.sin(3 * world.time());
            skeleton.setPoses(pose);
            world.step(STEP);
        }
    }

    @Override
    public void close() {
        world.close();
    }
}
