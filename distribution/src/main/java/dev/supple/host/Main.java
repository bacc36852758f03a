package dev.supple.host;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.BundleException;

/** The entry point of the launcher. */
public final class Main {
    private static final int FAILED = 1;
    private static final int BAD_INPUT = 2;

    private Main() {}

    /** Runs one command, and exits with its status. */
    public static void main(String[] arguments) throws URISyntaxException {
        // The framework's threads would outlive an uncaught exception and keep the JVM up.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            System.exit(FAILED);
        });
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "supple: %5$s%6$s%n");
        System.setErr(new BriefReports(System.err));
        Path hostJar = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        System.exit(run(hostJar.resolveSibling("bundles"), arguments));
    }

    private static int run(Path bundles, String[] arguments) {
        HostArguments parsed;
        try {
            parsed = HostArguments.parse(arguments, defaultPluginFolder());
        } catch (IllegalArgumentException mistake) {
            System.err.println("supple: " + mistake.getMessage());
            return BAD_INPUT;
        }
        try {
            FelixHost host = new FelixHost(parsed.pluginFolder());
            Runtime.getRuntime().addShutdownHook(new Thread(host::stop, "supple-shutdown"));
            host.start(bundles);
            return host.commandLine().run(System.out, System.err, parsed.rest().toArray(String[]::new));
        } catch (BundleException | IOException failure) {
            System.err.println("supple: the host did not start: " + failure);
            return FAILED;
        }
    }

    private static @Nullable Path defaultPluginFolder() {
        String folder = System.getProperty("supple.plugins");
        return folder != null && Files.isDirectory(Path.of(folder)) ? Path.of(folder) : null;
    }
}
