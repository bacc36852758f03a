package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.vec;
import static dev.supple.acceptance.Trials.box;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.CellPlasticity;
import dev.supple.api.Cluster;
import dev.supple.api.Collider;
import dev.supple.api.Field;
import dev.supple.api.FieldSpec;
import dev.supple.api.Joint;
import dev.supple.api.JointSpec;
import dev.supple.api.Material;
import dev.supple.api.Motor;
import dev.supple.api.Plane;
import dev.supple.api.Pose;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.RigidBodyType;
import dev.supple.api.Shape;
import dev.supple.api.Skeleton;
import dev.supple.api.SkeletonSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.StaleHandleException;
import dev.supple.api.Surface;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes seeded random calls of the whole API. Two with one seed make the same calls on worlds that are alike. */
final class Monkey {
    private static final int MOST_BODIES = 10;
    private static final List<String> SOLVERS = List.of("constraints", "fem", "shape-matching");

    private final World world;
    private final Random random;
    private final List<Runnable> moves = List.of(
            this::addSoft,
            this::addSoft,
            this::addRigid,
            this::join,
            this::attach,
            this::cut,
            this::changeCluster,
            this::bindSkeleton,
            this::changeBody,
            this::changeBody,
            this::changeRigid,
            this::push,
            this::undo);

    Monkey(World world, long seed) {
        this.world = world;
        random = new Random(seed);
    }

    /** Makes one call. A refusal is a fair answer, and is returned. */
    String act() {
        List<Body> bodies = bodies();
        if (bodies.size() > MOST_BODIES) {
            world.remove(pick(bodies));
            return "";
        }
        if (world.rigidBodies().stream().noneMatch(body -> body.name().equals("floor"))) {
            world.add(RigidBodySpec.fixed().name("floor").collider(Shape.halfSpace(vec(world, 0, 1))));
        }
        try {
            (world.softBodies().isEmpty() ? moves.get(0) : pick(moves)).run();
            return "";
        } catch (IllegalArgumentException | IllegalStateException refusal) {
            assertThat(refusal).isNotInstanceOf(StaleHandleException.class);
            return refusal.getMessage();
        }
    }

    List<Body> bodies() {
        return Stream.<Body>concat(world.softBodies().stream(), world.rigidBodies().stream())
                .toList();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private <T> void withAny(List<T> choices, Consumer<T> action) {
        if (!choices.isEmpty()) {
            action.accept(pick(choices));
        }
    }

    private void oneOf(Runnable... choices) {
        pick(List.of(choices)).run();
    }

    private Vec direction() {
        return Vec.in(
                world.dimension(), random.nextDouble() - 0.5, random.nextDouble() - 0.5, random.nextDouble() - 0.5);
    }

    private Vec place() {
        return direction().times(2).plus(vec(world, 0, 1.3));
    }

    private SoftBody soft() {
        return pick(world.softBodies());
    }

    private RigidBody rigid() {
        return random.nextInt(5) == 0 ? soft().frame() : pick(world.rigidBodies());
    }

    private Region region(SoftBody body) {
        return Region.nearest(body.position(random.nextInt(body.particleCount())), 1 + random.nextInt(5));
    }

    private void addSoft() {
        boolean flat = world.dimension() == 2;
        SoftBodySpec spec = switch (random.nextInt(4)) {
            case 0 -> SoftBodySpec.rope(vec(world, 0, 0), vec(world, 0.5, 0), 5);
            case 1 ->
                flat
                        ? SoftBodySpec.disk(0.2, 8)
                        : SoftBodySpec.cloth(0.4, 0.4, 4, 4).material(Material.DEFAULT.tearing(Tearing.atStrain(0.5)));
            default ->
                box(world.dimension(), Vec.of(0.3, 0.2, 0.2), 3, 2, 2)
                        .surface(Surface.DEFAULT)
                        .canSleep(true)
                        .material(Material.JELLY.youngModulus(1e4));
        };
        world.add(spec.mass(1).linearDamping(1).at(place()));
    }

    private void addRigid() {
        Shape shape = random.nextBoolean() ? Shape.ball(0.1) : Shape.cuboid(Vec.in(world.dimension(), 0.2, 0.1, 0.05));
        world.add((random.nextInt(4) == 0 ? RigidBodySpec.kinematic() : RigidBodySpec.dynamic())
                .collider(shape)
                .mass(1)
                .linearDamping(1)
                .angularDamping(1)
                .at(place()));
    }

    private void join() {
        JointSpec spec = pick(List.of(
                JointSpec.fixed(),
                JointSpec.revolute().motor(Motor.velocity(1, 0.1)),
                JointSpec.prismatic(direction()).limits(-0.1, 0.1),
                JointSpec.spherical(),
                JointSpec.spring(0.5, 20, 2),
                JointSpec.rope(5)));
        if (world.joints().size() < MOST_BODIES) {
            world.join(rigid(), rigid(), spec);
        }
    }

    private void attach() {
        SoftBody body = soft();
        oneOf(
                () -> body.attachments().attach(region(body), rigid()),
                () -> body.attachments().attach(0, soft(), 0),
                () -> body.attachments().detach(random.nextInt(body.particleCount())));
    }

    private void cut() {
        SoftBody body = soft();
        double mass = body.mass();
        body.tears()
                .cut(new Plane(body.centerOfMass(), direction()))
                .ifPresent(event -> assertThat(event.pieces().stream()
                                .mapToDouble(piece -> piece.body().mass())
                                .sum())
                        .isCloseTo(mass, within(1e-9)));
    }

    private void changeCluster() {
        SoftBody body = soft();
        Cluster cluster =
                random.nextBoolean() ? body.clusters().root() : body.clusters().add(region(body));
        oneOf(
                () -> cluster.setStiffnessScale(2),
                () -> cluster.setShapeMatching(true),
                () -> cluster.setPinned(random.nextBoolean()),
                () -> cluster.frame().addCollider(Shape.ball(0.05)),
                cluster::remove);
    }

    private void bindSkeleton() {
        SoftBody body = soft();
        int count = body.particleCount();
        double[] ones = IntStream.range(0, 4 * count).mapToDouble(i -> 1).toArray();
        double[] slack = IntStream.range(0, count)
                .mapToDouble(particle -> 0.1 * particle)
                .toArray();
        body.bindSkeleton(SkeletonSpec.of(
                        new int[] {-1}, List.of(Pose.identity(world.dimension())), new int[4 * count], ones, slack))
                .teleport();
    }

    private void changeBody() {
        SoftBody body = soft();
        int particle = random.nextInt(body.particleCount());
        oneOf(
                () -> body.setSolver(pick(SOLVERS)),
                () -> body.particles().pin(particle),
                () -> body.particles().release(particle),
                () -> body.particles()
                        .setKinematicTarget(
                                particle,
                                body.position(particle).plus(direction().times(0.01))),
                () -> body.setEnabled(!body.isEnabled()),
                () -> body.reconfigure(body.spec().mass(0.5 + random.nextDouble())),
                () -> body.setMaterial(body.material().cellPlasticity(CellPlasticity.beyond(0.05))),
                () -> body.particles().setPositions(body.positions()),
                () -> body.dents()
                        .setRestPositions(Arrays.stream(body.dents().restPositions())
                                .map(x -> 1.02 * x)
                                .toArray()),
                () -> body.teleport(Pose.at(direction().times(0.1))));
    }

    private void changeRigid() {
        RigidBody body = rigid();
        if (!body.name().equals("floor")) {
            oneOf(
                    () -> body.setType(pick(List.of(RigidBodyType.values()))),
                    () -> body.setKinematicTarget(
                            body.position().plus(direction().times(0.02))),
                    () -> body.setEnabled(!body.isEnabled()),
                    () -> body.addCollider(Shape.ball(0.08)),
                    () -> withAny(body.colliders(), Collider::remove));
        }
    }

    private void push() {
        oneOf(
                () -> soft().forces().applyImpulse(direction()),
                () -> soft().forces().add(0, direction()),
                () -> rigid().applyImpulse(direction()),
                () -> {
                    withAny(world.fields(), Field::remove);
                    world.add(FieldSpec.wind(direction().times(5)));
                });
    }

    private void undo() {
        oneOf(
                () -> world.remove(pick(bodies())),
                () -> withAny(world.softBodies(), body -> body.particles().remove(region(body))),
                () -> withAny(world.joints(), Joint::remove),
                () -> withAny(soft().attachments().all(), Attachment::detach),
                () -> soft().skeleton().ifPresent(Skeleton::remove));
    }
}
