package dev.supple.itests;

import static org.assertj.core.api.Assertions.assertThat;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** bnd's baselining: no API package differs from its last release by more than its version says. */
class ApiBaselineIT {
    private static final Path BUILT = Built.BUNDLES.resolve("supple-api.jar");

    /** Kept in the tree, so that the check needs no Maven repository to hold a release. */
    private static final Path RELEASED = Built.ROOT.resolve("api-bundle/released/supple-api.jar");

    @Test
    void theVersionsCoverTheChangesSinceTheRelease() throws Exception {
        try (Jar built = new Jar(BUILT.toFile())) {
            assertThat(mismatches(built)).isEmpty();
        }
    }

    @Test
    void aRemovedTypeIsCaught() throws Exception {
        try (Jar broken = new Jar(RELEASED.toFile())) {
            broken.remove("dev/supple/api/Supple.class");

            assertThat(mismatches(broken))
                    .singleElement()
                    .asString()
                    .contains("dev.supple.api needs version", "REMOVED dev.supple.api.Supple");
        }
    }

    private static List<String> mismatches(Jar newer) throws Exception {
        try (Jar released = new Jar(RELEASED.toFile());
                Processor settings = new Processor()) {
            // Otherwise bnd lets anything pass while the major version is 0.
            settings.setProperty(Constants.BASELINEINCLUDEZEROMAJOR, "true");
            return new Baseline(settings, new DiffPluginImpl())
                    .baseline(newer, released, null).stream()
                            .filter(found -> found.mismatch)
                            .map(found -> "%s needs version %s, for %s"
                                    .formatted(
                                            found.packageName,
                                            found.suggestedVersion,
                                            changes(found.packageDiff).toList()))
                            .toList();
        }
    }

    private static Stream<String> changes(Diff diff) {
        return diff.getDelta() == Delta.ADDED || diff.getDelta() == Delta.REMOVED
                ? Stream.of(diff.getDelta() + " " + diff.getName())
                : diff.getChildren().stream().flatMap(ApiBaselineIT::changes);
    }
}
