package dev.supple.scenes;

import dev.supple.api.Blade;
import dev.supple.api.CellPlasticity;
import dev.supple.api.EdgePlasticity;
import dev.supple.api.ElementKind;
import dev.supple.api.Material;
import dev.supple.api.Plane;
import dev.supple.api.Region;
import dev.supple.api.SoftBody;
import dev.supple.api.Tearing;
import dev.supple.api.Vec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The keys of a material that let it dent and tear, and the actions that cut and tear a body. */
final class Damage {
    private static final Vocabulary PLANE = Vocabulary.of("point", "normal");
    private static final Vocabulary RESISTANCE = Vocabulary.of("edges", "factor");

    private static final Keys<CellPlasticity> CELLS = new Keys<CellPlasticity>()
            .key("plasticCreep", Damage::rate, CellPlasticity::creep)
            .key("plasticMax", Node::number, CellPlasticity::max);

    private static final Keys<EdgePlasticity> EDGES = new Keys<EdgePlasticity>()
            .key("edgePlasticCreep", Damage::rate, EdgePlasticity::creep)
            .key("edgePlasticMax", Node::number, EdgePlasticity::max)
            .key("edgePlasticFlow", node -> node.constant(List.of(EdgePlasticity.Flow.values())), EdgePlasticity::flow);

    private static final Keys<Tearing> TEARING = new Keys<Tearing>()
            .key("tearStrain", Node::number, Tearing::strain)
            .key("tearForce", Node::number, Tearing::force)
            .key("tearSmoothing", Node::number, Tearing::smoothing)
            .key("interiorStrength", Node::number, Tearing::interiorStrength)
            .key("maxTearsPerStep", Node::integer, Tearing::maxPerStep)
            .key("minPiece", Node::integer, Tearing::minPiece);

    static final Keys<Material> MATERIAL = new Keys<Material>()
            .key("plasticYield", Damage::cellYield)
            .including(CELLS, material -> needing(material.cellPlasticity(), "plasticYield"), Material::cellPlasticity)
            .key("edgePlasticYield", Damage::edgeYield)
            .including(
                    EDGES, material -> needing(material.edgePlasticity(), "edgePlasticYield"), Material::edgePlasticity)
            .including(TEARING, Material::tearing, Material::tearing);

    private Damage() {}

    static Plane plane(Node node) {
        return PLANE.check(node)
                .checked(() ->
                        new Plane(node.vecOrZero("point"), node.get("normal").vec()));
    }

    static Map<Integer, Double> resistance(Node items) {
        Map<Integer, Double> factors = new TreeMap<>();
        for (Node item : items.list(RESISTANCE::check)) {
            item.get("edges")
                    .items()
                    .forEach(edge ->
                            factors.put(edge.integer(), item.get("factor").positive()));
        }
        return factors;
    }

    /** A cut meets the body that is named and the pieces that have come off it, or with no name every soft body. */
    static Runnable cut(Node node, Stage stage) {
        Blade blade =
                node.oneOf("plane", "blade").equals("plane") ? plane(node.get("plane")) : blade(node.get("blade"));
        Optional<String> name = node.find("body").map(stage::soft).map(SoftBody::name);
        return () -> stage.world().softBodies().stream()
                .filter(body ->
                        name.isEmpty() || body.tornFrom().orElse(body.name()).equals(name.get()))
                .forEach(body -> body.tears().cut(blade));
    }

    static Runnable tear(Node node, Stage stage) {
        SoftBody body = stage.soft(node.get("body"));
        String key = node.oneOf("particles", "edges", "cells");
        if (key.equals("particles")) {
            Region region = Region.of(Regions.atLeastOne(node.get(key), body));
            return () -> body.tears().tear(region);
        }
        ElementKind kind = key.equals("edges") ? ElementKind.EDGE : ElementKind.CELL;
        int[] elements = node.get(key).items().stream()
                .mapToInt(element -> element.integer(0, body.lattice().count(kind) - 1))
                .toArray();
        return () -> body.tears().tear(kind, elements);
    }

    private static Blade blade(Node node) {
        List<Vec> corners =
                node.items(node.dimension(), "points").stream().map(Node::vec).toList();
        return node.checked(() -> corners.size() == 2
                ? new Blade.Segment(corners.get(0), corners.get(1))
                : new Blade.Triangle(corners.get(0), corners.get(1), corners.get(2)));
    }

    private static Material cellYield(Material material, Node node) {
        return material.cellPlasticity(
                node.isFalse()
                        ? null
                        : material.cellPlasticity()
                                .orElse(CellPlasticity.beyond(1))
                                .yieldStrain(node.number()));
    }

    private static Material edgeYield(Material material, Node node) {
        return material.edgePlasticity(
                node.isFalse()
                        ? null
                        : material.edgePlasticity()
                                .orElse(EdgePlasticity.beyond(1))
                                .yieldStrain(node.number()));
    }

    private static double rate(Node node) {
        return node.isText() ? node.choice(Map.of("instant", Double.POSITIVE_INFINITY)) : node.number();
    }

    private static <T> T needing(Optional<T> plasticity, String key) {
        return plasticity.orElseThrow(() -> new IllegalArgumentException("it does nothing without \"" + key + "\""));
    }
}
