package dev.supple.osgi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.supple.api.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfiguredTest {
    @Test
    void setsWhatItNamesFromTextOrNumbersAndLeavesTheRest() {
        Configured configured = Configured.from(Map.of(
                "substeps", " 7 ", "iterations", "", "providerTimeout", 0.25, "sleepDelay", "3", "service.pid", "x"));

        Settings settings = configured.applyTo(Settings.DEFAULT.sleepSpeed(0.5));

        assertThat(settings.substeps()).hasValue(7);
        assertThat(settings.iterations()).isEmpty();
        assertThat(settings.providerTimeout()).hasMillis(250);
        assertThat(settings.sleepDelay()).isEqualTo(3);
        assertThat(configured.undo(settings)).usingRecursiveComparison().isEqualTo(Settings.DEFAULT.sleepSpeed(0.5));
    }

    @ParameterizedTest
    @CsvSource({"substeps, many, cannot be 'many'", "substeps, 0, substeps must be", "substep, 4, is none of"})
    void namesAMistake(String key, String value, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Configured.from(Map.of(key, value)))
                .withMessageContaining(message);
    }
}
