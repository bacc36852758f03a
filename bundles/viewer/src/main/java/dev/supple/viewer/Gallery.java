package dev.supple.viewer;

import dev.supple.scenes.Scene;
import dev.supple.scenes.SceneException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scenes of one folder, as it is now. A name from the page is only ever compared with theirs, never made a path. */
final class Gallery {
    private static final String SHOWPIECE = "drape";
    private static final String SCENE_FILE = "(?i)[^.].*\\.json";

    private final @Nullable Path folder;

    record Example(String name, int dimension, String description) {}

    Gallery(@Nullable Path folder) {
        this.folder = folder;
    }

    static String nameOf(Path scene) {
        return String.valueOf(scene.getFileName()).replaceFirst("(?i)\\.json$", "");
    }

    List<Example> examples() {
        return files().stream().map(Gallery::describe).toList();
    }

    Optional<Path> find(String name) {
        return files().stream().filter(file -> nameOf(file).equals(name)).findFirst();
    }

    /** Returns the scene to show when none is named. */
    Optional<Path> showpiece() {
        return find(SHOWPIECE).or(() -> files().stream().findFirst());
    }

    private static Example describe(Path file) {
        try {
            Scene scene = Scene.read(file);
            return new Example(nameOf(file), scene.dimension(), scene.description());
        } catch (SceneException mistake) {
            return new Example(nameOf(file), 3, String.valueOf(mistake.getMessage()));
        }
    }

    private List<Path> files() {
        if (folder == null) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.getFileName().toString().matches(SCENE_FILE) && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException("the gallery " + folder + " cannot be read", failure);
        }
    }
}
