package dev.supple.engine.soft;

import dev.supple.api.ElementKind;
import dev.supple.api.Lattice;
import java.util.Arrays;

/** Measures the elements of a lattice in double precision, at rest or as they stand. One instance serves one thread. */
public final class ElementGeometry {
    /** The gradient of the last measure with respect to each corner; for a surface element, its area vector in the first. */
    public final double[][] gradient = new double[4][3];

    final Lattice lattice;
    private final Points points;

    /** The vectors from corner 0 to the others. */
    private final double[][] edge = new double[4][3];

    /** For {@link #volumeGradient}, which renderers call in every frame: the surface's corners, and each particle read once. */
    private int[] faces = {};

    private double[] coordinates = {};

    ElementGeometry(Lattice lattice, Points points) {
        this.lattice = lattice;
        this.points = points;
    }

    public static ElementGeometry atRest(Lattice lattice) {
        return new ElementGeometry(lattice, lattice::coordinate);
    }

    /** Returns an element's length, angle, area or signed volume, and for all but a length sets {@link #gradient}. */
    public double measure(ElementKind kind, int element) {
        int first = lattice.corner(kind, element, 0);
        if (kind == ElementKind.EDGE || kind == ElementKind.BEND_EDGE || kind == ElementKind.WIRE) {
            return distance(first, lattice.corner(kind, element, 1));
        }
        for (int corner = 1; corner < kind.arity(lattice.dimension()); corner++) {
            int particle = lattice.corner(kind, element, corner);
            for (int axis = 0; axis < 3; axis++) {
                edge[corner][axis] = points.coordinate(particle, axis) - points.coordinate(first, axis);
            }
        }
        return kind == ElementKind.CELL ? volume() : kind == ElementKind.SURFACE ? area() : angle();
    }

    /** Returns the distance between two particles. */
    private double distance(int a, int b) {
        double x = points.coordinate(b, 0) - points.coordinate(a, 0);
        double y = points.coordinate(b, 1) - points.coordinate(a, 1);
        double z = points.coordinate(b, 2) - points.coordinate(a, 2);
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Writes, row by row from {@code at}, the inverse of the matrix of edges of the cell last measured, whose volume this is. */
    public void inverseEdges(double volume, double[] target, int at) {
        for (int entry = 0; entry < 9; entry++) {
            target[at + entry] =
                    entry / 3 < lattice.dimension() ? gradient[1 + entry / 3][entry % 3] / volume : entry == 8 ? 1 : 0;
        }
    }

    /** Writes the deformation gradient of the cell last measured, given the inverse of its edges at rest. */
    public void deformation(double[] restInverse, int at, double[] target) {
        for (int entry = 0; entry < 9; entry++) {
            int row = entry / 3;
            int column = at + entry % 3;
            double third = lattice.dimension() == 3 ? edge[3][row] : row == 2 ? 1 : 0;
            target[entry] = edge[1][row] * restInverse[column]
                    + edge[2][row] * restInverse[column + 3]
                    + third * restInverse[column + 6];
        }
    }

    /** Returns Σ w |∇C|² for the element last measured. */
    double inverseMass(ElementKind kind, int element, double[] inverseMasses) {
        if (kind.arity(lattice.dimension()) == 2) {
            return inverseMasses[lattice.corner(kind, element, 0)] + inverseMasses[lattice.corner(kind, element, 1)];
        }
        double sum = 0;
        for (int corner = 0; corner < kind.arity(lattice.dimension()); corner++) {
            sum += inverseMasses[lattice.corner(kind, element, corner)] * dot(gradient[corner], gradient[corner]);
        }
        return sum;
    }

    /** Returns the volume of the cells, or with none that inside the surface, which must be closed. */
    double bodyVolume() {
        int cells = lattice.count(ElementKind.CELL);
        double volume = cells == 0 ? enclosedVolume() : 0;
        for (int cell = 0; cell < cells; cell++) {
            volume += measure(ElementKind.CELL, cell);
        }
        return volume;
    }

    /** Returns the volume inside a closed surface, as the sum of cones from particle 0. */
    double enclosedVolume() {
        double sum = 0;
        for (int face = 0; face < lattice.count(ElementKind.SURFACE); face++) {
            measure(ElementKind.SURFACE, face);
            int particle = lattice.corner(ElementKind.SURFACE, face, 0);
            for (int axis = 0; axis < 3; axis++) {
                sum += gradient[0][axis] * (points.coordinate(particle, axis) - points.coordinate(0, axis));
            }
        }
        return sum / lattice.dimension();
    }

    /** Writes the gradient of the enclosed volume, three numbers a particle: a third of the area vectors about it. */
    void volumeGradient(double[] target) {
        Arrays.fill(target, 0);
        int dimension = lattice.dimension();
        readSurface();
        for (int face = 0; face < faces.length; face += dimension) {
            int first = 3 * faces[face];
            for (int corner = 1; corner < dimension; corner++) {
                int at = 3 * faces[face + corner];
                edge[corner][0] = coordinates[at] - coordinates[first];
                edge[corner][1] = coordinates[at + 1] - coordinates[first + 1];
                edge[corner][2] = coordinates[at + 2] - coordinates[first + 2];
            }
            areaVector();
            double x = gradient[0][0] / dimension;
            double y = gradient[0][1] / dimension;
            double z = gradient[0][2] / dimension;
            for (int corner = 0; corner < dimension; corner++) {
                int at = 3 * faces[face + corner];
                target[at] += x;
                target[at + 1] += y;
                target[at + 2] += z;
            }
        }
    }

    private void readSurface() {
        if (coordinates.length == 0) {
            faces = lattice.elements(ElementKind.SURFACE);
            coordinates = new double[3 * lattice.particleCount()];
        }
        for (int axis = 0; axis < 3; axis++) {
            for (int particle = 0; 3 * particle < coordinates.length; particle++) {
                coordinates[3 * particle + axis] = points.coordinate(particle, axis);
            }
        }
    }

    private double area() {
        areaVector();
        return Math.sqrt(dot(gradient[0], gradient[0]));
    }

    private void areaVector() {
        if (lattice.dimension() == 2) {
            perpendicular(edge[1], -1, gradient[0]);
        } else {
            cross(edge[1], edge[2], 0.5, gradient[0]);
        }
    }

    private double volume() {
        if (lattice.dimension() == 2) {
            perpendicular(edge[2], -0.5, gradient[1]);
            perpendicular(edge[1], 0.5, gradient[2]);
        } else {
            cross(edge[2], edge[3], 1.0 / 6, gradient[1]);
            cross(edge[3], edge[1], 1.0 / 6, gradient[2]);
            cross(edge[1], edge[2], 1.0 / 6, gradient[3]);
        }
        balance(lattice.dimension() + 1);
        return dot(edge[1], gradient[1]);
    }

    /** The gradient at a wing is its triangle's normal over its height; the hinge takes the rest by the lever rule. */
    private double angle() {
        double[] hinge = edge[1];
        double hingeSquared = dot(hinge, hinge);
        double hingeLength = Math.sqrt(hingeSquared);
        double[] first = gradient[2];
        double[] second = gradient[3];
        cross(hinge, edge[2], 1, first);
        cross(edge[3], hinge, 1, second);
        cross(first, second, 1, gradient[0]);
        double angle = StrictMath.atan2(dot(gradient[0], hinge), hingeLength * dot(first, second));
        double firstScale = -hingeLength / dot(first, first);
        double secondScale = -hingeLength / dot(second, second);
        for (int axis = 0; axis < 3; axis++) {
            first[axis] *= firstScale;
            second[axis] *= secondScale;
            gradient[1][axis] =
                    -(dot(edge[2], hinge) * first[axis] + dot(edge[3], hinge) * second[axis]) / hingeSquared;
        }
        balance(4);
        return angle;
    }

    /** Sets the gradient at corner 0 so that a translation changes nothing. */
    private void balance(int arity) {
        for (int axis = 0; axis < 3; axis++) {
            gradient[0][axis] = 0;
            for (int corner = 1; corner < arity; corner++) {
                gradient[0][axis] -= gradient[corner][axis];
            }
        }
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static void cross(double[] a, double[] b, double scale, double[] result) {
        result[0] = scale * (a[1] * b[2] - a[2] * b[1]);
        result[1] = scale * (a[2] * b[0] - a[0] * b[2]);
        result[2] = scale * (a[0] * b[1] - a[1] * b[0]);
    }

    /** Turns a 2D vector a quarter turn counter-clockwise, and scales it. */
    private static void perpendicular(double[] a, double scale, double[] result) {
        result[0] = -scale * a[1];
        result[1] = scale * a[0];
        result[2] = 0;
    }
}
