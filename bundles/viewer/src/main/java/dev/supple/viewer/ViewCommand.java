package dev.supple.viewer;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.supple.api.WorldSpec;
import dev.supple.cli.Subcommand;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.net.BindException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The launcher's {@code view} command. It runs until its thread is interrupted or the JVM ends. */
@Component(service = Subcommand.class)
@ServiceProvider(value = Subcommand.class, resolution = "optional")
@Command(name = "view", description = "Shows a scene in the browser, live.", sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ViewCommand implements Subcommand {
    private static final int MAX_PORT = 65_535;

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "SCENE",
            arity = "0..1",
            description = "The scene file, which is read again whenever it is saved. Default: an example.")
    @Nullable
    Path scene;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1. Default: a free one.")
    int port;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads that share a step. Default: one a processor, less one for the browser.")
    int threads = Math.max(1, Math.min(Runtime.getRuntime().availableProcessors() - 1, WorldSpec.MAX_THREADS));

    @Option(
            names = "--gallery",
            paramLabel = "DIR",
            defaultValue = "${sys:supple.examples}",
            description = "The folder of scenes that the page offers. Default: the examples.")
    @Nullable
    Path galleryFolder;

    @Override
    public Integer call() throws IOException, SceneException {
        require(port >= 0 && port <= MAX_PORT, "--port must be from 0 to " + MAX_PORT + ", but is " + port);
        require(
                threads >= 1 && threads <= WorldSpec.MAX_THREADS,
                "--threads must be from 1 to " + WorldSpec.MAX_THREADS + ", but is " + threads);
        require(
                galleryFolder == null || Files.isDirectory(galleryFolder),
                "the gallery " + galleryFolder + " is no folder");
        Gallery gallery = new Gallery(galleryFolder);
        Path first = scene != null
                ? scene
                : gallery.showpiece().orElseThrow(() -> mistake("name a scene file, or a --gallery that holds one"));
        try (Player player = new Player(first, gallery, threads);
                Server server = new Server(port, player.mailbox(), gallery::examples)) {
            spec.commandLine().getOut().println(server.address());
            spec.commandLine().getErr().println("Open that address in a browser. Ctrl+C ends the viewer.");
            player.run();
        } catch (BindException taken) {
            throw mistake("cannot listen on port " + port + ": " + taken.getMessage());
        }
        return DONE;
    }

    private void require(boolean condition, String message) {
        if (!condition) {
            throw mistake(message);
        }
    }

    private ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
