package dev.supple.viewer;

import dev.supple.api.StepHook;
import dev.supple.api.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;

/**
 * A page on this machine that shows a program's own world as the program steps it, and lets its user drag bodies and
 * change settings.
 *
 * <pre>{@code
 * Viewer.show(world);   // prints the address
 * while (running) {
 *     world.step(1.0 / 60);
 * }
 * }</pre>
 *
 * <p>The world is touched only around each step and in {@link #refresh}, on the thread that calls those. An open viewer
 * does not keep the JVM alive.
 */
public final class Viewer implements AutoCloseable {
    private final Session session =
            new Session(frame -> frame.put("title", "Your world").put("description", ""));
    private final Server server;
    private volatile boolean closed;

    private Viewer(World world, int port) throws IOException {
        server = new Server(port, session.mailbox(), List::of);
        session.show(List.of(world));
        world.addHook(new Hook());
    }

    /** Shows a world on a free port, and prints the address to standard error. */
    public static Viewer show(World world) {
        return show(world, 0);
    }

    /**
     * Shows a world on a port of the loopback interface, or with 0 on a free one, and prints the address to standard error.
     *
     * @throws UncheckedIOException if the port is taken
     */
    public static Viewer show(World world, int port) {
        try {
            Viewer viewer = new Viewer(world, port);
            System.err.println("Supple viewer: " + viewer.address());
            return viewer;
        } catch (IOException failure) {
            throw new UncheckedIOException("the viewer cannot listen on port " + port, failure);
        }
    }

    /** Returns the address of the page. */
    public URI address() {
        return server.address();
    }

    /** Answers the page without a step. Call it once a frame while the program is paused. */
    public void refresh() {
        session.serve(Session.Pace.IDLE);
    }

    /** Stops serving the page. Any thread may call it; a body that is being dragged is let go at the next step. */
    @Override
    public void close() {
        closed = true;
        server.close();
    }

    private final class Hook implements StepHook {
        @Override
        public void beforeStep(World world, double seconds) {
            if (closed) {
                session.release();
                world.removeHook(this);
            } else {
                session.beforeStep(seconds);
            }
        }

        @Override
        public void afterStep(World world, double seconds) {
            session.serve(Session.Pace.BUSY);
        }
    }
}
