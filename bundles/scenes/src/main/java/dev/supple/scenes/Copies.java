package dev.supple.scenes;

import dev.supple.api.Vec;
import java.util.Arrays;
import java.util.Optional;

/** The places at which an entry's body stands: one, or with "copies" a grid of them, numbered as a box's particles are. */
final class Copies {
    static final Vocabulary KEYS = Vocabulary.of("counts", "spacing");

    private final boolean numbered;
    private final int[] counts;
    private final Vec spacing;

    Copies(Node entry) {
        Optional<Node> copies = entry.find("copies").map(KEYS::check);
        numbered = copies.isPresent();
        counts = copies.map(node -> node.get("counts").counts(entry.dimension(), 1))
                .orElse(new int[0]);
        spacing = copies.map(node -> node.get("spacing").vec()).orElse(Vec.zero(entry.dimension()));
        if (Arrays.stream(counts).asDoubleStream().reduce(1, (a, b) -> a * b) > Scene.MAX_BODIES) {
            throw entry.get("copies").mistake("expected at most " + Scene.MAX_BODIES + " copies");
        }
    }

    int count() {
        return Arrays.stream(counts).reduce(1, (a, b) -> a * b);
    }

    String suffix(int copy) {
        return numbered ? "-" + copy : "";
    }

    Vec offset(int copy) {
        double[] offset = new double[3];
        int rest = copy;
        for (int axis = counts.length - 1; axis >= 0; axis--) {
            offset[axis] = rest % counts[axis] * spacing.get(axis);
            rest /= counts[axis];
        }
        return Vec.in(spacing.dimension(), offset[0], offset[1], offset[2]);
    }
}
