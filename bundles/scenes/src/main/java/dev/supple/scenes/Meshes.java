package dev.supple.scenes;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.Arrays;

/** Meshes that a shape names by "file", or lists as "points" and elements; either may have a "scale". */
final class Meshes {
    private Meshes() {}

    /** Returns a shape's mesh, which has elements of the given kind, listed under the given key if there is no file. */
    static Lattice read(Node shape, String key, ElementKind kind) {
        if (shape.oneOf("file", "points").equals("points")) {
            return withElements(points(shape), shape.get(key), kind);
        }
        shape.atMostOneOf("file", key);
        Lattice mesh = shape.get("file").mesh();
        if (mesh.count(kind) == 0) {
            throw shape.get("file")
                    .mistake(
                            kind == ElementKind.CELL
                                    ? "expected a file of tetrahedra, but it has only faces: use the type \"trimesh\""
                                    : "expected a file of faces, but it has tetrahedra: use the type \"tetmesh\"");
        }
        return shape.has("scale") ? scaled(shape, mesh.positions()).with(kind, mesh.elements(kind)) : mesh;
    }

    static Lattice points(Node shape) {
        Node points = shape.get("points");
        points.require(!points.items().isEmpty(), "at least one point");
        return scaled(
                shape,
                points.items().stream()
                        .flatMapToDouble(point -> Arrays.stream(point.vec().toArray()))
                        .toArray());
    }

    static Lattice withElements(Lattice lattice, Node elements, ElementKind kind) {
        return elements.checked(
                () -> lattice.with(kind, elements.tuples(kind.arity(lattice.dimension()), lattice.particleCount())));
    }

    static Lattice scaled(Node shape, double[] positions) {
        double scale = shape.get("scale", Node::positive, 1.0);
        return Lattice.of(
                shape.dimension(), Arrays.stream(positions).map(x -> x * scale).toArray());
    }
}
