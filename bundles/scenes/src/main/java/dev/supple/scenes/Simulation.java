package dev.supple.scenes;

import dev.supple.api.World;

/** A scene built into a world. It keeps no state of its own: restoring a snapshot into the world resumes the scene. */
public final class Simulation {
    private final Scene scene;
    private final World world;
    private final Probes probes;

    Simulation(Scene scene, World world, Probes probes) {
        this.scene = scene;
        this.world = world;
        this.probes = probes;
    }

    /** Returns the scene. */
    public Scene scene() {
        return scene;
    }

    /** Returns the world, which whoever made it closes. */
    public World world() {
        return world;
    }

    /** Returns the scene's probes. */
    public Probes probes() {
        return probes;
    }

    /**
     * Advances the world by the scene's time step.
     *
     * @throws IllegalArgumentException if the world refuses an action that is due; the message names its place
     */
    public void step() {
        world.step(scene.timestep());
    }
}
