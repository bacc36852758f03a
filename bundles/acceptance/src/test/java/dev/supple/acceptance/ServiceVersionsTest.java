package dev.supple.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.supple.api.Engine;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.BodyBatch;
import dev.supple.api.spi.CohesionModel;
import dev.supple.api.spi.CohesionSolver;
import dev.supple.api.spi.Feature;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Several versions of one solver work side by side in one world. */
class ServiceVersionsTest {
    private static final SoftBodySpec ROPE =
            SoftBodySpec.rope(Vec.of(0, 0), Vec.of(1, 0), 2).noSurface();

    private final Engine engine = Supple.newEngine();

    /** Shows which version moves a body by the speed that it gives it. */
    private record Drift(float speed) implements CohesionModel {
        @Override
        public String name() {
            return "drift";
        }

        @Override
        public Set<Feature> features() {
            return EnumSet.allOf(Feature.class);
        }

        @Override
        public CohesionSolver bind(BodyBatch batch) {
            int slot = batch.firstSlot() + batch.bodies().get(0).localSlot(0);
            return iteration -> batch.particles().velocity(0)[slot] = speed;
        }
    }

    @BeforeEach
    void installVersions() {
        engine.services().add(new Drift(3), "test", "1.20.0");
        engine.services().add(new Drift(1), "test", "1.2.0");
        engine.services().add(new Drift(2), "test", "1.2.5");
    }

    @Test
    void aChoiceTakesTheHighestVersionThatItCovers() {
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            List<SoftBody> bodies = Stream.of("drift@1.2.0", "drift@1.2", "drift@1", "drift")
                    .map(choice -> world.add(ROPE.solver(choice).linearDamping(0)))
                    .toList();
            world.step(0.01);

            assertThat(bodies).extracting(body -> body.velocity(0).x()).containsExactly(1.0, 2.0, 3.0, 3.0);
        }
    }

    @Test
    void aVersionThatIsNotThereIsRefusedWithThoseThatAre() {
        try (World world = engine.newWorld(WorldSpec.of(2))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.add(ROPE.solver("drift@2")))
                    .withMessageContaining("[drift@1.2.0, drift@1.2.5, drift@1.20.0]");
            assertThatIllegalArgumentException().isThrownBy(() -> world.add(ROPE.solver("dri")));
        }
    }
}
