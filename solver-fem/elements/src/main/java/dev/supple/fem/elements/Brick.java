package dev.supple.fem.elements;

import dev.supple.numerics.dense.Matrices;
import dev.supple.numerics.dense.PolarRotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of cells that fills a rectangular box: five or six tetrahedra, or in 2D two triangles. */
final class Brick {
    /** How far from a true box the corners may lie, as a share of its size. It allows for coordinates read from text. */
    private static final double SLACK = 1e-3;

    final int firstCell;
    final int endCell;
    /** The corners; bit k of the index says which end of axis k. */
    final int[] nodes;

    final double[] halfSizes = {1, 1, 1};
    final double volume;
    /** The mean gradient of each corner's shape function, in the brick's own axes. */
    final double[] gradients;
    /** The position of each corner from the centre, in the brick's own axes. */
    final double[] offsets;

    private Brick(CellMesh mesh, int firstCell, int endCell, int[] nodes) {
        this.firstCell = firstCell;
        this.endCell = endCell;
        this.nodes = nodes;
        volume = mesh.volumeOf(firstCell, endCell);
        double[] halfEdges = {0, 0, 0, 0, 0, 0, 0, 0, mesh.dimension == 2 ? 1 : 0};
        double[] centre = new double[3];
        for (int corner = 0; corner < nodes.length; corner++) {
            Matrices.addScaled(centre, 0, 1.0 / nodes.length, mesh.restPositions, 3 * nodes[corner]);
            for (int axis = 0; axis < mesh.dimension; axis++) {
                Matrices.addScaled(
                        halfEdges, 3 * axis, side(corner, axis) / nodes.length, mesh.restPositions, 3 * nodes[corner]);
            }
        }
        double[] duals = new double[9];
        double determinant = Matrices.cofactors(halfEdges, duals);
        double[] directions = halfEdges.clone();
        for (int axis = 0; axis < mesh.dimension; axis++) {
            halfSizes[axis] = Math.sqrt(Matrices.dot(halfEdges, 3 * axis, halfEdges, 3 * axis));
            Matrices.scale(directions, 3 * axis, 1 / halfSizes[axis]);
        }
        double[] frame = new double[9];
        new PolarRotation(mesh.dimension).find(directions, frame, 0);
        gradients = new double[3 * nodes.length];
        offsets = new double[3 * nodes.length];
        for (int corner = 0; corner < nodes.length; corner++) {
            for (int axis = 0; axis < mesh.dimension; axis++) {
                Matrices.addScaled(
                        gradients, 3 * corner, side(corner, axis) / (nodes.length * determinant), duals, 3 * axis);
                offsets[3 * corner + axis] = mesh.restPositions[3 * nodes[corner] + axis] - centre[axis];
            }
            Matrices.turn(frame, 0, gradients, 3 * corner);
            Matrices.turn(frame, 0, offsets, 3 * corner);
        }
    }

    /** Returns −1 or 1: the end of an axis at which a corner lies. */
    static double side(int corner, int axis) {
        return 2 * (corner >> axis & 1) - 1;
    }

    /** Returns the bricks of a mesh that lists the cells of each box together, as meshers do. */
    static List<Brick> findAll(CellMesh mesh) {
        List<Brick> bricks = new ArrayList<>();
        int cell = 0;
        while (cell < mesh.count) {
            Brick brick = of(mesh, cell, mesh.dimension == 2 ? 2 : 5);
            if (brick == null && mesh.dimension == 3) {
                brick = of(mesh, cell, 6);
            }
            if (brick != null) {
                bricks.add(brick);
            }
            cell = brick == null ? cell + 1 : brick.endCell;
        }
        return bricks;
    }

    private static @Nullable Brick of(CellMesh mesh, int firstCell, int cellCount) {
        int endCell = firstCell + cellCount;
        if (endCell > mesh.count) {
            return null;
        }
        int[] nodes = mesh.nodesOf(firstCell, endCell);
        if (nodes.length != 1 << mesh.dimension) {
            return null;
        }
        double[] edges = edgesFromFirst(mesh, nodes);
        double[] duals = new double[9];
        double determinant = Matrices.cofactors(edges, duals);
        double volume = mesh.volumeOf(firstCell, endCell);
        if (!(Math.abs(determinant - volume) < 10 * SLACK * volume)) {
            return null;
        }
        int[] byCorner = new int[nodes.length];
        int seen = 0;
        double[] offset = new double[3];
        for (int node : nodes) {
            Matrices.difference(mesh.restPositions, 3 * nodes[0], 3 * node, offset, 0);
            int corner = 0;
            for (int axis = 0; axis < mesh.dimension; axis++) {
                double along = Matrices.dot(duals, 3 * axis, offset, 0) / determinant;
                if (Math.min(Math.abs(along), Math.abs(along - 1)) > SLACK) {
                    return null;
                }
                corner |= along > 0.5 ? 1 << axis : 0;
            }
            byCorner[corner] = node;
            seen |= 1 << corner;
        }
        return Integer.bitCount(seen) == nodes.length ? new Brick(mesh, firstCell, endCell, byCorner) : null;
    }

    /** Returns the shortest offsets from the first node that are square to each other, right-handed, as rows. */
    private static double[] edgesFromFirst(CellMesh mesh, int[] nodes) {
        double[] edges = {0, 0, 0, 0, 0, 0, 0, 0, mesh.dimension == 2 ? 1 : 0};
        double[] offset = new double[3];
        for (int axis = 0; axis < mesh.dimension; axis++) {
            double shortest = Double.POSITIVE_INFINITY;
            for (int i = 1; i < nodes.length; i++) {
                Matrices.difference(mesh.restPositions, 3 * nodes[0], 3 * nodes[i], offset, 0);
                double square = Matrices.dot(offset, 0, offset, 0);
                boolean fits = square < shortest;
                for (int earlier = 0; earlier < 3 * axis; earlier += 3) {
                    double overlap = Matrices.dot(edges, earlier, offset, 0);
                    fits &= overlap * overlap < SLACK * SLACK * square * Matrices.dot(edges, earlier, edges, earlier);
                }
                if (fits) {
                    shortest = square;
                    System.arraycopy(offset, 0, edges, 3 * axis, 3);
                }
            }
        }
        if (Matrices.cofactors(edges, new double[9]) < 0) {
            System.arraycopy(edges, 0, offset, 0, 3);
            System.arraycopy(edges, 3, edges, 0, 3);
            System.arraycopy(offset, 0, edges, 3, 3);
        }
        return edges;
    }

    /** Returns which corner a node is, or −1. */
    int cornerOf(int node) {
        for (int corner = 0; corner < nodes.length; corner++) {
            if (nodes[corner] == node) {
                return corner;
            }
        }
        return -1;
    }

    /**
     * Makes each face that meets loose tetrahedra pass on a uniform stress as their two triangles do: a third of the force at
     * each end of the diagonal, and a sixth at the other corners.
     */
    void conformTo(CellMesh mesh, boolean[] touchesLooseCell) {
        for (int face = 0; mesh.dimension == 3 && face < 6; face++) {
            int axis = face / 2;
            int first = (face % 2) << axis;
            int across = 7 ^ (1 << axis);
            int other = first ^ (1 << (axis + 1) % 3);
            int[] corners = {first, first ^ across, other, other ^ across};
            if (touchesLooseCell[nodes[first]]
                    && Arrays.stream(corners).allMatch(corner -> touchesLooseCell[nodes[corner]])) {
                double share = side(first, axis) / (24 * halfSizes[axis]);
                boolean firstIsDiagonal = hasEdge(mesh, nodes[corners[0]], nodes[corners[1]]);
                for (int i = 0; i < 4; i++) {
                    gradients[3 * corners[i] + axis] += (i < 2) == firstIsDiagonal ? share : -share;
                }
            }
        }
    }

    private boolean hasEdge(CellMesh mesh, int a, int b) {
        for (int cell = firstCell; cell < endCell; cell++) {
            if (Arrays.stream(mesh.corners, 4 * cell, 4 * cell + 4)
                            .filter(node -> node == a || node == b)
                            .count()
                    == 2) {
                return true;
            }
        }
        return false;
    }
}
