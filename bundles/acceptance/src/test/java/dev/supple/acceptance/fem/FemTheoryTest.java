package dev.supple.acceptance.fem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FemTheoryTest {
    static Stream<Arguments> everyCaseOnEveryProvider() {
        return Rigs.PROVIDERS.stream()
                .flatMap(solver -> TheoryCase.ALL.stream().map(theory -> Arguments.of(theory, solver)));
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("everyCaseOnEveryProvider")
    void agreesWithTheory(TheoryCase theory, String solver) {
        assertThat(theory.run(solver)).isNotEmpty().allMatch(Check::holds);
    }
}
