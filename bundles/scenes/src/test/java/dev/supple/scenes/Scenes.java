package dev.supple.scenes;

import dev.supple.api.Supple;
import dev.supple.api.WorldSpec;
import java.nio.file.Path;

/** Scenes written in tests, with single quotes standing for double ones. */
final class Scenes {
    static final String ROPE = "'shape': {'type': 'rope', 'from': [0, 0, 0], 'to': [1, 0, 0], 'count': 3}";

    private Scenes() {}

    static Scene parse(String json) throws SceneException {
        return Scene.parse(json.replace('\'', '"'), Path.of("scene.json"));
    }

    static Simulation build(String json) throws SceneException {
        return build(parse(json));
    }

    /** The world runs on the calling thread, so it holds nothing that needs closing. */
    static Simulation build(Scene scene) throws SceneException {
        return scene.buildInto(Supple.newWorld(WorldSpec.of(scene.dimension())));
    }

    static Simulation run(Simulation simulation, int steps) {
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
        return simulation;
    }
}
