package dev.supple.scenes;

import dev.supple.api.Bounds;
import dev.supple.api.Region;
import dev.supple.api.SoftBody;
import dev.supple.api.Vec;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets of particles: listed, all, a group of a mesh, in a box, or nearest to a point. Places are those at the start. */
final class Regions {
    static final Vocabulary KEYS = Vocabulary.of("min", "max", "nearest", "count", "group");
    /** A box whose side is written at a row of particles must hold that row, however their places were rounded. */
    private static final double MARGIN = 1e-6;

    private Regions() {}

    static int[] particles(Node region, SoftBody body) {

        if (region.isList()) {
            return region.items().stream()
                    .mapToInt(index -> particle(index, body))
                    .distinct()
                    .toArray();
        }
        if (region.isNumber()) {
            return new int[] {particle(region, body)};
        }
        if (region.isText()) {
            region.require(region.text().equals("all"), "a list of particles, a box, a nearest point or \"all\"");
            return IntStream.range(0, body.particleCount()).toArray();
        }
        int[] chosen = region.checked(
                () -> body.particles().select(region.has("group") ? group(region, body) : byPlace(region)));
        if (chosen.length == 0) {
            Bounds bounds = body.bounds();
            throw region.mistake(
                    "expected a box that holds a particle; they lie from " + bounds.min() + " to " + bounds.max());
        }
        return chosen;
    }

    /** Reads an index, which for a mesh counts its vertices. */
    static int particle(Node index, SoftBody body) {
        return body.meshes()
                .particleOf(index.integer(0, body.meshes().vertexCount() - 1))
                .orElseThrow(() -> index.expected("a vertex that some face or cell uses"));
    }

    static int[] atLeastOne(Node region, SoftBody body) {
        int[] particles = particles(region, body);
        region.require(particles.length > 0, "at least one particle");
        return particles;
    }

    private static Region group(Node region, SoftBody body) {
        Vocabulary.of("group").check(region);
        return region.get("group")
                .choice(body.meshes().groupNames().stream()
                        .collect(Collectors.toMap(name -> name, body.meshes()::group)));
    }

    private static Region byPlace(Node region) {
        KEYS.check(region).atMostOneOf("max", "nearest");
        region.atMostOneOf("min", "count");
        if (region.oneOf("min", "nearest").equals("nearest")) {
            return Region.nearest(region.get("nearest").vec(), region.get("count", Node::integer, 1))
                    .atRest();
        }
        Bounds box = new Bounds(region.get("min").vec(), region.get("max").vec());
        Vec margin = Vec.in(region.dimension(), MARGIN, MARGIN, MARGIN);
        return Region.box(box.min().minus(margin), box.max().plus(margin)).atRest();
    }
}
