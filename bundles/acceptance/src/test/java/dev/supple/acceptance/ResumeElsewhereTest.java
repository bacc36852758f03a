package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.numerics.kernel.VectorPath;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import dev.supple.scenes.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every example and yardstick scene is saved in this process, on one thread and the widest vectors, and goes on to the same
 * bits in others. Set {@code supple.resumeAt} to save later, and {@code supple.vectorBytes} to try another vector width too.
 */
class ResumeElsewhereTest {
    private static final int SAVED_AT = Integer.getInteger("supple.resumeAt", 10);
    private static final int STEPS_AFTER = 3;
    private static final String SCENE_LIST = "scenes.txt";
    private static final String THREADS = "supple.threads";
    private static final boolean REQUIRE_ALL = Boolean.getBoolean("supple.requireAll");

    /** A line for each scene and step, with its hash. */
    private static final List<String> UNBROKEN = new ArrayList<>();

    @TempDir
    static Path folder;

    /** Resumes the scenes of a folder. Prints their hashes, and last how its kernels ran. */
    static final class Resumer {
        public static void main(String[] arguments) throws IOException, SceneException {
            Path saved = Path.of(arguments[0]);
            List<String> scenes = Files.readAllLines(saved.resolve(SCENE_LIST));
            for (int index = 0; index < scenes.size(); index++) {
                Scene scene = Scene.read(Path.of(scenes.get(index)));
                try (World world =
                        Supple.newWorld(WorldSpec.of(scene.dimension()).threads(Integer.getInteger(THREADS, 1)))) {
                    Simulation simulation = scene.buildUnprepared(world);
                    world.load(saved.resolve(index + ".supple"));
                    goOn(simulation).forEach(System.out::println);
                }
            }
            System.out.println(VectorPath.explain());
        }
    }

    private static List<String> goOn(Simulation simulation) {
        List<String> hashes = new ArrayList<>();
        World world = simulation.world();
        for (int step = 0; step < STEPS_AFTER; step++) {
            simulation.step();
            hashes.add(simulation.scene().file().getFileName() + " " + world.stepCount() + " " + world.stateHash());
        }
        return hashes;
    }

    private static Path yardstick() {
        return Path.of(System.getProperty("supple.root"), "..", "shared", "yardstick", "scenes");
    }

    private static List<String> scenesIn(Path place) throws IOException {
        try (Stream<Path> files = Files.list(place)) {
            return files.map(Path::toString)
                    .filter(name -> name.endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    @BeforeAll
    static void runUnbroken() throws IOException, SceneException {
        List<String> scenes = new ArrayList<>(scenesIn(ExampleScenesTest.FOLDER));
        if (Files.isDirectory(yardstick())) {
            scenes.addAll(scenesIn(yardstick()));
        }
        Files.write(folder.resolve(SCENE_LIST), scenes);
        for (int index = 0; index < scenes.size(); index++) {
            Scene scene = Scene.read(Path.of(scenes.get(index)));
            try (World world = Trials.world(scene.dimension())) {
                Simulation simulation = scene.buildInto(world);
                while (world.stepCount() < Math.min(SAVED_AT, scene.steps())) {
                    simulation.step();
                }
                world.save(folder.resolve(index + ".supple"));
                UNBROKEN.addAll(goOn(simulation));
                assertThat(world.faults()).as(scenes.get(index)).isEmpty();
            }
        }
    }

    /** Returns how the other process ran its kernels. */
    private static String assertResumes(Path jdk, String... options) throws IOException, InterruptedException {
        List<String> lines = ChildJvm.run(jdk, List.of(options), Resumer.class, folder);
        assertThat(lines.subList(0, lines.size() - 1)).containsExactlyElementsOf(UNBROKEN);
        return lines.get(lines.size() - 1);
    }

    @Test
    void theYardstickIsAmongTheScenes() {
        assumeTrue(Files.isDirectory(yardstick()) || REQUIRE_ALL, "needs ../shared/yardstick");
        assertThat(UNBROKEN).anyMatch(line -> line.startsWith("cloth-tear.json"));
    }

    @Test
    void everySceneGoesOnToTheSameBitsInAnotherProcess() throws IOException, InterruptedException {
        Optional<Path> other = ChildJvm.otherJdk();
        assertThat(other.isPresent() || !REQUIRE_ALL)
                .as("a second JDK lies beside this one")
                .isTrue();
        assertThat(assertResumes(other.orElse(ChildJvm.THIS_JDK), "-D" + THREADS + "=8"))
                .startsWith("scalar");

        // Only on request, since it waits for the JIT to compile every kernel.
        Integer vectorBytes = Integer.getInteger("supple.vectorBytes");
        if (vectorBytes != null) {
            assertThat(assertResumes(
                            ChildJvm.THIS_JDK,
                            "--add-modules=jdk.incubator.vector",
                            "-XX:MaxVectorSize=" + vectorBytes,
                            "-D" + VectorPath.PROPERTY + "=vector",
                            "-D" + THREADS + "=2"))
                    .startsWith("vector")
                    .doesNotContain("left scalar");
        }
    }
}
