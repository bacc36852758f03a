package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.GRAVITY;
import static dev.supple.acceptance.fem.Rigs.STEP;
import static dev.supple.acceptance.fem.Rigs.box;
import static dev.supple.acceptance.fem.Rigs.elastic;
import static dev.supple.acceptance.fem.Rigs.face;
import static dev.supple.acceptance.fem.Rigs.run;
import static dev.supple.acceptance.fem.Rigs.tipSag;
import static dev.supple.acceptance.fem.Rigs.world;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.Engine;
import dev.supple.api.FieldSpec;
import dev.supple.api.SoftBody;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.ForceField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Force fields in a static solve. */
class FemFieldsTest {
    private record Custom(ForceField.Source source) implements ForceField {
        @Override
        public String name() {
            return "custom";
        }

        @Override
        public ForceField.Source configure(FieldSpec spec, int dimension) {
            return source;
        }
    }

    private static World worldWith(int dimension, ForceField.Source source) {
        Engine engine = Supple.newEngine();
        engine.services().add(new Custom(source), "test", "1");
        World world = engine.newWorld(WorldSpec.of(dimension));
        world.add(FieldSpec.of("custom"));
        return world;
    }

    private static SoftBody beam(World world, double youngModulus) {
        int dimension = world.dimension();
        Vec size = Vec.in(dimension, 1, 0.1, dimension == 2 ? 0 : 0.1);
        return world.add(box("fem", elastic(youngModulus, 0.3), size, 11, 2, 2).linearDamping(8));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aBeamInAGaleIsLeftWhereStepsBringItToRest(int dimension) {
        try (World world = world(dimension, 0)) {
            world.add(FieldSpec.wind(Vec.in(dimension, 0, -25, 0)));
            SoftBody stepped = beam(world, 2e6);
            stepped.particles().pin(face(stepped, 0, -1));
            run(world, 4);
            double sag = tipSag(stepped);
            double reaction = stepped.loads().totalReaction().y();
            assertThat(sag).isGreaterThan(0.2);
            world.remove(stepped);
            SoftBody solved = beam(world, 2e6);
            solved.particles().pin(face(solved, 0, -1));
            solved.analysis().solveStatic();
            assertThat(tipSag(solved)).isCloseTo(sag, withinPercentage(0.5));
            assertThat(solved.loads().totalReaction().y()).isCloseTo(reaction, withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFreeBodySinksIntoASpringyFieldUntilThatCarriesIt(int dimension) {
        try (World world = worldWith(dimension, body -> {
            for (int particle = 0; particle < body.particleCount(); particle++) {
                body.addForce(particle, 0, -100 * body.mass(particle) * body.positions()[3 * particle + 1], 0);
            }
        })) {
            SoftBody body = beam(world, 1e6);
            body.analysis().solveStatic();
            assertThat(body.centerOfMass().y()).isCloseTo(-GRAVITY / 100, within(1e-5));
        }
    }

    @Test
    void aFieldThatThrowsLeavesTheBodyAlone() {
        try (World world =
                worldWith(3, body -> body.addForce(0, 0, body.positions()[3 * 43 + 1] < 0 ? Double.NaN : 0, 0))) {
            SoftBody body = beam(world, 1e6);
            body.particles().pin(face(body, 0, -1));
            double[] before = body.positions();
            assertThatThrownBy(() -> body.analysis().solveStatic()).hasMessageContaining("not finite");
            assertThat(body.positions()).containsExactly(before, within(1e-7));
            world.step(STEP);
            assertThat(body.analysis().lastSolve().orElseThrow().converged()).isTrue();
        }
    }
}
