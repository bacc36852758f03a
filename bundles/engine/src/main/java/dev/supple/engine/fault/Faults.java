package dev.supple.engine.fault;

import dev.supple.api.Body;
import dev.supple.api.Fault;
import dev.supple.api.ServiceInfo;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The faults of a world. Any worker may report one, which marks its bodies as {@linkplain BodyState#stricken stricken}; the
 * solve of their group puts them back, and {@link #settle} then holds them.
 */
public final class Faults {
    private static final int MOST_KEPT = 1000;
    private static final System.Logger LOG = System.getLogger("dev.supple");

    private record Report(Fault fault, List<BodyState> bodies) {
        int[] ids() {
            return bodies.stream().mapToInt(body -> body.id).toArray();
        }
    }

    /** Workers report in any order. */
    private static final Comparator<Report> ORDER =
            Comparator.comparing(Report::ids, Arrays::compare).thenComparing(report -> report.fault.source());

    private final WorldState world;
    private final List<Report> pending = new ArrayList<>();
    private final ArrayList<Fault> faults = new ArrayList<>();

    public Faults(WorldState world) {
        this.world = world;
    }

    /**
     * Reports what a service or callback threw, or with null that it left numbers which are not finite.
     *
     * @param role what to call the culprit if it is no registered service
     */
    public synchronized void report(
            String role, Object culprit, @Nullable Throwable thrown, Collection<? extends BodyState> concerned) {
        List<BodyState> bodies = concerned.stream()
                .<BodyState>map(BodyState::substance)
                .filter(BodyState::isDynamic)
                .distinct()
                .toList();
        ServiceInfo service = world.providers.registry.describe(culprit);
        Class<?> type = culprit.getClass();
        Fault fault = new Fault(
                world.stepCount + (world.isStepping() ? 1 : 0),
                service == null ? role : service.kind() + " '" + service.name() + "'",
                service == null
                        ? Objects.requireNonNullElse(type.getModule().getName(), type.getPackageName())
                        : service.bundle() + " " + service.version(),
                thrown == null
                        ? "left a position or velocity that is not finite"
                        : "threw " + thrown.toString().strip().replaceAll("\\s+", " "),
                thrown == null ? "" : traceOf(thrown),
                bodies.stream().map(body -> body.name).toList());
        boolean known = pending.stream()
                .anyMatch(report ->
                        report.bodies.equals(bodies) && report.fault.source().equals(fault.source()));
        if (!known) {
            bodies.forEach(body -> body.stricken = true);
            pending.add(new Report(fault, bodies));
        }
    }

    /** Calls a listener with an event that concerns some bodies, once the step is over. */
    public <T> void notify(String role, Consumer<T> listener, T event, Body first, Body second) {
        try {
            listener.accept(event);
        } catch (RuntimeException | Error thrown) {
            List<BodyState> concerned = Stream.of(first, second)
                    .filter(Body::exists)
                    .map(world::stateOf)
                    .toList();
            if (concerned.stream().allMatch(body -> body.substance().fault() == null)) {
                report(role, listener, thrown, concerned);
            }
        }
    }

    private static String traceOf(Throwable thrown) {
        StringWriter trace = new StringWriter();
        thrown.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }

    /** Holds the bodies of the faults reported so far. Only the thread that steps calls it, while no worker runs. */
    public void settle() {
        if (pending.isEmpty()) {
            return;
        }
        pending.sort(ORDER);
        for (Report report : pending) {
            if (faults.size() < MOST_KEPT) {
                faults.add(report.fault);
                LOG.log(Level.WARNING, report.fault::toString);
            }
            report.bodies.forEach(body -> body.hold(report.fault));
        }
        pending.clear();
    }

    public List<Fault> list() {
        world.requireOpen();
        return List.copyOf(faults);
    }

    public void transfer(StateArchive archive) {
        archive.list(faults);
    }
}
