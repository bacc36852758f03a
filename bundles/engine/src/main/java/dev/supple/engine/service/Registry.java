package dev.supple.engine.service;

import dev.supple.api.ServiceInfo;
import dev.supple.api.ServiceRegistry;
import dev.supple.api.spi.Service;
import dev.supple.api.spi.ServiceKind;
import java.lang.module.ModuleDescriptor.Version;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/** The services of an engine. Steps read it without allocating, and hold off removals while they run. */
public final class Registry implements ServiceRegistry {
    private record Entry(
            ServiceKind kind, String name, Version version, String exact, String bundle, Service service) {}

    /** Ends in the bundle's name, so that the choice between equals never depends on the order of arrival. */
    private static final Comparator<Entry> ORDER = Comparator.comparing(Entry::kind)
            .thenComparing(Entry::name)
            .thenComparing(Entry::version)
            .thenComparing(Entry::bundle);

    /** Bounded, as a plug-in may step a world of its own inside the very step that a removal waits for. */
    private static final long LONGEST_YIELD_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Held for reading by each step, so that no plug-in is taken away while it runs. */
    private final StampedLock steps = new StampedLock();

    private final Set<String> everKnown = ConcurrentHashMap.newKeySet();
    private volatile List<Entry> entries = List.of();
    private volatile long revision;
    private final AtomicInteger pendingRemovals = new AtomicInteger();

    @Override
    public synchronized void add(Service service, String bundle, String version) {
        String name = service.name();
        if (!Choice.isName(name)) {
            throw new IllegalArgumentException("the name of "
                    + service.getClass().getName() + " is '" + name + "', but must be a text without '@'");
        }
        List<Entry> changed = new ArrayList<>(entries);
        for (ServiceKind kind : ServiceKind.values()) {
            if (kind.type().isInstance(service)) {
                String exact = Choice.exact(name, version);
                changed.add(new Entry(kind, name, Version.parse(version), exact, bundle, service));
                everKnown.add(kind + exact);
            }
        }
        if (changed.size() == entries.size()) {
            throw new IllegalArgumentException(
                    service.getClass().getName() + " is none of " + Arrays.toString(ServiceKind.values()));
        }
        changed.sort(ORDER);
        publish(changed);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A registration is of one instance, whatever its equals says.
    public void remove(Service service) {
        pendingRemovals.incrementAndGet();
        long stamp = steps.writeLock();
        try {
            synchronized (this) {
                pendingRemovals.decrementAndGet();
                publish(entries.stream()
                        .filter(entry -> entry.service != service)
                        .toList());
            }
        } finally {
            steps.unlockWrite(stamp);
        }
    }

    private synchronized void publish(List<Entry> changed) {
        entries = List.copyOf(changed);
        revision = revision + 1;
        notifyAll();
    }

    @Override
    public List<ServiceInfo> list() {
        return entries.stream().map(Registry::infoOf).toList();
    }

    /** Returns what is known of an object, if it is a registered service. */
    @SuppressWarnings("ReferenceEquality") // A registration is of one instance.
    public @Nullable ServiceInfo describe(Object service) {
        return entries.stream()
                .filter(entry -> entry.service == service)
                .map(Registry::infoOf)
                .findFirst()
                .orElse(null);
    }

    private static ServiceInfo infoOf(Entry entry) {
        return new ServiceInfo(entry.kind, entry.name, entry.version.toString(), entry.bundle);
    }

    @Override
    public long revision() {
        return revision;
    }

    @Override
    public <T extends Service> Optional<T> lookUp(Class<T> type, String name) {
        return Optional.ofNullable(find(type, name));
    }

    /** Returns the highest version of a service that a {@link Choice} covers, or null. */
    public <T extends Service> @Nullable T find(Class<T> type, String name) {
        List<Entry> current = entries;
        for (int i = current.size() - 1; i >= 0; i--) {
            Entry entry = current.get(i);
            if (entry.kind.type() == type && Choice.covers(name, entry.exact)) {
                return type.cast(entry.service);
            }
        }
        return null;
    }

    /** Returns the names of the services of a kind, in order. */
    public List<String> names(ServiceKind kind) {
        return entries.stream()
                .filter(entry -> entry.kind == kind)
                .map(Entry::name)
                .distinct()
                .toList();
    }

    /** Throws unless a service of this name is there, or has been and so may be in the middle of an update. */
    public void requireKnown(ServiceKind kind, String name) {
        if (everKnown.stream().noneMatch(known -> Choice.covers(kind + name, known))) {
            throw new IllegalArgumentException(
                    "there is no " + kind + " named '" + name + "'; installed are " + alternatives(kind, name));
        }
    }

    private List<String> alternatives(ServiceKind kind, String choice) {
        List<String> versions = entries.stream()
                .filter(entry -> entry.kind == kind && entry.name.equals(Choice.nameOf(choice)))
                .map(Entry::exact)
                .toList();
        return versions.isEmpty() ? names(kind) : versions;
    }

    /** Lets removals go first: the lock alone admits a reader at once, so steps that follow each other would starve them. */
    public long beginStep() {
        if (pendingRemovals.get() > 0) {
            yieldToRemovals();
        }
        return steps.readLock();
    }

    private synchronized void yieldToRemovals() {
        long deadline = System.nanoTime() + LONGEST_YIELD_NANOS;
        try {
            boolean inTime = true;
            while (inTime && pendingRemovals.get() > 0) {
                inTime = awaitChange(revision, deadline);
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    public void endStep(long stamp) {
        steps.unlockRead(stamp);
    }

    /** Waits for a revision after the one seen. Returns false if the deadline, in {@link System#nanoTime}, came first. */
    synchronized boolean awaitChange(long seen, long deadline) throws InterruptedException {
        while (revision == seen) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return false;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
        return true;
    }
}
