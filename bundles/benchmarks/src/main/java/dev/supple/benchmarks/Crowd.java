package dev.supple.benchmarks;

import dev.supple.api.Attachment;
import dev.supple.api.Cluster;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes numbered things that float apart without gravity, at one substep, so that bookkeeping is what takes the time. */
final class Crowd {
    private static final int ROW = 100;
    private static final int CHAIN = 10;
    private static final int PARTICLES_PER_THING = 4;
    private static final SoftBodySpec JELLY =
            SoftBodySpec.cuboid(Vec.of(0.1, 0.1, 0.1), 2, 2, 2).canSleep(false);
    private static final RigidBodySpec BALL =
            RigidBodySpec.dynamic().collider(Shape.ball(0.1)).canSleep(false);

    final World world;

    private final int count;
    private List<RigidBody> balls = List.of();
    private @Nullable SoftBody sheet;

    Crowd(World world, int count) {
        this.world = world;
        this.count = count;
        world.setGravity(Vec.zero(3));
        world.setSettings(world.settings().substeps(1).iterations(1));
    }

    List<Integer> numbers() {
        return all(number -> number);
    }

    <T> List<T> all(IntFunction<T> thing) {
        return IntStream.range(0, count).mapToObj(thing).toList();
    }

    Crowd with(IntFunction<?> thing) {
        all(thing);
        return this;
    }

    Crowd withBalls() {
        balls();
        return this;
    }

    Crowd withSheet() {
        sheet();
        return this;
    }

    private static Vec place(int number) {
        return Vec.of(number % ROW, 1, Math.floorDiv(number, ROW));
    }

    SoftBody jelly(int number) {
        return world.add(JELLY.at(place(number)));
    }

    RigidBody ball(int number) {
        return world.add(BALL.at(place(number)));
    }

    List<RigidBody> balls() {
        balls = balls.isEmpty() ? all(this::ball) : balls;
        return balls;
    }

    /** One sheet, with room for four particles a thing. */
    private SoftBody sheet() {
        int side = (int) Math.ceil(Math.sqrt(PARTICLES_PER_THING * count));
        sheet = sheet == null ? world.add(Specimens.sheet(side * side)) : sheet;
        return sheet;
    }

    /** Joins a ball to the next, in rings of ten. */
    Joint joint(int number) {
        int next = number - number % CHAIN + (number + 1) % CHAIN;
        return world.join(balls().get(number), balls().get(next), JointSpec.spherical());
    }

    Attachment attachment(int number) {
        return sheet().attachments().attach(PARTICLES_PER_THING * number, balls().get(number));
    }

    void pin(int number) {
        sheet().particles().pin(PARTICLES_PER_THING * number);
    }

    Cluster cluster(int number) {
        int first = PARTICLES_PER_THING * number;
        return sheet().clusters()
                .add(Region.of(
                        IntStream.range(first, first + PARTICLES_PER_THING).toArray()));
    }

    Cluster pushedCluster(int number) {
        Cluster cluster = cluster(number);
        cluster.frame().addForce(Vec.of(0, 1e-6, 0));
        return cluster;
    }

    void castRayAt(RigidBody ball) {
        Job.found(world.queries().castRay(ball.position().plus(Vec.of(0, 5, 0)), Vec.of(0, -1, 0), 10));
    }
}
