package dev.supple.acceptance;

import static dev.supple.acceptance.SnapshotFilesTest.bytesOf;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.supple.api.SnapshotException;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What lies past a stated limit is refused before it is built, which shows in a heap far too small to build it. */
class LimitsTest {
    private static final int HEADER_BYTES = 24;
    private static final byte OPTIONAL_TAG = 9;
    private static final byte DOUBLES_TAG = 16;
    private static final byte PREFACED_TAG = 26;
    private static final String CROWDED = "at most 100,000 bodies and 5,000,000 particles";
    private static final SoftBodySpec THREAD = SoftBodySpec.rope(Vec.zero(3), Vec.of(1, 0, 0), 2);

    @TempDir
    Path folder;

    /** By file name, a part of the message that refuses it. */
    private final Map<String, String> reasons = new TreeMap<>();

    /** Opens every file of a folder, and prints its name with the answer. */
    static final class Opener {
        public static void main(String[] arguments) throws IOException {
            try (Stream<Path> files = Files.list(Path.of(arguments[0]))) {
                for (Path file : files.toList()) {
                    try (World world = world(3)) {
                        open(file, world);
                    } catch (SceneException | SnapshotException refusal) {
                        System.out.println(file.getFileName() + " " + refusal.getMessage());
                    }
                }
            }
        }

        private static void open(Path file, World world) throws IOException, SceneException {
            if (file.toString().endsWith(".json")) {
                Scene scene = Scene.read(file);
                try (World stage = world(scene.dimension())) {
                    scene.buildInto(stage);
                }
            } else if (file.toString().endsWith(".supple")) {
                world.load(file);
            } else if (file.toString().endsWith(".stream")) {
                try (InputStream in = Files.newInputStream(file)) {
                    world.load(in);
                }
            }
        }
    }

    @Test
    void filesPastTheLimitsAreRefusedInASmallHeap() throws IOException, InterruptedException {
        writeScenes();
        writeSnapshots();
        List<String> answers =
                ChildJvm.run(ChildJvm.THIS_JDK, List.of("-Xmx64m", "-XX:+UseSerialGC"), Opener.class, folder);
        reasons.forEach((name, reason) -> assertThat(answers)
                .filteredOn(answer -> answer.startsWith(name + " "))
                .as(name)
                .singleElement()
                .asString()
                .contains(reason));
    }

    private void writeScenes() throws IOException {
        lengthen(scene("long", "{}", "at most 64 MiB"), (64 << 20) + 1);
        scene("deep", "{'description': " + "[".repeat(1_000_000), "nesting depth");
        scene("endless", "{'steps': 10000001}", "10000000");
        scene("listed", "{'rigidBodies': [" + times(100_001, "{'type': 'fixed'}") + "]}", CROWDED);
        scene("copied", "{'rigidBodies': [" + times(2, "{'type': 'fixed', " + copies(60_000) + "}") + "]}", CROWDED);
        scene("vast", softBodies("{" + cloth(1_000_000) + "}"), CROWDED);
        scene("one-body", softBodies("{" + cloth(2000) + "}"), "at most 3,000,000 particles");
        scene("sheets", softBodies(times(6, "{" + cloth(1000) + "}")), CROWDED);
        scene("copied-sheets", softBodies("{" + cloth(100) + ", " + copies(501) + "}"), CROWDED);
        scene(
                "joined",
                softBodies("{'shape': {'type': 'joined', 'parts': [" + times(4, "{" + cloth(1000) + "}") + "]}}"),
                "at most 3,000,000 particles");
        scene(
                "clusters",
                softBodies("{" + cloth(2) + ", 'clusters': [{'particles': [0]}], " + copies(60_000) + "}"),
                CROWDED);
        String outline = IntStream.range(0, 100)
                .mapToObj(point -> "[" + point + ", " + point * point + "]")
                .collect(Collectors.joining(", "));
        scene(
                "copied-mesh",
                "{'gravity': [0, -10], 'softBodies': [{'shape': {'type': 'polyline', 'points': [" + outline
                        + "]}, 'copies': {'counts': [60000, 1], 'spacing': [200, 0]}}]}",
                CROWDED);
    }

    private void writeSnapshots() throws IOException {
        int limit = 1 << 30;
        for (String ending : List.of(".supple", ".stream")) {
            write("long" + ending, header(limit + 1, 0), "over the limit");
            write("boastful" + ending, header(limit, 0), "truncated");
        }
        lengthen(write("damaged.supple", header(200 << 20, 0), "checksum"), HEADER_BYTES + (200 << 20));
        for (byte tag : new byte[] {OPTIONAL_TAG, PREFACED_TAG}) {
            ByteBuffer nest = ByteBuffer.allocate(1_000_000);
            while (nest.hasRemaining()) {
                nest.put(tag == OPTIONAL_TAG ? new byte[] {tag} : new byte[] {tag, 0, 0, 0, 0});
            }
            write("deep-" + tag + ".supple", sealed(nest.array()), "more than 512 deep");
        }
        write(
                "miscounted.supple",
                sealed(ByteBuffer.allocate(5).put(DOUBLES_TAG).putInt(limit).array()),
                "0 bytes are left");
    }

    @Test
    void aShapeThatDoublesFortyTimesIsRefusedUnbuilt() {
        SoftBodySpec doubled = Stream.iterate(THREAD, spec -> spec.append(spec))
                .skip(40)
                .findFirst()
                .orElseThrow();
        try (World world = world(3)) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.add(doubled))
                    .withMessageContaining("at most 3,000,000 particles");
        }
    }

    @Test
    void aBodyOfThousandsOfPiecesIsSavedAndLoaded() throws IOException {
        SoftBodySpec fringe = THREAD;
        for (int piece = 1; piece < 5000; piece++) {
            fringe = fringe.append(THREAD.at(0, 0, piece));
        }
        try (World world = world(3);
                World other = world(3)) {
            world.add(fringe);
            other.load(new ByteArrayInputStream(bytesOf(world)));
            world.step(STEP);
            other.step(STEP);
            assertThat(other.stateHash()).isEqualTo(world.stateHash());
        }
    }

    @Test
    void whatCouldNotBeLoadedIsNotSaved() {
        SoftBodySpec fringe = THREAD;
        for (int piece = 1; piece < 600; piece++) {
            fringe = THREAD.at(0, 0, piece).append(fringe);
        }
        Path file = folder.resolve("fringe.supple");
        try (World world = world(3)) {
            world.add(fringe);
            assertThatIllegalStateException()
                    .isThrownBy(() -> world.save(file))
                    .withMessageContaining("more than 512 deep");
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static String times(int count, String item) {
        return String.join(", ", Collections.nCopies(count, item));
    }

    private static String copies(int count) {
        return "'copies': {'counts': [" + count + ", 1, 1], 'spacing': [200, 0, 0]}";
    }

    private static String cloth(int side) {
        return "'shape': {'type': 'cloth', 'du': [1, 0, 0], 'dv': [0, 0, 1], 'counts': [" + side + ", " + side + "]}";
    }

    private static String softBodies(String entries) {
        return "{'softBodies': [" + entries + "]}";
    }

    private Path scene(String name, String json, String reason) throws IOException {
        reasons.put(name + ".json", reason);
        return Files.writeString(folder.resolve(name + ".json"), json.replace('\'', '"'));
    }

    private Path write(String name, byte[] bytes, String reason) throws IOException {
        reasons.put(name, reason);
        return Files.write(folder.resolve(name), bytes);
    }

    /** Pads a file with zeros, which most file systems do not store. */
    private static void lengthen(Path file, long length) throws IOException {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            open.setLength(length);
        }
    }

    private static byte[] header(int length, int checksum) throws IOException {
        try (World world = world(3)) {
            return ByteBuffer.wrap(Arrays.copyOf(bytesOf(world), HEADER_BYTES))
                    .putInt(16, length)
                    .putInt(20, checksum)
                    .array();
        }
    }

    private static byte[] sealed(byte[] state) throws IOException {
        CRC32C checksum = new CRC32C();
        checksum.update(state);
        return ByteBuffer.allocate(HEADER_BYTES + state.length)
                .put(header(state.length, (int) checksum.getValue()))
                .put(state)
                .array();
    }
}
