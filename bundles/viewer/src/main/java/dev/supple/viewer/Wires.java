package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import dev.supple.api.Link;
import dev.supple.api.Links;
import dev.supple.api.SoftBody;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of a soft body that are drawn as tubes. */
final class Wires {
    private Wires() {}

    /** Writes the two particles and the radius of each. */
    static void describe(SoftBody body, Frame frame, ObjectNode target) {
        Lattice lattice = body.lattice();
        boolean structure = !body.spec().links().isEmpty();
        ElementKind kind = !structure && isTruss(lattice) ? ElementKind.EDGE : ElementKind.WIRE;
        double radius = body.spec().particleRadius().orElseThrow();
        Map<List<Integer>, Double> radii = new LinkedHashMap<>();
        for (int element = 0; element < lattice.count(kind); element++) {
            radii.put(ends(lattice, kind, element), radius);
        }
        if (structure) {
            applyLinks(body, radius, radii);
        }
        target.set(
                "wire",
                frame.ints(radii.keySet().stream()
                        .flatMap(List::stream)
                        .mapToInt(Integer::intValue)
                        .toArray()));
        target.set(
                "wireRadii",
                frame.floats(
                        radii.values().stream().mapToDouble(Double::doubleValue).toArray()));
    }

    /** A link says where its ends are, not which particles they have become; but a piece's edges keep the links' order. */
    private static void applyLinks(SoftBody body, double radius, Map<List<Integer>, Double> radii) {
        List<Links.State> own = body.links().read().stream()
                .filter(state -> state.body().filter(body::equals).isPresent())
                .toList();
        Lattice lattice = body.lattice();
        for (int edge = 0, next = 0; edge < lattice.count(ElementKind.EDGE) && next < own.size(); edge++) {
            List<Integer> ends = ends(lattice, ElementKind.EDGE, edge);
            Links.State state = own.get(next);
            if (body.position(ends.get(0)).equals(state.endA())
                    && body.position(ends.get(1)).equals(state.endB())) {
                Link link = state.link();
                radii.compute(
                        ends,
                        (unused, old) -> link.hidden() ? null : link.thickness().orElse(2 * radius) / 2);
                next++;
            }
        }
    }

    /** Returns whether some particles are in no face, wire or cell, so that only its edges can show the body whole. */
    private static boolean isTruss(Lattice lattice) {
        boolean[] shown = new boolean[lattice.particleCount()];
        int hidden = shown.length;
        for (ElementKind kind : List.of(ElementKind.SURFACE, ElementKind.WIRE, ElementKind.CELL)) {
            for (int particle : lattice.elements(kind)) {
                hidden -= shown[particle] ? 0 : 1;
                shown[particle] = true;
            }
        }
        return hidden > 0 && lattice.count(ElementKind.EDGE) > 0;
    }

    private static List<Integer> ends(Lattice lattice, ElementKind kind, int element) {
        return List.of(lattice.corner(kind, element, 0), lattice.corner(kind, element, 1));
    }
}
