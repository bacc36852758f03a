package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Body;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a scene file in real time, in one world or in two under different solvers. One thread does all of it. */
final class Player implements AutoCloseable {
    private static final long IDLE_NANOS = 50_000_000;

    /** A simulation that falls further behind the clock than this does not try to catch up. */
    private static final long LONGEST_LAG_NANOS = 100_000_000;

    private static final double SLOWEST = 0.001;

    private final Gallery gallery;
    private final int threads;
    private final Session session = new Session(this::describe);
    private WatchedFile file;
    private Scene scene;
    private List<World> worlds = List.of();
    private Timeline timeline = new Timeline(worlds);
    private List<String> compared = List.of();
    private @Nullable String error;
    private boolean playing = true;
    private boolean awaitsPage = true;
    private double speed = 1;
    private long servicesSeen;
    private long stepDueAt = System.nanoTime();

    Player(Path sceneFile, Gallery gallery, int threads) throws SceneException {
        this.gallery = gallery;
        this.threads = threads;
        file = new WatchedFile(sceneFile);
        scene = Scene.read(sceneFile);
        session.on("play", command -> {
            playing = true;
            awaitsPage = false;
        });
        session.on("pause", command -> playing = false);
        session.on("speed", command -> speed = command.number("value", SLOWEST, 1));
        session.on("step", command -> {
            playing = false;
            step(scene.timestep());
        });
        session.on("rewind", command -> {
            playing = false;
            session.release();
            timeline.goTo(command.counter("step"));
        });
        session.on("reset", command -> reset());
        session.on("compare", command -> compare(command.texts("solvers")));
        session.on("open", command -> open(command.text("name")));
    }

    Mailbox mailbox() {
        return session.mailbox();
    }

    /**
     * Builds the scene, while the browser loads the page, and plays it until the thread is interrupted. The scene waits
     * for the first page, so that its start is not missed.
     */
    void run() throws SceneException {
        start(scene, compared);
        while (!Thread.currentThread().isInterrupted()) {
            if (file.hasChanged()) {
                reload();
            }
            long now = System.nanoTime();
            if (!playing || (awaitsPage && !session.hasBeenSeen())) {
                session.serve(Session.Pace.IDLE);
                mailbox().await(IDLE_NANOS);
                stepDueAt = System.nanoTime();
            } else if (now - stepDueAt < 0) {
                session.serve(Session.Pace.IDLE);
                mailbox().await(Math.min(stepDueAt - System.nanoTime(), IDLE_NANOS));
            } else {
                // Shorter steps at the same rate keep slow motion smooth.
                step(speed * scene.timestep());
                stepDueAt = now - Math.min(now - stepDueAt, LONGEST_LAG_NANOS) + (long) (1e9 * scene.timestep());
                session.serve(Session.Pace.BUSY);
            }
        }
    }

    private void step(double seconds) {
        try {
            resumeUnderNewServices();
            // A moment in mid-drag would come back with the held particles pinned.
            timeline.beforeStep(!session.isDragging());
            session.beforeStep(seconds);
            worlds.forEach(world -> world.step(seconds));
        } catch (RuntimeException | LinkageError failure) {
            // A plug-in that fails must not end the viewer: its author is about to drop in a better one.
            playing = false;
            report("The step failed: " + failure);
        }
    }

    /** A jar that arrives after a fault is most likely its mend, so the bodies that are held get another try. */
    private void resumeUnderNewServices() {
        long revision = Supple.engine().services().revision();
        if (revision != servicesSeen) {
            servicesSeen = revision;
            worlds.stream()
                    .<Body>flatMap(world -> Stream.concat(world.softBodies().stream(), world.rigidBodies().stream()))
                    .filter(body -> body.fault().isPresent())
                    .forEach(Body::resume);
        }
    }

    private void reload() {
        try {
            start(Scene.read(file.path()), compared);
            report(null);
        } catch (SceneException mistake) {
            report(mistake.getMessage());
        }
    }

    private void report(@Nullable String error) {
        this.error = error;
        session.changed();
    }

    /** Reads the file again, and with it its meshes. While it has a mistake, the last good scene starts over. */
    private void reset() throws SceneException {
        List<World> before = worlds;
        reload();
        if (worlds.equals(before)) {
            start(scene, compared);
        }
    }

    private void compare(List<String> solvers) throws SceneException {
        if (!solvers.isEmpty() && solvers.size() != 2) {
            throw new IllegalArgumentException("side by side takes two solvers, or none to end it");
        }
        start(scene, solvers);
    }

    private void open(String name) throws SceneException {
        WatchedFile chosen = new WatchedFile(gallery.find(name)
                .orElseThrow(() -> new IllegalArgumentException("there is no example '" + name + "'")));
        start(Scene.read(chosen.path()), List.of());
        file = chosen;
        playing = true;
        report(null);
    }

    /** Builds the new worlds before it closes the old, which go on if a scene or a solver is refused. */
    private void start(Scene next, List<String> solvers) throws SceneException {
        List<World> built = new ArrayList<>();
        List<World> discarded = built;
        try {
            for (Scene variant : solvers.isEmpty()
                    ? List.of(next)
                    : solvers.stream().map(next::withSolver).toList()) {
                World world = Supple.newWorld(WorldSpec.of(next.dimension()).threads(threads));
                built.add(world);
                variant.buildUnprepared(world);
            }
            discarded = worlds;
        } finally {
            discarded.forEach(World::close);
        }
        scene = next;
        compared = solvers;
        worlds = built;
        timeline = new Timeline(worlds);
        session.show(worlds);
        stepDueAt = System.nanoTime();
    }

    private void describe(ObjectNode frame) {
        frame.put("title", Gallery.nameOf(file.path()))
                .put("description", scene.description())
                .put("error", error);
        ObjectNode player = frame.putObject("player").put("playing", playing).put("speed", speed);
        timeline.describe(player.putObject("timeline"));
        compared.forEach(player.putArray("compared")::add);
    }

    @Override
    public void close() {
        worlds.forEach(World::close);
    }
}
