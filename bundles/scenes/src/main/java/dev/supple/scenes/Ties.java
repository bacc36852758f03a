package dev.supple.scenes;

import dev.supple.api.Attachment;
import dev.supple.api.MaterialPoint;
import dev.supple.api.Region;
import dev.supple.api.RigidBody;
import dev.supple.api.SoftBody;
import java.util.function.Supplier;

/** The items of a soft body's "attachments". */
final class Ties {
    static final Vocabulary KEYS = Vocabulary.of("particle", "particles", "body", "otherParticle");

    private static final Vocabulary POINT = Vocabulary.of("particles", "weights");

    private Ties() {}

    /** Reads an attachment of a soft body to the body named by a node, and returns the call that makes it. */
    static Supplier<Attachment> read(Node node, Copy copy, Node otherName, Stage stage) {
        SoftBody body = copy.body();
        node.atMostOneOf("particles", "otherParticle");
        boolean single = node.oneOf("particle", "particles").equals("particle");
        if (node.has("otherParticle")) {
            SoftBody other = stage.soft(otherName);
            MaterialPoint point = point(node.get("particle"), body);
            MaterialPoint otherPoint = point(node.get("otherParticle"), other);
            return () -> body.attachments().attach(point, other, otherPoint);
        }
        if (stage.body(otherName) instanceof SoftBody other) {
            Region region = Region.of(copy.particles(node.get(single ? "particle" : "particles")));
            return () -> body.attachments().attach(region, other);
        }
        RigidBody other = stage.rigid(otherName);
        if (single) {
            MaterialPoint point = point(node.get("particle"), body);
            return () -> body.attachments().attach(point, other);
        }
        Region region = Region.of(copy.particles(node.get("particles")));
        return () -> body.attachments().attach(region, other);
    }

    /** Reads the index of a particle, or a point between particles. */
    private static MaterialPoint point(Node node, SoftBody body) {

        if (!node.isObject()) {
            return MaterialPoint.particle(Regions.particle(node, body));
        }
        int[] particles = POINT.check(node).get("particles").items().stream()
                .mapToInt(index -> Regions.particle(index, body))
                .toArray();
        return node.checked(
                () -> MaterialPoint.of(particles, node.get("weights").numbers(particles.length)));
    }
}
