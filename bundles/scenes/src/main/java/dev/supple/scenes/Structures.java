package dev.supple.scenes;

import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.SoftBody;
import dev.supple.api.SoftBodySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The "links" of a structure, and the action that drives them. */
final class Structures {
    private static final Keys<Link> LAW = new Keys<Link>()
            .key("stiffness", Node::number, Link::stiffness)
            .key("damping", Node::number, Link::damping)
            .key("maxForce", Node::number, Link::maxForce)
            .key("yieldForce", Node::number, Link::yieldForce)
            .key("maxSqueeze", Node::number, Link::maxSqueeze)
            .key("maxStretch", Node::number, Link::maxStretch)
            .key("breakForce", Node::number, Link::breakForce)
            .key("breakStrain", Node::number, Link::breakStrain)
            .key("group", Node::text, Link::group)
            .key("breakGroup", Node::text, Link::breakGroup)
            .key("collides", Node::bool, Link::collides)
            .key("hidden", Node::bool, Link::hidden)
            .key("thickness", Node::number, Link::thickness)
            .key("targetLength", Node::number, Link::targetLength)
            .key("speed", Node::number, Link::speed);

    static final Vocabulary KEYS = LAW.and("type", "pairs");

    private Structures() {}

    /** Each item gives one law to some pairs of particles. */
    static SoftBodySpec read(Node items, Lattice particles) {
        List<Link> links = new ArrayList<>();
        for (Node item : items.list(KEYS::check)) {
            Link.Kind kind = item.get("type").constant(List.of(Link.Kind.values()));
            item.require(kind != Link.Kind.SPRING || item.has("stiffness"), "a stiffness, as it is a spring");
            int[] ends = item.get("pairs").tuples(2, particles.particleCount());
            for (int i = 0; i < ends.length; i += 2) {
                int first = i;
                links.add(LAW.apply(item, item.checked(() -> Link.of(kind, ends[first], ends[first + 1]))));
            }
        }
        return SoftBodySpec.structure(particles, links);
    }

    static Runnable drive(Node node, Stage stage) {
        SoftBody body = stage.soft(node.get("body"));
        List<Link> all = body.spec().links();
        node.get("body").require(!all.isEmpty(), "the name of a structure");
        int[] chosen = node.oneOf("links", "group").equals("links")
                ? node.get("links").items().stream()
                        .mapToInt(link -> link.integer(0, all.size() - 1))
                        .toArray()
                : IntStream.range(0, all.size())
                        .filter(link -> all.get(link)
                                .group()
                                .equals(Optional.of(node.get("group").text())))
                        .toArray();
        node.require(chosen.length > 0, "at least one link, or a group that has some");
        boolean relative = node.oneOf("length", "scale").equals("scale");
        double amount = node.get(relative ? "scale" : "length").positive();
        Optional<Double> speed = node.find("speed").map(Node::positive);
        Lattice built = body.lattice();
        return () -> {
            for (int index : chosen) {
                Link link = all.get(index);
                double unit = relative ? built.position(link.a()).distanceTo(built.position(link.b())) : 1;
                body.links().drive(index, amount * unit, speed.orElse(link.speed()));
            }
        };
    }
}
