package dev.supple.viewer;

import dev.supple.api.Supple;
import dev.supple.cli.SuppleTool;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The {@code view} command on a thread of its own. */
final class RunningView implements AutoCloseable {
    /** A jelly cube of 0.5 m that falls on the ground from a height of 1 m. */
    static final String JELLY = """
            {"description": "A jelly.",
             "rigidBodies": [{"name": "ground", "type": "fixed", "position": [0, -0.1, 0],
                              "colliders": [{"shape": {"type": "cuboid", "halfExtents": [4, 0.1, 4]}}]}],
             "softBodies": [{"name": "jelly", "material": "jelly", "translation": [0, 1, 0],
                             "shape": {"type": "cuboid", "halfExtents": [0.25, 0.25, 0.25], "counts": [3, 3, 3]}}]}
            """;

    /** A 2D rope that swings from a pin. */
    static final String ROPE = """
            {"description": "A rope.", "gravity": [0, -9.81],
             "softBodies": [{"name": "rope", "pinned": [0], "shape": {"type": "rope", "from": [0, 0], "to": [1, 0], "count": 9}}]}
            """;

    final URI address;
    final Client client;
    private final Thread thread;

    RunningView(Object... arguments) {
        CompletableFuture<String> printed = new CompletableFuture<>();
        Writer out = new StringWriter() {
            @Override
            public void flush() {
                printed.complete(toString().strip());
            }
        };
        thread = new Thread(() -> {
            StringWriter err = new StringWriter();
            run(out, err, arguments);
            printed.completeExceptionally(new AssertionError(err));
        });
        thread.start();
        address = URI.create(printed.join());
        client = new Client(address);
    }

    /** Shows the jelly, from a gallery in a folder that also holds the rope. */
    static RunningView ofGallery(Path folder) throws IOException {
        Files.writeString(folder.resolve("rope.json"), ROPE);
        return new RunningView(Files.writeString(folder.resolve("jelly.json"), JELLY), "--gallery", folder);
    }

    static int run(Writer out, Writer err, Object... arguments) {
        String[] words = Stream.concat(Stream.of("view"), Stream.of(arguments).map(Object::toString))
                .toArray(String[]::new);
        return new SuppleTool(Supple.engine(), List.of(new ViewCommand()))
                .run(new PrintWriter(out), new PrintWriter(err), words);
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
