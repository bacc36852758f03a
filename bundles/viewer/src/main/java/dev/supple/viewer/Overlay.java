package dev.supple.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.supple.api.DebugRenderer;
import dev.supple.api.Vec;
import java.nio.ByteBuffer;

/** Collects one debug layer for the page: for each primitive, three coordinates a corner and then its value. */
final class Overlay implements DebugRenderer {
    private final double markerSize;
    private final Floats points = new Floats();
    private final Floats lines = new Floats();
    private final Floats triangles = new Floats();

    Overlay(double markerSize) {
        this.markerSize = markerSize;
    }

    @Override
    public double markerSize() {
        return markerSize;
    }

    @Override
    public void point(Vec position, double value) {
        points.add(position).add(value);
    }

    @Override
    public void line(Vec from, Vec to, double value) {
        lines.add(from).add(to).add(value);
    }

    @Override
    public void triangle(Vec a, Vec b, Vec c, double value) {
        triangles.add(a).add(b).add(c).add(value);
    }

    void describe(Frame frame, ObjectNode target) {
        target.set("points", frame.floats(points.buffer.flip()));
        target.set("lines", frame.floats(lines.buffer.flip()));
        target.set("triangles", frame.floats(triangles.buffer.flip()));
    }

    private static final class Floats {
        private ByteBuffer buffer = Frame.buffer(256);

        Floats add(Vec point) {
            add(point.x());
            add(point.y());
            add(point.z());
            return this;
        }

        void add(double number) {
            if (!buffer.hasRemaining()) {
                buffer = Frame.buffer(2 * (buffer.capacity() / Float.BYTES)).put(buffer.flip());
            }
            buffer.putFloat((float) number);
        }
    }
}
