package dev.supple.meshing;

import dev.supple.api.Lattice;
import dev.supple.api.Mesh;
import dev.supple.numerics.shape.Boxes;
import dev.supple.numerics.shape.Vector3;
import java.util.ArrayList;
import java.util.List;

/** A growing list of points that may be moved, with the measures of simplices among them. In 2D, z is 0. */
final class Points {
    final int dimension;
    private final List<Vector3> points = new ArrayList<>();

    Points(int dimension) {
        this.dimension = dimension;
    }

    static Points of(Mesh mesh) {
        return of(mesh.dimension(), mesh.positions());
    }

    static Points of(Lattice lattice) {
        return of(lattice.dimension(), lattice.positions());
    }

    private static Points of(int dimension, double[] positions) {
        Points points = new Points(dimension);
        for (int at = 0; at < positions.length; at += dimension) {
            points.add(Vector3.of(positions[at], positions[at + 1], dimension == 3 ? positions[at + 2] : 0));
        }
        return points;
    }

    /** Adds a point, which it then owns, and returns its number. */
    int add(Vector3 point) {
        points.add(point);
        return points.size() - 1;
    }

    Vector3 get(int point) {
        return points.get(point);
    }

    int count() {
        return points.size();
    }

    /** Returns the coordinates of some points. */
    double[] positions(int[] chosen) {
        double[] positions = new double[chosen.length * dimension];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = get(chosen[i / dimension]).get(i % dimension);
        }
        return positions;
    }

    /** Returns the box of each element. */
    double[] boxes(int[] elements, int arity) {
        double[] boxes = new double[6 * (elements.length / arity)];
        for (int corner = 0; corner < elements.length; corner++) {
            if (corner % arity == 0) {
                Boxes.clear(boxes, 6 * (corner / arity));
            }
            Boxes.include(boxes, 6 * (corner / arity), get(elements[corner]));
        }
        return boxes;
    }

    double[] bounds(int[] chosen) {
        return chosen.length == 0 ? new double[6] : boxes(chosen, chosen.length);
    }

    static double diagonal(double[] box) {
        return Math.sqrt(new Vector3().load(box, 0).distanceSquared(new Vector3().load(box, 1)));
    }

    double distance(int a, int b) {
        return Math.sqrt(get(a).distanceSquared(get(b)));
    }

    /** Returns the mean of so many points, listed from {@code first} on. */
    Vector3 centre(int[] corners, int first, int count) {
        Vector3 sum = new Vector3();
        for (int i = first; i < first + count; i++) {
            sum.add(get(corners[i]));
        }
        return sum.scale(1.0 / count);
    }

    /** Returns which of so many points, listed from {@code first} on, is nearest to a place. */
    int nearest(int[] corners, int first, int count, Vector3 place) {
        int nearest = corners[first];
        for (int i = first + 1; i < first + count; i++) {
            nearest =
                    get(corners[i]).distanceSquared(place) < get(nearest).distanceSquared(place) ? corners[i] : nearest;
        }
        return nearest;
    }

    /** Returns the outward normal of the face that starts at {@code faces[first]}, as long as its area or in 2D length. */
    Vector3 areaVector(int[] faces, int first) {
        Vector3 a = get(faces[first]);
        Vector3 b = get(faces[first + 1]);
        return dimension == 2
                ? Vector3.of(b.y - a.y, a.x - b.x, 0)
                : new Vector3().areaNormal(a, b, get(faces[first + 2])).scale(0.5);
    }

    /** Returns the signed volume, in 2D area, between an apex and a face: positive if the face looks away from it. */
    double cone(Vector3 apex, int[] faces, int first) {
        return areaVector(faces, first).along(apex, get(faces[first])) / dimension;
    }

    /** Returns the signed volume, in 2D area, of the cell that starts at {@code cells[first]}. */
    double volume(int[] cells, int first) {
        return cone(get(cells[first]), cells, first + 1);
    }

    double area(int[] faces) {
        double sum = 0;
        for (int first = 0; first < faces.length; first += dimension) {
            sum += areaVector(faces, first).length();
        }
        return sum;
    }

    /** Returns the signed volume inside a closed surface. */
    double enclosed(int[] faces) {
        double sum = 0;
        for (int first = 0; first < faces.length; first += dimension) {
            sum += cone(get(faces[0]), faces, first);
        }
        return sum;
    }

    /** Returns the sum of the cells' volumes, whichever way each is wound. */
    double filled(int[] cells) {
        double sum = 0;
        for (int first = 0; first < cells.length; first += dimension + 1) {
            sum += Math.abs(volume(cells, first));
        }
        return sum;
    }

    /** Returns whether a cell's volume is no more than rounding noise. */
    boolean isFlat(int[] cells, int first) {
        double box = 1;
        for (int corner = 1; corner <= dimension; corner++) {
            box *= distance(cells[first], cells[first + corner]);
        }
        return Math.abs(volume(cells, first)) <= Simplices.FLAT * box;
    }
}
