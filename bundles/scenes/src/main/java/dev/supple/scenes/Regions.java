package dev.supple.scenes;

import dev.supple.api.Bounds;
import dev.supple.api.Lattice;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Sets of particles: listed, all, in a box, or the one nearest to a point. Places are those at the start. */
final class Regions {
    private static final Vocabulary KEYS = Vocabulary.of("min", "max", "nearest");

    private Regions() {}

    static int[] particles(Node region, SoftBody body) {
        Lattice lattice = body.lattice();
        int count = lattice.particleCount();
        if (region.isList()) {
            return region.items().stream()
                    .mapToInt(index -> index.integer(0, count - 1))
                    .distinct()
                    .toArray();
        }
        if (region.isNumber()) {
            return new int[] {region.integer(0, count - 1)};
        }
        if (region.isText()) {
            region.require(region.text().equals("all"), "a list of particles, a box, a nearest point or \"all\"");
            return IntStream.range(0, count).toArray();
        }
        KEYS.check(region).atMostOneOf("max", "nearest");
        if (region.oneOf("min", "nearest").equals("nearest")) {
            Vec point = region.get("nearest").vec();
            return IntStream.range(0, count)
                    .boxed()
                    .min(Comparator.comparingDouble(
                            particle -> lattice.position(particle).distanceTo(point)))
                    .stream()
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
        int[] inside = lattice.particlesIn(region.checked(
                () -> widened(region.get("min").vec(), region.get("max").vec())));
        if (inside.length == 0) {
            Bounds bounds = body.bounds();
            throw region.mistake(
                    "expected a box that holds a particle; they lie from " + bounds.min() + " to " + bounds.max());
        }
        return inside;
    }

    /** A box whose side is written at a row of particles must hold that row, however their places were rounded. */
    private static Bounds widened(Vec min, Vec max) {
        Bounds given = new Bounds(min, max);
        Vec margin = Vec.in(min.dimension(), 1, 1, 1).times(1e-9);
        return new Bounds(given.min().minus(margin), given.max().plus(margin));
    }
}
