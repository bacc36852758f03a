package dev.supple.meshing;

import dev.supple.numerics.shape.Vector3;
import dev.supple.numerics.sparse.DisjointSets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;

/** A mesh of tetrahedra, in any winding, that is being refined, trimmed and eased toward a surface. */
final class Tetrahedra {
    /** A cell may be squeezed to this share of the volume that it had when the moving began. */
    private static final double LEAST_SHARE = 0.4;

    final Points points;
    int[] cells;

    private int[][] cellsAtPoint = {};
    private double[] volumes = {};

    Tetrahedra(Points points, int[] cells) {
        this.points = points;
        this.cells = cells;
    }

    /** Returns a key for an edge whose hash code spreads well. */
    static long edge(int a, int b) {
        return Math.min(a, b) * 0x1_0001_0001L + Math.max(a, b);
    }

    /** Keeps the cells that pass a test, which is given the place of each one's first corner. */
    void keep(IntPredicate test) {
        cells = Simplices.filtered(cells, 4, test);
    }

    /** Halves every edge of the cells that a surface reaches. */
    void subdivideAt(Enclosure shape) {
        Map<Long, Integer> midpoints = new HashMap<>();
        int[] edges = Simplices.edges(Simplices.filtered(cells, 4, first -> shape.reaches(points, cells, first)), 4);
        for (int i = 0; i < edges.length; i += 2) {
            midpoints.put(edge(edges[i], edges[i + 1]), points.add(points.centre(edges, i, 2)));
        }
        split(midpoints);
    }

    /** Splits edges at the given points. Every cell splits its longest first, so neighbours cut their common face alike. */
    void split(Map<Long, Integer> pointOnEdge) {
        IntList finer = new IntList();
        for (int first = 0; first < cells.length; first += 4) {
            split(Arrays.copyOfRange(cells, first, first + 4), pointOnEdge, finer);
        }
        cells = finer.toArray();
    }

    private void split(int[] cell, Map<Long, Integer> pointOnEdge, IntList finer) {
        int chosen = -1;
        int[] ends = {};
        double longest = -1;
        for (int a = 0; a < 4; a++) {
            for (int b = 0; b < a; b++) {
                Integer point = pointOnEdge.get(edge(cell[a], cell[b]));
                if (point != null) {
                    double length = points.distance(cell[a], cell[b]);
                    if (length > longest || (length == longest && point < chosen)) {
                        longest = length;
                        chosen = point;
                        ends = new int[] {a, b};
                    }
                }
            }
        }
        if (chosen < 0) {
            finer.add(cell);
        }
        for (int end : ends) {
            int[] half = cell.clone();
            half[end] = chosen;
            split(half, pointOnEdge, finer);
        }
    }

    /** Drops the crumbs that do not hang together with the largest piece. */
    void keepLargestPiece() {
        DisjointSets pieces = new DisjointSets(points.count());
        for (int corner = 0; corner < cells.length; corner++) {
            pieces.join(cells[corner], cells[corner - corner % 4]);
        }
        int[] sizes = new int[points.count()];
        int largest = 0;
        for (int corner : cells) {
            int piece = pieces.find(corner);
            largest = ++sizes[piece] > sizes[largest] ? piece : largest;
        }
        int kept = largest;
        keep(first -> pieces.find(cells[first]) == kept);
    }

    /** Fixes the cells, so that points may be {@linkplain #move moved}, and returns their outward boundary. */
    int[] beginMoving() {
        volumes = new double[cells.length / 4];
        int[] counts = new int[points.count()];
        for (int cell = 0; cell < volumes.length; cell++) {
            if (points.volume(cells, 4 * cell) < 0) {
                Simplices.turn(cells, 4, cell);
            }
            volumes[cell] = points.volume(cells, 4 * cell);
        }
        Arrays.stream(cells).forEach(point -> counts[point]++);
        cellsAtPoint = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int corner = 0; corner < cells.length; corner++) {
            cellsAtPoint[cells[corner]][--counts[cells[corner]]] = corner / 4;
        }
        return new Sides(cells, 4).unshared();
    }

    /** Moves a point by a shift, or by as much of it as flattens none of its cells. */
    void move(int point, Vector3 shift) {
        Vector3 place = points.get(point);
        Vector3 before = new Vector3().set(place);
        for (double share = 1; share > 0.1; share /= 2) {
            place.set(before).addScaled(shift, share);
            if (Arrays.stream(cellsAtPoint[point])
                    .allMatch(cell -> points.volume(cells, 4 * cell) >= LEAST_SHARE * volumes[cell])) {
                return;
            }
        }
        place.set(before);
    }

    /** Returns the mean of the centres of a point's cells. */
    Vector3 centreOfCellsAt(int point) {
        int[] around = Simplices.chosen(cells, 4, cellsAtPoint[point]);
        return points.centre(around, 0, around.length);
    }
}
