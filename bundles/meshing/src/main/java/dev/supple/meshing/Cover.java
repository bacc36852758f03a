package dev.supple.meshing;

import dev.supple.api.Fill;
import dev.supple.numerics.shape.Vector3;
import java.util.Arrays;

/** A cage of lattice cells about a surface. */
final class Cover {
    /** Smoothing stops this far from the surface, as a share of the finest cell, so that the cage still holds it. */
    private static final double CLEARANCE = 0.1;

    private Cover() {}

    static Tetrahedra of(Enclosure shape, double size, Fill fill) {
        boolean surfaceOnly = fill.mode() == Fill.Mode.SURFACE;
        CubeGrid grid = new CubeGrid(shape, size, surfaceOnly);
        Tetrahedra cage = new Tetrahedra(grid.points, grid.boxCells());
        for (int level = 0; level < fill.subdivisions(); level++) {
            cage.subdivideAt(shape);
            cage.keep(first -> shape.reaches(cage.points, cage.cells, first)
                    || (!surfaceOnly && shape.contains(cage.points.centre(cage.cells, first, 4))));
        }
        if (fill.smoothing() > 0) {
            smooth(cage, shape, fill.smoothing(), CLEARANCE * size / (1 << fill.subdivisions()));
        }
        return cage;
    }

    /** Draws the boundary in, and lets the points behind it give way. */
    private static void smooth(Tetrahedra cage, Enclosure shape, int rounds, double clearance) {
        int[] boundary = Simplices.used(cage.beginMoving(), cage.points.count());
        int[] inner = Arrays.stream(Simplices.used(cage.cells, cage.points.count()))
                .filter(point -> Arrays.binarySearch(boundary, point) < 0)
                .toArray();
        for (int round = 0; round < rounds; round++) {
            for (int point : boundary) {
                Vector3 place = cage.points.get(point);
                shape.surface.find(place);
                double excess = shape.surface.distance - clearance;
                if (excess > 0 && !shape.contains(place)) {
                    cage.move(
                            point,
                            new Vector3()
                                    .difference(shape.surface.nearest, place)
                                    .normalize()
                                    .scale(excess / 2));
                }
            }
            for (int point : inner) {
                cage.move(point, cage.centreOfCellsAt(point).sub(cage.points.get(point)));
            }
        }
    }
}
