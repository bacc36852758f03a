package dev.supple.engine.service;

import dev.supple.api.spi.Service;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's view of the registry: which of the services that it uses are missing, and which it has stopped waiting for. */
public final class Providers {
    private record Need(Class<?> type, String name) {}

    public final Registry registry;

    private final List<Need> awaited = new ArrayList<>();
    private final List<Need> givenUp = new ArrayList<>();
    private long checkedRevision;

    public Providers(Registry registry) {
        this.registry = registry;
    }

    /**
     * Returns a service that the next step needs. If it is missing this returns null, and the step waits for it; when the
     * wait is over the step goes ahead, and what needs the service must stand still.
     */
    public <T extends Service> @Nullable T require(Class<T> type, String name) {
        T service = registry.find(type, name);
        int absence = indexOf(givenUp, type, name);
        if (service != null && absence >= 0) {
            givenUp.remove(absence);
        } else if (service == null && absence < 0 && indexOf(awaited, type, name) < 0) {
            awaited.add(new Need(type, name));
        }
        return service;
    }

    private static int indexOf(List<Need> needs, Class<?> type, String name) {
        for (int i = 0; i < needs.size(); i++) {
            if (needs.get(i).type == type && needs.get(i).name.equals(name)) {
                return i;
            }
        }
        return -1;
    }

    /** Starts a round of {@link #require} calls. */
    public void beginCheck() {
        checkedRevision = registry.revision();
        awaited.clear();
    }

    /** Returns the names of what the round lacked. */
    public List<String> missing() {
        return awaited.stream().map(need -> "'" + need.name + "'").toList();
    }

    /** Forgets what it gave up on, for a world whose needs have all been replaced. */
    public void startAfresh() {
        givenUp.clear();
    }

    /** Returns whether the round found all that is worth waiting for. */
    public boolean isSatisfied() {
        return awaited.isEmpty();
    }

    /** Waits for the registry to change. At the deadline, in {@link System#nanoTime}, it gives up on what is missing. */
    public void await(long deadline) {
        try {
            if (!registry.awaitChange(checkedRevision, deadline)) {
                givenUp.addAll(awaited);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(
                    "interrupted while waiting for the service '" + awaited.get(0).name + "'; no step was taken",
                    interruption);
        }
    }
}
