package dev.supple.engine.contact;

import dev.supple.api.Recovery;
import dev.supple.api.Tangle;
import dev.supple.api.spi.Collidable;
import dev.supple.api.spi.RecoveryMechanism;
import dev.supple.api.spi.ServiceKind;
import dev.supple.engine.service.Providers;
import dev.supple.engine.state.StateArchive;
import dev.supple.engine.state.WorldState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The recovery mechanisms of a world: which are on, and the running of them on the pairs that may be tangled. */
final class RecoveryState implements Recovery {
    private static final List<String> BUILT_IN = List.of(
            BODY_CROSSINGS,
            CROSSING_REPULSION,
            EDGE_SPECULATION,
            INVERTED_CELLS,
            RIGID_OVERLAP,
            SELF_CROSSINGS,
            SOFT_OVERLAP,
            STAND_DOWN);

    /** A contact pressed in by more than this share of its skin may have let something through. */
    private static final float SUSPECT_DEPTH = 0.9f;

    /** Soft surfaces that give no cause for suspicion are still examined once in so many steps, in turns. */
    private static final int ROUTINE_INTERVAL = 60;

    private final WorldState world;
    private final Pairs pairs;
    private final Suspect[] suspects;
    private List<String> names = BUILT_IN;

    /** The services in use by stage and name, and what they were chosen from. */
    private List<RecoveryMechanism> bound = List.of();

    private List<String> boundNames = List.of();
    private long boundRevision = -1;

    /** The mechanisms that this world has used. Only for those does a step wait while they are away. */
    private final Set<String> used = new HashSet<>();

    private boolean edgeContacts;

    RecoveryState(WorldState world, Pairs pairs) {
        this.world = world;
        this.pairs = pairs;
        suspects = new Suspect[world.parallel.workers()];
        Arrays.setAll(suspects, worker -> new Suspect());
    }

    @Override
    public List<String> mechanisms() {
        world.requireOpen();
        return names;
    }

    @Override
    public void setEnabled(String mechanism, boolean enabled) {
        world.requireIdle();
        if (!names.contains(mechanism)) {
            world.providers.registry.requireKnown(ServiceKind.RECOVERY_MECHANISM, mechanism);
        }
        if (enabled != names.contains(mechanism)) {
            names = Stream.concat(names.stream(), Stream.of(mechanism))
                    .filter(name -> enabled || !name.equals(mechanism))
                    .sorted()
                    .toList();
            world.wakeAll();
        }
    }

    @Override
    public List<Tangle> tangles() {
        world.requireOpen();
        return pairs.all.stream()
                .filter(pair -> pair.tangle.isTangled && pair.first.isPresent() && pair.second.isPresent())
                .map(pair -> new Tangle(
                        pair.first.body(),
                        pair.second.body(),
                        particles(pair, pair.first, 0),
                        particles(pair, pair.second, 1)))
                .toList();
    }

    /** Returns the marked particles of one side as the user numbers them: for a skin, those that carry it. */
    private static List<Integer> particles(Pair pair, Side side, int index) {
        if (!(side instanceof SoftSide soft) || !pair.isNumberedRight()) {
            return List.of();
        }
        return pair.tangle.particles(index).stream()
                .flatMapToInt(point -> Arrays.stream(
                        soft.materialPoint(new int[] {point}, new double[] {1}).particles()))
                .sorted()
                .distinct()
                .boxed()
                .toList();
    }

    void bind(Providers providers) {
        long revision = providers.registry.revision();
        boolean unchanged = revision == boundRevision && names.equals(boundNames);
        if (unchanged && bound.size() == names.size()) {
            return;
        }
        for (int i = 0; i < names.size(); i++) {
            if (used.contains(names.get(i))) {
                providers.require(RecoveryMechanism.class, names.get(i));
            }
        }
        if (unchanged) {
            return;
        }
        boundRevision = revision;
        boundNames = names;
        bound = names.stream()
                .map(name -> providers.registry.find(RecoveryMechanism.class, name))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(RecoveryMechanism::stage))
                .toList();
        bound.forEach(mechanism -> used.add(mechanism.name()));
        edgeContacts = bound.stream().anyMatch(RecoveryMechanism::asksForEdgeContacts);
        for (Suspect suspect : suspects) {
            suspect.workers = bound.stream()
                    .map(mechanism -> mechanism.newWorker(world.dimension))
                    .toList();
        }
    }

    /** Tells the soft sides what the mechanisms ask of the pipeline. */
    void equip(Sides sides) {
        for (int i = 0; i < sides.colliding().size(); i++) {
            if (sides.get(i) instanceof SoftSide soft) {
                soft.edgeContacts = edgeContacts;
            }
        }
    }

    /** Lets the mechanisms edit the contacts just found for a pair, with its second side as the pipeline saw it. */
    void examine(Pair pair, Collidable second, boolean startOfStep, int worker) {
        if (pair.first instanceof SoftSide first
                && !pair.sensor
                && (pair.tangle.isTangled || (startOfStep && isDue(pair)) || isPressedThrough(pair.points))) {
            suspects[worker].examine(first, second, pair.points, pair.tangle);
        }
    }

    /** Returns whether a pair is to be examined at the start of this step, whatever its contacts say. */
    boolean isDue(Pair pair) {
        return pair.tangle.isTangled
                || pair.first.disturbed
                || pair.second.disturbed
                || (pair.second instanceof SoftSide
                        && (world.stepCount + pair.first.body.id + 7L * pair.second.body.id) % ROUTINE_INTERVAL == 0);
    }

    private static boolean isPressedThrough(PointList contacts) {
        for (int contact = 0; contact < contacts.count; contact++) {
            if (contacts.gap(contact) < -SUSPECT_DEPTH * contacts.skin(contact)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the mechanism that has just thrown on a worker, or else the given pipeline. */
    Object culprit(int worker, Object pipeline) {
        int running = suspects[worker].running;
        suspects[worker].running = -1;
        return running < 0 ? pipeline : bound.get(running);
    }

    void transfer(StateArchive archive) {
        names = archive.reference(names);
    }
}
