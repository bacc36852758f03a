package dev.supple.acceptance;

import static dev.supple.acceptance.Props.vec;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.api.ContactEvent.Kind.ENDED;
import static dev.supple.api.ContactEvent.Kind.FORCE;
import static dev.supple.api.ContactEvent.Kind.STARTED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.ColliderSpec;
import dev.supple.api.Contact;
import dev.supple.api.ContactEvent;
import dev.supple.api.ContactPoint;
import dev.supple.api.ContactSettings;
import dev.supple.api.Engine;
import dev.supple.api.RigidBody;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Settings;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Surface;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.CollisionDetector;
import dev.supple.api.spi.CollisionPipeline;
import dev.supple.api.spi.ContactList;
import dev.supple.api.spi.SoftCollidable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Choosing what touches, reading what did, and the settings. */
class ContactApiTest {
    private static SoftBodySpec jelly(World world, double x, double y) {
        return Props.cube(world, 3, 3e4).linearDamping(2).at(vec(world, x, y, 0));
    }

    private static RigidBodySpec ball(World world, double x, double y) {
        return RigidBodySpec.dynamic().collider(Shape.ball(0.1)).mass(1).at(vec(world, x, y, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void groupsMasksAndTheFilterLetBodiesThrough(int dimension) {
        try (World world = Trials.world(dimension)) {
            Props.floor(world)
                    .colliders()
                    .get(0)
                    .setSurface(Surface.DEFAULT.groups(1).mask(~4));
            SoftBody held = world.add(
                    jelly(world, 0, 0.11).surface(Surface.DEFAULT.groups(2).mask(1)));
            SoftBody blind = world.add(jelly(world, 1, 0.11).surface(Surface.DEFAULT.mask(~1)));
            SoftBody unseen = world.add(jelly(world, 2, 0.11).surface(Surface.DEFAULT.groups(4)));
            RigidBody filtered = world.add(ball(world, 3, 0.1));
            world.contacts().setFilter((first, second) -> !second.equals(filtered));
            run(world, 0.5);
            assertThat(Props.bottom(held)).isPositive();
            assertThat(List.of(blind, unseen, filtered))
                    .allMatch(body -> body.centerOfMass().y() < -0.5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"constraints", "fem"})
    void aDominantBodyPushesAndIsNotPushedBack(String solver) {
        try (World world = Trials.weightless(3)) {
            Vec velocity = Vec.of(1, 0, 0);
            RigidBody ball = world.add(ball(world, -0.3, 0).velocity(velocity).dominance(1));
            SoftBody pushed = world.add(jelly(world, 0, 0).solver(solver));
            SoftBody pusher = world.add(jelly(world, -0.3, 1)
                    .linearDamping(0)
                    .solver(solver)
                    .velocity(velocity)
                    .dominance(1));
            RigidBody heavy = world.add(ball(world, 0, 1).mass(10));
            run(world, 0.5);
            assertThat(ball.velocity()).isEqualTo(velocity);
            assertThat(pushed.centerOfMass().x()).isGreaterThan(0.3);
            assertThat(pusher.momentum().x()).isCloseTo(pusher.mass(), withinPercentage(0.01));
            assertThat(heavy.velocity().x()).isGreaterThan(0.95);
        }
    }

    private static List<ContactEvent> record(World world) {
        List<ContactEvent> events = new ArrayList<>();
        world.contacts().addListener(events::add);
        return events;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aContactStartsOnceLastsThroughSleepAndEndsWithItsBody(int dimension) {
        try (World world = Trials.world(dimension)) {
            RigidBody floor = Props.floor(world);
            world.add(ball(world, 2, 0.2));
            SoftBody jelly = world.add(
                    jelly(world, 0, 0.106).surface(Surface.DEFAULT.events(true)).canSleep(true));
            List<ContactEvent> events = record(world);
            run(world, 4);
            assertThat(jelly.isAsleep()).isTrue();
            assertThat(events).extracting(ContactEvent::kind).containsExactly(STARTED);
            Contact contact = world.contacts().of(floor).stream()
                    .filter(c -> c.second().equals(jelly))
                    .findFirst()
                    .orElseThrow();
            assertThat(contact.firstCollider()).isEqualTo(floor.colliders().get(0));
            assertThat(contact.force().y()).isCloseTo(-jelly.mass() * Trials.GRAVITY, withinPercentage(1));
            assertThat(contact.points()).hasSize(dimension == 2 ? 3 : 9).allSatisfy(point -> {
                assertThat(point.normal().y()).isEqualTo(-1);
                assertThat(point.position().y()).isCloseTo(0, within(1e-5));
            });
            world.remove(floor);
            assertThat(world.contacts().all()).isEmpty();
            world.step(STEP);
            assertThat(world.contacts().events()).extracting(ContactEvent::kind).containsExactly(ENDED);
            assertThat(events).hasSize(2);
            assertThat(jelly.momentum().y()).isNegative();
        }
    }

    @Test
    void onlyAForceAboveTheThresholdIsReported() {
        try (World world = Trials.world(3)) {
            Props.floor(world).colliders().get(0).setSurface(Surface.DEFAULT.forceThreshold(50));
            world.add(ball(world, 0, 1.1));
            List<ContactEvent> events = record(world);
            run(world, 1);
            List<ContactEvent> blows =
                    events.stream().filter(event -> event.kind() == FORCE).toList();
            assertThat(blows).hasSizeBetween(1, 2);
            double impulse = blows.stream()
                    .mapToDouble(event -> event.contact().force().length() * STEP)
                    .sum();
            assertThat(impulse).isCloseTo(Math.sqrt(2 * Trials.GRAVITY), withinPercentage(20));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aSensorReportsWhatPassesAndPushesNothing(int dimension) {
        try (World world = Trials.world(dimension)) {
            ColliderSpec zone = Props.box(world, 2, 0.2, 2).sensor(true);
            world.add(RigidBodySpec.fixed().collider(zone));
            RigidBody ball = world.add(ball(world, 0, 0.5));
            world.add(jelly(world, 1, 0.5));
            List<ContactEvent> events = record(world);
            run(world, 1);
            assertThat(events).extracting(ContactEvent::kind).containsExactly(STARTED, STARTED, ENDED, ENDED);
            assertThat(events).allMatch(event -> event.contact().isSensor());
            assertThat(ball.velocity().y()).isCloseTo(-Trials.GRAVITY, within(1e-6));
        }
    }

    @Test
    void badSettingsAreRefusedByName() {
        try (World world = Trials.world(3)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.contacts().setSettings(ContactSettings.DEFAULT.pipeline("voxels")))
                    .withMessageContainingAll("voxels", "surface", "particles");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> ContactSettings.DEFAULT.recoveryPace(0))
                    .withMessageContaining("recoveryPace");
            assertThat(world.contacts().settings()).isEqualTo(ContactSettings.DEFAULT);
        }
    }

    private static double sinking(ContactSettings settings) {
        try (World world = Trials.world(2)) {
            world.contacts().setSettings(settings);
            Props.floor(world);
            world.add(jelly(world, 0, 0.105).mass(1));
            RigidBody slab = world.add(RigidBodySpec.dynamic()
                    .collider(Props.box(world, 0.2, 0.05, 0))
                    .mass(10)
                    .at(0, 0.26));
            run(world, 2);
            return -world.contacts().of(slab).get(0).points().stream()
                    .mapToDouble(ContactPoint::gap)
                    .min()
                    .orElseThrow();
        }
    }

    @Test
    void stiffeningLessensTheSinking() {
        double usual = sinking(ContactSettings.DEFAULT);
        assertThat(sinking(ContactSettings.DEFAULT.contactStiffening(8))).isLessThan(usual / 2);
        assertThat(sinking(ContactSettings.DEFAULT.contactStiffening(3))).isGreaterThan(usual * 1.3);
    }

    private static int substepsOnImpact(int maxExtraSubsteps) {
        try (World world = Trials.weightless(3)) {
            world.contacts().setSettings(ContactSettings.DEFAULT.maxExtraSubsteps(maxExtraSubsteps));
            Props.floor(world);
            world.add(Props.cube(world, 5, 1e3).at(0, 0.3, 0).velocity(Vec.of(0, -30, 0)));
            world.step(STEP);
            return world.lastStep().substeps();
        }
    }

    @Test
    void aFastImpactGetsExtraSubstepsUpToTheLimit() {
        assertThat(substepsOnImpact(0)).isEqualTo(4);
        assertThat(substepsOnImpact(6)).isEqualTo(10);
    }

    private static int iterationsWhenSquashed(double resweepStrain) {
        try (World world = Trials.world(2)) {
            world.contacts().setSettings(ContactSettings.DEFAULT.resweepStrain(resweepStrain));
            Props.floor(world);
            world.add(jelly(world, 0, 0.105));
            world.add(RigidBodySpec.dynamic()
                    .collider(Props.box(world, 0.2, 0.05, 0))
                    .mass(60)
                    .linearDamping(5)
                    .at(0, 0.26));
            run(world, 1);
            return world.lastStep().iterations();
        }
    }

    @Test
    void aBodyStrainedBeyondTheResweepStrainIsSweptAgain() {
        assertThat(iterationsWhenSquashed(0.75)).isEqualTo(1);
        assertThat(iterationsWhenSquashed(0.05)).isEqualTo(2);
    }

    /** A third party's pipeline: the first collidable is a level floor at y = 1, whatever its shape. */
    private static final class RaisedFloor implements CollisionPipeline, CollisionDetector {
        @Override
        public String name() {
            return "raised-floor";
        }

        @Override
        public CollisionDetector newDetector(int dimension, int workers) {
            return this;
        }

        @Override
        public void findPairs(List<Collidable> collidables, double seconds, PairSink pairs) {
            for (int other = collidables.size() - 1; other > 0; other--) {
                pairs.add(other, 0);
            }
        }

        @Override
        public void findContacts(
                Collidable first,
                Collidable second,
                double minSeconds,
                double maxSeconds,
                ContactList contacts,
                int worker) {
            float[] positions = ((SoftCollidable) first).positions();
            for (int particle = 0; particle < positions.length / 3; particle++) {
                contacts.add(particle, 0, 1, 0, (float) (first.origin(1) + positions[3 * particle + 1] - 1), 0.01f);
                contacts.addTerm(particle, 1);
            }
        }
    }

    @Test
    void aPipelineThatLeavesHoldsTheWorldStillUntilItReturns() {
        Engine engine = Supple.newEngine();
        RaisedFloor pipeline = new RaisedFloor();
        engine.services().add(pipeline, "test", "1");
        try (World world = engine.newWorld(WorldSpec.of(3))) {
            world.setSettings(Settings.DEFAULT.providerTimeout(Duration.ZERO));
            world.contacts().setSettings(ContactSettings.DEFAULT.pipeline(pipeline.name()));
            Props.floor(world);
            world.add(jelly(world, 1, 1.3));
            SoftBody jelly = world.add(jelly(world, 0, 1.3));
            run(world, 0.1);
            Vec before = jelly.centerOfMass();
            engine.services().remove(pipeline);
            assertThat(world.tryStep(STEP)).isFalse();
            world.step(STEP);
            assertThat(world.contacts().isHeld()).isTrue();
            assertThat(jelly.centerOfMass()).isEqualTo(before);
            engine.services().add(pipeline, "test", "1");
            run(world, 2);
            assertThat(world.contacts().isHeld()).isFalse();
            assertThat(Props.bottom(jelly)).isCloseTo(1, within(1e-4));
        }
    }

    /** Counts the pairs that reach the filter in a pile of jellies, four high and so many a side. */
    private static int pairsInPile(int side) {
        try (World world = Trials.world(3)) {
            Props.floor(world);
            SoftBodySpec cube = Props.cube(world, 2, 1e4);
            for (int i = 0; i < 4 * side * side; i++) {
                int row = i / side % side;
                int level = i / side / side;
                world.add(cube.at(0.3 * (i % side), 0.105 + 0.21 * level, 0.3 * row));
            }
            int[] asked = {0};
            world.contacts().setFilter((first, second) -> ++asked[0] > 0);
            world.step(STEP);
            return asked[0];
        }
    }

    @Test
    void onlyNeighboursBecomePairs() {
        assertThat(pairsInPile(5)).isEqualTo(100);
        assertThat(pairsInPile(16)).isEqualTo(1024);
    }

    /** Three heaps, each of a ball, jellies and a rope or a cloth that meets itself. */
    private static World heaps(int dimension, int threads) {
        World world = Supple.newWorld(WorldSpec.of(dimension).threads(threads));
        Props.floor(world);
        world.add(RigidBodySpec.kinematic()
                .collider(Props.box(world, 3, 0.02, 0.05))
                .velocity(vec(world, 0.2, 0.02, 0)));
        for (int heap = -1; heap <= 1; heap++) {
            world.add(ball(world, 2 * heap, 0.15).velocity(vec(world, 0, -3, 0)));
            for (int level = 1; level <= 2; level++) {
                world.add(Props.cube(world, 3 + heap, 2e4)
                        .at(vec(world, 2 * heap + 0.04 * level, 0.15 + 0.25 * level, 0.03)));
            }
            Vec corner = vec(world, 2 * heap, 0.8, -0.1);
            SoftBodySpec limp = dimension == 2
                    ? SoftBodySpec.rope(corner, corner.plus(Vec.of(0.05, 0.6)), 16)
                    : SoftBodySpec.cloth(corner, Vec.of(0.005, 0.05, 0), Vec.of(0, 0, 0.05), 10, 5 + heap);
            world.add(limp.selfContacts(true).velocity(vec(world, 0, -2, 0)));
        }
        return world;
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void threadsAndSnapshotsGiveTheSameBits(int dimension) {
        try (World single = heaps(dimension, 1);
                World several = heaps(dimension, 4)) {
            run(single, 0.8);
            run(several, 0.3);
            Snapshot middle = several.save();
            run(several, 0.5);
            assertThat(several.stateHash()).isEqualTo(single.stateHash());
            several.contacts().setSettings(ContactSettings.DEFAULT.pipeline("particles"));
            run(several, 0.1);
            several.restore(middle);
            run(several, 0.5);
            assertThat(several.stateHash()).isEqualTo(single.stateHash());
            assertThat(several.contacts().all())
                    .hasSameSizeAs(single.contacts().all())
                    .hasSizeGreaterThan(8);
        }
    }
}
