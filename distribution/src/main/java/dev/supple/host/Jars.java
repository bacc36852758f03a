package dev.supple.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds jar files. */
final class Jars {
    static final String NAME_PATTERN = "(?i).*\\.jar";

    private Jars() {}

    /** The jars directly in a folder, by name. */
    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(NAME_PATTERN))
                    .sorted()
                    .toList();
        }
    }
}
