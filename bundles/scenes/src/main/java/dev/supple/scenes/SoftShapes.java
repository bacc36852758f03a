package dev.supple.scenes;

import static dev.supple.api.ElementKind.BEND_EDGE;
import static dev.supple.api.ElementKind.CELL;
import static dev.supple.api.ElementKind.DIHEDRAL;
import static dev.supple.api.ElementKind.EDGE;
import static dev.supple.api.ElementKind.SURFACE;
import static dev.supple.api.ElementKind.WIRE;

import dev.supple.api.ElementKind;
import dev.supple.api.Fill;
import dev.supple.api.Lattice;
import dev.supple.api.SoftBodySpec;
import dev.supple.api.SoftShape;
import dev.supple.api.Softness;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The "shape" of a soft body. It is read into a spec, because a shape brings defaults: a sphere keeps its volume. */
final class SoftShapes {
    static final Vocabulary WEAVE = Vocabulary.of("warp", "weft", "shear");
    private static final Vocabulary EDGE_GROUP = Vocabulary.of("edges", "softness");
    static final Vocabulary PART = Vocabulary.of("shape", "translation", "rotation");

    private static final Keys<Lattice> ELEMENTS = new Keys<Lattice>()
            .key("edges", elements(EDGE))
            .key("bendEdges", elements(BEND_EDGE))
            .key("dihedrals", elements(DIHEDRAL))
            .key("cells", elements(CELL))
            .key("surface", elements(SURFACE))
            .key("wire", elements(WIRE))
            .key("edgeSoftness", SoftShapes::edgeSoftness);

    static final Types<SoftBodySpec> TYPES = new Types<SoftBodySpec>(List.of())
            .type("rope", SoftShapes::rope, "from", "to", "count", "length")
            .typeIn(3, "cloth", SoftShapes::cloth, "origin", "du", "dv", "counts", "weave")
            .typeIn(3, "clothTube", SoftShapes::tube, "from", "to", "radius", "toRadius", "counts", "weave")
            .typeIn(3, "cuboid", SoftShapes::box, "center", "halfExtents", "counts")
            .typeIn(2, "grid", SoftShapes::box, "center", "halfExtents", "counts")
            .typeIn(2, "disk", SoftShapes::disk, "center", "radius", "count")
            .typeIn(
                    2,
                    "polygon",
                    node -> SoftBodySpec.polygon(node.get("points").list(Node::vec)),
                    "points")
            .type("ball", SoftShapes::ball, "center", "radius", "count")
            .typeIn(3, "sphere", SoftShapes::sphere, "center", "radius", "subdivisions")
            .typeIn(
                    3,
                    "trimesh",
                    node -> SoftBodySpec.shell(Meshes.surface(node)),
                    "file",
                    "points",
                    "triangles",
                    "scale")
            .typeIn(
                    2,
                    "polyline",
                    node -> SoftBodySpec.shell(Meshes.surface(node)),
                    "points",
                    "segments",
                    "closed",
                    "scale")
            .typeIn(3, "tetmesh", node -> SoftBodySpec.solid(Meshes.cells(node)), "file", "points", "cells", "scale")
            .typeIn(2, "triangles", node -> SoftBodySpec.solid(Meshes.cells(node)), "file", "points", "cells", "scale")
            .type("lattice", SoftShapes::lattice, ELEMENTS.and("points", "scale"))
            .type("structure", SoftShapes::structure, "points", "links", "cells", "surface", "scale")
            .type("filled", SoftShapes::filled, Meshes.FILL.and("file", "points", "triangles", "segments", "scale"))
            .type("joined", SoftShapes::joined, "parts", "seams");

    private SoftShapes() {}

    /** Reads the "shape" and "skins" of a body or a part, turned by its "rotation" and then moved by its "translation". */
    static SoftBodySpec placed(Node owner) {
        SoftBodySpec spec = TYPES.read(owner.get("shape"));
        for (Node skin : owner.items("skins")) {
            spec = spec.skin(Meshes.skin(skin));
        }
        return spec.shape(new SoftShape.Placed(spec.shape(), owner.pose("translation")));
    }

    private static SoftBodySpec rope(Node node) {
        if (node.has("length")) {
            return SoftBodySpec.rope(
                    node.get("from").vec(),
                    node.get("to").vec(),
                    node.get("length").positive(),
                    node.get("count").integer());
        }
        return SoftBodySpec.rope(
                node.get("from").vec(), node.get("to").vec(), node.get("count").integer());
    }

    private static SoftBodySpec cloth(Node node) {
        int[] counts = node.get("counts").counts(2, 2);
        return SoftBodySpec.of(new SoftShape.Cloth(
                node.vecOrZero("origin"),
                node.get("du").vec(),
                node.get("dv").vec(),
                counts[0],
                counts[1],
                weave(node)));
    }

    private static SoftBodySpec tube(Node node) {
        int[] counts = node.get("counts").counts(2, 2);
        double radius = node.get("radius").positive();
        double toRadius = node.get("toRadius", Node::positive, radius);
        return SoftBodySpec.of(new SoftShape.ClothTube(
                node.get("from").vec(), node.get("to").vec(), radius, toRadius, counts[0], counts[1], weave(node)));
    }

    private static SoftShape.@Nullable Weave weave(Node shape) {
        return shape.find("weave")
                .map(WEAVE::check)
                .map(weave -> new SoftShape.Weave(
                        Materials.softness(weave.get("warp")),
                        Materials.softness(weave.get("weft")),
                        Materials.softness(weave.get("shear"))))
                .orElse(null);
    }

    private static SoftBodySpec box(Node node) {
        int[] counts = node.get("counts").counts(node.dimension(), 2);
        int countZ = counts.length == 3 ? counts[2] : 1;
        return SoftBodySpec.of(new SoftShape.Box(
                node.vecOrZero("center"), node.get("halfExtents").vec(), counts[0], counts[1], countZ));
    }

    private static SoftBodySpec disk(Node node) {
        return SoftBodySpec.of(new SoftShape.Disk(
                node.vecOrZero("center"),
                node.get("radius").positive(),
                node.get("count").integer()));
    }

    private static SoftBodySpec sphere(Node node) {
        return SoftBodySpec.of(new SoftShape.Sphere(
                node.vecOrZero("center"),
                node.get("radius").positive(),
                node.get("subdivisions").integer()));
    }

    private static SoftBodySpec ball(Node node) {
        return SoftBodySpec.ball(
                node.vecOrZero("center"),
                node.get("radius").positive(),
                node.get("count").integer());
    }

    private static SoftBodySpec structure(Node node) {
        return Structures.read(node.get("links"), ELEMENTS.apply(node, particles(node)));
    }

    private static SoftBodySpec filled(Node node) {
        return SoftBodySpec.filled(Meshes.faces(node, true), Meshes.FILL.apply(node, Fill.FOLLOW));
    }

    private static Lattice particles(Node node) {
        node.get("points");
        return Lattice.of(node.dimension(), Meshes.vertices(node).positions());
    }

    private static SoftBodySpec lattice(Node node) {
        return SoftBodySpec.of(ELEMENTS.apply(node, particles(node)));
    }

    private static BiFunction<Lattice, Node, Lattice> elements(ElementKind kind) {
        return (lattice, node) ->
                lattice.with(kind, node.tuples(kind.arity(lattice.dimension()), lattice.particleCount()));
    }

    private static Lattice edgeSoftness(Lattice lattice, Node groups) {
        Map<Integer, Softness> softnessByEdge = new TreeMap<>();
        for (Node group : groups.list(EDGE_GROUP::check)) {
            Softness softness = Materials.softness(group.get("softness"));
            for (Node edge : group.get("edges").items()) {
                softnessByEdge.put(edge.integer(0, lattice.count(EDGE) - 1), softness);
            }
        }
        return lattice.edgeSoftness(softnessByEdge);
    }

    private static SoftBodySpec joined(Node node) {
        Node parts = node.get("parts");
        SoftBodySpec whole = parts.items().stream()
                .map(part -> placed(PART.check(part)))
                .reduce(SoftBodySpec::append)
                .orElseThrow(() -> parts.expected("at least one part"));
        return node.find("seams")
                .map(seams -> whole.sew(seams.tuples(2, Scene.MAX_PARTICLES)))
                .orElse(whole);
    }
}
