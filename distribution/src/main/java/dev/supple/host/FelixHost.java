package dev.supple.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;

/** One Felix framework, with a temporary bundle cache so that any number of hosts can run side by side. */
final class FelixHost {
    private static final long STOP_TIMEOUT_MILLIS = 3_000;
    private static final String ADAPTER = "dev.supple.osgi";

    /** The shell command starts these bundles. */
    private static final String CONSOLE = "org.apache.felix.gogo.";

    private final Path cache = Files.createTempDirectory("supple-");
    private final @Nullable PluginFolder plugins;
    private final Framework framework;

    FelixHost(@Nullable Path pluginFolder) throws IOException {
        plugins = pluginFolder == null ? null : new PluginFolder(pluginFolder);
        Map<String, String> settings = new HashMap<>();
        settings.put(Constants.FRAMEWORK_STORAGE, cache.resolve("bundles").toString());
        // Felix would repeat on standard output what has been explained on standard error.
        settings.put("felix.log.level", "0");
        settings.put("gosh.args", "--quiet");
        if (plugins != null) {
            settings.putAll(plugins.watcherSettings(cache.resolve("watcher")));
        }
        framework = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(settings);
    }

    /** Starts the bundles of a folder, then the plug-ins. On return their services are registered. */
    void start(Path bundleFolder) throws BundleException, IOException {
        framework.start();
        List<Bundle> bundles = new ArrayList<>();
        for (Path jar : Jars.in(bundleFolder)) {
            bundles.add(install(jar));
        }
        for (Bundle bundle : bundles) {
            String name = String.valueOf(bundle.getSymbolicName());
            if (!name.equals(ADAPTER) && !name.startsWith(CONSOLE)) {
                bundle.start();
            }
        }
        if (plugins != null) {
            plugins.watchWith(
                    install(bundleFolder.resolveSibling("lib").resolve(PluginFolder.WATCHER_JAR)),
                    new Diagnosis(framework.getBundleContext()));
        }
        // Last, so that a configuration in the plug-in folder is in force from the first step on.
        for (Bundle bundle : bundles) {
            if (ADAPTER.equals(bundle.getSymbolicName())) {
                bundle.start();
            }
        }
    }

    /** Felix reads a {@code reference:} location in place, where it would copy any other into its cache. */
    private Bundle install(Path jar) throws BundleException {
        return framework.getBundleContext().installBundle("reference:" + jar.toUri());
    }

    ToolProvider commandLine() throws BundleException {
        BundleContext context = framework.getBundleContext();
        ServiceReference<ToolProvider> reference = context.getServiceReference(ToolProvider.class);
        if (reference == null) {
            throw new BundleException("no bundle provides the command line");
        }
        return context.getService(reference);
    }

    /** Stops the framework and deletes its cache. */
    void stop() {
        try {
            framework.stop();
            framework.waitForStop(STOP_TIMEOUT_MILLIS);
            try (Stream<Path> files = Files.walk(cache)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        } catch (BundleException | IOException failure) {
            System.err.println("supple: " + cache + " was left behind: " + failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
