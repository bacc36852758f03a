package dev.supple.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Shapes are values, and a bad one is refused with the cause. */
class ShapeTest {
    @Test
    void badShapesAreRefusedByName() {
        refused(() -> Shape.ball(0), "radius");
        refused(() -> Shape.cuboid(1, -1), "halfExtents");
        refused(() -> Shape.halfSpace(Vec.zero(3)), "normal");
        refused(() -> Shape.cone(1, 1).requireDimension(2), "this Cone is 3D");
        refused(
                () -> Shape.convexHull(List.of(Vec.of(0, 0, 0), Vec.of(1, 0, 0), Vec.of(0, 1, 0), Vec.of(1, 1, 0))),
                "in one plane");
        refused(() -> Shape.triangleMesh(new double[9], new int[] {0, 1, 3}), "a vertex of triangle 0");
        refused(() -> Shape.triangleMesh(new double[9], new int[] {0, 1, 2}), "with an area");
        refused(() -> Shape.triangleMesh(new double[] {0, 0, 0, 0, Double.NaN, 0}, new int[0]), "vertex 1");
        refused(() -> Shape.polygon(List.of(Vec.of(0, 0), Vec.of(1, 0), Vec.of(0, 0))), "different points");
        refused(() -> Shape.heightField(new double[5], 2, 3, 1, 1), "countX * countZ = 6");
        refused(
                () -> Shape.compound(
                        Shape.ball(1).at(Vec.zero(2)), Shape.ball(1).at(Vec.zero(3))),
                "each part");
    }

    @Test
    void aShapeKeepsItsOwnCopyOfAnArray() {
        double[] heights = {0, 1};
        Shape terrain = Shape.heightField(heights, 2);
        heights[0] = 5;
        assertThat(terrain).isEqualTo(Shape.heightField(new double[] {0, 1}, 2));
    }

    private static void refused(Runnable making, String cause) {
        assertThatIllegalArgumentException().isThrownBy(making::run).withMessageContaining(cause);
    }
}
