package dev.supple.meshing;

import dev.supple.api.ElementKind;
import dev.supple.api.Fill;
import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.api.SoftShape;
import dev.supple.api.Vec;

/** Fills a sphere or a circle with cells. */
final class Balls {
    /** An icosphere of this depth has 99.8% of the volume of its sphere. */
    private static final int SUBDIVISIONS = 4;

    /** The fewest corners of a 2D outline; such a polygon has 95% of the area of its circle. */
    private static final int LEAST_CORNERS = 12;

    private Balls() {}

    static Lattice fill(SoftShape.Ball ball) {
        int dimension = ball.dimension();
        double spacing = 2 * ball.radius() / (ball.count() - 1);
        Lattices.checkedCount(StrictMath.pow(ball.count(), dimension));
        Lattice outline = Lattices.single(
                dimension == 2
                        ? new SoftShape.Disk(
                                Vec.zero(2),
                                ball.radius(),
                                Math.max(LEAST_CORNERS, 4 * (int) Math.ceil(Math.PI * (ball.count() - 1) / 4)))
                        : new SoftShape.Sphere(Vec.zero(3), ball.radius(), SUBDIVISIONS));
        Mesh surface = Mesh.of(dimension, outline.positions()).faces(outline.elements(ElementKind.SURFACE));
        return FillCache.fill(surface, Fill.FOLLOW.cellSize(spacing)).lattice();
    }
}
