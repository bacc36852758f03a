package dev.supple.numerics.kernel;

import java.security.AccessController;
import java.security.PrivilegedAction;

/** Starts threads that inherit nothing from their starter, which may be a plug-in that they would keep loaded. */
public final class Daemons {
    private Daemons() {}

    /** Starts a daemon thread, and returns it. */
    @SuppressWarnings(
            "removal") // Before JDK 24, a thread otherwise remembers every class loader on its starter's stack.
    public static Thread start(String name, Runnable work) {
        Thread thread =
                AccessController.doPrivileged((PrivilegedAction<Thread>) () -> new Thread(null, work, name, 0, false));
        thread.setDaemon(true);
        thread.setContextClassLoader(null);
        thread.start();
        return thread;
    }
}
