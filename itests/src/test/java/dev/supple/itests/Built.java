package dev.supple.itests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the build has put things. */
final class Built {
    static final Path ROOT = Path.of(System.getProperty("supple.root"));

    /** The bundles that the host starts. */
    static final Path BUNDLES = ROOT.resolve("distribution/target/supple/bundles");

    /** The jars that Maven resolves for the dependency {@code dev.supple:supple}. */
    static final Path ONE_DEPENDENCY = ROOT.resolve("itests/target/one-dependency");

    /** A Maven repository into which the profile {@code ecosystem} has installed this build. */
    static final Path REPOSITORY = ROOT.resolve("itests/target/repository");

    static final String VERSION = System.getProperty("supple.version");

    private Built() {}

    static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
