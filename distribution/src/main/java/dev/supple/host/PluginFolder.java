package dev.supple.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A folder whose jars Felix File Install keeps installed: added, replaced and removed while the host runs. */
final class PluginFolder {
    static final String WATCHER_JAR = "org.apache.felix.fileinstall.jar";

    /** Held in a field because the log manager forgets a logger, and its filter, that nobody refers to. */
    private static final Logger WATCHER_LOG = Logger.getLogger("fileinstall");

    private static final long INSPECTION_MILLIS = 500;

    private record JarState(Path jar, long bytes, long modified) {}

    private final Path folder;

    PluginFolder(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    Map<String, String> watcherSettings(Path scratch) {
        return Map.of(
                "felix.fileinstall.dir",
                folder.toString(),
                "felix.fileinstall.tmpdir",
                scratch.toString(),
                "felix.fileinstall.filter",
                Jars.NAME_PATTERN + "|.*\\.cfg",
                "felix.fileinstall.enableConfigSave",
                "false",
                "felix.fileinstall.subdir.mode",
                "skip",
                "felix.fileinstall.poll",
                "100",
                // The first scan then runs inside Bundle.start, so the command sees the plug-ins that are there.
                "felix.fileinstall.noInitialDelay",
                "true",
                "felix.fileinstall.log.default",
                "jul",
                "felix.fileinstall.log.level",
                "2");
    }

    void watchWith(Bundle watcher, Diagnosis diagnosis) throws BundleException, IOException {
        WATCHER_LOG.setFilter(problem -> {
            Throwable cause = problem.getThrown();
            System.err.println("supple: "
                    + (cause == null ? problem.getMessage() : diagnosis.explain(problem.getMessage(), cause)));
            return false;
        });
        Set<JarState> present = jarStates();
        present.forEach(state -> warnUnlessBundle(state.jar()));
        watcher.start();
        Thread inspector = new Thread(() -> inspectArrivals(present), "supple-plugin-inspector");
        inspector.setDaemon(true);
        inspector.start();
    }

    /** Looks at each new jar once it has stopped changing, so that one being copied is not taken for broken. */
    private void inspectArrivals(Set<JarState> present) {
        Set<JarState> inspected = new HashSet<>(present);
        Set<JarState> before = present;
        try {
            while (true) {
                Thread.sleep(INSPECTION_MILLIS);
                Set<JarState> now = jarStates();
                inspected.retainAll(now);
                for (JarState state : now) {
                    if (before.contains(state) && inspected.add(state)) {
                        warnUnlessBundle(state.jar());
                    }
                }
                before = now;
            }
        } catch (IOException | InterruptedException over) {
            // The folder is gone, or the host is stopping.
        }
    }

    private Set<JarState> jarStates() throws IOException {
        return Jars.in(folder).stream()
                .map(jar ->
                        new JarState(jar, jar.toFile().length(), jar.toFile().lastModified()))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** File Install passes over such a jar in silence, which would leave its author guessing. */
    private static void warnUnlessBundle(Path jar) {
        try (JarFile file = new JarFile(jar.toFile())) {
            Manifest manifest = file.getManifest();
            if (manifest == null || manifest.getMainAttributes().getValue(Constants.BUNDLE_SYMBOLICNAME) == null) {
                System.err.println("supple: " + jar + " is ignored: its manifest has no Bundle-SymbolicName");
            }
        } catch (IOException unreadable) {
            System.err.println("supple: " + jar + " is ignored: it is not a readable jar (" + unreadable + ")");
        }
    }
}
