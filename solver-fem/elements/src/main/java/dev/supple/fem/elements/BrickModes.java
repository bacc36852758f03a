package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import java.util.Arrays;
import java.util.List;

/**
 * The way from a field at the corners of each brick to its mean gradient and the amplitudes of its modes yz, zx, xy and xyz,
 * and back. In general those are weighted sums. In an exact box all weights are equal but for their signs, so three rounds of
 * sums and differences (the Walsh-Hadamard transform) give them all.
 */
final class BrickModes {
    static final int MODES = 4;

    /** How far the weights of an exact box may be off by rounding. */
    private static final double ROUNDING = 1e-12;

    final int corners;
    final int[] nodes;
    /** For each brick, corner and mode: the corner's part in the amplitude. It is blind to uniform deformation. */
    final double[] weights;

    private final Stencils points;
    private final int firstMode;
    private final int endMode;
    private final boolean[] exact;
    /** For each brick and axis, the size of a corner's gradient if the box is exact. */
    private final double[] slopes;

    BrickModes(List<Brick> bricks, Stencils points, int dimension) {
        this.points = points;
        corners = 1 << dimension;
        firstMode = dimension == 2 ? 2 : 0;
        endMode = dimension == 2 ? 3 : MODES;
        nodes = Arrays.copyOf(points.nodes, corners * bricks.size());
        weights = new double[MODES * nodes.length];
        exact = new boolean[bricks.size()];
        slopes = new double[3 * bricks.size()];
        for (int b = 0; b < bricks.size(); b++) {
            Brick brick = bricks.get(b);
            double unevenness = findSlopes(b, brick);
            for (int mode = firstMode; mode < endMode; mode++) {
                unevenness = Math.max(unevenness, weigh(b, brick, mode));
            }
            exact[b] = dimension == 3 && unevenness < ROUNDING;
        }
    }

    /** Returns how far the gradients are from those of an exact box. */
    private double findSlopes(int b, Brick brick) {
        double unevenness = 0;
        for (int axis = 0; axis < 3; axis++) {
            slopes[3 * b + axis] = 1 / (corners * brick.halfSizes[axis]);
            for (int corner = 0; corner < corners; corner++) {
                double excess = brick.gradients[3 * corner + axis] - Brick.side(corner, axis) * slopes[3 * b + axis];
                unevenness = Math.max(unevenness, Math.abs(excess) * brick.halfSizes[axis]);
            }
        }
        return unevenness;
    }

    /** Finds the hourglass vector of Flanagan and Belytschko (1981), and returns how far it is from an exact box's. */
    private double weigh(int b, Brick brick, int mode) {
        double[] signs = new double[corners];
        double[] atRest = new double[3];
        for (int corner = 0; corner < corners; corner++) {
            signs[corner] = 1.0 / corners;
            for (int axis = 0; axis < 3; axis++) {
                signs[corner] *= axis == mode ? 1 : Brick.side(corner, axis);
            }
            Matrices.addScaled(atRest, 0, signs[corner], brick.offsets, 3 * corner);
        }
        double unevenness = 0;
        for (int corner = 0; corner < corners; corner++) {
            double uniform = Matrices.dot(atRest, 0, brick.gradients, 3 * corner);
            weights[MODES * (corners * b + corner) + mode] = signs[corner] - uniform;
            unevenness = Math.max(unevenness, Math.abs(uniform));
        }
        return unevenness;
    }

    /** Writes the mean gradient of a field, and the amplitudes in world axes. */
    void gather(int b, double[] field, double[] gradient, double[] amplitudes) {
        if (exact[b]) {
            transform(b, 0, field, gradient, amplitudes);
            transform(b, 1, field, gradient, amplitudes);
            transform(b, 2, field, gradient, amplitudes);
            return;
        }
        points.gather(b, field, gradient);
        Arrays.fill(amplitudes, 0);
        for (int mode = firstMode; mode < endMode; mode++) {
            gatherMode(b, mode, field, amplitudes);
        }
    }

    private void gatherMode(int b, int mode, double[] field, double[] amplitudes) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int corner = corners * b; corner < corners * (b + 1); corner++) {
            double weight = weights[MODES * corner + mode];
            x += weight * field[3 * nodes[corner]];
            y += weight * field[3 * nodes[corner] + 1];
            z += weight * field[3 * nodes[corner] + 2];
        }
        amplitudes[3 * mode] = x;
        amplitudes[3 * mode + 1] = y;
        amplitudes[3 * mode + 2] = z;
    }

    /** The transpose of {@link #gather}: adds the forces of a first Piola stress times a volume, and those on the modes. */
    void scatter(int b, double[] piola, double[] forces, double[] field) {
        if (exact[b]) {
            transformBack(b, 0, piola, forces, field);
            transformBack(b, 1, piola, forces, field);
            transformBack(b, 2, piola, forces, field);
            return;
        }
        points.scatter(b, piola, field);
        for (int mode = firstMode; mode < endMode; mode++) {
            for (int corner = corners * b; corner < corners * (b + 1); corner++) {
                Matrices.addScaled(field, 3 * nodes[corner], weights[MODES * corner + mode], forces, 3 * mode);
            }
        }
    }

    /** A name lists the axes along which differences have been taken, and a number the corner that the rest start from. */
    private void transform(int b, int axis, double[] field, double[] gradient, double[] amplitudes) {
        int first = 8 * b;
        double at0 = field[3 * nodes[first] + axis];
        double at1 = field[3 * nodes[first + 1] + axis];
        double at2 = field[3 * nodes[first + 2] + axis];
        double at3 = field[3 * nodes[first + 3] + axis];
        double at4 = field[3 * nodes[first + 4] + axis];
        double at5 = field[3 * nodes[first + 5] + axis];
        double at6 = field[3 * nodes[first + 6] + axis];
        double at7 = field[3 * nodes[first + 7] + axis];
        double x0 = (at3 - at2) + (at1 - at0);
        double xy0 = (at3 - at2) - (at1 - at0);
        double y0 = (at3 + at2) - (at1 + at0);
        double x4 = (at7 - at6) + (at5 - at4);
        double xy4 = (at7 - at6) - (at5 - at4);
        double y4 = (at7 + at6) - (at5 + at4);
        double z = ((at7 + at6) + (at5 + at4)) - ((at3 + at2) + (at1 + at0));
        gradient[3 * axis] = (x4 + x0) * slopes[3 * b];
        gradient[3 * axis + 1] = (y4 + y0) * slopes[3 * b + 1];
        gradient[3 * axis + 2] = z * slopes[3 * b + 2];
        amplitudes[axis] = 0.125 * (y4 - y0);
        amplitudes[3 + axis] = 0.125 * (x4 - x0);
        amplitudes[6 + axis] = 0.125 * (xy4 + xy0);
        amplitudes[9 + axis] = 0.125 * (xy4 - xy0);
    }

    private void transformBack(int b, int axis, double[] piola, double[] forces, double[] field) {
        double x = piola[3 * axis] * slopes[3 * b];
        double y = piola[3 * axis + 1] * slopes[3 * b + 1];
        double z = piola[3 * axis + 2] * slopes[3 * b + 2];
        double yz = 0.125 * forces[axis];
        double zx = 0.125 * forces[3 + axis];
        double xy = 0.125 * forces[6 + axis];
        double xyz = 0.125 * forces[9 + axis];
        addToFace(8 * b, axis, -z, x - zx, y - yz, xy - xyz, field);
        addToFace(8 * b + 4, axis, z, x + zx, y + yz, xy + xyz, field);
    }

    private void addToFace(int first, int axis, double mean, double x, double y, double xy, double[] field) {
        field[3 * nodes[first] + axis] += (mean - y) - (x - xy);
        field[3 * nodes[first + 1] + axis] += (mean - y) + (x - xy);
        field[3 * nodes[first + 2] + axis] += (mean + y) - (x + xy);
        field[3 * nodes[first + 3] + axis] += (mean + y) + (x + xy);
    }
}
