package dev.supple.scenes;

import dev.supple.api.Mesh;
import dev.supple.api.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The "shape" of a collider. */
final class RigidShapes {
    static final Vocabulary PART = Vocabulary.of("shape", "position", "rotation");

    static final Types<Shape> TYPES = new Types<Shape>(List.of())
            .type("ball", node -> Shape.ball(radius(node)), "radius")
            .type("cuboid", node -> Shape.cuboid(node.get("halfExtents").vec()), "halfExtents")
            .type("capsule", node -> Shape.capsule(radius(node), halfHeight(node)), "radius", "halfHeight")
            .typeIn(3, "cylinder", node -> Shape.cylinder(radius(node), halfHeight(node)), "radius", "halfHeight")
            .typeIn(3, "cone", node -> Shape.cone(radius(node), halfHeight(node)), "radius", "halfHeight")
            .type("halfSpace", node -> Shape.halfSpace(node.get("normal").vec()), "normal")
            .type("convexHull", RigidShapes::convexHull, "file", "points", "scale")
            .type("compound", node -> Shape.compound(node.get("parts").list(RigidShapes::part)), "parts")
            .typeIn(3, "trimesh", RigidShapes::trimesh, "file", "points", "triangles", "scale", "hollow")
            .typeIn(2, "polyline", RigidShapes::polyline, "points", "closed", "hollow")
            .type("heightField", RigidShapes::heightField, "heights", "size");

    private RigidShapes() {}

    static Shape read(Node node) {
        return TYPES.read(node);
    }

    private static double radius(Node node) {
        return node.get("radius").positive();
    }

    private static double halfHeight(Node node) {
        return node.get("halfHeight").notNegative();
    }

    private static Shape.Part part(Node node) {
        return read(PART.check(node).get("shape")).at(node.pose("position"));
    }

    private static Shape convexHull(Node node) {
        Mesh points = Meshes.vertices(node);
        return Shape.convexHull(IntStream.range(0, points.vertexCount())
                .mapToObj(points::position)
                .toList());
    }

    private static Shape trimesh(Node node) {
        Mesh mesh = Meshes.surface(node);
        return Shape.triangleMesh(mesh.positions(), mesh.faces()).hollow(node.get("hollow", Node::bool, false));
    }

    private static Shape polyline(Node node) {
        return new Shape.Polyline(
                node.get("points").list(Node::vec),
                node.get("closed", Node::bool, false),
                node.get("hollow", Node::bool, false));
    }

    private static Shape heightField(Node node) {
        Node heights = node.get("heights");
        if (node.dimension() == 2) {
            return Shape.heightField(heights.numbers(), node.get("size").positive());
        }
        List<Node> rows = heights.items();
        heights.require(rows.size() >= 2, "at least two rows of heights");
        int countZ = rows.get(0).items().size();
        double[] size = node.get("size").numbers(2);
        double[] samples = rows.stream()
                .flatMapToDouble(row -> Arrays.stream(row.numbers(countZ)))
                .toArray();
        return Shape.heightField(samples, rows.size(), countZ, size[0], size[1]);
    }
}
