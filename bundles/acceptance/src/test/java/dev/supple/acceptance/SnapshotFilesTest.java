package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.jelly;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.supple.api.CellPlasticity;
import dev.supple.api.Engine;
import dev.supple.api.Material;
import dev.supple.api.RigidBodySpec;
import dev.supple.api.Shape;
import dev.supple.api.Snapshot;
import dev.supple.api.SnapshotException;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Supple;
import dev.supple.api.Surface;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotFilesTest {
    private static final int HEADER_BYTES = 24;

    @TempDir
    Path folder;

    static byte[] bytesOf(World world) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        world.save(out);
        return out.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void loadingKeepsHandlesAndSoRebindingAtEveryStepChangesNoBit(int dimension) throws IOException {
        try (Fairground unbroken = new Fairground(world(dimension));
                Fairground reloaded = new Fairground(world(dimension))) {
            for (int step = 0; step < 30; step++) {
                if (step == 15) {
                    unbroken.jelly.setSolver("fem");
                    reloaded.jelly.setSolver("fem");
                }
                reloaded.world.load(new ByteArrayInputStream(bytesOf(reloaded.world)));
                unbroken.run(1);
                reloaded.run(1);
                assertThat(reloaded.world.stateHash()).as("step %d", step).isEqualTo(unbroken.world.stateHash());
            }
            assertThat(reloaded.tie.force()).isEqualTo(unbroken.tie.force());
            assertThat(reloaded.motor.position()).isEqualTo(unbroken.motor.position());
            assertThat(reloaded.wind.exists() && reloaded.top.exists()).isTrue();
        }
    }

    /** Contacts, a sleeping jelly, a plastic dent and a cloth that is tearing at step 100. */
    private static void buildWreck(World world) {
        world.add(RigidBodySpec.fixed().collider(Shape.halfSpace(Vec.of(0, 1, 0))));
        SoftBodySpec cube = jelly(world, "constraints").surface(Surface.DEFAULT).particleRadius(0.01);
        world.add(cube.name("sleeper").solver("fem").canSleep(true).at(0, 0.11, 0));
        world.add(cube.name("clay")
                .material(Material.JELLY.cellPlasticity(new CellPlasticity(0.02, 50, 0.5)))
                .at(2, 0.11, 0));
        world.add(RigidBodySpec.dynamic().collider(Shape.ball(0.06)).mass(5).at(2, 1, 0));
        SoftBody cloth = world.add(SoftBodySpec.cloth(1, 1, 10, 10)
                .name("cloth")
                .at(4, 1, 0)
                .material(Material.DEFAULT
                        .edgeSoftness(Softness.stiffness(200, 1))
                        .tearing(Tearing.atStrain(0.3))));
        cloth.particles()
                .pin(IntStream.range(0, 100)
                        .filter(particle -> particle < 10 || particle >= 90)
                        .toArray());
        IntStream.range(90, 100).forEach(particle -> cloth.particles().setVelocity(particle, Vec.of(0.1, 0, 0)));
    }

    private static List<String> tearsUntil(World world, int step) {
        List<String> tears = new ArrayList<>();
        while (world.stepCount() < step) {
            world.step(STEP);
            world.tearEvents().forEach(event -> tears.add(event.toString()));
            world.contacts().events().forEach(event -> tears.add(event.toString()));
        }
        return tears;
    }

    @Test
    void aWreckRewindsBitForBitInMemoryInAnotherEngineAndInAnotherProcess() throws IOException, InterruptedException {
        Path file = folder.resolve("saves/wreck.supple");
        try (World world = world(3)) {
            buildWreck(world);
            tearsUntil(world, 100);
            assertThat(world.softBody("sleeper").orElseThrow().isAsleep()).isTrue();
            assertThat(world.softBody("clay").orElseThrow().dents().depth()).isPositive();
            world.save(file);
            Snapshot snapshot = world.save();
            List<String> events = tearsUntil(world, 300);
            String hash = world.stateHash();
            assertThat(events).isNotEmpty();
            world.restore(snapshot);
            assertThat(tearsUntil(world, 300)).isEqualTo(events);
            assertThat(world.stateHash()).isEqualTo(hash);
            String expected = events.hashCode() + " " + hash;
            assertThat(Resume.toStep300(file, 8)).isEqualTo(expected);
            Process process = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-cp",
                            System.getProperty("java.class.path"),
                            Resume.class.getName(),
                            file.toString())
                    .redirectErrorStream(true)
                    .start();
            assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .contains(expected);
            assertThat(process.waitFor()).isZero();
        }
        try (Stream<Path> files = Files.list(file.resolveSibling(""))) {
            assertThat(files).containsExactly(file);
        }
    }

    private void assertRefused(Fairground fair, byte[] bytes, String reason) throws IOException {
        Path file = Files.write(folder.resolve("bad.supple"), bytes);
        String before = fair.world.stateHash();
        assertThatThrownBy(() -> fair.world.load(file))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("bad.supple")
                .hasMessageContaining(reason);
        assertThat(fair.world.stateHash()).isEqualTo(before);
    }

    @Test
    void aFolderIsRefusedByName() {
        try (World world = world(3)) {
            assertThatThrownBy(() -> world.load(folder))
                    .isInstanceOf(SnapshotException.class)
                    .hasMessageContaining(folder + " is a folder");
        }
    }

    private static byte[] withInt(byte[] bytes, int at, int value) {
        return ByteBuffer.wrap(bytes.clone()).putInt(at, value).array();
    }

    @Test
    void aDamagedOrForeignFileIsRefusedByNameAndChangesNothing() throws IOException {
        try (Fairground fair = new Fairground(world(3));
                Fairground twin = new Fairground(world(3));
                World flat = world(2)) {
            byte[] good = bytesOf(fair.world);
            fair.run(5);
            for (int length : new int[] {0, 5, 20, HEADER_BYTES, good.length - 1}) {
                assertRefused(fair, Arrays.copyOf(good, length), "truncated");
            }
            assertRefused(fair, Arrays.copyOf(good, good.length + 1), "damaged");
            assertRefused(fair, withInt(good, 0, 0x7B0A2020), "not a Supple snapshot");
            assertRefused(fair, withInt(good, 8, 2), "format 2, from a newer Supple");
            assertRefused(fair, withInt(good, 16, Integer.MAX_VALUE), "over the limit");
            assertRefused(fair, bytesOf(flat), "2D world");
            Random random = new Random(1);
            for (int bit = 0; bit < 300; bit++) {
                byte[] flipped = good.clone();
                int at = bit < 8 * HEADER_BYTES ? bit / 8 : random.nextInt(good.length);
                flipped[at] = (byte) (flipped[at] ^ (1 << (bit % 8)));
                assertRefused(fair, flipped, at < HEADER_BYTES ? "snapshot" : "checksum");
            }
            for (int sixteenths = 1; sixteenths < 16; sixteenths++) {
                int length = (good.length - HEADER_BYTES) * sixteenths / 16;
                CRC32C checksum = new CRC32C();
                checksum.update(good, HEADER_BYTES, length);
                byte[] cut = Arrays.copyOf(good, HEADER_BYTES + length);
                assertRefused(
                        fair, withInt(withInt(cut, 16, length), 20, (int) checksum.getValue()), "cannot be loaded");
            }
            fair.run(5);
            twin.run(10);
            assertThat(fair.world.stateHash()).isEqualTo(twin.world.stateHash());
        }
    }

    @Test
    void aMissingServiceIsNamed() throws IOException {
        Engine engine = Supple.newEngine();
        Saboteur provider = new Saboteur(Saboteur.Trick.THROW_IN_BIND);
        engine.services().add(provider, "org.example", "1");
        try (World world = engine.newWorld(WorldSpec.of(3));
                Fairground never = new Fairground(world(3));
                Fairground gone = new Fairground(engine.newWorld(WorldSpec.of(3)))) {
            world.add(jelly(world, "saboteur"));
            world.step(STEP);
            byte[] bytes = bytesOf(world);
            assertRefused(never, bytes, "'saboteur'");
            engine.services().remove(provider);
            assertRefused(gone, bytes, "'saboteur'");
            gone.run(1);
        }
    }

    @Test
    void savingAndRestoringInMemoryAllocateNothingOnceWarm() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Fairground fair = new Fairground(world(3))) {
            fair.run(10);
            Snapshot snapshot = fair.world.save();
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                fair.world.save(snapshot);
                fair.world.restore(snapshot);
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertThat(least).isZero();
        }
    }

    /** Goes on from a snapshot file in a new engine, and sums up the events and the final state. */
    static final class Resume {
        private Resume() {}

        public static void main(String[] arguments) throws IOException {
            System.out.println(toStep300(Path.of(arguments[0]), 1));
        }

        static String toStep300(Path file, int threads) throws IOException {
            try (World world = Supple.newEngine().newWorld(WorldSpec.of(3).threads(threads))) {
                world.load(file);
                return tearsUntil(world, 300).hashCode() + " " + world.stateHash();
            }
        }
    }
}
