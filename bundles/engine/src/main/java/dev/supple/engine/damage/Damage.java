package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Tangle;
import dev.supple.api.TearEvent;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.engine.state.BodyState;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import dev.supple.engine.step.ConstraintSet;
import dev.supple.engine.step.SolveGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lets the bodies of a world flow and wear between substeps, and tears them at the end of the step. */
public final class Damage implements ConstraintSet {
    /**
     * How often, in Hz, flow and loads are sampled when substeps are shorter than that. A jolt that is over sooner has
     * not crossed one element of any material that sweeps resolve. Links are sampled in every substep.
     */
    private static final double SAMPLE_RATE = 480;

    /** The same for tearing by strain alone, which takes longer than a force does to come and go. */
    private static final double STRAIN_RATE = 120;

    /** An element that the user wants torn at the end of the next step. */
    record Request(SoftState body, ElementKind kind, int element) {}

    /** Gives the crossings that the recovery mechanisms last found. */
    public Supplier<List<Tangle>> tangles = List::of;

    final ArrayList<Request> requests = new ArrayList<>();

    private final WorldState world;
    private PlasticFlow[] flows = {};
    private List<TearEvent> events = List.of();
    private List<Consumer<TearEvent>> listeners = List.of();

    public Damage(WorldState world) {
        this.world = world;
    }

    @Override
    public void beginStep(double stepSeconds) {
        if (flows.length == 0) {
            flows = Stream.generate(() -> new PlasticFlow(world.dimension))
                    .limit(world.parallel.workers())
                    .toArray(PlasticFlow[]::new);
        }
    }

    @Override
    public boolean actsOn(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            SoftState body = group.softBodies.get(i);
            if (body.wear != null || body.rest != null || body.materials().hasPlasticity()) {
                return true;
            }
        }
        return false;
    }

    /** An impact's dent depends on the substep until that is short, and must not depend on the user's step. */
    @Override
    public int requiredSubsteps(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            if (group.softBodies.get(i).materials().hasPlasticity()) {
                return (int) Math.ceil(SAMPLE_RATE * group.stepSeconds - 0.01);
            }
        }
        return 1;
    }

    @Override
    public void warmStart(SolveGroup group) {
        for (int i = 0; i < group.softBodies.size(); i++) {
            SoftState body = group.softBodies.get(i);
            if (body.wear != null && body.rest != null) {
                body.wear.drives.advance(body.rest, group.substepSeconds);
            }
        }
    }

    @Override
    public void endSubstep(SolveGroup group) {
        for (int i = 0; i < group.packs.size(); i++) {
            group.packs.get(i).sampleLoads();
        }
        for (int i = 0; i < group.softBodies.size(); i++) {
            SoftState body = group.softBodies.get(i);
            boolean linked = !body.spec().links().isEmpty();
            double seconds = body.wear == null
                    ? 0
                    : dueFor(group, linked ? 0 : body.wear.watchesForces() ? SAMPLE_RATE : STRAIN_RATE);
            if (body.wear != null && seconds > 0) {
                body.wear.sample(seconds);
            }
            seconds = body.rest == null ? 0 : dueFor(group, linked ? 0 : SAMPLE_RATE);
            if (body.rest != null && seconds > 0) {
                flows[group.worker].flow(body, body.rest, seconds);
            }
        }
    }

    /** Returns the seconds since the last sample if one is due now, else 0. A rate of 0 is every substep. */
    private static double dueFor(SolveGroup group, double rate) {
        int stride = rate == 0 ? 1 : Math.max(1, (int) (1 / (rate * group.substepSeconds) + 1e-3));
        int sinceSample = group.substep % stride + 1;
        return sinceSample == stride || group.substep == group.substeps - 1 ? sinceSample * group.substepSeconds : 0;
    }

    /** Tears what was overloaded in this step, and what the user asked for. */
    public void tear() {
        events = List.of();
        for (int i = 0, count = world.bodies.size(); i < count; i++) {
            if (world.bodies.get(i) instanceof SoftState body
                    && ((body.wear != null && body.wear.isOverloaded()) || isRequested(body))) {
                Tearer tearer = new Tearer(body);
                takeRequests(body).forEach(request -> tearer.request(request.kind, request.element));
                tearer.tearOverloaded();
                tearer.finish()
                        .ifPresent(event -> events =
                                Stream.concat(events.stream(), Stream.of(event)).toList());
            }
        }
    }

    private boolean isRequested(SoftState body) {
        for (int i = 0; i < requests.size(); i++) {
            if (requests.get(i).body == body) {
                return true;
            }
        }
        return false;
    }

    private List<Request> takeRequests(BodyState body) {
        List<Request> taken =
                requests.stream().filter(request -> request.body == body).toList();
        requests.removeIf(request -> request.body == body);
        return taken;
    }

    @Override
    public void bodySplit(Split split) {
        for (Request request : takeRequests(split.body)) {
            for (int piece = 0; piece < split.pieces.size(); piece++) {
                int[] sources = split.fragments.get(piece).sources(request.kind);
                SoftState owner = split.pieces.get(piece);
                IntStream.range(0, sources.length)
                        .filter(element -> sources[element] == request.element)
                        .forEach(element -> requests.add(new Request(owner, request.kind, element)));
            }
        }
    }

    @Override
    public void bodyRemoved(BodyState body) {
        takeRequests(body);
    }

    public List<TearEvent> events() {
        return events;
    }

    public void addListener(Consumer<TearEvent> listener) {
        listeners = Stream.concat(listeners.stream(), Stream.of(Objects.requireNonNull(listener, "listener")))
                .toList();
    }

    public void removeListener(Consumer<TearEvent> listener) {
        listeners = listeners.stream().filter(other -> !other.equals(listener)).toList();
    }

    @Override
    public void notifyListeners() {
        List<TearEvent> happened = events;
        for (int i = 0; i < happened.size(); i++) {
            announce(Optional.of(happened.get(i)));
        }
    }

    /** Tells the listeners of a tear, if there was one, and returns it. */
    Optional<TearEvent> announce(Optional<TearEvent> event) {
        event.ifPresent(tear -> listeners.forEach(
                listener -> world.faults.notify("a tear listener", listener, tear, tear.body(), tear.body())));
        world.faults.settle();
        return event;
    }

    @Override
    public void transfer(StateArchive archive) {
        archive.list(requests);
        events = archive.reference(events);
    }
}
