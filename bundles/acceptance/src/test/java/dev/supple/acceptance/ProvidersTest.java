package dev.supple.acceptance;

import static dev.supple.acceptance.Trials.GRAVITY;
import static dev.supple.acceptance.Trials.STEP;
import static dev.supple.acceptance.Trials.run;
import static dev.supple.acceptance.Trials.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Engine;
import dev.supple.api.Material;
import dev.supple.api.Region;
import dev.supple.api.Settings;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Softness;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A solver of a few lines as a service, and what a world does while its provider is away. */
class ProvidersTest {
    /** Halves every velocity in each substep, and counts its substeps in history. */
    private static final class Treacle implements CohesionModel {
        final List<Double> counted = new ArrayList<>();

        @Override
        public String name() {
            return "treacle";
        }

        @Override
        public Set<Feature> features() {
            return Set.of(Feature.EDGES);
        }

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            double[] substeps = batch.bodyHistory("treacle.substeps", 1);
            return iteration -> {
                counted.add(++substeps[0]);
                for (int slot = 0; slot < batch.slotCount(); slot++) {
                    batch.particles().velocity(1)[batch.firstSlot() + slot] /= 2;
                }
            };
        }
    }

    private static final SoftBodySpec STICK =
            SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 2).noSurface();

    private final Engine engine = Supple.newEngine();

    private Treacle install() {
        Treacle treacle = new Treacle();
        engine.services().add(treacle, "test", "1");
        return treacle;
    }

    @Test
    void aStepWaitsForAnUpdateAndTheNewProviderFindsTheHistory() throws InterruptedException {
        Treacle old = install();
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            world.add(STICK.solver("treacle"));
            world.step(STEP);
            engine.services().remove(old);
            String before = world.stateHash();
            assertThat(world.tryStep(STEP)).isFalse();
            assertThat(world.stateHash()).isEqualTo(before);
            Treacle fresh = new Treacle();
            Thread updater = new Thread(() -> engine.services().add(fresh, "test", "2"));
            updater.start();
            world.step(STEP);
            updater.join();
            assertThat(fresh.counted).containsExactly(5.0, 6.0, 7.0, 8.0);
        }
    }

    @Test
    void afterTheWaitItsBodiesAreHeldAndSaySoWhileTheRestGoOn() {
        Treacle treacle = install();
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            world.setSettings(Settings.DEFAULT.providerTimeout(Duration.ofMillis(10)));
            SoftBody stranded = world.add(STICK.solver("treacle"));
            SoftBody rescued = world.add(STICK.solver("treacle"));
            SoftBody other = world.add(STICK);
            world.step(STEP);
            engine.services().remove(treacle);
            Vec where = stranded.position(0);
            run(world, 0.5);
            assertThat(stranded.heldReason())
                    .hasValueSatisfying(reason -> assertThat(reason).contains("'treacle'"));
            assertThat(stranded.position(0)).isEqualTo(where);
            assertThat(other.velocity(0).y()).isCloseTo(-GRAVITY * world.time(), withinPercentage(0.1));
            rescued.setSolver("constraints");
            assertThat(world.tryStep(STEP)).isTrue();
            assertThat(rescued.velocity(0).y()).isCloseTo(-GRAVITY * STEP, withinPercentage(0.1));
            install();
            world.step(STEP);
            assertThat(stranded.heldReason()).isEmpty();
            assertThat(stranded.position(0).y()).isLessThan(where.y());
        }
    }

    /** A shape matcher that only notes which particles it is given. */
    private record Watcher(String name, Set<Feature> features, List<Integer> groupSizes) implements CohesionModel {
        @Override
        public CohesionSolver bind(BodyBatch batch) {
            groupSizes.clear();
            batch.bodies().get(0).shapeGroups().forEach(group -> groupSizes.add(group.particles().length));
            return iteration -> {};
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aShapeMatcherIsChosenByNameAndSwappedWhileRunning(int dimension) throws IOException {
        Watcher watcher = new Watcher("watcher", Set.of(Feature.SHAPE_MATCHING), new ArrayList<>());
        engine.services().add(watcher, "test", "1");
        install();
        try (World world = engine.newWorld(WorldSpec.of(dimension))) {
            SoftBodySpec rope = SoftBodySpec.rope(Vec.zero(dimension), Vec.in(dimension, 1, 0, 0), 5)
                    .shapeMatching(true);
            assertThatThrownBy(() -> world.add(rope.shapeMatcher("treacle")))
                    .hasMessageContaining("solver 'treacle' does not honour [shape matching]");
            assertThatThrownBy(() -> world.add(rope.shapeMatching(false).shapeMatcher("wacher")))
                    .hasMessageContaining("no cohesion model named 'wacher'");
            assertThatThrownBy(() -> world.add(
                            rope.material(Material.uniform(Softness.NONE)).solver("watcher")))
                    .hasMessageContaining("make it the body's shapeMatcher");

            SoftBody body =
                    world.add(rope.shapeMatcher("watcher@1").pinned(0, 1).linearDamping(5));
            body.clusters().add(Region.of(0, 1, 2)).setShapeMatching(true);
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            world.save(saved);
            world.load(new ByteArrayInputStream(saved.toByteArray()));
            Trials.run(world, 1);
            assertThat(watcher.groupSizes).containsExactlyInAnyOrder(5, 3);
            assertThat(body.position(4).y()).isLessThan(-0.3);

            body.reconfigure(body.spec().shapeMatcher(SoftBodySpec.DEFAULT_SHAPE_MATCHER));
            Trials.run(world, 2);
            assertThat(body.position(4).y()).isGreaterThan(-0.15);
        }
    }

    @Test
    void aBodyIsRefusedByNameWhereItsSolverLacksAnElement() {
        install();
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            assertThatThrownBy(
                            () -> world.add(SoftBodySpec.disk(1, 8).name("tyre").solver("treacle")))
                    .hasMessageContaining(
                            "soft body 'tyre': solver 'treacle' does not honour [bend edges, enclosed volume]");
            assertThat(world.softBodies()).isEmpty();
        }
    }
}
