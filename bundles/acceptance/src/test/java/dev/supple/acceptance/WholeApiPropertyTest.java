package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.supple.api.Attachment;
import dev.supple.api.Body;
import dev.supple.api.Settings;
import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Set {@code supple.propertySeeds} for more sequences, and {@code supple.soakSteps} for a longer look at the heap. */
class WholeApiPropertyTest {
    private static final int ROUNDS = 120;
    private static final long MEGABYTE = 1 << 20;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("supple.propertySeeds", 4));
    }

    /** One world is left to itself. Its twin is rolled back, and passed through files, between the same calls. */
    @ParameterizedTest
    @MethodSource("seeds")
    void noSequenceOfCallsBreaksAnInvariantOrDependsOnSnapshots(int seed) throws IOException {
        int dimension = 2 + seed % 2;
        try (World world = world(dimension);
                World twin = Supple.newWorld(WorldSpec.of(dimension).threads(2))) {
            Monkey monkey = new Monkey(world, seed);
            Monkey mirror = new Monkey(twin, seed);
            Random random = new Random(~seed);
            for (int round = 0; round < ROUNDS; round++) {
                assertThat(mirror.act()).isEqualTo(monkey.act());
                int detour = random.nextInt(6);
                if (detour == 0) {
                    twin.load(new ByteArrayInputStream(SnapshotFilesTest.bytesOf(twin)));
                } else if (detour == 1) {
                    Snapshot snapshot = twin.save();
                    Monkey vandal = new Monkey(twin, random.nextLong());
                    for (int call = 0; call < 3; call++) {
                        vandal.act();
                        twin.step(STEP);
                    }
                    twin.restore(snapshot);
                }
                assertThat(twin.stateHash())
                        .as("round %d, after detour %d", round, detour)
                        .isEqualTo(world.stateHash());
                for (int step = random.nextInt(4); step > 0; step--) {
                    world.step(STEP);
                    twin.step(STEP);
                }
                assertThat(twin.stateHash())
                        .as("round %d, stepping after detour %d", round, detour)
                        .isEqualTo(world.stateHash());
                assertInvariants(world, monkey.bodies());
            }
        }
    }

    /** Ties that contradict each other may blow a body up, which is then held; there may be no other fault. */
    private static void assertInvariants(World world, List<Body> bodies) {
        assertThat(world.faults()).allMatch(fault -> fault.cause().contains("not finite"));
        assertThat(bodies).map(Body::id).doesNotHaveDuplicates();
        for (Body body : bodies) {
            assertThat(body.mass()).isPositive();
            assertThat(body.kineticEnergy() + body.centerOfMass().length()).isFinite();
        }
        assertThat(world.joints())
                .allMatch(joint -> joint.first().exists()
                        && joint.second().exists()
                        && Double.isFinite(joint.force().length()));
        for (SoftBody body : world.softBodies()) {
            assertThat(body.clusters().all())
                    .allMatch(cluster -> cluster.body().equals(body) && bodies.contains(cluster.frame()));
            for (Attachment attachment : body.attachments().all()) {
                assertThat(attachment.other().exists()).isTrue();
                assertThat(attachment.points()).isNotEmpty().allSatisfy(point -> point.positionIn(attachment.body()));
            }
        }
    }

    @Test
    void aLongRunEndsWithAFlatHeap() {
        int steps = Integer.getInteger("supple.soakSteps", 2000);
        try (World world = world(2)) {
            world.setSettings(Settings.DEFAULT.substeps(2));
            Monkey monkey = new Monkey(world, 1);
            Snapshot snapshot = world.save();
            long early = 0;
            for (int step = 1; step <= steps; step++) {
                if (step % 10 == 0) {
                    monkey.act();
                }
                world.step(STEP);
                if (step % 100 == 50) {
                    world.save(snapshot);
                } else if (step % 100 == 60) {
                    world.restore(snapshot);
                }
                early = step == steps / 4 ? retainedBytes() : early;
            }
            assertThat(retainedBytes() - early).isLessThan(2 * MEGABYTE);
            assertInvariants(world, monkey.bodies());
        }
    }

    /** The serial collector leaves dead space in all but every fourth full collection, and other threads allocate. */
    private static long retainedBytes() {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
