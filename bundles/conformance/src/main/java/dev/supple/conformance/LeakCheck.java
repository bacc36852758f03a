package dev.supple.conformance;

import dev.supple.api.spi.Service;
import java.lang.ref.WeakReference;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Once a service has been used and taken away, nothing may keep its classes in memory. */
final class LeakCheck {
    private static final long PAUSE_MILLIS = 100;
    private static final int ATTEMPTS = 20;
    private static final String KERNELS = "supple.kernels";

    private LeakCheck() {}

    static Check of(Subject subject, Specimen specimen) {
        return new Check("class loader", specimen.toString(), () -> run(subject, specimen));
    }

    private static Verdict run(Subject subject, Specimen specimen) {
        try {
            WeakReference<ClassLoader> loader = useCopy(subject, specimen);
            displaceRecordCaches();
            for (int attempt = 0; attempt < ATTEMPTS && !isCollected(loader); attempt++) {
                Thread.sleep(PAUSE_MILLIS);
            }
            return isCollected(loader)
                    ? new Verdict(true, "collected after use")
                    : new Verdict(
                            false,
                            "not collected: look for a thread that still runs, a ThreadLocal, or a listener left with a library");
        } catch (ReflectiveOperationException failure) {
            return new Verdict(false, "no copy could be made by a constructor without parameters: " + failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return new Verdict(false, "interrupted");
        }
    }

    private record Decoy(@Nullable Decoy inner) {}

    /**
     * The JDK remembers the last record for which it made equals, hashCode or toString, until the next. That is no leak,
     * so a record of our own takes its place.
     */
    private static void displaceRecordCaches() throws ReflectiveOperationException {
        Class<?> type = new CopyLoader(Decoy.class).loadClass(Decoy.class.getName());
        Constructor<?> constructor = type.getDeclaredConstructor(type);
        constructor.setAccessible(true);
        Object decoy = constructor.newInstance((Object) null);
        var unused = List.of(decoy.equals(constructor.newInstance(decoy)), decoy.hashCode(), decoy.toString());
    }

    private static boolean isCollected(WeakReference<ClassLoader> loader) {
        System.gc();
        return loader.refersTo(null);
    }

    private static WeakReference<ClassLoader> useCopy(Subject subject, Specimen specimen)
            throws ReflectiveOperationException {
        Class<?> original = subject.service().getClass();
        ClassLoader loader = new CopyLoader(original);
        Constructor<?> constructor = loader.loadClass(original.getName()).getDeclaredConstructor();
        constructor.setAccessible(true);
        Service copy = (Service) constructor.newInstance();
        // Vector kernels would be held, harmlessly, for as long as they wait to be compiled.
        String kernels = System.setProperty(KERNELS, "scalar");
        try {
            StateChecks.halfway(subject.standIn(copy), specimen, 2).close();
        } finally {
            subject.engine().services().remove(copy);
            System.setProperty(KERNELS, Objects.requireNonNullElse(kernels, "auto"));
        }
        return new WeakReference<>(loader);
    }
}
