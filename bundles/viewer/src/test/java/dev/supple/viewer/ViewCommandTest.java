package dev.supple.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.supple.api.ServiceRegistry;
import dev.supple.api.Supple;
import dev.supple.api.World;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import dev.supple.viewer.Client.Picture;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ViewCommandTest {
    @TempDir
    Path folder;

    private RunningView view;
    private Client client;

    @BeforeEach
    void start() throws IOException {
        view = RunningView.ofGallery(folder);
        client = view.client;
        client.tell("{'type': 'pause'}");
    }

    @AfterEach
    void stop() {
        view.close();
    }

    @Test
    void stepsPlaysAndResets() {
        float startY = client.frame().number("/panes/0/positions", 1);
        assertThat(startY).isEqualTo(0.75f);

        client.tell("{'type': 'step'}");
        assertThat(client.frame().steps()).isOne();

        client.tell("{'type': 'play'}");
        client.await(picture -> picture.number("/panes/0/positions", 1) < 0.1);

        client.tell("{'type': 'pause'}");
        client.tell("{'type': 'reset'}");
        assertThat(client.frame().steps()).isZero();
        assertThat(client.frame().number("/panes/0/positions", 1)).isEqualTo(startY);
    }

    @Test
    void rewindsAndRunsOnToTheSamePlace() {
        step(30);
        float height = client.frame().number("/panes/0/positions", 1);

        client.tell("{'type': 'rewind', 'step': 13}");
        assertThat(client.frame().steps()).isEqualTo(12);
        client.tell("{'type': 'rewind', 'step': 99}");
        assertThat(client.frame().steps()).isEqualTo(30);

        client.tell("{'type': 'rewind', 'step': 20}");
        step(1);
        assertThat(client.frame().at("/player/timeline/last").asInt()).isEqualTo(21);
        step(9);
        assertThat(client.frame().number("/panes/0/positions", 1)).isEqualTo(height);
    }

    @Test
    void theTimelineForgetsTheDistantPast() {
        try (World world = Supple.newWorld()) {
            Timeline timeline = new Timeline(List.of(world));
            for (int step = 0; step < 2 * Timeline.STEPS_KEPT; step++) {
                timeline.beforeStep(true);
                world.step(0.01);
            }
            timeline.goTo(0);
            assertThat(world.stepCount()).isBetween((long) Timeline.STEPS_KEPT, Timeline.STEPS_KEPT + 10L);
        }
    }

    @Test
    void slowMotionShortensTheSteps() {
        client.tell("{'type': 'speed', 'value': 0.1}");
        client.tell("{'type': 'play'}");

        Picture picture = client.await(each -> each.steps() > 3);

        assertThat(picture.at("/panes/0/time").asDouble()).isCloseTo(picture.steps() / 600.0, within(1e-9));
    }

    @Test
    void aFallingBodyTradesHeightForSpeed() {
        double before = client.await(first -> first.at("/panes/0/energy/step").asInt() == 0)
                .at("/panes/0/energy/joules/gravitational")
                .asDouble();
        step(15);

        Picture picture = client.frame();

        double lost =
                before - picture.at("/panes/0/energy/joules/gravitational").asDouble();
        assertThat(lost / before).as("g t² / 2 of a height of 1 m").isCloseTo(9.81 / 32, within(0.02));
        assertThat(picture.at("/panes/0/energy/joules/kinetic").asDouble() / lost)
                .isCloseTo(1, within(0.07));
        assertThat(picture.at("/panes/0/phaseSeconds/solve").asDouble()).isPositive();
    }

    @Test
    void sendsTheBodiesOnlyToAPageThatLacksThem() {
        Picture first = client.frame();
        String knowing = "{'structure': " + first.at("/structure") + "}";

        assertThat(first.at("/panes/0/bodies/soft/0/name").asText()).isEqualTo("jelly");
        assertThat(client.await(knowing, any -> true).at("/panes/0/bodies")).isEmpty();
        client.tell("{'type': 'open', 'name': 'rope'}");
        assertThat(client.await(knowing, any -> true)
                        .at("/panes/0/bodies/soft/0/name")
                        .asText())
                .isEqualTo("rope");
    }

    @Test
    void changesSettingsWhileRunning() {
        client.tell("{'type': 'gravity', 'axis': 0, 'value': 2}");
        client.tell("{'type': 'effort', 'name': 'substeps', 'value': 37}");
        client.tell("{'type': 'effort', 'name': 'iterations', 'value': 3}");
        client.tell("{'type': 'effort', 'name': 'iterations', 'value': null}");
        client.tell("{'type': 'pipeline', 'name': 'particles'}");
        client.tell("{'type': 'recovery', 'name': 'stand-down', 'on': false}");
        client.tell("{'type': 'preset', 'body': 1, 'name': 'rubber'}");
        client.tell("{'type': 'material', 'body': 1, 'name': 'youngModulus', 'value': 2000}");
        client.tell("{'type': 'step'}");

        Picture picture = client.frame();

        assertThat(picture.at("/world/gravity")).hasToString("[2.0,-9.81,0.0]");
        assertThat(picture.at("/panes/0/substeps").asInt()).isEqualTo(37);
        assertThat(picture.at("/world").has("iterations")).isFalse();
        assertThat(picture.at("/world/pipeline").asText()).isEqualTo("particles");
        assertThat(picture.at("/world/recovery").toString())
                .contains("soft-overlap")
                .doesNotContain("stand-down");
        assertThat(picture.at("/body/material/0/value").asDouble()).isEqualTo(2000);
        assertThat(picture.at("/body/material/1/value").asDouble())
                .as("Poisson's ratio of rubber")
                .isEqualTo(0.45);
    }

    @Test
    void refusalsSayWhyAndLoseNothing() {
        assertThat(client.ask("{'type': 'solver', 'body': 1, 'name': 'magic'}")).contains("magic");
        assertThat(client.ask("{'type': 'compare', 'solvers': ['fem', 'magic']}"))
                .contains("magic");
        assertThat(client.ask("{'type': 'material', 'body': 1, 'name': 'poissonRatio', 'value': 0.7}"))
                .contains("poissonRatio");
        assertThat(client.ask("{'type': 'effort', 'name': 'substeps', 'value': 100000}"))
                .contains("from 1 to 1000");
        assertThat(client.ask("{'type': 'gravity', 'axis': 1, 'value': 1e999}")).contains("value must be");
        assertThat(client.ask("{'type': 'grab', 'body': 1, 'particle': 27}")).contains("particle must be");
        assertThat(client.ask("{'type': 'grab', 'body': 9}")).contains("no body 9");
        assertThat(client.ask("{'type': 'dance'}")).contains("no command");
        assertThat(client.ask("[]")).contains("type must be");

        client.tell("{'type': 'step'}");
        assertThat(client.frame().steps()).isOne();
        assertThat(client.frame().at("/body/solver").asText()).isEqualTo("constraints");
    }

    @Test
    void aBodyThatASolverFailedOnGoesOnOnceItIsMended() {
        ServiceRegistry services = Supple.engine().services();
        Draft broken = new Draft(iteration -> {
            throw new ArithmeticException("a slip");
        });
        Draft mended = new Draft(iteration -> {});
        try {
            services.add(broken, "org.example", "1.0.0");
            client.tell("{'type': 'solver', 'body': 1, 'name': 'draft'}");
            step(2);
            Picture held = client.frame();
            assertThat(held.at("/panes/0/failure").asText()).contains("a slip");

            services.remove(broken);
            services.add(mended, "org.example", "1.0.0");
            step(2);

            Picture going = client.frame();
            assertThat(going.at("/panes/0/failure").isNull()).isTrue();
            assertThat(going.number("/panes/0/positions", 1)).isLessThan(held.number("/panes/0/positions", 1));
        } finally {
            services.remove(broken);
            services.remove(mended);
        }
    }

    private record Draft(CohesionSolver solver) implements CohesionModel {
        @Override
        public String name() {
            return "draft";
        }

        @Override
        public Set<Feature> features() {
            return EnumSet.allOf(Feature.class);
        }

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            return solver;
        }
    }

    @Test
    void runsTwoSolversInLockstep() {
        client.tell("{'type': 'compare', 'solvers': ['constraints', 'fem']}");
        client.tell("{'type': 'play'}");

        Picture landed = client.await(picture -> {
            assertThat(picture.at("/panes/1/steps").asLong()).isEqualTo(picture.steps());
            return picture.steps() > 35;
        });

        assertThat(landed.number("/panes/1/positions", 1)).isNotEqualTo(landed.number("/panes/0/positions", 1));
        client.tell("{'type': 'compare', 'solvers': []}");
        assertThat(client.frame().at("/panes")).hasSize(1);
    }

    @Test
    void aSavedFileReloadsAndAMistakeKeepsTheLastGoodScene() throws IOException {
        Path scene = folder.resolve("jelly.json");
        client.tell("{'type': 'step'}");

        Files.writeString(scene, RunningView.JELLY.replace("\"material\"", "\"materiel\""));
        Picture broken = client.await(picture -> picture.at("/error").asText().contains("materiel"));
        assertThat(broken.at("/error").asText()).contains("jelly.json");
        assertThat(broken.steps()).isOne();
        client.tell("{'type': 'reset'}");
        assertThat(client.frame().steps()).isZero();

        Files.delete(scene);
        client.await(picture -> picture.at("/error").asText().contains("no such file"));

        Files.move(folder.resolve("rope.json"), scene, StandardCopyOption.ATOMIC_MOVE);
        assertThat(client.await(picture -> picture.at("/error").isNull())
                        .at("/dimension")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void opensOnlyTheScenesOfItsGallery() throws IOException {
        Path inner = Files.createDirectory(folder.resolve("inner"));
        Files.writeString(inner.resolve("private.json"), RunningView.ROPE);

        assertThat(client.examples().findValuesAsText("name")).containsExactly("jelly", "rope");
        assertThat(client.examples().findValuesAsText("dimension")).containsExactly("3", "2");
        for (String name : new String[] {
            "inner/private", "inner/../rope", folder.resolve("rope").toUri().getPath()
        }) {
            assertThat(client.ask("{'type': 'open', 'name': '" + name + "'}")).startsWith("there is no example");
        }
    }

    @Test
    void badArgumentsEndWithStatusTwo() {
        Path scene = folder.resolve("jelly.json");
        assertRefused("absent.json", folder.resolve("absent.json"));
        assertRefused("--port must be", scene, "--port", 70_000);
        assertRefused("cannot listen on port", scene, "--port", view.address.getPort());
        assertRefused("is no folder", "--gallery", scene);
        assertRefused("name a scene file");
    }

    private void step(int steps) {
        for (int step = 0; step < steps; step++) {
            client.tell("{'type': 'step'}");
        }
    }

    private static void assertRefused(String message, Object... arguments) {
        StringWriter err = new StringWriter();
        assertThat(RunningView.run(new StringWriter(), err, arguments)).isEqualTo(2);
        assertThat(err.toString()).contains(message);
    }
}
