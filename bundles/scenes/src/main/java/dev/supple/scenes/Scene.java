package dev.supple.scenes;

import dev.supple.api.World;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene file that has been read, with the meshes that it names. Immutable: it can be built into any number of worlds.
 *
 * <pre>{@code
 * Scene scene = Scene.read(Path.of("flag.json"));
 * try (World world = Supple.newWorld(WorldSpec.of(scene.dimension()))) {
 *     Simulation simulation = scene.buildInto(world);
 *     while (world.stepCount() < scene.steps()) {
 *         simulation.step();
 *     }
 * }
 * }</pre>
 */
public final class Scene {
    /** The most bodies that a scene may have, copies included. */
    public static final int MAX_BODIES = 100_000;

    /** The most particles that the soft bodies of a scene may have together. */
    public static final int MAX_PARTICLES = 5_000_000;

    /** The most steps that a scene may ask for. */
    public static final int MAX_STEPS = 10_000_000;

    static final Vocabulary KEYS = WorldKeys.KEYS.and(
            "$schema",
            "description",
            "timestep",
            "steps",
            "rigidBodies",
            "softBodies",
            "joints",
            "fields",
            "actions",
            "probes");

    private final Document document;
    private final String description;
    private final double timestep;
    private final int steps;
    private final List<RigidBodyEntry> rigidBodies;
    private final List<SoftBodyEntry> softBodies;
    private final @Nullable String solver;

    private Scene(Document document) {
        this.document = document;
        Node root = KEYS.check(document.root());
        WorldKeys.rehearse(root);
        description = root.get("description", Node::text, "");
        timestep = root.get("timestep", Node::positive, 1.0 / 60);
        steps = root.get("steps", node -> node.integer(0, MAX_STEPS), 300);
        List<Node> rigidEntries = root.items("rigidBodies");
        List<Node> softEntries = root.items("softBodies");
        // Entries take memory too, and each is at least one body.
        new Census().add(root, rigidEntries.size() + softEntries.size(), 0);
        Census census = new Census();
        rigidBodies = rigidEntries.stream()
                .map(entry -> new RigidBodyEntry(entry, census))
                .toList();
        softBodies = softEntries.stream()
                .map(entry -> new SoftBodyEntry(entry, census))
                .toList();
        solver = null;
    }

    private Scene(Scene other, String solver) {
        document = other.document;
        description = other.description;
        timestep = other.timestep;
        steps = other.steps;
        rigidBodies = other.rigidBodies;
        softBodies = other.softBodies;
        this.solver = solver;
    }

    /** Reads a scene file and its meshes. What depends on a world, such as solvers and names, is checked by {@link #buildInto}. */
    public static Scene read(Path file) throws SceneException {
        try (InputStream in = Files.newInputStream(file)) {
            Document.requireSize(file, Files.size(file));
            // A pipe has no size until it has been read.
            return parse(in.readNBytes(Document.MAX_BYTES + 1), file);
        } catch (Mistake mistake) {
            throw mistake.checked();
        } catch (NoSuchFileException e) {
            throw new SceneException(file + ": there is no such file");
        } catch (IOException e) {
            throw new SceneException(file + ": cannot be read: " + e);
        }
    }

    /** Reads a scene from text, as if it stood in a file: messages name that, and meshes are found beside it. */
    public static Scene parse(String json, Path file) throws SceneException {
        return parse(json.getBytes(StandardCharsets.UTF_8), file);
    }

    private static Scene parse(byte[] json, Path file) throws SceneException {
        try {
            return new Scene(new Document(file, json));
        } catch (Mistake mistake) {
            throw mistake.checked();
        }
    }

    /** Returns the file, as it was named. */
    public Path file() {
        return document.file();
    }

    /** Returns the description, or an empty string. */
    public String description() {
        return description;
    }

    /** Returns 2 or 3. */
    public int dimension() {
        return document.dimension();
    }

    /** Returns the length of a step in seconds. */
    public double timestep() {
        return timestep;
    }

    /** Returns the number of steps in a run. */
    public int steps() {
        return steps;
    }

    /** Returns this scene with every soft body started under one solver, whichever it names. */
    public Scene withSolver(String solver) {
        return new Scene(this, solver);
    }

    /**
     * Fills a new world of the scene's dimension. Motions and actions become hooks that follow the world's time, so they
     * work at any step length and after a snapshot has been restored.
     *
     * @throws SceneException if the world refuses something, or a name or index refers to nothing; the world is then
     *     partly filled, and should be closed
     */
    public Simulation buildInto(World world) throws SceneException {
        Simulation simulation = buildUnprepared(world);
        world.prepare();
        return simulation;
    }

    /** Does the same, but leaves {@link World#prepare} to the first step, so that a picture can be drawn sooner. */
    public Simulation buildUnprepared(World world) throws SceneException {
        if (world.dimension() != dimension()) {
            throw new IllegalArgumentException(
                    "the world must be " + dimension() + "D, as the scene is, but is " + world.dimension() + "D");
        }
        try {
            Node root = document.root();
            Stage stage = new Stage(WorldKeys.KEYS.apply(root, world));
            rigidBodies.forEach(entry -> entry.addTo(stage));
            softBodies.forEach(entry -> entry.addTo(stage, solver));
            stage.connect();
            root.items("joints").forEach(joint -> Joints.add(joint, stage));
            root.items("fields").forEach(field -> Fields.add(field, stage));
            Actions.schedule(root.items("actions"), stage);
            return new Simulation(this, world, new Probes(root.items("probes"), stage));
        } catch (Mistake mistake) {
            throw mistake.checked();
        }
    }
}
