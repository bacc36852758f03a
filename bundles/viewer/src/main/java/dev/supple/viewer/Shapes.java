package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.Pose;
import dev.supple.api.Rotation;
import dev.supple.api.Shape;
import dev.supple.api.Vec;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** Describes rigid shapes to the page, which makes their meshes. */
final class Shapes {
    private Shapes() {}

    /** Writes a shape and its pose into a new part, or into one for each part of a compound. */
    static void describe(Shape shape, Pose pose, Frame frame, Supplier<ObjectNode> newPart) {
        if (shape instanceof Shape.Compound compound) {
            compound.parts().forEach(part -> describe(part.shape(), pose.times(part.pose()), frame, newPart));
            return;
        }
        ObjectNode part = newPart.get();
        Rotation turn = pose.rotation();
        add(part.putArray("pose"), pose.position())
                .add(turn.x())
                .add(turn.y())
                .add(turn.z())
                .add(turn.w());
        describe(shape, frame, part.putObject("shape"));
    }

    private static void describe(Shape shape, Frame frame, ObjectNode target) {
        if (shape instanceof Shape.Ball ball) {
            target.put("type", "ball").put("radius", ball.radius());
        } else if (shape instanceof Shape.Cuboid cuboid) {
            add(target.put("type", "cuboid").putArray("halfExtents"), cuboid.halfExtents());
        } else if (shape instanceof Shape.Capsule capsule) {
            target.put("type", "capsule").put("radius", capsule.radius()).put("halfHeight", capsule.halfHeight());
        } else if (shape instanceof Shape.Cylinder cylinder) {
            target.put("type", "cylinder").put("radius", cylinder.radius()).put("halfHeight", cylinder.halfHeight());
        } else if (shape instanceof Shape.Cone cone) {
            target.put("type", "cone").put("radius", cone.radius()).put("halfHeight", cone.halfHeight());
        } else if (shape instanceof Shape.HalfSpace halfSpace) {
            add(target.put("type", "halfSpace").putArray("normal"), halfSpace.normal());
        } else if (shape instanceof Shape.ConvexHull hull) {
            target.put("type", "convexHull").set("points", points(hull.points(), frame));
        } else if (shape instanceof Shape.TriangleMesh mesh) {
            target.put("type", "triangleMesh")
                    .put("hollow", mesh.hollow())
                    .set("points", points(mesh.vertices(), frame));
            target.set(
                    "triangles",
                    frame.ints(mesh.triangles().stream()
                            .mapToInt(Integer::intValue)
                            .toArray()));
        } else if (shape instanceof Shape.Polyline line) {
            target.put("type", "polyline").put("closed", line.closed()).put("hollow", line.hollow());
            target.set("points", points(line.points(), frame));
        } else {
            Shape.HeightField field = (Shape.HeightField) shape;
            target.put("type", "heightField").put("countX", field.countX()).put("countZ", field.countZ());
            target.put("sizeX", field.sizeX()).put("sizeZ", field.sizeZ());
            target.set(
                    "heights",
                    frame.floats(field.heights().stream()
                            .mapToDouble(Double::doubleValue)
                            .toArray()));
        }
    }

    private static ArrayNode add(ArrayNode target, Vec vector) {
        return target.add(vector.x()).add(vector.y()).add(vector.z());
    }

    private static ObjectNode points(List<Vec> points, Frame frame) {
        return frame.floats(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), point.z()))
                .toArray());
    }
}
