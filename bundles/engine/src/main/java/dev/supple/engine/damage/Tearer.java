package dev.supple.engine.damage;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.TearEvent;
import dev.supple.api.TearEvent.Break;
import dev.supple.api.TearEvent.Cause;
import dev.supple.api.Vec;
import dev.supple.engine.damage.Wear.Overload;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.soft.Split;
import dev.supple.meshing.Fracture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Collects the tears of one body at one moment, and then applies them together. */
final class Tearer {
    /** An element loaded past this multiple of its threshold tears whatever the limit on tears a step. */
    private static final double CERTAIN = 2;

    final Fracture fracture;

    private final SoftState body;
    private final Lattice lattice;
    private final List<Break> breaks = new ArrayList<>();

    Tearer(SoftState body) {
        this.body = body;
        lattice = body.lattice();
        fracture = fractureOf(body);
    }

    static Fracture fractureOf(SoftState body) {
        return new Fracture(body.lattice(), !body.spec().links().isEmpty(), edge -> body.linkAt(edge) != null);
    }

    void request(ElementKind kind, int element) {
        tear(new Overload(kind, element, loadOn(kind, element), 0, Cause.REQUEST));
    }

    /** Tears the most loaded first. One beside a crack of this step waits, since that has taken its load. */
    void tearOverloaded() {
        List<Overload> overloads = body.wear == null ? new ArrayList<>() : body.wear.takeOverloads();
        overloads.sort(Comparator.comparingDouble(Overload::load).reversed());
        int allowed = body.material().tearing().maxPerStep();
        for (Overload overload : overloads) {
            if ((allowed > 0 || overload.load() > CERTAIN)
                    && !fracture.isRelieved(overload.kind(), overload.element())
                    && tear(overload)) {
                allowed--;
            }
        }
    }

    private boolean tear(Overload overload) {
        int element = overload.element();
        OptionalInt minPiece = body.material().tearing().minPiece();
        if (minPiece.isEmpty()
                && overload.cause() == Cause.FORCE
                && fracture.carrier().arity(lattice.dimension()) == 2) {
            // A rope must not hold more than its break force for being short, or for being loaded most where it is
            // tied.
            minPiece = OptionalInt.of(1);
        }
        boolean torn = overload.kind() == ElementKind.EDGE
                ? fracture.tearEdge(element, minPiece)
                : fracture.tearCell(element, Wear.pullOn(body, element), minPiece);
        if (torn) {
            note(overload);
        }
        return torn;
    }

    /** Opens a crack with no regard to the size of the pieces, and takes out the loose edges that cross it. */
    void open(Fracture.Crack crack, IntPredicate crossesEdge, Cause cause) {
        for (int element : fracture.open(crack)) {
            note(new Overload(fracture.carrier(), element, loadOn(fracture.carrier(), element), 0, cause));
        }
        for (int edge = 0; edge < lattice.count(ElementKind.EDGE); edge++) {
            if (crossesEdge.test(edge) && fracture.isLoose(edge)) {
                takeOut(edge, cause);
            }
        }
    }

    private void takeOut(int edge, Cause cause) {
        if (fracture.remove(edge)) {
            note(new Overload(ElementKind.EDGE, edge, loadOn(ElementKind.EDGE, edge), 0, cause));
        }
    }

    void noteRemoval(ElementKind kind, int element) {
        note(new Overload(kind, element, loadOn(kind, element), 0, Cause.REMOVAL));
    }

    /** Gives the event a place and a cause, if no element has. */
    void noteRemovalOfBare(int particle) {
        if (breaks.isEmpty()) {
            breaks.add(new Break(
                    fracture.carrier(), -1, Cause.REMOVAL, body.position(particle), 0, 0, OptionalInt.empty()));
        }
    }

    private double loadOn(ElementKind kind, int element) {
        return body.wear != null && (kind == ElementKind.EDGE || kind == ElementKind.CELL)
                ? body.wear.load(kind, element)
                : 0;
    }

    private void note(Overload overload) {
        int link = overload.kind() == ElementKind.EDGE ? body.heritage().linkAt(overload.element()) : -1;
        breaks.add(new Break(
                overload.kind(),
                overload.element(),
                overload.cause(),
                centre(lattice, overload.kind(), overload.element(), body::position),
                overload.load(),
                overload.force(),
                link < 0 ? OptionalInt.empty() : OptionalInt.of(link)));
    }

    static Vec centre(Lattice lattice, ElementKind kind, int element, IntFunction<Vec> position) {
        int arity = kind.arity(lattice.dimension());
        return IntStream.range(0, arity)
                .mapToObj(corner -> position.apply(lattice.corner(kind, element, corner)))
                .reduce(Vec::plus)
                .orElseThrow()
                .times(1.0 / arity);
    }

    boolean isEmpty() {
        return breaks.isEmpty();
    }

    /** Applies what was collected, and returns the event if anything broke. */
    Optional<TearEvent> finish() {
        if (breaks.isEmpty()) {
            return Optional.empty();
        }
        breakGroups();
        return Optional.of(eventOf(Split.apply(body, fracture.fragments())));
    }

    TearEvent eventOf(Split split) {
        List<TearEvent.Piece> pieces = IntStream.range(0, split.pieces.size())
                .mapToObj(piece -> new TearEvent.Piece(
                        split.pieces.get(piece).handle(),
                        Arrays.stream(split.fragments.get(piece).particleSources)
                                .boxed()
                                .toList()))
                .toList();
        return new TearEvent(body.handle(), body.world.stepCount, breaks, pieces);
    }

    private void breakGroups() {
        Set<String> groups = breaks.stream()
                .flatMapToInt(broken -> broken.link().stream())
                .mapToObj(body.spec().links()::get)
                .flatMap(link -> link.breakGroup().stream())
                .collect(Collectors.toSet());
        for (int edge = 0; !groups.isEmpty() && edge < lattice.count(ElementKind.EDGE); edge++) {
            Link link = body.linkAt(edge);
            if (link != null && link.breakGroup().filter(groups::contains).isPresent()) {
                takeOut(edge, Cause.BREAK_GROUP);
            }
        }
    }
}
