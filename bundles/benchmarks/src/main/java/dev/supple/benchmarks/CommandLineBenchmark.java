package dev.supple.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The seconds of a whole process of the built distribution. Start it in the project's folder. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 3)
@SuppressWarnings("NullAway.Init") // JMH fills the fields
public class CommandLineBenchmark extends Measured {
    private static final Path LAUNCHER = Path.of("supple").toAbsolutePath();
    private static final Path MESH =
            Path.of("distribution", "examples", "meshes", "trefoil.obj").toAbsolutePath();
    private static final int PARTICLES_PER_JELLY = 125;

    /** In cubic metres, roughly. */
    private static final double MESH_VOLUME = 1;

    /** Ten steps of falling jellies, with an option or none; or the fill of a mesh. */
    public enum Command {
        RUN("run scene.json"),
        SAVE("run scene.json --save world.supple"),
        /** Takes the last five steps. */
        RESUME("run scene.json --resume halfway.supple"),
        SWAP("run scene.json --swap 5=fem"),
        EXPORT("run scene.json --export scene.glb"),
        FILL("mesh fill mesh.obj --output cells.msh --cell-size SIZE");

        private final String line;

        Command(String line) {
            this.line = line;
        }
    }

    @Param
    Command command;

    @Param({"1000", "30000"})
    int particles;

    private Path folder;

    @Setup
    public void writeInput() throws IOException, InterruptedException {
        folder = Files.createTempDirectory("supple-benchmark");
        Files.copy(MESH, folder.resolve("mesh.obj"));
        Files.writeString(folder.resolve("scene.json"), """
                {"steps": 10, "softBodies": [{
                  "shape": {"type": "cuboid", "halfExtents": [0.2, 0.2, 0.2], "counts": [5, 5, 5]},
                  "material": {"preset": "jelly"},
                  "copies": {"counts": [%s, 1, 1], "spacing": [1, 0, 0]}}]}
                """.formatted(particles / PARTICLES_PER_JELLY));
        if (command == Command.RESUME) {
            launch("run scene.json --steps 5 --save halfway.supple");
        }
    }

    @TearDown
    public void deleteFiles() throws IOException {
        Specimens.delete(folder);
    }

    @Benchmark
    public void run() throws IOException, InterruptedException {
        launch(command.line.replace("SIZE", Double.toString(Math.cbrt(MESH_VOLUME / particles))));
    }

    private void launch(String line) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(LAUNCHER.toString()));
        words.addAll(List.of(line.split(" ")));
        Path log = folder.resolve("log.txt");
        Process process = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IOException("supple " + line + " failed: " + Files.readString(log));
        }
    }
}
