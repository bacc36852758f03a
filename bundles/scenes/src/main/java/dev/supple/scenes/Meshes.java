package dev.supple.scenes;

import dev.supple.api.Fill;
import dev.supple.api.Mesh;
import dev.supple.api.SkinSpec;
import dev.supple.api.Surface;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Meshes that are named by "file", or listed as "points" and elements; either may have a "scale". */
final class Meshes {
    static final Keys<Fill> FILL = new Keys<Fill>()
            .key("mode", node -> node.constant(List.of(Fill.Mode.values())), Fill::mode)
            .key("cellSize", Node::number, Fill::cellSize)
            .key("subdivisions", Node::integer, Fill::subdivisions)
            .key("smoothing", Node::integer, Fill::smoothing);

    private static final Keys<SkinSpec> SKIN = new Keys<SkinSpec>()
            .key("collides", (skin, node) -> node.bool() ? skin.surface(Surface.DEFAULT) : skin)
            .key("radius", Node::number, (skin, radius) -> skin.radius(radius))
            .including(
                    Materials.SURFACE,
                    skin -> Objects.requireNonNullElse(skin.surface(), Surface.DEFAULT),
                    SkinSpec::surface)
            .key("sensor", Node::bool, SkinSpec::sensor);

    static final Vocabulary SKIN_KEYS =
            SKIN.and("file", "points", "triangles", "segments", "scale", "particles", "maxDistance");

    private Meshes() {}

    /** Returns the vertices alone if they are listed, or else the whole file. */
    static Mesh vertices(Node shape) {
        Mesh mesh;
        if (shape.oneOf("file", "points").equals("file")) {
            mesh = shape.get("file").mesh();
        } else {
            Node points = shape.get("points");
            points.require(!points.items().isEmpty(), "at least one point");
            mesh = Mesh.of(
                    shape.dimension(),
                    points.items().stream()
                            .flatMapToDouble(point -> Arrays.stream(point.vec().toArray()))
                            .toArray());
        }
        return shape.find("scale")
                .map(scale -> scale.checked(() -> mesh.scaled(scale.number())))
                .orElse(mesh);
    }

    /** Returns a mesh of triangles, or in 2D of segments, which join the points in order unless they are listed. */
    static Mesh faces(Node shape, boolean closedUnlessTold) {
        int dimension = shape.dimension();
        String key = dimension == 3 ? "triangles" : "segments";
        shape.find(dimension == 3 ? "segments" : "triangles")
                .ifPresent(other -> other.require(false, "\"" + key + "\" in a " + dimension + "D scene"));
        shape.atMostOneOf("file", key, "closed");
        Mesh mesh = vertices(shape);
        int count = mesh.vertexCount();
        if (shape.has("file")) {
            return mesh;
        } else if (dimension == 3 || shape.has(key)) {
            return mesh.faces(shape.get(key).tuples(dimension, count));
        }
        int segments = shape.get("closed", Node::bool, closedUnlessTold) ? count : count - 1;
        return mesh.faces(
                IntStream.range(0, 2 * segments).map(i -> (i + 1) / 2 % count).toArray());
    }

    static Mesh surface(Node shape) {
        Mesh mesh = faces(shape, false);
        if (mesh.faceCount() == 0 && shape.has("file")) {
            throw shape.get("file")
                    .mistake("expected a file of faces, but it has cells, as for the type \"tetmesh\" or \"filled\"");
        }
        return mesh;
    }

    static Mesh cells(Node shape) {
        shape.atMostOneOf("file", "cells");
        Mesh mesh = vertices(shape);
        if (!shape.has("file")) {
            return mesh.cells(shape.get("cells").tuples(shape.dimension() + 1, mesh.vertexCount()));
        }
        if (mesh.cellCount() == 0) {
            throw shape.get("file")
                    .mistake("expected a file of cells, but it has only faces: use the type \"filled\" or \"trimesh\"");
        }
        return mesh;
    }

    static SkinSpec skin(Node node) {
        Mesh mesh = faces(SKIN_KEYS.check(node), true);
        SkinSpec bound = node.checked(() -> switch (node.atMostOneOf("particles", "maxDistance")
                .orElse("")) {
            case "particles" ->
                SkinSpec.direct(
                        mesh,
                        node.get("particles").items().stream()
                                .mapToInt(Node::integer)
                                .toArray());
            case "maxDistance" ->
                SkinSpec.byPosition(mesh, node.get("maxDistance").notNegative());
            default -> SkinSpec.embedded(mesh);
        });
        return SKIN.apply(node, bound);
    }
}
