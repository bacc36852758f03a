package dev.supple.collision.shape;

import dev.supple.api.Shape;
import dev.supple.numerics.shape.BoxTree;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Frame;
import dev.supple.numerics.shape.Vector3;
import java.util.List;

/** Convex shapes and meshes, each in a frame of its own, under one tree. */
final class Compound extends Geometry {
    final Geometry[] parts;
    final Frame[] frames;
    final BoxTree tree;

    Compound(List<Shape.Part> given, int dimension) {
        parts = given.stream().map(part -> Geometry.of(part.shape(), dimension)).toArray(Geometry[]::new);
        frames = given.stream().map(part -> new Frame().set(part.pose())).toArray(Frame[]::new);
        double[] boxes = new double[6 * parts.length];
        double[] whole = Boxes.empty();
        for (int part = 0; part < parts.length; part++) {
            parts[part].bounds(frames[part], boxes, 6 * part);
            Boxes.include(whole, 0, boxes, 6 * part);
        }
        tree = new BoxTree().build(boxes, parts.length);
        setBox(whole);
        if (size() > FAR / 4) {
            // Beside a half-space's bounds, the finite ones would be rounded away.
            middle.set(0, 0, 0);
            halfExtents.set(FAR, FAR, FAR);
        }
    }

    @Override
    public Vector3 anyPoint(Vector3 out) {
        return frames[0].toWorld(parts[0].anyPoint(out));
    }
}
