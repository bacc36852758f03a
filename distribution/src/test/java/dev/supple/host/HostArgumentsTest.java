package dev.supple.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostArgumentsTest {
    private static final Path DEFAULT = Path.of("default");

    @TempDir
    Path folder;

    private static HostArguments parse(String... arguments) {
        return HostArguments.parse(arguments, DEFAULT);
    }

    @Test
    void takesTheOptionOutInEitherSpellingAndAtAnyPlace() {
        HostArguments expected = new HostArguments(folder, List.of("run", "a.json"));
        assertThat(parse("run", "a.json", "--plugins", folder.toString())).isEqualTo(expected);
        assertThat(parse("--plugins=" + folder, "run", "a.json")).isEqualTo(expected);
    }

    @Test
    void fallsBackOnTheDefaultFolder() {
        assertThat(parse("plugins")).isEqualTo(new HostArguments(DEFAULT, List.of("plugins")));
    }

    @Test
    void namesWhatIsWrongWithTheOption() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse("plugins", "--plugins"))
                .withMessageContaining("needs the name of a folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse("--plugins", folder.resolve("absent").toString()))
                .withMessageContaining("absent is not a folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> parse("--plugins=" + folder, "--plugins=" + folder))
                .withMessageContaining("only once");
    }
}
