package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.SoftBodySpec;
import dev.supple.meshing.Fragment;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a body carries over from the one first added, through tears and dents. Immutable.
 *
 * @param firstId the id of that body, or −1 if it is that body
 * @param firstName its name, or null likewise
 * @param links the number of the link at each edge, −1 for none; empty if there are no links
 * @param reshaped whether it has rest shapes of its own, whatever its material now says
 * @param restPositions the particles where its user has had them rest, if not where the lattice has them
 */
@SuppressWarnings("ArrayRecordComponent") // Read only, and never compared.
public record Heritage(
        int firstId,
        @Nullable String firstName,
        int[] links,
        boolean reshaped,
        @Nullable Lattice restPositions) {
    static Heritage of(SoftBodySpec spec, Lattice lattice) {
        int count = spec.links().size();
        for (int link = 0; link < count; link++) {
            if (link >= lattice.count(ElementKind.EDGE)
                    || lattice.corner(ElementKind.EDGE, link, 0)
                            != spec.links().get(link).a()
                    || lattice.corner(ElementKind.EDGE, link, 1)
                            != spec.links().get(link).b()) {
                throw new IllegalArgumentException("link " + link + " is not edge " + link
                        + " of its shape; build it with SoftBodySpec.structure");
            }
        }
        return new Heritage(-1, null, IntStream.range(0, count).toArray(), false, null);
    }

    /** Returns the number of the link at an edge, or −1. */
    public int linkAt(int edge) {
        return edge < links.length ? links[edge] : -1;
    }

    /** Returns the id that all pieces of one body have in common. */
    public int family(SoftState body) {
        return firstId < 0 ? body.id : firstId;
    }

    Heritage reshaped(boolean changed) {
        return new Heritage(firstId, firstName, links, changed, restPositions);
    }

    Heritage restingAt(@Nullable Lattice positions) {
        return new Heritage(firstId, firstName, links, reshaped || positions != null, positions);
    }

    /** Returns the heritage of a piece of its body; {@code parent} is null if it stays the same body. */
    Heritage passedOn(Fragment piece, @Nullable SoftState parent) {
        Lattice whole = restPositions;
        Lattice resting = whole == null
                ? null
                : Lattice.of(
                        whole.dimension(),
                        Arrays.stream(piece.particleSources)
                                .mapToObj(whole::position)
                                .flatMapToDouble(point -> Arrays.stream(point.toArray()))
                                .toArray());
        int[] kept = links.length == 0
                ? links
                : Arrays.stream(piece.sources(ElementKind.EDGE))
                        .map(this::linkAt)
                        .toArray();
        return parent == null || firstId >= 0
                ? new Heritage(firstId, firstName, kept, reshaped, resting)
                : new Heritage(parent.id, parent.name, kept, reshaped, resting);
    }
}
