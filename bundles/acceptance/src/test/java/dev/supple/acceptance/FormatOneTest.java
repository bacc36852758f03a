package dev.supple.acceptance;

import static dev.supple.acceptance.Rigs.assertNear;
import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * The fixtures of format 1, which every release must open. Until the first release, a change to what the engine saves
 * needs a new snapshot: {@code ./supple run} the scene with {@code --steps 10 --save}. After it, it needs a new format.
 */
class FormatOneTest {
    private static final Path FOLDER = Path.of("src", "test", "resources", "format-1");

    @Test
    void theSceneRuns() throws SceneException {
        try (World world = world(3)) {
            Scene.read(FOLDER.resolve("scene.json")).buildInto(world);
            assertComesToRest(world);
        }
    }

    @Test
    void theSnapshotResumes() throws IOException {
        try (World world = world(3)) {
            world.load(FOLDER.resolve("step-10.supple"));
            assertThat(world.stepCount()).isEqualTo(10);
            assertThat(world.time()).isCloseTo(0.2, within(1e-12));
            assertComesToRest(world);
        }
    }

    private static void assertComesToRest(World world) {
        run(world, 1);
        assertNear(world.softBody("jelly").orElseThrow().centerOfMass(), Vec.of(1, 0.11, 0), 0.005);
        assertNear(
                world.softBody("rope").orElseThrow().attachments().all().get(0).force(),
                Vec.of(0, -2 * GRAVITY, 0),
                0.5);
        assertNear(world.joints().get(0).force(), Vec.of(0, 3 * GRAVITY, 0), 0.01);
    }
}
