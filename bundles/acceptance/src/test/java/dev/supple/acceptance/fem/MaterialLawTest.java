package dev.supple.acceptance.fem;

import static dev.supple.acceptance.fem.Rigs.STEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.supple.api.CellModel;
import dev.supple.api.FemOptions;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.Supple;
import dev.supple.api.Vec;
import dev.supple.api.World;
import dev.supple.api.WorldSpec;
import dev.supple.api.spi.MaterialLaw;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialLawTest {
    /** μ (s + 100 s²), where s = e:e; a {@code slip} other than 1 is a mistake in the tangent. */
    private record Stiffening(String name, double slip) implements MaterialLaw {
        private static double weight(int component) {
            return component < 3 ? 1 : 0.5;
        }

        private static double square(double[] strain) {
            double sum = 0;
            for (int i = 0; i < 6; i++) {
                sum += weight(i) * strain[i] * strain[i];
            }
            return sum;
        }

        @Override
        public double energy(double[] strain, double mu, double lambda) {
            return mu * square(strain) * (1 + 100 * square(strain));
        }

        @Override
        public void stress(double[] strain, double mu, double lambda, double[] stress) {
            for (int i = 0; i < 6; i++) {
                stress[i] = 2 * mu * (1 + 200 * square(strain)) * weight(i) * strain[i];
            }
        }

        @Override
        public void tangent(double[] strain, double mu, double lambda, double[] tangent) {
            for (int i = 0; i < 6; i++) {
                for (int j = 0; j < 6; j++) {
                    tangent[6 * i + j] = slip * 800 * mu * weight(i) * strain[i] * weight(j) * strain[j];
                }
                tangent[7 * i] += 2 * mu * (1 + 200 * square(strain)) * weight(i);
            }
        }
    }

    private static World worldWith(MaterialLaw law) {
        World world = Supple.newEngine().newWorld(WorldSpec.of(3));
        world.setGravity(Vec.zero(3));
        world.services().add(law, "test", "1");
        return world;
    }

    private static SoftBodySpec bar(String solver, String law) {
        return Rigs.box(solver, Rigs.elastic(1e6, 0), Vec.of(1, 0.1, 0.1), 5, 2, 2)
                .fem(FemOptions.DEFAULT.law(law));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fem", "fem-ejml", "fem-ojalgo"})
    void aUsersLawSetsTheStretch(String solver) {
        try (World world = worldWith(new Stiffening("stiffening", 1))) {
            SoftBody bar = world.add(bar(solver, "stiffening"));
            bar.particles().pin(Rigs.face(bar, 0, -1));
            // E A e (1 + 200 e²) at e = 0.1.
            bar.analysis().solveStatic(Rigs.traction(bar, 1, Vec.of(3000, 0, 0)));
            assertThat(Rigs.shift(bar, Rigs.face(bar, 0, 1), 0)).isCloseTo(0.1, withinPercentage(0.01));
        }
    }

    @Test
    void aWrongDerivativeIsNamed() {
        try (World world = worldWith(new Stiffening("faulty", 0.5))) {
            assertThatThrownBy(() -> world.add(bar("fem", "faulty")))
                    .hasMessageContainingAll("'faulty'", "tangent xx by xx", "finite differences");
            assertThatThrownBy(() -> world.add(bar("fem", "ogden"))).hasMessageContainingAll("ogden", "neo-hookean");
            assertThatThrownBy(
                            () -> world.add(bar("constraints", "corotational").cellModel(CellModel.COROTATIONAL)))
                    .hasMessageContaining("does not honour [material law]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"corotational", "neo-hookean"})
    void theBuiltInLawsPassTheSameCheck(String law) {
        try (World world = Rigs.world(3, 0)) {
            for (double poissonRatio : new double[] {0, 0.3, 0.4999}) {
                SoftBody bar = world.add(bar("fem", law).material(Rigs.elastic(1e6, poissonRatio)));
                assertThat(bar.spec().fem().law()).contains(law);
            }
        }
    }

    @Test
    void aBodyStandsStillWhileItsLawIsAway() {
        MaterialLaw law = new Stiffening("stiffening", 1);
        try (World world = worldWith(law)) {
            world.setSettings(world.settings().providerTimeout(Duration.ZERO));
            world.setGravity(Vec.of(0, -10, 0));
            SoftBody bar = world.add(bar("fem", "stiffening"));
            world.step(STEP);
            world.services().remove(law);
            assertThat(world.tryStep(STEP)).isFalse();
            double[] held = bar.positions();
            world.step(STEP);
            assertThat(bar.heldReason().orElseThrow()).contains("material law 'stiffening'");
            assertThat(bar.positions()).containsExactly(held);
            world.services().add(law, "test", "2");
            world.step(STEP);
            assertThat(Arrays.equals(bar.positions(), held)).isFalse();
        }
    }
}
