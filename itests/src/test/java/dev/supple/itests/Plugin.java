package dev.supple.itests;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Builds a third party's bundle, with one component, from the JDK's tools alone. */
final class Plugin {
    private static final String MANIFEST = """
            Bundle-ManifestVersion: 2
            Bundle-SymbolicName: %s
            Bundle-Version: %s
            Import-Package: dev.supple.api,dev.supple.api.spi,dev.supple.cli,picocli
            Service-Component: component.xml
            """;
    private static final String COMPONENT = """
            <scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="%1$s">
              <implementation class="%1$s"/>
              <service><provide interface="%2$s"/></service>
            </scr:component>
            """;

    private Plugin() {}

    /** Builds a class of {@code src/test/plugins} beside a plug-in folder, and moves the jar into that. */
    static void drop(Path folder, String name, String service, String version) throws IOException {
        Path work = Files.createTempDirectory(folder.getParent(), name);
        Path classes = work.resolve("classes");
        String classPath = String.join(
                File.pathSeparator,
                Built.jarsIn(Built.BUNDLES).stream().map(Path::toString).toList());
        Path source = Built.ROOT.resolve("itests/src/test/plugins/org/example/" + name + ".java");
        Jdk.run("javac", "-proc:none", "-cp", classPath, "-d", classes, source);
        String className = "org.example." + name;
        Files.writeString(classes.resolve("component.xml"), COMPONENT.formatted(className, service));
        Path manifest = Files.writeString(work.resolve("MANIFEST.MF"), MANIFEST.formatted(className, version));
        Path jar = work.resolve(name + ".jar");
        Jdk.run("jar", "--create", "--file", jar, "--manifest", manifest, "-C", classes, ".");
        Files.move(jar, folder.resolve(jar.getFileName()), StandardCopyOption.ATOMIC_MOVE);
    }
}
