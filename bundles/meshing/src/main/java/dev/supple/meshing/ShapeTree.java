package dev.supple.meshing;

import dev.supple.api.SoftShape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** What can be told of a shape without building it. */
public final class ShapeTree {
    private ShapeTree() {}

    /** Returns the shapes that a shape is directly made of, in order; none for a single one. */
    public static List<SoftShape> parts(SoftShape shape) {
        if (shape instanceof SoftShape.Placed placed) {
            return List.of(placed.shape());
        } else if (shape instanceof SoftShape.Appended appended) {
            return List.of(appended.first(), appended.second());
        } else if (shape instanceof SoftShape.Sewn sewn) {
            return List.of(sewn.shape());
        }
        return shape instanceof SoftShape.Skinned skinned ? List.of(skinned.shape()) : List.of();
    }

    /**
     * Returns how many particles a shape has at least. A mesh counts as one, since welding and filling decide the rest.
     * Counting stops once past {@link Lattices#MAX_PARTICLES}, as shapes that share parts can double with each level.
     */
    public static double leastParticles(SoftShape shape) {
        double count = 0;
        Deque<SoftShape> pending = new ArrayDeque<>(List.of(shape));
        while (!pending.isEmpty() && count <= Lattices.MAX_PARTICLES) {
            SoftShape next = pending.pop();
            List<SoftShape> parts = parts(next);
            parts.forEach(pending::push);
            count += parts.isEmpty() ? leastInSingle(next) : 0;
        }
        return count;
    }

    private static double leastInSingle(SoftShape shape) {
        if (shape instanceof SoftShape.Raw raw) {
            return raw.lattice().particleCount();
        } else if (shape instanceof SoftShape.Rope rope) {
            return rope.count();
        } else if (shape instanceof SoftShape.HangingRope rope) {
            return rope.count();
        } else if (shape instanceof SoftShape.Disk disk) {
            return disk.count();
        } else if (shape instanceof SoftShape.Polygon polygon) {
            return polygon.points().size();
        } else if (shape instanceof SoftShape.Cloth cloth) {
            return (double) cloth.countU() * cloth.countV();
        } else if (shape instanceof SoftShape.ClothTube tube) {
            return (double) tube.rings() * tube.around();
        } else if (shape instanceof SoftShape.Box box) {
            return (double) box.countX() * box.countY() * box.countZ();
        }
        return shape instanceof SoftShape.Sphere sphere ? (10 << (2 * sphere.subdivisions())) + 2 : 1;
    }
}
