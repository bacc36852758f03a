package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.supple.api.Snapshot;
import dev.supple.api.SoftBody;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import dev.supple.scenes.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The scenes that ship with Supple. */
class ExampleScenesTest {
    static final Path FOLDER = Path.of(System.getProperty("supple.root"), "distribution", "examples");

    static List<String> examples() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void runsAndRepeatsItselfFromASnapshot(String name) throws SceneException {
        Scene scene = Scene.read(FOLDER.resolve(name));
        assertThat(scene.description()).isNotBlank();
        try (World world = Supple.newWorld(WorldSpec.of(scene.dimension()))) {
            Simulation simulation = scene.buildInto(world);
            runTo(simulation, 10);
            Snapshot snapshot = world.save();
            runTo(simulation, 15);
            String hash = world.stateHash();
            world.restore(snapshot);
            runTo(simulation, 15);
            assertThat(world.stateHash()).isEqualTo(hash);
            for (SoftBody body : world.softBodies()) {
                assertThat(Arrays.stream(body.positions())).allMatch(coordinate -> Math.abs(coordinate) < 100);
            }
        }
    }

    /** A library that brings native code unpacks it to a folder that is neither the JDK's nor the system's. */
    @AfterAll
    static void noExampleHasLoadedANativeLibrary() throws IOException {
        Path mappedFiles = Path.of("/proc/self/maps");
        assumeTrue(Files.exists(mappedFiles), "only Linux lists the libraries of a process");
        String jdk = Path.of(System.getProperty("java.home")).toRealPath().toString();
        assertThat(Files.readAllLines(mappedFiles))
                .filteredOn(line -> line.matches(".*\\.so\\b.*"))
                .isNotEmpty()
                .allMatch(line -> line.contains(jdk) || line.matches(".*/lib(64)?/.*"));
    }

    private static void runTo(Simulation simulation, int step) {
        while (simulation.world().stepCount() < step) {
            simulation.step();
            simulation.probes().sample();
        }
    }
}
