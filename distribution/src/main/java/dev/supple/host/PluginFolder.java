package dev.supple.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.logging.Logger;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;

/** A folder whose jars Felix File Install keeps installed: added, replaced and removed while the host runs. */
final class PluginFolder {
    static final String WATCHER_JAR = "org.apache.felix.fileinstall.jar";

    /** Held in a field because the log manager forgets a logger, and its filter, that nobody refers to. */
    private static final Logger WATCHER_LOG = Logger.getLogger("fileinstall");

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
        for (Path jar : Jars.in(folder)) {
            warnUnlessBundle(jar);
        }
        watcher.start();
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
