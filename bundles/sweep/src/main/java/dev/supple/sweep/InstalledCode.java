package dev.supple.sweep;

import dev.supple.api.Engine;
import dev.supple.api.ServiceInfo;
import dev.supple.api.spi.Service;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Tells one build of an engine's services from another, since a solver under work changes without its version. */
final class InstalledCode {
    private InstalledCode() {}

    /** Returns a text that is the same for the same code, wherever it lies and whenever it was built. */
    static String of(Engine engine) {
        StringBuilder text = new StringBuilder(engine.version());
        for (ServiceInfo info : engine.services().list()) {
            text.append(info);
            engine.services()
                    .lookUp(info.kind().type(), info.name() + "@" + info.version())
                    .ifPresent(service -> text.append(checksum(service)));
        }
        return text.toString();
    }

    /** Returns the sum of the checksums of the classes in a service's jar, or 0 if it comes from no jar file. */
    private static long checksum(Service service) {
        CodeSource source = service.getClass().getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return 0;
        }
        try (ZipFile jar = new ZipFile(new File(new URI(source.getLocation().toString())))) {
            return jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class"))
                    .mapToLong(ZipEntry::getCrc)
                    .sum();
        } catch (IOException | URISyntaxException | IllegalArgumentException noJar) {
            return 0;
        }
    }
}
