package dev.supple.engine.damage;

import dev.supple.api.Blade;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Plane;
import dev.supple.api.TearEvent;
import dev.supple.api.TearEvent.Cause;
import dev.supple.api.Vec;
import dev.supple.engine.soft.Remeshing;
import dev.supple.engine.soft.SoftState;
import dev.supple.engine.state.BodyState;
import dev.supple.meshing.Fracture;
import dev.supple.meshing.Snapping;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One cut through one body: the particles beside the blade move on to it, and a crack opens there. */
final class Knife {
    /** A point this share of a blade's size outside it still counts as on it, so that two blades that meet leave no gap. */
    private static final double MARGIN = 1e-9;

    private final SoftState body;
    private final Blade blade;
    private final Plane plane;
    private Vec[] positions;

    Knife(SoftState body, Blade blade) {
        this.body = body;
        this.blade = blade;
        plane = blade.plane();
        positions =
                IntStream.range(0, body.slots().length).mapToObj(body::position).toArray(Vec[]::new);
    }

    Optional<TearEvent> cut() {
        Tearer tearer = new Tearer(body);
        Snapping snapping = Remeshing.isPossible(body) ? snap(tearer.fracture) : null;
        if (snapping == null || snapping.moves().isEmpty()) {
            return open(tearer).finish();
        }
        positions = Remeshing.carry(snapping, positions.length, body::position);
        // A blade that parts nothing must change nothing, so the crack is tried first.
        if (open(tearer).isEmpty()) {
            return Optional.empty();
        }
        Remeshing.apply(body, snapping);
        return open(new Tearer(body)).finish();
    }

    private Snapping snap(Fracture fracture) {
        BitSet held = body.world.attachments.tiedParticles(body);
        int[] ends = body.lattice().elements(ElementKind.EDGE);
        for (int end = 0; end < ends.length; end++) {
            if (fracture.isLoose(end / 2)) {
                held.set(ends[end]);
            }
        }
        held.or(body.materials().borders(body.lattice(), fracture.carrier()));
        Map<Vec, Integer> copies = copiesByRestPosition();
        return new Snapping(
                fracture,
                Arrays.stream(positions).mapToDouble(plane::distanceTo).toArray(),
                (first, second) -> crosses(positions[first], positions[second]),
                particle -> !held.get(particle) && !body.pins().isFixed(particle),
                particle -> copies.getOrDefault(body.lattice().position(particle), 0) > 1);
    }

    /** Counts the particles of the body and its kin at each place. A crack leaves several. */
    private Map<Vec, Integer> copiesByRestPosition() {
        Map<Vec, Integer> copies = new HashMap<>();
        for (BodyState state : body.world.bodies) {
            if (state instanceof SoftState piece
                    && piece.heritage().family(piece) == body.heritage().family(body)) {
                IntStream.range(0, piece.slots().length)
                        .forEach(particle -> copies.merge(piece.lattice().position(particle), 1, Integer::sum));
            }
        }
        return copies;
    }

    private Tearer open(Tearer tearer) {
        Lattice lattice = body.lattice();
        ElementKind carrier = tearer.fracture.carrier();
        Vec[] centres = IntStream.range(0, lattice.count(carrier))
                .mapToObj(element -> Tearer.centre(lattice, carrier, element, particle -> positions[particle]))
                .toArray(Vec[]::new);
        double[] heights = Arrays.stream(centres).mapToDouble(plane::distanceTo).toArray();
        tearer.open(
                (first, second) ->
                        (heights[first] < 0) != (heights[second] < 0) && crosses(centres[first], centres[second]),
                edge -> crosses(
                        positions[lattice.corner(ElementKind.EDGE, edge, 0)],
                        positions[lattice.corner(ElementKind.EDGE, edge, 1)]),
                Cause.CUT);
        return tearer;
    }

    /** Returns whether a segment passes through a blade; a point in its plane counts as on the side of the normal. */
    private boolean crosses(Vec from, Vec to) {
        double start = plane.distanceTo(from);
        double end = plane.distanceTo(to);
        if ((start < 0) == (end < 0)) {
            return false;
        }
        Vec point = from.plus(to.minus(from).times(start / (start - end)));
        if (blade instanceof Blade.Segment segment) {
            Vec along = segment.b().minus(segment.a());
            return Math.abs(point.minus(segment.a()).dot(along) / along.dot(along) - 0.5) <= 0.5 + MARGIN;
        }
        if (blade instanceof Blade.Triangle triangle) {
            return isLeftOf(triangle.a(), triangle.b(), point)
                    && isLeftOf(triangle.b(), triangle.c(), point)
                    && isLeftOf(triangle.c(), triangle.a(), point);
        }
        return true;
    }

    private boolean isLeftOf(Vec from, Vec to, Vec point) {
        Vec side = to.minus(from);
        return side.cross(point.minus(from)).dot(plane.normal()) >= -MARGIN * side.dot(side);
    }
}
